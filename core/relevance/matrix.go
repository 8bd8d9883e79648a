package relevance

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// matrix is A(x) = Ωx (GMLVQ; Schneider, Biehl and Hammer, 2009). A tensor is the same, with the
// result read as a matrix.
type matrix struct {
	sampleShape
	omega  *simd.Matrix // rank × columns
	linear simd.Linear
	// ordered is set when the result must still be a curve, so that the rows of Ω cannot be rotated.
	ordered bool
}

func (m *matrix) Weights() *simd.Matrix { return m.omega }
func (m *matrix) Learns() bool          { return true }

func (m *matrix) Squares() []float64 { return columnSquares(m.omega) }
func (m *matrix) Flops() int         { return len(m.omega.Data) }

func (m *matrix) Normalize() float64 {
	size := simd.Normalize(m.omega.Data)
	m.Changed()
	return size
}

func (m *matrix) Changed() { m.linear.Set(m.omega) }

func (m *matrix) Apply(dst, x *simd.Matrix)          { m.linear.Apply(dst, x) }
func (m *matrix) Adjoint(dst, g *simd.Matrix)        { simd.Mul(dst, g, m.omega) }
func (m *matrix) AddGradient(dst, g, x *simd.Matrix) { simd.AddTMul(dst, g, x) }

func (m *matrix) Components() int { return m.outRows * m.outCols }

func (m *matrix) FreeAxes() int {
	if m.ordered {
		return 0
	}
	return m.Components()
}

func (m *matrix) ScaleColumns(factors []float32) bool {
	simd.MulColumns(m.omega, m.omega, factors)
	return true
}

func (m *matrix) Properties(input *learn.Input) []learn.Property {
	return []learn.Property{{Name: "omega", Get: func() learn.Values { return inUserUnits(m.omega, input) }}}
}

func (m *matrix) Metric(input *learn.Input) *option.Metric {
	return &option.Metric{Omega: Nested(inUserUnits(m.omega, input))}
}
