package core

import (
	"math"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/schema"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/internal/abi"
)

// Explanation says why a row gets its class.
type Explanation = data.Explanation

// Operation is something that a model computes for each row. internal/abi declares them.
type Operation int

func (op Operation) String() string { return abi.Operations[op].Name }

// inferOwned is Infer with an answer that the caller may keep.
func (m *Model) inferOwned(op Operation, b *Batch) (Batch, error) {
	answer, err := m.Infer(op, b)
	if err != nil {
		return Batch{}, err
	}
	owned := *answer
	m.answer = buffer{}
	return owned, nil
}

// inferWithClasses is Infer for an answer that refers to classes by their index.
func inferWithClasses[T any](m *Model, op Operation, b *Batch, read func(*Batch, []Label) []T) ([]T, error) {
	answer, err := m.Infer(op, b)
	if err != nil {
		return nil, err
	}
	return read(answer, m.owner().state.classes.labels), nil
}

// Infer answers in b's number type, in memory that is valid until the next call. Once warm, it
// allocates nothing.
func (m *Model) Infer(op Operation, b *Batch) (_ *Batch, err error) {
	s := m.state
	answered := false
	defer func() {
		if answered { // each call that is spared is a fiftieth of the time for a short row
			return
		}
		if cause := recover(); cause != nil {
			err = fault.From(cause)
		}
	}()
	if s == nil || s.signal != nil {
		answer, err := m.inferSignal(op, b)
		answered = true
		return answer, err
	}
	if b.Rows == 1 && s.encoder.PassesThrough(b) && (len(b.Float64) == b.Cols || b.Float64 == nil && len(b.Float32) == b.Cols) {
		err = m.inferPiece(&m.answer, op, b, b, 0)
		answered = true
		return &m.answer.Batch, err
	}
	if err := b.Check(); err != nil {
		return nil, err
	}
	if b.Rows == 0 {
		return m.answer.shape(0, 0, b), nil
	}
	encodes := !abi.Operations[op].TakesProjections
	if encodes {
		if err := s.encoder.Bind(b); err != nil {
			return nil, err
		}
	}
	pieceRows := rowsPerAnswer(s.Cols)
	for from := 0; from < b.Rows; from += pieceRows {
		m.row = b.Slice(from, min(from+pieceRows, b.Rows))
		features := &m.row
		if encodes {
			if features, err = s.encoder.Encode(features); err != nil {
				return nil, err
			}
		}
		if err := m.inferPiece(&m.answer, op, b, features, from); err != nil {
			return nil, err
		}
	}
	return &m.answer.Batch, nil
}

// rowsPerAnswer is how many rows are answered at a time. A piece of narrow rows fits in the processor's L1 cache.
func rowsPerAnswer(cols int) int {
	const cachedValues = 4096
	blocks := max(1, cachedValues/simd.Pad(cols)/distance.BlockRows)
	return min(blocks*distance.BlockRows, rowsPerPiece((cols+1)/2)) // rowsPerPiece allows for float64
}

// inferPiece writes the answers for some features into dst, which has those for the batch b, starting at row from.
func (m *Model) inferPiece(dst *buffer, op Operation, b, features *Batch, from int) error {
	s := m.state
	if op == Reconstruct {
		return m.reconstruct(b, features, from)
	}
	z, err := s.Apply(features)
	if err != nil {
		return err
	}
	answer, ok := m.ask(op, features, z)
	if !ok {
		return m.lacks(op)
	}
	unit := s.Unit(answer)
	out := &dst.Batch
	if out.Rows != b.Rows || out.Cols != answer.Values.Cols || (out.Float64 == nil) != (b.Float64 == nil) {
		dst.shape(b.Rows, answer.Values.Cols, b)
	}
	if out.Float64 != nil {
		simd.Widen(out.Float64[from*out.Cols:], answer.Values, unit)
		addOffset(out.Float64[from*out.Cols:], answer)
		return nil
	}
	// Values are of moderate size, so only a large unit can take them past float32.
	if offset := math.Abs(answer.Offset); unit+offset > 0x1p20 && !(float64(max(1, simd.MaxAbs(answer.Values.Data)))*unit+offset < math.MaxFloat32) {
		return fault.New(fault.Input, "the result of %v is too large for float32: pass the rows as float64", op)
	}
	simd.Unpad(out.Float32[from*out.Cols:], answer.Values, float32(unit))
	addOffset(out.Float32[from*out.Cols:], answer)
	return nil
}

// ask puts an operation to the learner, and reports whether it offers that.
func (m *Model) ask(op Operation, features *Batch, z *simd.Matrix) (answer learn.Answer, ok bool) {
	s := m.state
	switch op {
	case Project:
		return s.Learner.Project(z), true
	case Predict:
		if predictor, ok := s.Learner.(learn.Predictor); ok {
			return predictor.Predict(z), true
		}
	case Probabilities:
		if s.classifier != nil {
			return s.classifier.Probabilities(z), true
		}
	case Explain:
		if answer, ok = s.Explain(features, z); ok {
			answer.Values = m.explainByColumn(answer.Values)
			return answer, true
		}
	case Score:
		if s.Scores() {
			return s.Score(features, z), true
		}
	case IsAnomaly:
		if s.Scores() {
			return s.IsAnomaly(features, z), true
		}
	case Residual:
		if splitter, ok := s.Learner.(learn.Splitter); ok {
			return splitter.Residual(z), true
		}
	case Hotelling:
		return s.Hotelling(z)
	}
	return answer, false
}

func addOffset[T float32 | float64](dst []T, answer learn.Answer) {
	if answer.Offset == 0 {
		return
	}
	for i := range answer.Values.Rows * answer.Values.Cols {
		dst[i] = T(float64(dst[i]) + answer.Offset)
	}
}

func (m *Model) lacks(op Operation) error {
	return fault.New(fault.Usage, "this %s model has no %v", m.kind, op)
}

// explainByColumn adds up the shares of each column's features, and tempers them.
func (m *Model) explainByColumn(byFeature *simd.Matrix) *simd.Matrix {
	columns := m.state.encoder.Schema
	explanations := byFeature
	if stage := m.state.signal; stage != nil {
		explanations = m.explainByChannel(stage.Bank, byFeature)
	} else if !columns.IsPlain() {
		explanations = m.explanations.Resize(byFeature.Rows, abi.ExplainShares+columns.Cols)
		for i := range byFeature.Rows {
			dst, src := explanations.Row(i), byFeature.Row(i)
			copy(dst, src[:abi.ExplainShares])
			schema.SumByColumn(columns, dst[abi.ExplainShares:], src[abi.ExplainShares:])
		}
	}
	for i := range explanations.Rows {
		data.TemperShares(explanations.Row(i)[abi.ExplainShares:])
	}
	return explanations
}

// reconstruct writes the rows behind some projections into the answers for the batch b, starting at row from.
func (m *Model) reconstruct(b, projections *Batch, from int) error {
	s := m.state
	learner, ok := s.Learner.(learn.Reconstructor)
	if !ok {
		return m.lacks(Reconstruct)
	}
	z, err := s.Reconstruct(learner, projections)
	if err != nil {
		return err
	}
	out := m.answer.shape(b.Rows, s.encoder.Cols, b)
	if out.Float64 != nil {
		restoreRows(s, out.Float64[from*out.Cols:], z)
	} else {
		restoreRows(s, out.Float32[from*out.Cols:], z)
	}
	return nil
}

// restoreRows takes rows that the learner has reconstructed back to the user's columns and units.
func restoreRows[T float32 | float64](s *state, dst []T, z *simd.Matrix) {
	columns := s.encoder.Schema
	if columns.IsPlain() {
		learn.Restore(s.ColumnMap(), dst, z)
		return
	}
	features := simd.Make[float64](z.Rows * s.Cols)
	learn.Restore(s.ColumnMap(), features, z)
	for i := range z.Rows {
		schema.DecodeRow(columns, dst[i*columns.Cols:], features[i*s.Cols:])
	}
}
