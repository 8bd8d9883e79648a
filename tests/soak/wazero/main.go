//go:build linux

// Command wazero does the job on standard input in the Go host. ../soak.js describes a job.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"runtime/debug"
	"syscall"

	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/internal/abi"
	"github.com/hebb-ml/hebb/tests/job"
)

type soak struct {
	Work, Kind               string
	Count, Parts, Cols, Rows int
	Classes                  []string
}

type part struct {
	Milliseconds float64 `json:"ms"`
	Bytes        int     `json:"bytes"`
	FileBytes    int     `json:"fileBytes"`
}

func main() {
	log.SetFlags(0)
	if err := job.Serve(run); err != nil {
		log.Fatal(err)
	}
}

func run(s soak) ([]part, error) {
	ctx := context.Background()
	runtime, err := host.Open(ctx, host.Config{})
	if err != nil {
		return nil, err
	}
	defer runtime.Close()
	calls := s.Count / s.Parts
	if s.Work == "train" {
		s.Rows, calls = s.Count, 1
	}
	stream, err := runtime.New(ctx, s.Kind, host.Options{})
	if err != nil {
		return nil, err
	}
	call := s.prepare(ctx, runtime, stream)
	parts := make([]part, s.Parts)
	for i := range parts {
		if parts[i], err = measure(call, i*calls, calls); err != nil {
			return nil, err
		}
		if s.Work == "step" {
			file, err := stream.Save(ctx)
			if err != nil {
				return nil, err
			}
			parts[i].FileBytes = len(file)
		}
	}
	return parts, nil
}

func (s soak) prepare(ctx context.Context, runtime *host.Runtime, stream *host.Model) func(i int) error {
	rows := s.batch()
	if s.Work == "step" {
		return func(i int) error { return stream.Step(ctx, rows.Slice(i%s.Rows, i%s.Rows+1)) }
	}
	return func(int) error {
		model, err := runtime.New(ctx, s.Kind, host.Options{})
		if err != nil {
			return err
		}
		defer model.Dispose()
		_, err = model.Train(ctx, rows)
		return err
	}
}

// batch makes the rows of ../node.js.
func (s soak) batch() host.Batch {
	b, state := host.Batch{Float32: make([]float32, s.Rows*s.Cols), Rows: s.Rows, Cols: s.Cols}, int64(1)
	for i := range b.Float32 {
		state = state * 48271 % 2147483647
		b.Float32[i] = float32((float64(state)/2147483647 + float64(i/s.Cols%len(s.Classes))/4) / float64(1+i%s.Cols))
	}
	if !abi.Supervised(s.Kind) {
		return b
	}
	labels := make([]string, s.Rows)
	for i := range labels {
		labels[i] = s.Classes[i%len(s.Classes)]
	}
	return job.Labelled(b, labels)
}

func measure(call func(int) error, first, calls int) (part, error) {
	start := processorMilliseconds()
	for i := range calls {
		if err := call(first + i); err != nil {
			return part{}, err
		}
	}
	took := processorMilliseconds() - start
	debug.FreeOSMemory()
	var mapped, resident int
	pages, readErr := os.ReadFile("/proc/self/statm")
	_, err := fmt.Sscan(string(pages), &mapped, &resident)
	return part{Milliseconds: took, Bytes: resident * os.Getpagesize()}, errors.Join(readErr, err)
}

func processorMilliseconds() float64 {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on wrong arguments
	return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e6
}
