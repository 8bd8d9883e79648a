package host

import (
	"context"
	"errors"
	"math"
	"reflect"
	"testing"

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
