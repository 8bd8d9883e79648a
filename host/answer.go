package host

import (
	"context"
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/internal/abi"
)

// Answer is the result of Infer. An operation fills the one field that has the type of its own method's result.
type Answer struct {
	// Rows is the number of answers, which under Series is the number of recordings.
	Rows         int
	Values       Batch   // in the number type of the input
	Labels       []Label // Rejected for a row that the model declines to classify; a cluster or a quantity is a Number
	Booleans     []bool
	Explanations []Explanation
	// Unanswered marks the samples of a signal that have no answer, as before the first whole window. It is
	// nil for a model without WindowSize.
	Unanswered []bool
}

// Infer runs the operation of a given name, which is one of Info's Operations.
func (m *Model) Infer(ctx context.Context, operation string, b Batch) (Answer, error) {
	i := slices.IndexFunc(abi.Operations, func(o abi.Operation) bool { return o.Name == operation })
	if i < 0 {
		return Answer{}, fault.New(fault.Usage, "there is no operation %q", operation)
	}
	function := export(slices.Index(exportNames[:], operation))
	values, t, err := m.answer(ctx, function, &b)
	if err != nil {
		return Answer{}, err
	}
	answer := Answer{Rows: values.Rows}
	switch abi.Operations[i].Form {
	case abi.Labels:
		answer.Labels = data.Predictions(&values, t.classes)
	case abi.Booleans:
		answer.Booleans = data.Booleans(&values, t.classes)
	case abi.Explanations:
		answer.Explanations = data.Explanations(&values, t.classes)
	default:
		answer.Values = values
	}
	if t.hasWindows() {
		answer.Unanswered = unanswered(&values, function == exportPredict && t.predicts != abi.Number)
	}
	return answer, nil
}

// unanswered finds the rows that hold NaN or, where they are indices, −1.
func unanswered(values *Batch, areIndices bool) []bool {
	marks := make([]bool, values.Rows)
	for i := range marks {
		last := values.At(i, values.Cols-1)
		marks[i] = math.IsNaN(last) || areIndices && last < 0
	}
	return marks
}

// withClasses runs an operation whose answer refers to classes by their index.
func withClasses[T any](ctx context.Context, m *Model, function export, b *Batch, read func(*Batch, []Label) []T) ([]T, error) {
	values, t, err := m.answer(ctx, function, b)
	if err != nil {
		return nil, err
	}
	return read(&values, t.classes), nil
}

func (m *Model) infer(ctx context.Context, function export, b *Batch) (Batch, error) {
	values, _, err := m.answer(ctx, function, b)
	return values, err
}

// answer returns the numbers of an operation, and the traits that the model had when it gave them.
func (m *Model) answer(ctx context.Context, function export, b *Batch) (Batch, *traits, error) {
	r, to, err := m.acquireAnswerer(ctx)
	if err != nil {
		return Batch{}, nil, err
	}
	defer m.release(r)
	t, err := r.readTraits()
	if err != nil {
		return Batch{}, nil, err
	}
	if partRows := m.replicas.partRows(t, b); partRows > 0 && m.stream == nil {
		values, err := m.replicas.answerSpread(ctx, r, &sharedAnswer{function: function, rows: b, hasWindows: t.hasWindows(), partRows: partRows})
		return values, t, err
	}
	values, err := r.answer(ctx, to, function, b)
	return values, t, err
}

// acquireAnswerer returns the replica that is to answer, and the model or the stream in it. Unless it
// fails, the caller must release the replica.
func (m *Model) acquireAnswerer(ctx context.Context) (*replica, *recipient, error) {
	if m.stream != nil {
		return m.acquireStream(ctx)
	}
	r, err := m.replicas.acquireAny(ctx)
	if err != nil {
		return nil, nil, err
	}
	return r, &r.recipient, nil
}

// dropTrainingFields takes from a batch what only learning uses.
func dropTrainingFields(b *Batch) {
	b.Codes = nil
	b.Targets = nil
	b.Classes = nil
	if b.Selection != nil && b.Selection.Groups != "" {
		b.Selection = &Selection{Groups: b.Selection.Groups}
	} else {
		b.Selection = nil
	}
}

func (r *replica) answer(ctx context.Context, to *recipient, function export, b *Batch) (Batch, error) {
	dropTrainingFields(b)
	flags, err := r.describe(to, b)
	if err != nil {
		return Batch{}, err
	}
	piece, err := r.pieceRows(b)
	if err != nil {
		return Batch{}, err
	}
	var out Batch
	_, err = r.sendRows(ctx, to, function, b, flags, piece, func(from, cols int) {
		values, _ := r.in.reply()
		if from == 0 {
			rows := b.Rows
			if piece >= b.Rows && cols > 0 { // many samples can have one answer
				rows = len(values) / (cols * valueSize(b))
			}
			out = blankAnswer(rows, cols, b)
		}
		copy(valueBytes(&out)[from*rowBytes(&out):], values)
	})
	if err != nil {
		return Batch{}, err
	}
	return out, nil
}

// blankAnswer makes room for an answer in the number type of the rows that asked for it.
func blankAnswer(rows, cols int, asked *Batch) Batch {
	if asked.Float64 != nil {
		return Batch{Float64: make([]float64, rows*cols), Rows: rows, Cols: cols}
	}
	return Batch{Float32: make([]float32, rows*cols), Rows: rows, Cols: cols}
}
