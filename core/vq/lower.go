package vq

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/program"
)

// Lower is as in learn.Lowerer.
func (l *learner) Lower(p *program.Program, row learn.LoweredRow) (answers learn.LoweredAnswers, err error) {
	distances, err := norm.Lower(p, normOf(l.options, l.input.Cols), &l.w)
	if err != nil {
		return answers, err
	}
	table := distances.Table(row.Z)
	winner := p.Reduce(program.ArgMin, table)
	expanded := p.With(program.Min, p.With(program.Max, row.Expanded, -farthest), farthest)
	nearest := distances.To(expanded, winner)
	answers.Predict = learn.Lowered(winner, 0)
	answers.Score = learn.Lowered(p.Pow(nearest, 1/l.power), 1)
	if l.options.Rule != som {
		answers.Project = learn.Lowered(p.Pow(p.Each(program.Max, distances.Table(expanded), nearest), 1/l.power), 1)
		return answers, nil
	}
	rows, cols := make([]int32, l.w.Rows), make([]int32, l.w.Rows)
	for k := range rows {
		rows[k] = int32(k / l.options.Grid[1])
		cols[k] = int32(k % l.options.Grid[1])
	}
	place := p.Concat(p.Reduce(program.ArgMin, p.GroupMin(table, rows)), p.Reduce(program.ArgMin, p.GroupMin(table, cols)))
	answers.Project = learn.Lowered(place, 0)
	return answers, nil
}
