package lvq

import (
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// relevance is a linear map A, applied to each row of a matrix.
type relevance interface {
	// weights holds the parameters. Call changed after writing to it.
	weights() *simd.Matrix
	changed()
	// learns reports whether the weights are free.
	learns() bool
	// normalize gives a learned AᵀA the trace 1, and returns the factor by which A has shrunk.
	normalize() float64
	// squares returns the diagonal of AᵀA.
	squares() []float64
	// flops is the number of products behind one mapped row.
	flops() int
	// apply sets dst = A(x). A row's bits do not depend on the other rows.
	apply(dst, x *simd.Matrix)
	// adjoint sets dst = Aᵀ(g).
	adjoint(dst, g *simd.Matrix)
	// addGradient adds to dst the gradient of Σ gᵢ·A(xᵢ) in the weights.
	addGradient(dst, g, x *simd.Matrix)
}

// newRelevance returns the identity, or as much of it as the rank allows.
func newRelevance(o *option.Set, cols, classes int) relevance {
	switch rank := denseRank(o); {
	case isSided(o):
		return newSided(o)
	case rank > 0:
		m := &matrix{omega: identity(rank, cols)}
		if isCurve(o) {
			m.omega = pooling(rank, cols)
		}
		if o.Relevance == localRelevance {
			first := m.omega
			m.omega = simd.NewMatrix(rank*max(1, classes), cols)
			repeat(m.omega, first)
		}
		m.changed()
		return m
	}
	lambda := simd.AsRow(simd.Ones(cols), cols)
	return &diagonal{lambda: &lambda, free: o.Relevance == diagonalRelevance}
}

func identity(rows, cols int) *simd.Matrix {
	m := simd.NewMatrix(rows, cols)
	for i := range rows {
		m.Set(i, i, 1)
	}
	return m
}

// pooling returns rows that each sum a run of neighbouring columns.
func pooling(rows, cols int) *simd.Matrix {
	m := simd.NewMatrix(rows, cols)
	for j := range cols {
		m.Set(j*rows/cols, j, 1)
	}
	return m
}

// repeat fills dst with copies of first, which gives every class of a local map the same matrix.
func repeat(dst, first *simd.Matrix) {
	for at := 0; at < len(dst.Data); at += len(first.Data) {
		copy(dst.Data[at:], first.Data)
	}
}

// weightSquares sums the squares in each column.
func weightSquares(weights *simd.Matrix) []float64 {
	squares := make([]float64, weights.Cols)
	for at, weight := range weights.Float64() {
		squares[at%len(squares)] += weight * weight
	}
	return squares
}

// diagonal is A(x) = λ ∘ x (GRLVQ; Hammer and Villmann, 2002). With λ held at 1 it is plain GLVQ,
// and also the Kronecker map R ⊗ x: N(R ⊗ x) = N(R)·N(x), so R cancels in μ.
type diagonal struct {
	lambda *simd.Matrix
	free   bool
}

func (d *diagonal) weights() *simd.Matrix { return d.lambda }
func (d *diagonal) changed()              {}
func (d *diagonal) learns() bool          { return d.free }

func (d *diagonal) squares() []float64 { return weightSquares(d.lambda) }
func (d *diagonal) flops() int         { return len(d.lambda.Data) }

func (d *diagonal) normalize() float64 {
	if !d.free {
		return 1
	}
	return simd.Normalize(d.lambda.Data)
}

func (d *diagonal) apply(dst, x *simd.Matrix) {
	dst.Resize(x.Rows, x.Cols)
	for i := range x.Rows {
		simd.MulElem(dst.Row(i), x.Row(i), d.lambda.Data)
	}
}

func (d *diagonal) adjoint(dst, g *simd.Matrix) { d.apply(dst, g) }

func (d *diagonal) addGradient(dst, g, x *simd.Matrix) {
	for i := range x.Rows {
		simd.AddMulElem(dst.Data, g.Row(i), x.Row(i))
	}
}

// matrix is A(x) = Ωx (GMLVQ; Schneider, Biehl and Hammer, 2009). A tensor is the same, with the
// result read as a matrix. A local map holds the Ω of each class, one below another.
type matrix struct {
	omega  *simd.Matrix // rank × columns
	linear simd.Linear
}

func (m *matrix) weights() *simd.Matrix { return m.omega }
func (m *matrix) learns() bool          { return true }

func (m *matrix) squares() []float64 { return weightSquares(m.omega) }
func (m *matrix) flops() int         { return len(m.omega.Data) }

func (m *matrix) normalize() float64 {
	size := simd.Normalize(m.omega.Data)
	m.changed()
	return size
}

func (m *matrix) changed() { m.linear.Set(m.omega) }

func (m *matrix) apply(dst, x *simd.Matrix)          { m.linear.Apply(dst, x) }
func (m *matrix) adjoint(dst, g *simd.Matrix)        { simd.Mul(dst, g, m.omega) }
func (m *matrix) addGradient(dst, g, x *simd.Matrix) { simd.AddTMul(dst, g, x) }
