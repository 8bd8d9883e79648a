package quality

import (
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// Calls of a model that fail the test on an error, and checks of a figure against its target.

func create(t *testing.T, kind string, options core.Options) *core.Model {
	t.Helper()
	m, err := core.New(kind, options)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func fitted(t *testing.T, kind string, options core.Options, b core.Batch) *core.Model {
	t.Helper()
	m := create(t, kind, options)
	result, err := m.Train(b)
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("%+v", result)
	return m
}

func streamed(t *testing.T, kind string, options core.Options, b core.Batch) *core.Model {
	t.Helper()
	m := create(t, kind, options)
	for i := range b.Rows {
		step(t, m, b.Slice(i, i+1))
	}
	return m
}

func step(t *testing.T, m *core.Model, b core.Batch) {
	t.Helper()
	if err := m.Step(b); err != nil {
		t.Fatal(err)
	}
}

// asked calls a method of a model, such as Project.
func asked(t *testing.T, ask func(core.Batch) (core.Batch, error), b core.Batch) core.Batch {
	t.Helper()
	y, err := ask(b)
	if err != nil {
		t.Fatal(err)
	}
	return y
}

// answered is asked, as a matrix.
func answered(t *testing.T, ask func(core.Batch) (core.Batch, error), b core.Batch) *mat.Dense {
	t.Helper()
	return dataset.Dense(asked(t, ask, b))
}

// property returns a model's matrix, or its vector as one row.
func property(t *testing.T, m *core.Model, name string) *mat.Dense {
	t.Helper()
	values, err := m.Property(name)
	if err != nil {
		t.Fatal(err)
	}
	return mat.NewDense(max(1, values.Rows), values.Cols, values.Data)
}

func predicted(t *testing.T, m *core.Model, b core.Batch) []core.Label {
	t.Helper()
	labels, err := m.Predict(dataset.Unlabelled(b))
	if err != nil {
		t.Fatal(err)
	}
	return labels
}

// accuracy is in per cent.
func accuracy(t *testing.T, m *core.Model, b core.Batch) float64 {
	t.Helper()
	right := 0.0
	for i, label := range predicted(t, m, b) {
		if label == b.Classes[b.Codes[i]] {
			right++
		}
	}
	return 100 * right / float64(b.Rows)
}

// crossValidated is the accuracy over five folds.
func crossValidated(t *testing.T, o core.Options, b core.Batch) (score float64) {
	for fold := range 5 {
		train, test := dataset.Fold(b, fold)
		score += accuracy(t, fitted(t, "lvq", o, train), test) / 5
	}
	return score
}

func atLeast(t *testing.T, what string, got, want float64) {
	t.Helper()
	if t.Logf("%s: %.2f", what, got); !(got >= want) {
		t.Errorf("%s is %.2f, want %.2f or more", what, got, want)
	}
}

func atMost(t *testing.T, what string, got, limit float64) {
	t.Helper()
	if t.Logf("%s: %.4g", what, got); !(got <= limit) {
		t.Errorf("%s is %.4g, want at most %g", what, got, limit)
	}
}
