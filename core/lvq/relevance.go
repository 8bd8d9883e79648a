package lvq

import "github.com/hebb-ml/hebb/core/kernel"

// relevance is a linear map A, applied to each row of a matrix.
type relevance interface {
	// weights holds the parameters, with a column for each of the data's. Call changed after writing to it.
	weights() *kernel.Matrix
	changed()
	// learns reports whether the weights are free.
	learns() bool
	// apply sets dst = A(x). A row's bits do not depend on the other rows.
	apply(dst, x *kernel.Matrix)
	// adjoint sets dst = Aᵀ(g).
	adjoint(dst, g *kernel.Matrix)
	// addGradient adds to dst the gradient of Σ gᵢ·A(xᵢ) in the weights.
	addGradient(dst, g, x *kernel.Matrix)
}

// newRelevance returns the identity, or its first rank rows.
func newRelevance(kind string, rank, cols int) relevance {
	if kind == matrixRelevance {
		m := &matrix{omega: identity(rank, cols)}
		m.changed()
		return m
	}
	lambda := kernel.NewMatrix(1, cols)
	for j := range cols {
		lambda.Data[j] = 1
	}
	return &diagonal{lambda: lambda, free: kind == diagonalRelevance}
}

func identity(rows, cols int) *kernel.Matrix {
	m := kernel.NewMatrix(rows, cols)
	for i := range rows {
		m.Set(i, i, 1)
	}
	return m
}

// normalize gives AᵀA the trace 1. The cost does not depend on the size of the map.
func normalize(r relevance) {
	if r.learns() {
		kernel.Normalize(r.weights().Data)
		r.changed()
	}
}

// diagonal is A(x) = λ ∘ x (GRLVQ; Hammer and Villmann, 2002). With λ held at 1 it is plain GLVQ.
type diagonal struct {
	lambda *kernel.Matrix
	free   bool
}

func (d *diagonal) weights() *kernel.Matrix { return d.lambda }
func (d *diagonal) changed()                {}
func (d *diagonal) learns() bool            { return d.free }

func (d *diagonal) apply(dst, x *kernel.Matrix) {
	dst.Resize(x.Rows, x.Cols)
	for i := range x.Rows {
		kernel.Times(dst.Row(i), x.Row(i), d.lambda.Data)
	}
}

func (d *diagonal) adjoint(dst, g *kernel.Matrix) { d.apply(dst, g) }

func (d *diagonal) addGradient(dst, g, x *kernel.Matrix) {
	for i := range x.Rows {
		kernel.AddTimes(dst.Data, g.Row(i), x.Row(i))
	}
}

// narrowCols is the width up to which kernel.Mul is faster than kernel.MulT.
const narrowCols = 64

// matrix is A(x) = Ωx (GMLVQ; Schneider, Biehl and Hammer, 2009).
type matrix struct {
	omega      *kernel.Matrix // rank × columns
	transposed kernel.Matrix
}

func (m *matrix) weights() *kernel.Matrix { return m.omega }
func (m *matrix) learns() bool            { return true }

func (m *matrix) changed() {
	if m.omega.Cols <= narrowCols {
		m.transposed.Transpose(m.omega)
	}
}

func (m *matrix) apply(dst, x *kernel.Matrix) {
	if m.omega.Cols <= narrowCols {
		kernel.Mul(dst, x, &m.transposed)
	} else {
		kernel.MulT(dst, x, m.omega)
	}
}

func (m *matrix) adjoint(dst, g *kernel.Matrix)        { kernel.Mul(dst, g, m.omega) }
func (m *matrix) addGradient(dst, g, x *kernel.Matrix) { kernel.AddTMul(dst, g, x) }
