package lvq

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// answerBlocks returns an answer of the given width for the rows of z. It puts them in l.rows a block
// at a time, and calls fill with the index of the block's first row.
func (l *learner) answerBlocks(z *simd.Matrix, cols int, fill func(l *learner, first int)) learn.Answer {
	l.Settle()
	l.answer.Resize(z.Rows, cols)
	for from := 0; from < z.Rows; from += blockRows {
		l.rows = *z.Slice(from, min(from+blockRows, z.Rows))
		fill(l, from)
	}
	l.rows = simd.Matrix{}
	return learn.Answer{Values: &l.answer, Unit: 1}
}

// classOf returns the class of prototype p.
func (l *learner) classOf(p int) int32 { return l.Codebook.Classes[p] }

// probabilities returns those of the row in column i of a table of distances.
func (l *learner) probabilities(table *simd.Matrix, i int) []float32 {
	return l.softmax.Probabilities(table, i, l.Codebook.Classes, l.Classes())
}

func (l *learner) Predict(z *simd.Matrix) learn.Answer {
	return l.answerBlocks(z, 1, (*learner).fillClasses)
}

func (l *learner) fillClasses(first int) {
	table := l.objective.Distances(&l.rows)
	winners, _ := l.search.Nearest(table)
	threshold := l.options.Reject
	for i, winner := range winners {
		class := l.classOf(int(winner))
		if threshold > 0 && float64(l.probabilities(table, i)[class]) < threshold {
			class = -1
		}
		l.answer.Set(first+i, 0, float32(class))
	}
}

func (l *learner) Probabilities(z *simd.Matrix) learn.Answer {
	return l.answerBlocks(z, l.Classes(), (*learner).fillProbabilities)
}

func (l *learner) fillProbabilities(first int) {
	table := l.objective.Distances(&l.rows)
	for i := range l.rows.Rows {
		copy(l.answer.Row(first+i), l.probabilities(table, i))
	}
}
