package host

import (
	"context"
	"errors"
	"math"
	"reflect"
	"testing"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/evaluate/sliced"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/samples"
)

func TestEvaluateIgnoresAndKeepsWhatAModelHasLearned(t *testing.T) {
	ctx := t.Context()
	iris, wine := must(samples.Read("iris")), must(samples.Read("wine"))
	model := newModel(t, LVQ, Options{Kernel: "gaussian"})
	want := must(model.Evaluate(ctx, iris, Plan{}))
	if must(model.Info(ctx)).Trained {
		t.Error("Evaluate has trained the model")
	}
	must(model.Train(ctx, wine))
	before := must(model.Save(ctx))
	if got := must(model.Evaluate(ctx, iris, Plan{})); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v once trained, want %+v", got, want)
	}
	if !reflect.DeepEqual(must(model.Save(ctx)), before) {
		t.Error("Evaluate has changed the model")
	}
}

func TestEvaluateFailures(t *testing.T) {
	iris := must(samples.Read("iris"))
	_, err := newModel(t, PCA, Options{}).Evaluate(t.Context(), iris, Plan{})
	wantError(t, err, fault.Usage, "predicts none")

	model := newModel(t, LVQ, Options{})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := model.EvaluateWithProgress(ctx, iris, Plan{}, func(float64) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after a cancellation", err)
	}

	iris.Float64[139*iris.Cols] = math.Inf(1)
	_, err = model.Evaluate(t.Context(), iris, Plan{})
	wantError(t, err, fault.Input, "row 140,")
}

func TestAnEvaluationHoldsAllThatTheCoreComputes(t *testing.T) {
	iris := must(samples.Read("iris"))
	numbers := Batch{Float64: iris.Float64, Rows: iris.Rows, Cols: iris.Cols}
	plan := Plan{Folds: 3}
	for i, code := range iris.Codes {
		numbers.Targets = append(numbers.Targets, float64(code))
		plan.Groups = append(plan.Groups, Number(float64(i%7)))
	}
	native := newRuntime(nativeEngine{}, DefaultMemoryLimit, 2, 1)
	defer native.Close()
	for kind, b := range map[string]Batch{LVQ: iris, Regressor: numbers} {
		job := must(sliced.New(must(core.New(kind, Options{})), plan, b.Rows))
		check(t, job.Feed(&b))
		var want *Evaluation
		for want == nil {
			want = must(job.Advance())
		}
		if got := must(must(native.New(t.Context(), kind, Options{})).Evaluate(t.Context(), b, plan)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", kind, got, want)
		}
	}
}
