package host

import (
	"bytes"
	"context"
	"runtime"
)

// Model is a learner inside the module. A call that fails or is cancelled leaves it as it was.
type Model struct {
	runtime   *Runtime
	replicas  *replicaSet
	learning  contextMutex // held for the whole of a Train, a Step or a change of classes
	cleanup   runtime.Cleanup
	stepNotes noteQueue
	// newUntrained makes an untrained copy of a model that has the option initial, and is nil for any other.
	newUntrained func(context.Context) (*Model, error)
}

// Runtime returns the runtime that holds the model.
func (m *Model) Runtime() *Runtime { return m.runtime }

// Dispose frees the model now. The collector frees one that is forgotten.
func (m *Model) Dispose() {
	m.cleanup.Stop()
	m.replicas.dispose()
}

// Save returns the model file, which holds the whole learning state.
func (m *Model) Save(ctx context.Context) ([]byte, error) {
	r, err := m.replicas.acquirePrimary(ctx)
	if err != nil {
		return nil, err
	}
	defer m.release(r)
	file, err := r.save()
	return bytes.Clone(file), err
}

// Answer is the result of Infer. An operation fills the one field that has the type of its own method's result.
type Answer struct {
	Values       Batch   // in the number type of the input
	Labels       []Label // Rejected for a row that the model declines to classify; a cluster or a quantity is a Number
	Booleans     []bool
	Explanations []Explanation
}

// withClasses runs an operation whose answer refers to classes by their index.
func withClasses[T any](ctx context.Context, m *Model, function export, b *Batch, read func(*Batch, []Label) []T) ([]T, error) {
	r, err := m.replicas.acquireAny(ctx, b)
	if err != nil {
		return nil, err
	}
	defer m.release(r)
	answer, err := r.answer(ctx, function, b)
	if err != nil {
		return nil, err
	}
	if r.classes == nil {
		info, err := r.info()
		if err != nil {
			return nil, err
		}
		r.classes = append([]Label{}, info.Classes...) // not nil, so that a model without classes is asked once
	}
	return read(&answer, r.classes), nil
}

func (m *Model) infer(ctx context.Context, function export, b *Batch) (Batch, error) {
	r, err := m.replicas.acquireAny(ctx, b)
	if err != nil {
		return Batch{}, err
	}
	defer m.release(r)
	return r.answer(ctx, function, b)
}

func (r *replica) answer(ctx context.Context, function export, b *Batch) (Batch, error) {
	b.Codes = nil
	b.Targets = nil
	b.Classes = nil
	b.Selection = nil
	flags, err := r.describe(b)
	if err != nil {
		return Batch{}, err
	}
	out := Batch{Rows: b.Rows}
	_, err = r.sendRows(ctx, function, b, flags, pieceRows(b), func(from, cols int) {
		if from == 0 {
			out.Cols = cols
			if b.Float64 != nil {
				out.Float64 = make([]float64, b.Rows*cols)
			} else {
				out.Float32 = make([]float32, b.Rows*cols)
			}
		}
		values, _ := r.in.reply()
		copy(valueBytes(&out)[from*rowBytes(&out):], values)
	})
	if err != nil {
		return Batch{}, err
	}
	return out, nil
}

// release also keeps the model reachable, so that the collector cannot dispose of it in mid-call.
func (m *Model) release(r *replica) {
	r.release()
	runtime.KeepAlive(m)
}
