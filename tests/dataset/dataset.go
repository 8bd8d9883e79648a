// Package dataset loads, generates and reshapes the rows of the tests and experiments.
package dataset

import (
	"cmp"
	"compress/gzip"
	"encoding/csv"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"testing"

	"github.com/hebb-ml/hebb/core/data"
)

// Load is Read for a test, which it skips without the file.
func Load(t testing.TB, name string) data.Batch {
	t.Helper()
	b, err := Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		t.Skipf("skipped: the data set %s is not in $HEBB_BENCH_DATA", name)
	} else if err != nil {
		t.Fatal(err)
	}
	return b
}

// Read returns a labelled data set: one of samples/, or one that may not be redistributed and lies
// in $HEBB_BENCH_DATA. Without the file, the error is fs.ErrNotExist.
func Read(name string) (data.Batch, error) {
	records, err := readRecords(name)
	if err != nil {
		return data.Batch{}, err
	}
	b := data.Batch{Rows: len(records) - 1, Cols: len(records[0]) - 1}
	var labels []data.Label
	for _, record := range records[1:] {
		for _, cell := range record[:b.Cols] {
			value, err := strconv.ParseFloat(cell, 64)
			if err != nil {
				return data.Batch{}, err
			}
			b.Float64 = append(b.Float64, value)
		}
		labels = append(labels, data.Text(record[b.Cols]))
	}
	return b.WithLabels(labels), nil
}

// benchFolder reads a relative path from the root, as the benchmarks do, since each test runs in its own folder.
func benchFolder(root string) string {
	folder := cmp.Or(os.Getenv("HEBB_BENCH_DATA"), "../shared/data/bench")
	if filepath.IsAbs(folder) {
		return folder
	}
	return filepath.Join(root, folder)
}

func readRecords(name string) (records [][]string, err error) {
	_, source, _, _ := runtime.Caller(0)
	root := filepath.Join(filepath.Dir(source), "..", "..")
	file, err := os.Open(filepath.Join(root, "samples", name+".csv"))
	var text io.Reader = file
	if err != nil {
		if file, err = os.Open(filepath.Join(benchFolder(root), name+".csv.gz")); err != nil {
			return nil, err
		}
		if text, err = gzip.NewReader(file); err != nil {
			return nil, errors.Join(err, file.Close())
		}
	}
	records, err = csv.NewReader(text).ReadAll()
	return records, errors.Join(err, file.Close())
}
