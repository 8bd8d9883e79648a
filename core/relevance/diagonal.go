package relevance

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// diagonal is A(x) = λ ∘ x (GRLVQ; Hammer and Villmann, 2002). With λ held at 1 it is plain GLVQ,
// and also the Kronecker map R ⊗ x: N(R ⊗ x) = N(R)·N(x), so R cancels in μ.
type diagonal struct {
	sampleShape
	lambda *simd.Matrix
	free   bool
}

func (d *diagonal) Weights() *simd.Matrix { return d.lambda }
func (d *diagonal) Changed()              {}
func (d *diagonal) Learns() bool          { return d.free }

func (d *diagonal) Squares() []float64 { return columnSquares(d.lambda) }
func (d *diagonal) Flops() int         { return len(d.lambda.Data) }

func (d *diagonal) Normalize() float64 {
	if !d.free {
		return 1
	}
	return simd.Normalize(d.lambda.Data)
}

func (d *diagonal) Apply(dst, x *simd.Matrix) { simd.MulColumns(dst, x, d.lambda.Data) }

func (d *diagonal) Adjoint(dst, g *simd.Matrix) { d.Apply(dst, g) }

func (d *diagonal) AddGradient(dst, g, x *simd.Matrix) {
	for i := range x.Rows {
		simd.AddMulElem(dst.Data, g.Row(i), x.Row(i))
	}
}

func (d *diagonal) ScaleColumns(factors []float32) bool {
	if d.free {
		simd.MulElem(d.lambda.Data, d.lambda.Data, factors)
	}
	return d.free
}

func (d *diagonal) Properties(input *learn.Input) []learn.Property {
	omega := func() learn.Values { return learn.Vector(inUserUnits(d.lambda, input).Data) }
	return []learn.Property{{Name: "omega", Get: omega}}
}

func (d *diagonal) Metric(input *learn.Input) *option.Metric {
	squares := inUserUnits(d.lambda, input).Data
	for j := range squares {
		squares[j] *= squares[j]
	}
	return &option.Metric{M: [][]float64{squares}}
}
