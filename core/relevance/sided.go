package relevance

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// sided is A(X) = L·X·R, for samples that are matrices (Lange, 2019, 5.52–5.58). A side without
// rows is the Identity.
type sided struct {
	sampleShape
	rows, cols int // of a sample

	both        *simd.Matrix // one row, which holds L and then R
	left, right simd.Matrix

	transposed                            simd.Matrix // Rᵀ
	x, g, half, back, whole, sample, part simd.Matrix
}

func newSided(o *option.Set, shape sampleShape) *sided {
	s := &sided{sampleShape: shape, rows: o.Shape[0], cols: o.Shape[1]}
	if o.Relevance != kindRight {
		s.left = *pooling(s.outRows, s.rows)
	}
	if o.Relevance != kindLeft {
		s.right.Transpose(pooling(s.outCols, s.cols))
	}
	s.both = simd.NewMatrix(1, len(s.left.Data)+len(s.right.Data))
	copy(s.both.Data, s.left.Data)
	copy(s.both.Data[len(s.left.Data):], s.right.Data)
	s.Changed()
	return s
}

// split views a row that is laid out like the weights as its two matrices.
func (s *sided) split(both *simd.Matrix) (left, right simd.Matrix) {
	left, right = s.left, s.right
	left.Data, right.Data = both.Data[:len(left.Data)], both.Data[len(left.Data):]
	return left, right
}

func (s *sided) Weights() *simd.Matrix { return s.both }
func (s *sided) Costly() bool          { return true }
func (s *sided) Learns() bool          { return true }

func (s *sided) Changed() {
	s.left, s.right = s.split(s.both)
	s.transposed.Transpose(&s.right)
}

func (s *sided) Flops() int {
	return s.left.Rows*s.rows*s.cols + s.outRows*s.right.Rows*s.outCols + 4*s.rows*s.cols + 1000
}

func (s *sided) Normalize() float64 {
	size := 1.0
	for _, side := range [...]*simd.Matrix{&s.left, &s.right} {
		if side.Rows > 0 {
			size *= simd.Normalize(side.Data)
		}
	}
	s.Changed()
	return size
}

// product returns a·b in dst, where a matrix without rows is the Identity.
func product(dst, a, b *simd.Matrix) *simd.Matrix {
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

func (s *sided) Apply(dst, x *simd.Matrix) {
	dst.Resize(x.Rows, s.outRows*s.outCols)
	for i := range x.Rows {
		half := product(&s.half, &s.left, s.unpack(x.Row(i)))
		product(&s.whole, half, &s.right).Pack(dst.Row(i))
	}
}

// pullBack returns G·Rᵀ, and leaves G in g.
func (s *sided) pullBack(row []float32) *simd.Matrix {
	return product(&s.back, s.g.Unpack(row, s.outRows, s.outCols), &s.transposed)
}

func (s *sided) Adjoint(dst, g *simd.Matrix) {
	dst.Resize(g.Rows, s.rows*s.cols)
	for i := range g.Rows {
		back := s.pullBack(g.Row(i))
		if s.left.Rows > 0 {
			back = simd.TMul(&s.sample, &s.left, back)
		}
		back.Pack(dst.Row(i))
	}
}

// AddGradient adds G·Rᵀ·Xᵀ for L, and (L·X)ᵀ·G for R.
func (s *sided) AddGradient(dst, g, x *simd.Matrix) {
	left, right := s.split(dst)
	for i := range x.Rows {
		sample := s.unpack(x.Row(i))
		back := s.pullBack(g.Row(i))
		if left.Rows > 0 {
			simd.AddScaled(left.Data, 1, simd.MulT(&s.part, back, sample).Data)
		}
		if right.Rows > 0 {
			simd.AddTMul(&right, product(&s.half, &s.left, sample), &s.g)
		}
	}
}

// grams returns Q = LᵀL and R·Rᵀ.
func (s *sided) grams() (q, r *simd.Matrix) {
	gram := func(m *simd.Matrix, size int) *simd.Matrix {
		if m.Rows == 0 {
			return Identity(size, size)
		}
		return simd.TMul(new(simd.Matrix), m, m)
	}
	return gram(&s.left, s.rows), gram(&s.transposed, s.cols)
}

func (s *sided) Squares() []float64 {
	q, r := s.grams()
	squares := make([]float64, s.rows*s.cols)
	for at := range squares {
		i, j := at/s.cols, at%s.cols
		squares[at] = float64(q.At(i, i)) * float64(r.At(j, j))
	}
	return squares
}

func (s *sided) Properties(*learn.Input) (properties []learn.Property) {
	add := func(name string, side *simd.Matrix) {
		if side.Rows > 0 {
			properties = append(properties, learn.Property{Name: name, Get: func() learn.Values { return learn.Table(side, 1) }})
		}
	}
	add("left", &s.left)
	add("right", &s.right)
	return properties
}

// Metric keeps the two sides apart if it can. Scales that differ by column do not factor into sides.
func (s *sided) Metric(input *learn.Input) *option.Metric {
	if input.Uniform() {
		q, r := s.grams()
		scale := input.Scales()[0]
		return &option.Metric{Q: Nested(learn.Table(q, scale)), R: Nested(learn.Table(r, scale))}
	}
	var omega simd.Matrix
	size := s.outRows * s.outCols
	s.Adjoint(&omega, Identity(size, size))
	return &option.Metric{Omega: Nested(inUserUnits(&omega, input))}
}
