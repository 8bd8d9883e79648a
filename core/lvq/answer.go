package lvq

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// eachBlock puts the rows of z, a block at a time, in l.rows, and has fill write their answers.
func (l *learner) eachBlock(z *simd.Matrix, cols int, fill func(l *learner, first int)) *simd.Matrix {
	l.answer.Resize(z.Rows, cols)
	for from := 0; from < z.Rows; from += blockRows {
		l.rows = *z.Slice(from, min(from+blockRows, z.Rows))
		fill(l, from)
	}
	l.rows = simd.Matrix{}
	return &l.answer
}

// winners returns the nearest prototype to each row of a table, as a float, and its distance.
func (l *learner) winners(table *simd.Matrix) (places, least []float32) {
	c := l.contest
	simd.ArgMin(c.least[:], c.place[:], table)
	return c.place[:table.Cols], c.least[:table.Cols]
}

func (l *learner) Predict(z *simd.Matrix) learn.Answer {
	return learn.Answer{Values: l.eachBlock(z, 1, (*learner).fillClasses), Unit: 1}
}

func (l *learner) fillClasses(first int) {
	table := l.distances(&l.rows)
	places, _ := l.winners(table)
	for i, place := range places {
		class := l.classes[int(place)]
		if least := l.options.Reject; least > 0 && float64(l.trust.probabilities(table, i, l.classes, l.Classes())[class]) < least {
			class = -1
		}
		l.answer.Set(first+i, 0, float32(class))
	}
}

func (l *learner) Probabilities(z *simd.Matrix) learn.Answer {
	return learn.Answer{Values: l.eachBlock(z, l.Classes(), (*learner).fillProbabilities), Unit: 1}
}

func (l *learner) fillProbabilities(first int) {
	table := l.distances(&l.rows)
	for i := range l.rows.Rows {
		copy(l.answer.Row(first+i), l.trust.probabilities(table, i, l.classes, l.Classes()))
	}
}

// Project gives the mapped rows, turned so that the first columns part the classes most.
func (l *learner) Project(z *simd.Matrix) learn.Answer {
	return learn.Answer{Values: l.eachBlock(z, l.view.axes.Rows, (*learner).fillProjection), Unit: 1 / l.input.InternalScale()}
}

func (l *learner) fillProjection(first int) {
	l.metric.apply(&l.y, &l.rows)
	simd.MulT(l.answer.Slice(first, first+l.y.Rows), &l.y, &l.view.axes)
}
