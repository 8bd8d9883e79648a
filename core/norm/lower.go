package norm

import (
	"math"

	"github.com/hebb-ml/hebb/core/program"
	"github.com/hebb-ml/hebb/core/simd"
)

// Lowered measures, in a program, the distances from a row to some points.
type Lowered struct {
	p *program.Program
	// The distance is the lp norm of this exponent, raised to power. A Sobolev norm first applies derivatives.
	exponent, power     float64
	points, derivatives *program.Matrix
}

// Lower takes a norm that Distance has made without a smoothing, and refuses it unless it is lp or Sobolev.
func Lower(p *program.Program, n Norm, points *simd.Matrix) (*Lowered, error) {
	l := &Lowered{p: p, power: n.Power()}
	for l.exponent == 0 {
		switch typed := n.(type) {
		case Lp:
			l.exponent = typed.P
		case maximum:
			l.exponent = math.Inf(1)
		case *powered:
			n = typed.base
		case *Sobolev:
			if _, adds := typed.base.(Lp); !adds {
				return nil, program.Refuse("norm sobolev and an infinite p")
			}
			derivatives := typed.matrix()
			l.derivatives = program.NewMatrix(derivatives)
			points = simd.MulT(new(simd.Matrix), points, derivatives)
			n = typed.base
		case *lts:
			return nil, program.Refuse("norm lts")
		default: // only a Schatten norm is left
			return nil, program.Refuse("norm schatten and p other than 2")
		}
	}
	l.points = program.NewMatrix(points)
	return l, nil
}

// matrix takes a curve to its values, followed by each of its derivatives.
func (n *Sobolev) matrix() *simd.Matrix {
	orders := n.derivatives.Rows
	m := simd.NewMatrix(orders*n.cols-orders*(orders-1)/2, n.cols)
	for j := range n.cols {
		m.Set(j, j, 1)
	}
	for first, length := 0, n.cols; first+length < m.Rows; first, length = first+length, length-1 {
		for i := first; i < first+length-1; i++ {
			simd.Axpby(m.Row(i+length), n.inverse, m.Row(i+1), -n.inverse, m.Row(i))
		}
	}
	return m
}

func (l *Lowered) derive(row program.Value) program.Value {
	if l.derivatives == nil {
		return row
	}
	return l.p.Linear(l.derivatives, row)
}

// Table gives the distance from a row to each point.
func (l *Lowered) Table(row program.Value) program.Value {
	p := l.p
	switch {
	case l.exponent <= steepP:
		return p.Pow(p.Distances(l.points, l.derive(row), l.exponent), l.power/l.exponent)
	case math.IsInf(l.exponent, 1):
		return p.Distances(l.points, l.derive(row), l.exponent)
	}
	distances := make([]program.Value, l.points.Rows)
	for k := range distances {
		distances[k] = l.To(row, p.Number(float64(k)))
	}
	return p.Concat(distances...)
}

// To gives the distance from a row to the point of some index.
func (l *Lowered) To(row, index program.Value) program.Value {
	p := l.p
	sizes := p.Each(program.Abs, p.Each(program.Sub, l.derive(row), p.Row(l.points, index)))
	if l.exponent <= steepP {
		return p.Pow(p.Reduce(program.Sum, p.Pow(sizes, l.exponent)), l.power/l.exponent)
	}
	largest := p.With(program.Mul, p.Reduce(program.Least, p.With(program.Mul, sizes, -1)), -1)
	if math.IsInf(l.exponent, 1) {
		return largest
	}
	// A steep power stays within float32 only for values up to 1.
	ratios := p.Each(program.Div, sizes, p.With(program.Max, largest, simd.Tiny))
	length := p.Pow(p.Reduce(program.Sum, p.Pow(ratios, l.exponent)), 1/l.exponent)
	return p.Pow(p.Each(program.Mul, length, largest), l.power)
}
