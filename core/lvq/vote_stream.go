package lvq

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// paceVotes refits the votes if the row that has just joined a class makes that due.
func (l *learner) paceVotes(class int, urgent bool) {
	const unfittedPerFit = 0.1
	l.unfitted += 1 / (float64(l.Classes()) * l.summaries.Groups[class].Weight())
	if urgent || l.unfitted >= unfittedPerFit {
		l.refitVotes(!urgent)
	}
}

// refitVotes fits the votes to the summaries. A warm fit goes on from the present metric, and keeps the calibration.
func (l *learner) refitVotes(warm bool) {
	means := simd.NewMatrix(0, l.input.Cols)
	var classOf []int32
	var weights []float32
	for class, share := range l.classShares() {
		s := l.summaries.Groups[class]
		means.Append(s.Means.Data)
		perWeight := float32(share / s.Weight())
		for _, weight := range s.Weights {
			classOf = append(classOf, int32(class))
			weights = append(weights, weight*perWeight)
		}
	}
	order := learn.Order(learn.Random(l.options, learn.OrderStream), means.Rows)
	shuffledClasses, shuffledWeights := make([]int32, means.Rows), simd.NewVector(means.Rows)
	for i, mean := range order {
		shuffledClasses[i] = classOf[mean]
		shuffledWeights[i] = weights[mean]
	}
	d := oneHot(new(simd.Matrix).Gather(means, order), shuffledClasses, l.Classes(), shuffledWeights)
	var earlier *simd.Matrix
	if warm {
		earlier = &l.axes
	}
	result := l.fitVotes(d, earlier, new(learn.Run))
	l.adoptVotes(result, d)
	if !warm {
		l.calibrateVotes(result, d)
	}
}
