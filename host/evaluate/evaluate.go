// Package evaluate cross-validates a classifier given by its options, and holds out rows for a test of
// your own. It is a short way to host.Model.Evaluate and to the folds of package core/evaluate.
package evaluate

import (
	"context"

	"github.com/hebb-ml/hebb/core/evaluate"
	"github.com/hebb-ml/hebb/host"
)

type (
	// Result holds the metrics of a cross-validation.
	Result = evaluate.Result
	// Tally counts rows by their answers.
	Tally = evaluate.Tally
)

// Plan says how to cross-validate.
type Plan struct {
	Options host.Options // of the classifier. Its seed also deals the folds.
	Folds   int
	// OnProgress, if set, is told the share of the work that is done, from 0 to 1, by one goroutine at a time.
	OnProgress func(fraction float64)
}

// CrossValidate makes a classifier and evaluates it on stratified folds.
func CrossValidate(ctx context.Context, hebb *host.Runtime, all host.Batch, plan Plan) (*Result, error) {
	model, err := hebb.New(ctx, host.LVQ, plan.Options)
	if err != nil {
		return nil, err
	}
	defer model.Dispose()
	if plan.OnProgress == nil {
		return model.Evaluate(ctx, all, host.Plan{Folds: plan.Folds})
	}
	return model.EvaluateWithProgress(ctx, all, host.Plan{Folds: plan.Folds}, plan.OnProgress)
}

// Folds gives each row a stratified fold from 0 to n−1, as CrossValidate does.
func Folds(codes []int32, n int, seed uint64) []int { return evaluate.Folds(codes, n, seed) }

// Split copies the labelled rows of one fold into test, and all others into train.
func Split(all host.Batch, folds []int, fold int) (train, test host.Batch) {
	trainRows, testRows := evaluate.Partition(folds, fold)
	return evaluate.Pick(all, trainRows), evaluate.Pick(all, testRows)
}
