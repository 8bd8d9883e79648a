package lvq

import (
	"math"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/prototype"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/internal/abi"
)

// Explain names each row's winner and rival, and divides the difference of their distances among the columns.
func (l *learner) Explain(z *simd.Matrix) learn.Answer {
	if l.votes() {
		return l.answerBlocks(z, abi.ExplainShares+z.Cols, (*learner).explainVotes)
	}
	return l.answerBlocks(z, abi.ExplainShares+z.Cols, (*learner).fillExplanations)
}

func (l *learner) fillExplanations(first int) {
	table := l.objective.Distances(&l.rows)
	winners, _ := l.search.Nearest(table)
	for i, winner := range winners {
		l.explain(l.answer.Row(first+i), l.rows.Row(i), int(winner), rivalIn(table, l.Codebook.Classes, i, int(winner)))
	}
}

// rivalIn returns the row of the least entry in column i of a table, among the classes other than the
// winner's, or −1 if there is only one class.
func rivalIn(table *simd.Matrix, classOf []int32, i, winner int) int {
	rival := -1
	winnerClass := classOf[winner]
	for p, class := range classOf {
		if class != winnerClass && (rival < 0 || table.At(p, i) < table.At(rival, i)) {
			rival = p
		}
	}
	return rival
}

// explain writes the explanation of row z to out.
func (l *learner) explain(out, z []float32, winner, rival int) {
	clear(out)
	contributions := out[abi.ExplainShares:][:l.W.Cols]
	near := l.addContributions(contributions, -1, z, winner)
	out[abi.ExplainWinner+abi.ContenderPrototype] = float32(winner)
	out[abi.ExplainWinner+abi.ContenderClass] = float32(l.classOf(winner))
	out[abi.ExplainWinner+abi.ContenderDistance] = near
	if rival < 0 {
		describeNoRival(out)
		return
	}
	out[abi.ExplainRival+abi.ContenderPrototype] = float32(rival)
	far := l.addContributions(contributions, 1, z, rival)
	out[abi.ExplainRival+abi.ContenderClass] = float32(l.classOf(rival))
	out[abi.ExplainRival+abi.ContenderDistance] = far
	out[abi.ExplainMargin] = max(0, prototype.Margin(far, near))
	if !(far > near) {
		clear(contributions)
		return
	}
	for j := range contributions {
		contributions[j] /= far - near
	}
}

// describeNoRival completes the explanation of a model that has one class.
func describeNoRival(out []float32) {
	clear(out[abi.ExplainShares:])
	out[abi.ExplainRival+abi.ContenderPrototype] = -1
	out[abi.ExplainRival+abi.ContenderClass] = -1
	out[abi.ExplainMargin] = 1
}

// addContributions adds each column's part of the distance d from z to prototype p, times sign, and
// returns d. By Euler's theorem, the terms Dⱼ·∂d/∂Dⱼ for the difference D add up to a multiple of d.
func (l *learner) addContributions(contributions []float32, sign float32, z []float32, p int) float32 {
	terms := l.differenceFrom(z, p)
	d := l.objective.DistanceGradient(&l.gradient, &l.difference, p)
	simd.MulElem(terms, terms, l.gradient.Data)
	sum := simd.Sum(terms)
	uniform := float32(0)
	if math.Abs(float64(sum)) < simd.Tiny {
		// The terms say nothing, so every column gets an equal part.
		sum = 1
		uniform = 1 / float32(len(contributions))
	}
	for j := range contributions {
		contributions[j] += sign * d * (terms[j]/sum + uniform)
	}
	return d
}

// differenceFrom sets l.difference to z minus prototype p, and returns its values.
func (l *learner) differenceFrom(z []float32, p int) []float32 {
	difference := l.difference.Resize(1, l.W.Cols).Data
	simd.Axpby(difference, 1, z, -1, l.W.Row(p))
	return difference
}
