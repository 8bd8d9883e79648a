package host

import (
	"bytes"
	"context"
	"runtime"

	"github.com/hebb-ml/hebb/core/data"
)

// Model is a learner inside the module. A call that fails or is cancelled leaves it as it was.
type Model struct {
	*lease
	learning chan struct{} // held for the whole of a Train or Step

	// What the module was last told, and last said. The lease's lock guards these.
	declaredColumns []string
	declaredClasses []Label
	classes         []Label
}

// Dispose frees the model now. The collector frees one that is forgotten.
func (m *Model) Dispose() { m.end() }

// Save returns the model file, which holds the whole learning state.
func (m *Model) Save(ctx context.Context) ([]byte, error) {
	if err := m.lock(ctx); err != nil {
		return nil, err
	}
	defer m.unlock()
	if _, err := m.in.call(exportSave, m.handle); err != nil {
		return nil, err
	}
	file, _ := m.in.reply()
	return bytes.Clone(file), nil
}

// Project maps each row to the model's low-dimensional space. Like every answer, the result has the
// number type of the input.
func (m *Model) Project(ctx context.Context, b Batch) (Batch, error) {
	return m.ask(ctx, exportProject, &b)
}

// Reconstruct maps projected rows back to the space of the data.
func (m *Model) Reconstruct(ctx context.Context, b Batch) (Batch, error) {
	return m.ask(ctx, exportReconstruct, &b)
}

// Score gives one number a row, which is large for rows unlike those that were learned.
func (m *Model) Score(ctx context.Context, b Batch) (Batch, error) {
	return m.ask(ctx, exportScore, &b)
}

// Probabilities gives each row's probability of each class, in the order of Info's Classes.
func (m *Model) Probabilities(ctx context.Context, b Batch) (Batch, error) {
	return m.ask(ctx, exportProbabilities, &b)
}

// Predict gives each row's label, or Rejected.
func (m *Model) Predict(ctx context.Context, b Batch) ([]Label, error) {
	return withClasses(ctx, m, exportPredict, &b, data.Predictions)
}

// Explain says, for each row, why it gets its class.
func (m *Model) Explain(ctx context.Context, b Batch) ([]Explanation, error) {
	return withClasses(ctx, m, exportExplain, &b, data.Explanations)
}

// withClasses asks a question whose answer refers to classes by their index.
func withClasses[T any](ctx context.Context, m *Model, function export, b *Batch, read func(*Batch, []Label) []T) ([]T, error) {
	if err := m.lock(ctx); err != nil {
		return nil, err
	}
	defer m.unlock()
	answer, err := m.answer(ctx, function, b)
	if err != nil {
		return nil, err
	}
	if m.classes == nil {
		info, err := m.info()
		if err != nil {
			return nil, err
		}
		m.classes = info.Classes
	}
	return read(&answer, m.classes), nil
}

func (m *Model) ask(ctx context.Context, function export, b *Batch) (Batch, error) {
	if err := m.lock(ctx); err != nil {
		return Batch{}, err
	}
	defer m.unlock()
	return m.answer(ctx, function, b)
}

func (m *Model) answer(ctx context.Context, function export, b *Batch) (Batch, error) {
	b.Codes, b.Classes = nil, nil
	flags, err := m.describe(b)
	if err != nil {
		return Batch{}, err
	}
	out := Batch{Rows: b.Rows}
	err = m.sendRows(ctx, function, b, flags, pieceRows(b), func(from, cols int) {
		if from == 0 {
			out.Cols = cols
			if b.Float64 != nil {
				out.Float64 = make([]float64, b.Rows*cols)
			} else {
				out.Float32 = make([]float32, b.Rows*cols)
			}
		}
		values, _ := m.in.reply()
		copy(valueBytes(&out)[from*rowBytes(&out):], values)
	})
	if err != nil {
		return Batch{}, err
	}
	return out, nil
}

// unlock also keeps the model reachable, so that the collector cannot end the lease in mid-call.
func (m *Model) unlock() {
	m.lease.unlock()
	runtime.KeepAlive(m)
}
