package lvq

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/program"
	"github.com/hebb-ml/hebb/core/relevance"
	"github.com/hebb-ml/hebb/core/simd"
)

// Lower is as in learn.Lowerer.
func (l *learner) Lower(p *program.Program, row learn.LoweredRow) (answers learn.LoweredAnswers, err error) {
	l.Settle()
	parts := relevance.Lower(p, l.Map, row.Z)
	table, err := l.lowerTable(p, parts)
	if err != nil {
		return answers, err
	}
	byClass := p.GroupMin(table, l.Codebook.Classes)
	winner := p.Reduce(program.ArgMin, byClass)
	if l.votes() {
		const maxExponent = 80 // within float32
		outputs, _ := l.network.Lower(p, row.Z)
		exponents := p.With(program.Mul, outputs, -1)
		winner = p.Reduce(program.ArgMin, exponents)
		byClass = p.Each(program.Exp, p.With(program.Min, exponents, maxExponent))
	}
	probabilities, greatest := l.softmax.Lower(p, byClass)
	if l.options.Reject > 0 {
		winner = p.Each(program.IfLess, greatest, p.Number(l.options.Reject), p.Number(-1), winner)
	}
	return learn.LoweredAnswers{
		Predict:       learn.Lowered(winner, 0),
		Probabilities: learn.Lowered(probabilities, 0),
		Score:         learn.Lowered(l.novelty.Lower(p, row.Z, table, l.W), 0),
		Project:       learn.Lowered(p.Linear(program.NewMatrix(&l.projector.axes), p.Concat(parts...)), 1),
	}, nil
}

// lowerTable gives the distance to each prototype, from the parts of a mapped row. Where each class has its
// own part, it takes one table for each run of prototypes of a class.
func (l *learner) lowerTable(p *program.Program, parts []program.Value) (program.Value, error) {
	rows, cols := l.Map.Shape()
	n, width := norm.Distance(l.options, rows, cols, nil), rows*cols
	partOf := func(prototype int) int { return int(l.classOf(prototype)) % len(parts) }
	var tables []program.Value
	for from, to := 0, 0; from < l.W.Rows; from = to {
		for to < l.W.Rows && partOf(to) == partOf(from) {
			to++
		}
		points := simd.NewMatrix(to-from, width)
		for k := range points.Rows {
			copy(points.Row(k), l.Mapped.Row(from + k)[partOf(from)*width:][:width])
		}
		distances, err := norm.Lower(p, n, points)
		if err != nil {
			return 0, err
		}
		tables = append(tables, distances.Table(parts[partOf(from)]))
	}
	return p.Concat(tables...), nil
}
