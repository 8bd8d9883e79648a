package evaluate

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/host"
)

// Plan says how to cross-validate.
type Plan struct {
	Folds int
	Seed  uint64
	// OnProgress, if set, is told the share of the work that is done, from 0 to 1.
	OnProgress func(fraction float64)
}

// Tally counts rows by their answers. A rejected row is not right.
type Tally struct{ Rows, Right, Rejected int }

// Accuracy is the share of the rows that are right.
func (t Tally) Accuracy() float64 { return float64(t.Right) / float64(t.Rows) }

func (t *Tally) add(right, rejected bool) {
	t.Rows++
	if right {
		t.Right++
	} else if rejected {
		t.Rejected++
	}
}

// Result holds the answer to every row, each from the fit that left it out.
type Result struct {
	Tally
	ByFold    []Tally
	Classes   []host.Label // in ascending order
	ByClass   []Tally
	Confusion [][]int // rows by true class, then by predicted class
}

// Spread is the sample standard deviation of the folds' accuracies.
func (r *Result) Spread() float64 {
	n, mean, squares := float64(len(r.ByFold)), 0.0, 0.0
	for _, fold := range r.ByFold {
		mean += fold.Accuracy() / n
	}
	for _, fold := range r.ByFold {
		squares += math.Pow(fold.Accuracy()-mean, 2)
	}
	return math.Sqrt(squares / (n - 1))
}

// CrossValidate trains model afresh for each stratified fold, on the rows of the others.
func CrossValidate(ctx context.Context, model *host.Model, all host.Batch, plan Plan) (*Result, error) {
	if err := plan.check(all); err != nil {
		return nil, err
	}
	result, folds := newResult(all.Classes, plan.Folds), Folds(all.Codes, plan.Folds, plan.Seed)
	for fold := range plan.Folds {
		train, test := Split(all, folds, fold)
		_, err := model.TrainWithProgress(ctx, train, func(p host.Progress) {
			if plan.OnProgress != nil {
				plan.OnProgress((float64(fold) + p.Fraction) / float64(plan.Folds))
			}
		})
		var answers []host.Label
		if err == nil {
			answers, err = model.Predict(ctx, test)
		}
		if err != nil {
			// A fault of the whole table is told in the table's own row numbers.
			if _, whole := model.Train(ctx, all); whole != nil {
				return nil, whole
			}
			return nil, fmt.Errorf("fold %d of %d: %w", fold+1, plan.Folds, err)
		}
		for i, answer := range answers {
			result.add(fold, test.Classes[test.Codes[i]], answer)
		}
	}
	return result, nil
}

func (p Plan) check(all host.Batch) error {
	switch err := all.Check(); {
	case err != nil:
		return err
	case len(all.Classes) < 2 || len(all.Codes) != all.Rows:
		return fault.New(fault.Label, "cross-validation needs labelled rows of at least 2 classes")
	case p.Folds < 2 || p.Folds > all.Rows:
		return fault.New(fault.Option, "folds must be from 2 to the number of rows, %d, but is %d", all.Rows, p.Folds)
	}
	return nil
}

func newResult(classes []host.Label, folds int) *Result {
	r := &Result{ByFold: make([]Tally, folds), ByClass: make([]Tally, len(classes))}
	r.Classes = slices.SortedFunc(slices.Values(classes), host.Label.Compare)
	for range classes {
		r.Confusion = append(r.Confusion, make([]int, len(classes)))
	}
	return r
}

func (r *Result) add(fold int, truth, answer host.Label) {
	actual, _ := slices.BinarySearchFunc(r.Classes, truth, host.Label.Compare)
	rejected := answer == host.Rejected
	for _, tally := range []*Tally{&r.Tally, &r.ByFold[fold], &r.ByClass[actual]} {
		tally.add(answer == truth, rejected)
	}
	if !rejected {
		predicted, _ := slices.BinarySearchFunc(r.Classes, answer, host.Label.Compare)
		r.Confusion[actual][predicted]++
	}
}
