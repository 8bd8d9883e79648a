package host

import (
	"bytes"
	"context"
	"runtime"

	"github.com/hebb-ml/hebb/core/data"
)

// Model is a learner inside the module. A call that fails or is cancelled leaves it as it was.
type Model struct {
	seats    *seats
	learning gate // held for the whole of a Train or Step
	cleanup  runtime.Cleanup
	// anew makes an untrained twin of a model that has the option initial, and is nil for any other.
	anew func(context.Context) (*Model, error)
}

// Dispose frees the model now. The collector frees one that is forgotten.
func (m *Model) Dispose() {
	m.cleanup.Stop()
	m.seats.end()
}

// Save returns the model file, which holds the whole learning state.
func (m *Model) Save(ctx context.Context) ([]byte, error) {
	s, err := m.seats.take(ctx)
	if err != nil {
		return nil, err
	}
	defer m.leave(s)
	file, err := s.save()
	return bytes.Clone(file), err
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
	s, err := m.seats.takeAny(ctx, b)
	if err != nil {
		return nil, err
	}
	defer m.leave(s)
	answer, err := s.answer(ctx, function, b)
	if err != nil {
		return nil, err
	}
	if s.classes == nil {
		info, err := s.info()
		if err != nil {
			return nil, err
		}
		s.classes = info.Classes
	}
	return read(&answer, s.classes), nil
}

func (m *Model) ask(ctx context.Context, function export, b *Batch) (Batch, error) {
	s, err := m.seats.takeAny(ctx, b)
	if err != nil {
		return Batch{}, err
	}
	defer m.leave(s)
	return s.answer(ctx, function, b)
}

func (s *seat) answer(ctx context.Context, function export, b *Batch) (Batch, error) {
	b.Codes, b.Classes = nil, nil
	flags, err := s.describe(b)
	if err != nil {
		return Batch{}, err
	}
	out := Batch{Rows: b.Rows}
	err = s.sendRows(ctx, function, b, flags, pieceRows(b), func(from, cols int) {
		if from == 0 {
			out.Cols = cols
			if b.Float64 != nil {
				out.Float64 = make([]float64, b.Rows*cols)
			} else {
				out.Float32 = make([]float32, b.Rows*cols)
			}
		}
		values, _ := s.in.reply()
		copy(valueBytes(&out)[from*rowBytes(&out):], values)
	})
	if err != nil {
		return Batch{}, err
	}
	return out, nil
}

// leave also keeps the model reachable, so that the collector cannot end it in mid-call.
func (m *Model) leave(s *seat) {
	s.leave()
	runtime.KeepAlive(m)
}
