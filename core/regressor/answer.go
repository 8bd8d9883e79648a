package regressor

import (
	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/simd"
)

func (l *learner) Predict(z *simd.Matrix) learn.Answer {
	l.answer.Resize(z.Rows, 1)
	for from := 0; from < z.Rows; from += distance.BlockRows {
		l.block = *z.Slice(from, min(from+distance.BlockRows, z.Rows))
		for i, value := range l.Evaluate(&l.block).Data[:l.block.Rows] {
			l.answer.Set(from+i, 0, value)
		}
	}
	l.block = simd.Matrix{}
	return learn.Answer{Values: &l.answer, Unit: l.target.std, Offset: l.target.mean}
}

// Project gives the rows along the directions in which the answer changes, in standard deviations of the target.
func (l *learner) Project(z *simd.Matrix) learn.Answer {
	return learn.Answer{Values: simd.MulT(&l.answer, z, &l.axes), Unit: 1}
}

func (l *learner) Properties() []learn.Property {
	return []learn.Property{
		{Name: "prototypes", Get: l.prototypes},
		{Name: "prototypeTargets", Get: l.prototypeTargets},
		{Name: "relevances", Get: func() learn.Values { return learn.Vector(l.relevances()) }},
	}
}

func (l *learner) prototypes() learn.Values {
	return learn.Values{Rows: l.W.Rows, Cols: l.W.Cols, Data: l.input.Restore(&l.W)}
}

// prototypeTargets is the model's answer at each prototype.
func (l *learner) prototypeTargets() learn.Values {
	answers := l.Predict(&l.W).Values
	targets := make([]float64, answers.Rows)
	for p := range targets {
		targets[p] = l.target.restore(answers.At(p, 0))
	}
	return learn.Vector(targets)
}

// relevances is each column's mean squared slope times its variance, as fractions of the sum.
func (l *learner) relevances() []float64 {
	slopes := linalg.ColumnSquares(&l.axes, linalg.Unmetered)
	variances := l.input.Variances()
	relevances := make([]float64, l.axes.Cols)
	total := 0.0
	for j := range relevances {
		relevances[j] = float64(float64(slopes[j])*float64(variances[j])) + simd.Tiny
		total += relevances[j]
	}
	for j := range relevances {
		relevances[j] /= total
	}
	return relevances
}
