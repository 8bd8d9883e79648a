package lvq

import (
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// sided is A(X) = L·X·R, for samples that are matrices (Lange, 2019, 5.52–5.58). A side without
// rows is the identity.
type sided struct {
	rows, cols, outRows, outCols int

	both        *simd.Matrix // one row, which holds L and then R
	left, right simd.Matrix

	transposed                            simd.Matrix // Rᵀ
	x, g, half, back, whole, sample, part simd.Matrix
}

func newSided(o *option.Set) *sided {
	s := &sided{rows: o.Shape[0], cols: o.Shape[1]}
	s.outRows, s.outCols = mappedShape(o, 0)
	if o.Relevance != rightRelevance {
		s.left = *pooling(s.outRows, s.rows)
	}
	if o.Relevance != leftRelevance {
		s.right.Transpose(pooling(s.outCols, s.cols))
	}
	s.both = simd.NewMatrix(1, len(s.left.Data)+len(s.right.Data))
	copy(s.both.Data[copy(s.both.Data, s.left.Data):], s.right.Data)
	s.changed()
	return s
}

// split views a row that is laid out like the weights as its two matrices.
func (s *sided) split(both *simd.Matrix) (left, right simd.Matrix) {
	left, right = s.left, s.right
	left.Data, right.Data = both.Data[:len(left.Data)], both.Data[len(left.Data):]
	return left, right
}

func (s *sided) weights() *simd.Matrix { return s.both }
func (s *sided) learns() bool          { return true }

func (s *sided) changed() {
	s.left, s.right = s.split(s.both)
	s.transposed.Transpose(&s.right)
}

func (s *sided) flops() int {
	return s.left.Rows*s.rows*s.cols + s.outRows*s.right.Rows*s.outCols + 4*s.rows*s.cols + 1000
}

func (s *sided) normalize() float64 {
	size := 1.0
	for _, side := range [...]*simd.Matrix{&s.left, &s.right} {
		if side.Rows > 0 {
			size *= simd.Normalize(side.Data)
		}
	}
	s.changed()
	return size
}

// times returns a·b in dst, where a matrix without rows is the identity.
func times(dst, a, b *simd.Matrix) *simd.Matrix {
	switch {
	case a.Rows == 0:
		return b
	case b.Rows == 0:
		return a
	}
	return simd.Mul(dst, a, b)
}

// unpack returns a row of samples as a matrix, which shares its memory unless it needs padding.
func (s *sided) unpack(row []float32) *simd.Matrix {
	if s.cols != simd.Pad(s.cols) {
		return s.x.Unpack(row, s.rows, s.cols)
	}
	s.x = simd.Matrix{Rows: s.rows, Cols: s.cols, Stride: s.cols, Data: row}
	return &s.x
}

func (s *sided) apply(dst, x *simd.Matrix) {
	dst.Resize(x.Rows, s.outRows*s.outCols)
	for i := range x.Rows {
		times(&s.whole, times(&s.half, &s.left, s.unpack(x.Row(i))), &s.right).Pack(dst.Row(i))
	}
}

// pullBack returns G·Rᵀ, and leaves G in g.
func (s *sided) pullBack(row []float32) *simd.Matrix {
	return times(&s.back, s.g.Unpack(row, s.outRows, s.outCols), &s.transposed)
}

func (s *sided) adjoint(dst, g *simd.Matrix) {
	dst.Resize(g.Rows, s.rows*s.cols)
	for i := range g.Rows {
		back := s.pullBack(g.Row(i))
		if s.left.Rows > 0 {
			back = simd.TMul(&s.sample, &s.left, back)
		}
		back.Pack(dst.Row(i))
	}
}

// addGradient adds G·Rᵀ·Xᵀ for L, and (L·X)ᵀ·G for R.
func (s *sided) addGradient(dst, g, x *simd.Matrix) {
	left, right := s.split(dst)
	for i := range x.Rows {
		sample, back := s.unpack(x.Row(i)), s.pullBack(g.Row(i))
		if left.Rows > 0 {
			simd.AddScaled(left.Data, 1, simd.MulT(&s.part, back, sample).Data)
		}
		if right.Rows > 0 {
			simd.AddTMul(&right, times(&s.half, &s.left, sample), &s.g)
		}
	}
}

// grams returns Q = LᵀL and R·Rᵀ.
func (s *sided) grams() (q, r *simd.Matrix) {
	gram := func(m *simd.Matrix, size int) *simd.Matrix {
		if m.Rows == 0 {
			return identity(size, size)
		}
		return simd.TMul(new(simd.Matrix), m, m)
	}
	return gram(&s.left, s.rows), gram(&s.transposed, s.cols)
}

func (s *sided) squares() []float64 {
	q, r := s.grams()
	squares := make([]float64, s.rows*s.cols)
	for at := range squares {
		i, j := at/s.cols, at%s.cols
		squares[at] = float64(q.At(i, i)) * float64(r.At(j, j))
	}
	return squares
}
