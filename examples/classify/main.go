// Classify trains a classifier on handwritten digits through wazero, and prints its accuracy on rows
// that it has not seen. With -report it also draws them as an HTML page.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"time"

	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/evaluate"
	"github.com/hebb-ml/hebb/host/report"
	"github.com/hebb-ml/hebb/samples"
)

func main() {
	path := flag.String("report", "", "the `file` to write a report to")
	flag.Parse()
	if err := run(context.Background(), os.Stdout, *path); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, out io.Writer, reportPath string) error {
	digits, err := samples.Read("digits")
	if err != nil {
		return err
	}
	train, test := evaluate.Split(digits, evaluate.Folds(digits.Codes, 5, 1), 0)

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
	if err != nil || reportPath == "" {
		return err
	}

	page, err := report.Page(ctx, model, test, report.About{Title: "Handwritten digits", Data: "the held-out rows"})
	if err != nil {
		return err
	}
	if err := os.WriteFile(reportPath, page, 0o666); err != nil {
		return err
	}
	_, err = fmt.Fprintln(out, "Report:", reportPath)
	return err
}
