package monitor

import (
	"github.com/hebb-ml/hebb/core/program"
	"github.com/hebb-ml/hebb/core/simd"
)

// Lower adds Score to a program, given a row, its coordinates y and any split by the same linear learner. Each row of
// mixing is what one coordinate adds to the reconstruction.
func (m *Monitor) Lower(p *program.Program, s *Split, mixing *simd.Matrix, row, y program.Value) program.Value {
	m.scales.set(s)
	sum := p.SquaredLength(p.Each(program.Mul, y, p.Constant(m.inverse.Data[:s.Y.Cols])))
	weight := s.restWeight()
	if weight > 0 {
		m.needWeights(s.Rest.Cols)
		rest := p.Each(program.Sub, p.Linear(program.NewMatrix(new(simd.Matrix).Transpose(mixing)), y), row)
		squares := p.Each(program.Mul, p.Pow(rest, 2), p.Constant(m.weights.Data[:s.Rest.Cols]))
		sum = p.Each(program.Add, sum, p.With(program.Mul, p.Reduce(program.Sum, squares), weight/m.rest))
	}
	return p.With(program.Min, p.With(program.Div, sum, float64(s.Y.Cols)+weight), maxScore)
}
