package host

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"github.com/hebb-ml/hebb/core/fault"
)

func TestEditedClassesAreAnsweredAndOutlastTheInstance(t *testing.T) {
	ctx := t.Context()
	m := newModel(t, LVQ, Options{})
	rows := fruit(60, "blue", "green", "red")
	must(m.Train(ctx, rows))
	wantAnswers := func(from int, want ...Label) {
		t.Helper()
		if got := must(m.Predict(ctx, rows.Slice(from, 3))); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	wantAnswers(0, Text("blue"), Text("green"), Text("red"))
	if err := m.RenameClass(ctx, Text("red"), Number(7)); err != nil {
		t.Fatal(err)
	}
	wantAnswers(0, Text("blue"), Text("green"), Number(7))
	if err := m.RemoveClass(ctx, Text("blue")); err != nil {
		t.Fatal(err)
	}
	wantAnswers(1, Text("green"), Number(7))

	before := must(m.Save(ctx))
	wantError(t, m.RemoveClass(ctx, Text("blue")), fault.Label, `["green",7]`)
	wantError(t, m.RenameClass(ctx, Number(7), Number(math.Inf(1))), fault.Label, "finite")
	m.replicas.primary.clear()
	if !bytes.Equal(must(m.Save(ctx)), before) {
		t.Error("a new instance holds another model")
	}
	wantError(t, newModel(t, PCA, Options{}).RemoveClass(ctx, Text("blue")), fault.Usage, "not a classifier")
}
