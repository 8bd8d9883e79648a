package calibration

import (
	"math"

	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/program"
)

// Lower adds Probabilities to a program, given the distance to each class. It also returns the greatest of them.
func (s *Softmax) Lower(p *program.Program, distances program.Value) (probabilities, greatest program.Value) {
	classes := make([]float32, p.Width(distances))
	for class := range classes {
		classes[class] = float32(class)
	}
	fromWinner := p.Each(program.Abs, p.Each(program.Sub, p.Constant(classes), p.Reduce(program.ArgMin, distances)))
	second := p.Reduce(program.Least, p.Each(program.IfLess, fromWinner, p.Number(0.5), p.Number(math.MaxFloat32), distances))
	floor := p.With(program.Add, p.With(program.Div, p.With(program.Min, second, 1e30), 100), distance.Epsilon)
	raised := p.Each(program.Add, distances, floor)
	logs := p.Each(program.Log, p.Each(program.Div, raised, p.Reduce(program.Least, raised)))
	odds := p.Each(program.Exp, p.With(program.Mul, logs, -s.Beta))
	sum := p.Reduce(program.Sum, odds)
	return p.Each(program.Div, odds, sum), p.Each(program.Div, p.Number(1), sum)
}
