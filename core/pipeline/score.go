package pipeline

import (
	"math"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/monitor"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/internal/abi"
)

// maxScore keeps scores within float32.
const maxScore = 1e30

// Scores reports whether the learner can say how unusual a row is.
func (p *Pipeline) Scores() bool { return p.unseen() != nil }

// learnerScore is the score without the constant columns.
func (p *Pipeline) learnerScore(z *simd.Matrix) learn.Answer {
	if p.splitter != nil {
		return learn.Answer{Values: p.monitor.Score(p.splitter.Split(z, false)), Unit: 1}
	}
	return p.Learner.(learn.Scorer).Score(z)
}

// Score says how unusual the rows of b are, which Apply has made into z.
func (p *Pipeline) Score(b *data.Batch, z *simd.Matrix) learn.Answer {
	answer := p.learnerScore(z)
	if len(p.standardizer.Idle()) == 0 {
		return answer
	}
	unit := 0.0
	for i := range b.Rows {
		jumps := p.standardizer.Jumps(b, i)
		if jumps == 0 {
			continue
		}
		if unit == 0 {
			unit = p.jumpUnit(answer.Degree)
		}
		score := squared(float64(answer.Values.At(i, 0)), answer.Degree) + float64(unit*jumps)
		if answer.Degree == 1 {
			score = math.Sqrt(score)
		}
		answer.Values.Set(i, 0, float32(min(maxScore, score)))
	}
	return answer
}

// squared takes a score of some Degree to the squares in which the columns' parts add up.
func squared(score float64, degree int) float64 {
	if degree == 1 {
		return score * score
	}
	return score
}

// jumpUnit is what one standard deviation in one column adds to those squares: that column's part of a usual row.
func (p *Pipeline) jumpUnit(degree int) float64 {
	if p.unseen().Rows() == 0 {
		return 1
	}
	return squared(p.unseen().Threshold(0.5), degree) / float64(p.Cols)
}

// IsAnomaly answers 1 for each row whose Score is above the threshold, and 0 for the others.
func (p *Pipeline) IsAnomaly(b *data.Batch, z *simd.Matrix) learn.Answer {
	scores := p.Score(b, z).Values
	threshold := p.threshold()
	for i := range scores.Rows {
		flag := float32(0)
		if scores.At(i, 0) > threshold {
			flag = 1
		}
		scores.Set(i, 0, flag)
	}
	return learn.Answer{Values: scores, Unit: 1}
}

// Hotelling answers with each row's T², if the learner is a projection.
func (p *Pipeline) Hotelling(z *simd.Matrix) (_ learn.Answer, ok bool) {
	if p.splitter == nil {
		return learn.Answer{}, false
	}
	return learn.Answer{Values: p.monitor.Hotelling(p.splitter.Split(z, false)), Unit: 1}, true
}

// Explain divides among the columns a classifier's margin, or else the score. The rows of b are those that
// Apply has made into z.
func (p *Pipeline) Explain(b *data.Batch, z *simd.Matrix) (answer learn.Answer, ok bool) {
	explainer, explains := p.Learner.(learn.Explainer)
	if p.classifier != nil {
		return explainer.Explain(z), true
	}
	if !explains && p.splitter == nil {
		return answer, false
	}
	rows := z.Clone()
	scores := p.learnerScore(z)
	scores.Values = scores.Values.Clone()
	switch {
	case explains:
		answer = explainer.Explain(rows)
	case p.featureStages != nil || p.options.Kernel != "":
		answer = learn.Answer{Values: p.explainByOcclusion(b, scores.Values), Unit: 1}
	default:
		answer = learn.Answer{Values: p.monitor.Explain(p.splitter.Split(rows, false), rows), Unit: 1}
	}
	p.explainJumps(b, scores, answer.Values)
	return answer, true
}

// explainByOcclusion is for a learner whose features are not the columns. A column's part is how far the score
// falls when it is set to its mean. A kernel's score levels off far from the data, so the size of the value breaks ties.
func (p *Pipeline) explainByOcclusion(b *data.Batch, scores *simd.Matrix) *simd.Matrix {
	const tieWeight = 0.01
	p.must(nil, p.standardize(b))
	z := p.z.Clone()
	falls := simd.NewMatrix(z.Rows, z.Cols)
	for j := range z.Cols {
		copy(p.z.Data, z.Data)
		for i := range z.Rows {
			p.z.Set(i, j, 0)
		}
		occluded := p.learnerScore(p.must(p.featureStages.Apply(&p.z))).Values
		for i := range z.Rows {
			falls.Set(i, j, max(0, scores.At(i, 0)-occluded.At(i, 0)))
		}
	}
	explanations := simd.NewMatrix(z.Rows, abi.ExplainShares+z.Cols)
	parts := make([]float64, z.Cols)
	for i := range z.Rows {
		length := simd.Length(z.Row(i)) + simd.Tiny
		for j := range parts {
			size := float64(z.At(i, j)) / length
			parts[j] = float64(falls.At(i, j)) + float64(tieWeight*float64(scores.At(i, 0))*size*size)
		}
		monitor.SetExplanation(explanations.Row(i), parts)
	}
	return explanations
}

// must passes on rows that cannot be refused, since Apply has accepted larger ones. The model turns a panic into an error.
func (*Pipeline) must(z *simd.Matrix, err error) *simd.Matrix {
	if err != nil {
		panic(err)
	}
	return z
}

// explainJumps makes room among the shares of the learner's scores for the constant columns that have moved.
func (p *Pipeline) explainJumps(b *data.Batch, scores learn.Answer, explanations *simd.Matrix) {
	unit := p.jumpUnit(scores.Degree)
	for i := range b.Rows {
		shares := explanations.Row(i)[abi.ExplainShares:]
		score := squared(float64(scores.Values.At(i, 0)), scores.Degree)
		for _, j := range p.standardizer.Idle() {
			part := float64(unit * p.standardizer.Jump(b, i, int(j)))
			if part == 0 {
				continue
			}
			score += part
			for k := range shares {
				shares[k] *= float32(1 - part/score)
			}
			shares[j] += float32(part / score)
		}
	}
}
