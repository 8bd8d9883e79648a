package lvq

import (
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/internal/abi"
)

// outputsAtPrototypes returns a voting model's outputs, with a row for each prototype.
func (l *learner) outputsAtPrototypes() *simd.Matrix {
	outputs := simd.NewMatrix(0, l.Classes())
	for from := 0; from < l.W.Rows; from += blockRows {
		outputs.Append(l.y.Transpose(l.network.Evaluate(l.W.Slice(from, min(from+blockRows, l.W.Rows)))).Data)
	}
	return outputs
}

// explainVotes is Explain for a model that votes. The winner and the rival stand for the two classes with the
// highest outputs, and the margin is how far their probabilities lie apart.
func (l *learner) explainVotes(first int) {
	if first == 0 {
		l.prototypeOutputs = l.outputsAtPrototypes()
	}
	decisions, classOf := l.decide()
	decisions = decisions.Clone()
	distances := l.objective.Distances(&l.rows)
	winners, _ := l.search.Nearest(decisions)
	probabilities := l.softmax.Probabilities(decisions, classOf, l.Classes())
	for i, winner := range winners {
		out := l.answer.Row(first + i)
		class, runnerUp := int(winner), rivalIn(decisions, classOf, i, int(winner))
		clear(out)
		l.describe(out[abi.ExplainWinner:], distances, i, l.representative(distances, i, class, max(0, runnerUp)))
		if runnerUp < 0 {
			describeNoRival(out)
			continue
		}
		rival := l.representative(distances, i, runnerUp, class)
		l.describe(out[abi.ExplainRival:], distances, i, rival)
		high, low := probabilities.At(class, i), probabilities.At(runnerUp, i)
		out[abi.ExplainMargin] = (high - low) / (high + low)
		l.attributeLead(out[abi.ExplainShares:][:l.W.Cols], l.rows.Row(i), rival, class, runnerUp)
	}
}

// describe writes the columns of an explanation for prototype p and row i of a table of distances.
func (l *learner) describe(out []float32, distances *simd.Matrix, i, p int) {
	out[abi.ContenderPrototype] = float32(p)
	out[abi.ContenderClass] = float32(l.classOf(p))
	out[abi.ContenderDistance] = max(0, distances.At(p, i))
}

// representative returns the prototype of a class that is nearest to row i of a table, among those at which the class
// leads another. If it leads at none, that is the prototype at which it trails least.
func (l *learner) representative(distances *simd.Matrix, i, class, other int) int {
	best, bestLead := -1, float32(0)
	for p, c := range l.Codebook.Classes {
		if int(c) != class {
			continue
		}
		lead := min(0, l.prototypeOutputs.At(p, class)-l.prototypeOutputs.At(p, other))
		if best < 0 || lead > bestLead || lead == bestLead && distances.At(p, i) < distances.At(best, i) {
			best, bestLead = p, lead
		}
	}
	return best
}

// attributeLead divides among the columns what a class gains on another along the line from prototype p to row z,
// by integrated gradients (Sundararajan et al., 2017).
func (l *learner) attributeLead(shares, z []float32, p, class, other int) {
	const points = 8
	line := l.gradient.Resize(points, l.W.Cols)
	for k := range points {
		along := (float32(k) + 0.5) / points
		simd.Axpby(line.Row(k), along, z, 1-along, l.W.Row(p))
	}
	contrast := simd.NewVector(l.Classes())
	contrast[class], contrast[other] = 1, -1
	gradients := l.network.Gradients(line, contrast)
	terms := simd.NewVector(l.W.Cols)
	difference := l.differenceFrom(z, p)
	for k := range points {
		simd.AddMulElem(terms, gradients.Row(k), difference)
	}
	if gain := simd.Sum(terms); gain > simd.Tiny {
		simd.Scale(terms, 1/gain, terms)
		copy(shares, terms)
	}
}
