package regressor

import (
	"github.com/hebb-ml/hebb/core/alarm"
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/prototype"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/core/vote"
)

// novelty is the state behind Score.
type novelty struct {
	usual  alarm.Novelty
	unseen alarm.Sketch

	search             prototype.Search
	rows               simd.Matrix
	learned, euclidean []float32 // of the rows that were last measured
}

// measure finds each row's distances from its nearest prototype.
func (l *learner) measure(z *simd.Matrix) {
	n := &l.novelty
	n.learned = n.learned[:0]
	n.euclidean = n.euclidean[:0]
	for from := 0; from < z.Rows; from += distance.BlockRows {
		n.rows = *z.Slice(from, min(from+distance.BlockRows, z.Rows))
		learned, euclidean := n.search.Measure(l.Distances(&n.rows), &n.rows, &l.W)
		n.learned = append(n.learned, learned...)
		n.euclidean = append(n.euclidean, euclidean...)
	}
	n.rows = simd.Matrix{}
}

// measured returns the distances of one of the rows that were last measured.
func (n *novelty) measured(i int) (learned, euclidean float64) {
	return float64(n.learned[i]), float64(n.euclidean[i])
}

func (n *novelty) score(i int) float64 { return n.usual.Score(n.measured(i)) }

// Score is a row's distance from its nearest prototype, over the mean of that distance.
func (l *learner) Score(z *simd.Matrix) learn.Answer {
	n := &l.novelty
	l.measure(z)
	n.usual.Scores(l.answer.Resize(z.Rows, 1), 0, n.learned, n.euclidean)
	return learn.Answer{Values: &l.answer, Unit: 1}
}

// Unseen is as in learn.Alarmer.
func (l *learner) Unseen() *alarm.Sketch { return &l.novelty.unseen }

// measureUnplaced measures the last rows of a fit, which have not placed the prototypes, and returns their means.
func (l *learner) measureUnplaced(x *simd.Matrix) (usual alarm.Novelty) {
	const maxRows = 1024
	n := &l.novelty
	l.measure(x.Slice(max(vote.Placed(x.Rows), x.Rows-maxRows), x.Rows))
	for i := range n.learned {
		learned, euclidean := n.measured(i)
		usual.Add(learned, euclidean, 1/float64(i+1))
	}
	return usual
}

// fitNovelty sets the means and the threshold from the rows of a fit.
func (l *learner) fitNovelty(x *simd.Matrix) {
	n := &l.novelty
	n.usual = l.measureUnplaced(x)
	for i := range n.learned {
		n.unseen.Add(n.score(i))
	}
}

// stepNovelty scores some of the rows of a stream, before they are learned.
func (l *learner) stepNovelty(z []float32) {
	const maxMeanRows = 100
	n, count := &l.novelty, l.input.Count
	if !alarm.Due(count) || l.W.Rows == 0 {
		return
	}
	l.block = simd.AsRow(z, l.input.Cols)
	l.measure(&l.block)
	if n.usual.Learned > 0 {
		n.unseen.Follow(n.score(0), count, l.input.ForgetRate)
	}
	learned, euclidean := n.measured(0)
	n.usual.Add(learned, euclidean, 1/min(1+n.unseen.Rows(), maxMeanRows))
}

// mergeNovelty pools the means and the scores of the parts. The learned distance is a new one, so its mean comes
// from the rows x to which the merged model was fitted.
func (l *learner) mergeNovelty(parts []learn.Part, x *simd.Matrix) {
	var usual alarm.Novelty
	rows := 0.0
	for _, part := range parts {
		own := part.Learner.(*learner).novelty.usual
		rows += float64(part.Rows)
		usual.Add(own.Learned, own.Euclidean, float64(part.Rows)/rows)
	}
	usual.Learned = l.measureUnplaced(x).Learned
	l.novelty.usual = usual
	learn.PoolUnseen(parts)
}

func (n *novelty) serialize(a *archive.Archive) {
	a.Float64("regressor.reach", &n.usual.Learned)
	a.Float64("regressor.plain_reach", &n.usual.Euclidean)
	a.Require(n.usual.Learned >= 0 && n.usual.Euclidean >= 0, "regressor.reach")
	n.unseen.Serialize(a)
}
