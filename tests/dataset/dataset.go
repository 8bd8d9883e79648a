// Package dataset loads the data sets of the tests and benchmarks.
package dataset

import (
	"compress/gzip"
	"encoding/csv"
	"errors"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/hebb-ml/hebb/core/data"
)

// Load is Read for a test, which it skips without the file.
func Load(t testing.TB, name string) data.Batch {
	t.Helper()
	b, err := Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		t.Skipf("skipped: the data set %s is not beside this checkout", name)
	} else if err != nil {
		t.Fatal(err)
	}
	return b
}

// Read returns a labelled data set: one of samples/, or one that may not be redistributed and lies
// in shared/data/bench beside the checkout. Without the file, the error is fs.ErrNotExist.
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

func readRecords(name string) (records [][]string, err error) {
	_, source, _, _ := runtime.Caller(0)
	root := filepath.Join(filepath.Dir(source), "..", "..")
	file, err := os.Open(filepath.Join(root, "samples", name+".csv"))
	var text io.Reader = file
	if err != nil {
		if file, err = os.Open(filepath.Join(root, "..", "shared", "data", "bench", name+".csv.gz")); err != nil {
			return nil, err
		}
		if text, err = gzip.NewReader(file); err != nil {
			return nil, errors.Join(err, file.Close())
		}
	}
	records, err = csv.NewReader(text).ReadAll()
	return records, errors.Join(err, file.Close())
}

// Unlabelled returns b without its labels.
func Unlabelled(b data.Batch) data.Batch {
	b.Codes, b.Classes = nil, nil
	return b
}

// Pick returns the listed rows of a Float64 batch.
func Pick(b data.Batch, rows []int) data.Batch {
	picked := data.Batch{Rows: len(rows), Cols: b.Cols, Columns: b.Columns, Classes: b.Classes}
	for _, i := range rows {
		picked.Float64 = append(picked.Float64, b.Float64[i*b.Cols:][:b.Cols]...)
		if b.Codes != nil {
			picked.Codes = append(picked.Codes, b.Codes[i])
		}
	}
	return picked
}

// Shuffle returns the rows of b in a seeded order.
func Shuffle(b data.Batch, seed uint64) data.Batch {
	return Pick(b, rand.New(rand.NewPCG(seed, 0)).Perm(b.Rows))
}

// Fold splits b five ways: a row is held out if its index modulo 5 is fold.
func Fold(b data.Batch, fold int) (train, test data.Batch) {
	var kept, held []int
	for i := range b.Rows {
		if i%5 == fold {
			held = append(held, i)
		} else {
			kept = append(kept, i)
		}
	}
	return Pick(b, kept), Pick(b, held)
}

// Generate returns rows × cols values of a function.
func Generate(rows, cols int, value func(i, j int) float64) data.Batch {
	b := data.Batch{Rows: rows, Cols: cols, Float64: make([]float64, rows*cols)}
	for at := range b.Float64 {
		b.Float64[at] = value(at/cols, at%cols)
	}
	return b
}

// Map returns b with each value replaced by a function of it and its column.
func Map(b data.Batch, change func(value float64, j int) float64) data.Batch {
	b.Float64 = Generate(b.Rows, b.Cols, func(i, j int) float64 { return change(b.At(i, j), j) }).Float64
	return b
}

// Dense views a Float64 batch as a gonum matrix.
func Dense(b data.Batch) *mat.Dense { return mat.NewDense(b.Rows, b.Cols, b.Float64) }
