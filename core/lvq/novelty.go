package lvq

import (
	"slices"

	"github.com/hebb-ml/hebb/core/alarm"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

type novelty = alarm.Novelty

// Score is a row's distance from its nearest prototype, over the mean of that distance.
func (l *learner) Score(z *simd.Matrix) learn.Answer {
	return l.answerBlocks(z, 1, (*learner).fillScores)
}

func (l *learner) fillScores(first int) {
	learned, euclidean := l.measure(&l.rows)
	l.novelty.Scores(&l.answer, first, learned, euclidean)
}

// measure returns the two distances from each row of a block to its nearest prototype.
func (l *learner) measure(block *simd.Matrix) (learned, euclidean []float32) {
	return l.search.Measure(l.objective.Distances(block), block, l.W)
}

// Unseen is as in learn.Alarmer.
func (l *learner) Unseen() *alarm.Sketch {
	l.Settle()
	return &l.unseen
}

// squaredEuclidean is the squared Euclidean distance from z to prototype p.
func (l *learner) squaredEuclidean(z []float32, p int) float64 {
	difference := l.differenceFrom(z, p)
	return float64(simd.Dot(difference, difference))
}

// noveltySample copies some of the listed rows of a fit, before the fit changes their coordinates.
func noveltySample(d *examples, listed []int32) *simd.Matrix {
	const minRows, maxRows, maxValues = 8, 512, 1 << 18
	rows := min(len(listed), maxRows, max(minRows, maxValues/d.X.Cols))
	return new(simd.Matrix).Gather(d.X, listed[:rows])
}

// fitNovelty sets the mean distances from a sample of rows.
func (l *learner) fitNovelty(sample *simd.Matrix, addWork func(int)) {
	l.novelty = novelty{}
	for from := 0; from < sample.Rows; from += blockRows {
		block := sample.Slice(from, min(from+blockRows, sample.Rows))
		learned, euclidean := l.measure(block)
		for i := range learned {
			l.novelty.Add(float64(learned[i]), float64(euclidean[i]), 1/float64(from+i+1))
		}
		addWork(100 * len(block.Data))
	}
}

// testNovelty takes the threshold from rows that have had no part in placing the present prototypes.
func (l *learner) testNovelty(held *simd.Matrix) {
	l.unseen.Reset()
	scores := l.Score(held).Values
	for i := range scores.Rows {
		l.unseen.Add(float64(scores.At(i, 0)))
	}
}

// testCandidate is testNovelty for the current candidate, which has learned the sample but not the held rows.
func (f *fit) testCandidate(sample, held *simd.Matrix) {
	f.publish()
	f.fitNovelty(sample, f.data.run.AddWork)
	f.testNovelty(held)
}

// fitExemplarNovelty sets the means and the threshold from each held row's distances to the classes.
func (l *learner) fitExemplarNovelty(learned, euclidean [][]float32) {
	l.novelty = novelty{}
	l.unseen.Reset()
	for i := range learned {
		l.novelty.Add(float64(slices.Min(learned[i])), float64(slices.Min(euclidean[i])), 1/float64(i+1))
	}
	for i := range learned {
		l.unseen.Add(l.novelty.Score(float64(slices.Min(learned[i])), float64(slices.Min(euclidean[i]))))
	}
}

// stepNovelty scores row z, which has just been through Forward, and adds it to the means with the weight alpha.
func (l *learner) stepNovelty(z []float32, alpha float64) {
	row := simd.AsRow(z, l.W.Cols)
	distances, squares := l.search.Measure(&l.objective.Table, &row, l.W)
	learned, euclidean := float64(distances[0]), float64(squares[0])
	if count := l.input.Count; alarm.Due(count) && l.novelty.Learned > 0 {
		l.unseen.Follow(l.novelty.Score(learned, euclidean), count, l.input.ForgetRate)
	}
	l.novelty.Add(learned, euclidean, alpha)
}
