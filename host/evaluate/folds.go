// Package evaluate measures a classifier on rows that it has not learned from.
package evaluate

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/hebb-ml/hebb/host"
)

// Folds gives each row a fold from 0 to n−1. Each class is shuffled and dealt out in turn, so that
// any two folds differ by at most one row, in all and in each class.
func Folds(codes []int32, n int, seed uint64) []int {
	order := rand.New(rand.NewPCG(seed, 0)).Perm(len(codes))
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(codes[i], codes[j]) })
	folds := make([]int, len(codes))
	for place, row := range order {
		folds[row] = place % n
	}
	return folds
}

// Split copies the labelled rows of one fold into test, and all others into train.
func Split(all host.Batch, folds []int, fold int) (train, test host.Batch) {
	var kept, held []int
	for row, its := range folds {
		if its == fold {
			held = append(held, row)
		} else {
			kept = append(kept, row)
		}
	}
	return gather(all, kept), gather(all, held)
}

// gather copies some rows, and keeps only the classes that occur among them.
func gather(all host.Batch, rows []int) host.Batch {
	part := host.Batch{Rows: len(rows), Cols: all.Cols, Columns: all.Columns, Table: all.Table}
	part.Float32, part.Float64 = pick(all.Float32, all.Cols, rows), pick(all.Float64, all.Cols, rows)
	labels := make([]host.Label, len(rows))
	for i, row := range rows {
		labels[i] = all.Classes[all.Codes[row]]
	}
	return part.WithLabels(labels)
}

func pick[T any](values []T, cols int, rows []int) []T {
	if len(values) == 0 {
		return nil
	}
	picked := make([]T, 0, len(rows)*cols)
	for _, row := range rows {
		picked = append(picked, values[row*cols:][:cols]...)
	}
	return picked
}
