// Command wazero times the job on standard input in the Go host, and prints the least milliseconds.
// ../work.js describes a job.
package main

import (
	"context"
	"encoding/binary"
	"fmt"
	"log"
	"math"
	"os"
	"time"

	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/tests/job"
)

type timed struct {
	job.Model
	Call        string
	Single      bool
	Train, Test set
	Budget      time.Duration // in milliseconds
}

// set is rows of float32 in a file.
type set struct {
	Path       string
	Rows, Cols int
	Labels     []string
	Targets    []float64
}

func main() {
	log.SetFlags(0)
	if err := job.Serve(measure); err != nil {
		log.Fatal(err)
	}
}

func measure(t timed) (float64, error) {
	ctx := context.Background()
	options, err := t.ParseOptions()
	if err != nil {
		return 0, err
	}
	runtime, err := host.Open(ctx, host.Config{Threads: 1})
	if err != nil {
		return 0, err
	}
	defer runtime.Close()
	model, err := runtime.New(ctx, t.Kind, options)
	if err != nil {
		return 0, err
	}
	work, err := t.prepare(ctx, runtime, model)
	if err != nil {
		return 0, err
	}
	least := math.Inf(1)
	for end := time.Now().Add(t.Budget * time.Millisecond); err == nil && time.Now().Before(end); {
		start := time.Now()
		err = work()
		least = min(least, 1000*time.Since(start).Seconds())
	}
	return least, err
}

// prepare returns the work to time.
func (t timed) prepare(ctx context.Context, runtime *host.Runtime, model *host.Model) (func() error, error) {
	rows, err := t.Train.read()
	if err != nil {
		return nil, err
	}
	train := func() error { _, err := model.Train(ctx, rows); return err }
	switch t.Call {
	case "train":
		return train, nil
	case "step":
		return rowByRow(rows, func(b host.Batch) error { return model.Step(ctx, b) }), nil
	}
	if err := train(); err != nil {
		return nil, err
	}
	if t.Test.Path != "" {
		if rows, err = t.Test.read(); err != nil {
			return nil, err
		}
	}
	file, saveErr := model.Save(ctx)
	call := map[string]func(host.Batch) error{
		"predict":       func(b host.Batch) error { _, err := model.Predict(ctx, b); return err },
		"project":       func(b host.Batch) error { _, err := model.Project(ctx, b); return err },
		"probabilities": func(b host.Batch) error { _, err := model.Probabilities(ctx, b); return err },
		"score":         func(b host.Batch) error { _, err := model.Score(ctx, b); return err },
		"save":          func(host.Batch) error { _, err := model.Save(ctx); return err },
		"load": func(host.Batch) error {
			loaded, err := runtime.Load(ctx, file)
			if err == nil {
				loaded.Dispose()
			}
			return err
		},
	}[t.Call]
	if call == nil {
		return nil, fmt.Errorf("unknown call %q", t.Call)
	}
	if t.Single {
		return rowByRow(rows, call), saveErr
	}
	return func() error { return call(rows) }, saveErr
}

func rowByRow(rows host.Batch, call func(host.Batch) error) func() error {
	return func() (err error) {
		for i := 0; i < rows.Rows && err == nil; i++ {
			err = call(rows.Slice(i, i+1))
		}
		return err
	}
}

func (s set) read() (host.Batch, error) {
	b := host.Batch{Float32: make([]float32, s.Rows*s.Cols), Rows: s.Rows, Cols: s.Cols, Targets: s.Targets}
	bytes, err := os.ReadFile(s.Path)
	if err == nil {
		_, err = binary.Decode(bytes, binary.LittleEndian, b.Float32)
	}
	return job.Labelled(b, s.Labels), err
}
