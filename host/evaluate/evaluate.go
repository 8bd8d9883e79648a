package evaluate

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/host"
)

// Plan says how to cross-validate.
type Plan struct {
	Options host.Options // of the classifier. Its seed also deals the folds.
	Folds   int
	// OnProgress, if set, is told the share of the work that is done, from 0 to 1, by one goroutine at a time.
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

// CrossValidate trains a classifier for each stratified fold, on the rows of the others. Folds run
// side by side, which changes no result.
func CrossValidate(ctx context.Context, hebb *host.Runtime, all host.Batch, plan Plan) (*Result, error) {
	if err := plan.check(all); err != nil {
		return nil, err
	}
	whole, err := hebb.New(ctx, host.LVQ, plan.Options)
	if err != nil {
		return nil, err
	}
	defer whole.Dispose()
	info, err := whole.Info(ctx)
	if err != nil {
		return nil, err
	}
	v := validation{hebb: hebb, plan: plan, all: all, result: newResult(all.Classes, plan.Folds)}
	v.folds = Folds(all.Codes, plan.Folds, uint64(*info.Options.Seed))
	if err := v.testAll(ctx); err != nil {
		// A fault of the whole table is told in the table's own row numbers.
		_, ofTable := whole.Train(ctx, all)
		return nil, cmp.Or(ofTable, err)
	}
	return v.result, nil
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
