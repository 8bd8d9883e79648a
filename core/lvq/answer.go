package lvq

import (
	"math"

	"github.com/hebb-ml/hebb/core/kernel"
	"github.com/hebb-ml/hebb/core/learn"
)

// eachBlock maps the rows of z a block at a time into l.y, and has fill write their answers.
func (l *learner) eachBlock(z *kernel.Matrix, cols int, fill func(l *learner, first int)) *kernel.Matrix {
	l.answer.Resize(z.Rows, cols)
	for from := 0; from < z.Rows; from += blockRows {
		l.rows = *z.Slice(from, min(from+blockRows, z.Rows))
		l.metric.apply(&l.y, &l.rows)
		fill(l, from)
	}
	l.rows = kernel.Matrix{}
	return &l.answer
}

func (l *learner) Predict(z *kernel.Matrix) learn.Answer {
	return learn.Answer{Values: l.eachBlock(z, 1, (*learner).fillClasses), Unit: 1}
}

func (l *learner) fillClasses(first int) {
	for i, winner := range l.contest.nearest(&l.y, &l.mapped) {
		l.answer.Set(first+i, 0, float32(l.classes[winner]))
	}
}

// Probabilities gives each class odds of exp(−slope·μ) against the nearest, where μ is its margin.
// For two classes that is the sigmoid that training uses. It ranks answers but is not calibrated.
func (l *learner) Probabilities(z *kernel.Matrix) learn.Answer {
	return learn.Answer{Values: l.eachBlock(z, l.Classes(), (*learner).fillProbabilities), Unit: 1}
}

func (l *learner) fillProbabilities(first int) {
	table, classes := &l.contest.table, l.Classes()
	l.contest.distance.table(table, &l.y, &l.mapped)
	for i := range l.y.Rows {
		row, least := l.answer.Row(first+i), float32(math.MaxFloat32)
		for class := range classes {
			row[class] = least
		}
		for p, class := range l.classes {
			d := max(0, table.At(p, i))
			row[class], least = min(row[class], d), min(least, d)
		}
		for class, d := range row[:classes] {
			row[class] = margin(d, least)
		}
		kernel.Exp(row, -slope, row, 0)
		clear(row[classes:])
		kernel.Scale(row, 1/kernel.Sum(row), row)
	}
}

// Project gives the mapped rows, turned so that the first columns part the classes most.
func (l *learner) Project(z *kernel.Matrix) learn.Answer {
	return learn.Answer{Values: l.eachBlock(z, l.view.axes.Rows, (*learner).fillProjection), Unit: 1 / l.frame.Zoom()}
}

func (l *learner) fillProjection(first int) {
	kernel.MulT(l.answer.Slice(first, first+l.y.Rows), &l.y, &l.view.axes)
}
