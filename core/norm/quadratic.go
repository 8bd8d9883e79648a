package norm

import (
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// Quadratic is N(x) = xᵀ·M·x, for an M that is given by its product with a vector.
type Quadratic struct {
	mul  func(dst, x []float32)
	cost int
}

// Gradient is M·x.
func (n *Quadratic) Gradient(dst, x []float32) float64 {
	n.mul(dst, x)
	return float64(simd.Dot(dst, x))
}

// Power is 2.
func (*Quadratic) Power() float64 { return 2 }

func (n *Quadratic) flops() int { return n.cost + 500 }

// quadratic returns the weighted norm (4.1.1), or the QR norm (3.42), whose gradient is Q·X·R.
func quadratic(metric *option.Metric, shape []int, cols int) (Norm, error) {
	var x, y, z simd.Matrix
	switch {
	case metric.Q != nil:
		q := square(metric.Q)
		r := square(metric.R)
		if q.Rows*r.Rows != cols || shape != nil && shape[0] != q.Rows {
			return nil, fault.New(fault.Option, "option metric has Q and R for samples of %d × %d, which does not fit the shape, or rows of %d values", q.Rows, r.Rows, cols)
		}
		return &Quadratic{func(dst, v []float32) {
			simd.Mul(&z, simd.Mul(&y, q, x.Unpack(v, q.Rows, r.Rows)), r).Pack(dst)
		}, 3 * cols * (q.Rows + r.Rows)}, nil
	case metric.Omega != nil && len(metric.Omega[0]) == cols:
		omega := simd.FromRows(metric.Omega)
		return &Quadratic{func(dst, v []float32) {
			copy(dst, simd.Mul(&z, simd.MulT(&y, x.Unpack(v, 1, cols), omega), omega).Data)
		}, 5 * len(omega.Data)}, nil
	case metric.M != nil && len(metric.M[0]) == cols:
		m := simd.FromRows(metric.M)
		if m.Rows == 1 {
			return &Quadratic{func(dst, v []float32) { simd.MulElem(dst, v, m.Data) }, 4 * cols}, nil
		}
		return &Quadratic{func(dst, v []float32) { copy(dst, simd.MulT(&y, x.Unpack(v, 1, cols), m).Data) }, 3 * len(m.Data)}, nil
	}
	return nil, fault.New(fault.Option, "option metric does not fit rows of %d columns", cols)
}

// square returns a square matrix, or the one whose diagonal is a single row.
func square(rows [][]float64) *simd.Matrix {
	if len(rows) > 1 {
		return simd.FromRows(rows)
	}
	m := simd.NewMatrix(len(rows[0]), len(rows[0]))
	for i, value := range rows[0] {
		m.Set(i, i, float32(value))
	}
	return m
}
