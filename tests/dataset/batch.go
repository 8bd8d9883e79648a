package dataset

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/mat"

	"github.com/hebb-ml/hebb/core/data"
)

// Unlabelled returns b without its labels.
func Unlabelled(b data.Batch) data.Batch {
	b.Codes, b.Classes, b.Targets = nil, nil, nil
	return b
}

// Pick returns the listed rows of a Float64 batch.
func Pick(b data.Batch, rows []int) data.Batch {
	picked := data.Batch{Rows: len(rows), Cols: b.Cols, Columns: b.Columns, Fields: b.Fields, Table: b.Table, Classes: b.Classes}
	for _, i := range rows {
		picked.Float64 = append(picked.Float64, b.Float64[i*b.Cols:][:b.Cols]...)
		if b.Codes != nil {
			picked.Codes = append(picked.Codes, b.Codes[i])
		}
		if b.Targets != nil {
			picked.Targets = append(picked.Targets, b.Targets[i])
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

// Where returns the rows whose index passes a test.
func Where(b data.Batch, keep func(i int) bool) data.Batch {
	var rows []int
	for i := range b.Rows {
		if keep(i) {
			rows = append(rows, i)
		}
	}
	return Pick(b, rows)
}

// ByClass returns the rows class after class.
func ByClass(b data.Batch) data.Batch {
	rows := make([]int, b.Rows)
	for i := range rows {
		rows[i] = i
	}
	slices.SortStableFunc(rows, func(i, j int) int { return cmp.Compare(b.Codes[i], b.Codes[j]) })
	return Pick(b, rows)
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

// Narrow returns a Float64 batch as a Float32 one.
func Narrow(b data.Batch) data.Batch {
	for _, value := range b.Float64 {
		b.Float32 = append(b.Float32, float32(value))
	}
	b.Float64 = nil
	return b
}

// Dense views a Float64 batch as a gonum matrix.
func Dense(b data.Batch) *mat.Dense { return mat.NewDense(b.Rows, b.Cols, b.Float64) }
