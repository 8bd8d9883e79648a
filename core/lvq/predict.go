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

// decide returns a table with a column for each of l.rows, whose least entry gives that row's class, and the class
// of each row of the table.
func (l *learner) decide() (table *simd.Matrix, classOf []int32) {
	if l.votes() {
		return asDistances(l.network.Evaluate(&l.rows)), l.eachClass()
	}
	return l.objective.Distances(&l.rows), l.Codebook.Classes
}

func (l *learner) Predict(z *simd.Matrix) learn.Answer {
	return l.answerBlocks(z, 1, (*learner).fillClasses)
}

func (l *learner) fillClasses(first int) {
	table, classOf := l.decide()
	winners, _ := l.search.Nearest(table)
	answers, stride := l.answer.Data[first*l.answer.Stride:], l.answer.Stride
	for i, winner := range winners {
		answers[i*stride] = float32(classOf[int(winner)])
	}
	if l.options.Reject == 0 {
		return
	}
	probabilities := l.softmax.Probabilities(table, classOf, l.Classes())
	for i := range winners {
		if float64(probabilities.At(int(answers[i*stride]), i)) < l.options.Reject {
			answers[i*stride] = -1
		}
	}
}

func (l *learner) Probabilities(z *simd.Matrix) learn.Answer {
	return l.answerBlocks(z, l.Classes(), (*learner).fillProbabilities)
}

func (l *learner) fillProbabilities(first int) {
	table, classOf := l.decide()
	l.answer.Slice(first, first+l.rows.Rows).Transpose(l.softmax.Probabilities(table, classOf, l.Classes()))
}
