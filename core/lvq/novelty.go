package lvq

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// novelty holds the mean distance from a row to its nearest prototype, by two measures.
type novelty struct {
	learned, euclidean float64
}

// Score is a row's distance from its nearest prototype, over the mean of that distance. The learned
// distance ignores whatever does not separate the classes, so the Euclidean one is measured too, and
// the larger ratio counts.
func (l *learner) Score(z *simd.Matrix) learn.Answer {
	return l.answerBlocks(z, 1, (*learner).fillScores)
}

func (l *learner) fillScores(first int) {
	// These keep the score finite for a model whose rows all lay on its prototypes.
	const minMean, maxScore = 1e-12, 1e30
	winners, distances := l.search.Nearest(l.objective.Distances(&l.rows))
	for i, winner := range winners {
		learned := float64(distances[i]) / max(l.novelty.learned, minMean)
		euclidean := l.squaredEuclidean(l.rows.Row(i), int(winner)) / max(l.novelty.euclidean, minMean)
		l.answer.Set(first+i, 0, float32(min(max(learned, euclidean), maxScore)))
	}
}

// squaredEuclidean is the squared Euclidean distance from z to prototype p.
func (l *learner) squaredEuclidean(z []float32, p int) float64 {
	difference := l.differenceFrom(z, p)
	return float64(simd.Dot(difference, difference))
}

// noveltySample copies some rows of a fit for fitNovelty, before the fit changes their coordinates.
func noveltySample(d *examples) *simd.Matrix {
	const minRows, maxRows, maxValues = 8, 256, 1 << 18
	rows := min(d.X.Rows, maxRows, max(minRows, maxValues/d.X.Cols))
	return new(simd.Matrix).Gather(d.X, d.order[:rows])
}

// fitNovelty sets the mean distances from a sample of rows.
func (l *learner) fitNovelty(sample *simd.Matrix, addWork func(int)) {
	for from := 0; from < sample.Rows; from += blockRows {
		block := sample.Slice(from, min(from+blockRows, sample.Rows))
		winners, distances := l.search.Nearest(l.objective.Distances(block))
		for i, winner := range winners {
			l.novelty.learned += float64(max(distances[i], 0)) / float64(sample.Rows)
			l.novelty.euclidean += l.squaredEuclidean(block.Row(i), int(winner)) / float64(sample.Rows)
		}
		addWork(100 * len(block.Data))
	}
}

// stepNovelty adds row z, which has just been through Forward, to the means with the weight alpha.
func (l *learner) stepNovelty(z []float32, alpha float64) {
	winners, distances := l.search.Nearest(&l.objective.Table)
	means := &l.novelty
	if means.learned == 0 {
		alpha = 1
	}
	means.learned += alpha * (float64(max(distances[0], 0)) - means.learned)
	means.euclidean += alpha * (l.squaredEuclidean(z, int(winners[0])) - means.euclidean)
}
