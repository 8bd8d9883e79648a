// Classify trains a classifier on handwritten digits through wazero, and prints its accuracy on rows
// that it has not seen.
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"time"

	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/samples"
)

func main() {
	if err := run(context.Background(), os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, out io.Writer) error {
	digits, err := samples.Read("digits")
	if err != nil {
		return err
	}
	train, test := holdOut(digits, 5)

	hebb, err := host.Open(ctx, host.Config{})
	if err != nil {
		return err
	}
	defer func() { _ = hebb.Close() }()
	model, err := hebb.New(ctx, host.LVQ, host.Options{})
	if err != nil {
		return err
	}
	start := time.Now()
	if _, err := model.Train(ctx, train); err != nil {
		return err
	}
	elapsed := time.Since(start).Round(time.Millisecond)

	labels, err := model.Predict(ctx, test)
	if err != nil {
		return err
	}
	right := 0
	for i, label := range labels {
		if label == test.Classes[test.Codes[i]] {
			right++
		}
	}
	_, err = fmt.Fprintf(out, "Trained lvq on %d handwritten digits in %v.\nHeld-out accuracy: %.1f%% (%d of %d)\n",
		train.Rows, elapsed, 100*float64(right)/float64(test.Rows), right, test.Rows)
	return err
}

// holdOut sets every nth row aside.
func holdOut(all host.Batch, n int) (train, test host.Batch) {
	train = host.Batch{Cols: all.Cols, Columns: all.Columns, Classes: all.Classes}
	test = train
	for i := range all.Rows {
		part := &train
		if i%n == 0 {
			part = &test
		}
		part.Float64 = append(part.Float64, all.Slice(i, i+1).Float64...)
		part.Codes = append(part.Codes, all.Codes[i])
		part.Rows++
	}
	return train, test
}
