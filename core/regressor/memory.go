package regressor

import (
	"math"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/core/summary"
	"github.com/hebb-ml/hebb/core/vote"
)

// memory is a summary of the rows. Each of its means is a standardised target followed by a row.
type memory struct {
	summaries summary.List // of one group
	// stretch multiplies those values in the summary. Means are then joined across the columns that matter least.
	stretch []float32
	// news is the weight of the rows since the latest fit, as a fraction of the summary's.
	news float64

	scratch             summary.Scratch
	joint, ratio, shift simd.Matrix
}

func (m *memory) summary() *summary.Summary { return m.summaries.Groups[0] }

func (m *memory) serialize(a *archive.Archive, cols int) {
	m.summaries.Serialize(a, 1, cols+1)
	a.Vector("regressor.stretch", &m.stretch, cols+1)
	a.Float64("regressor.news", &m.news)
	for _, factor := range m.stretch[:cols+1] {
		a.Require(factor > 0, "regressor.stretch")
	}
}

// capacity is the most means that the summary holds. Under option forget, it has no room for the distant past.
func (l *learner) capacity() int {
	const least, most, allValues = 64, 1024, 1 << 17
	capacity := min(most, allValues/l.input.Cols)
	if l.options.Forget > 0 {
		capacity = int(min(float64(capacity), l.options.Forget/2))
	}
	return max(least, capacity)
}

// wantedStretch follows the relevances, but leaves every column enough to show that it matters after all.
func (l *learner) wantedStretch() []float32 {
	const targetStretch, evenShare = 0.1, 0.1
	cols := l.input.Cols
	variances := l.input.Variances()
	stretch := simd.NewVector(cols + 1)
	stretch[0] = targetStretch
	for j, relevance := range l.relevances() {
		share := math.Sqrt(relevance/float64(cols)) + evenShare/float64(cols)
		stretch[1+j] = float32(math.Sqrt(share / max(float64(variances[j]), 0.01)))
	}
	return stretch
}

// join writes a target and a row to dst as the summary holds them.
func (l *learner) join(dst []float32, y float32, z []float32) {
	dst[0] = y
	copy(dst[1:], z[:l.input.Cols])
	simd.MulElem(dst, dst, l.stretch)
}

// summarize makes the summary of a fit, whose examples are a sample of so many rows.
func (l *learner) summarize(d vote.Examples, rows int, run *learn.Run) {
	const rowsPerMean = 8
	l.stretch = l.wantedStretch()
	capacity := l.capacity()
	d = d.First(rowsPerMean * capacity)
	joint := simd.NewMatrix(d.X.Rows, d.X.Cols+1)
	sample := make([]int32, joint.Rows)
	for i := range sample {
		sample[i] = int32(i)
		l.join(joint.Row(i), d.Y.At(i, 0), d.X.Row(i))
	}
	l.summaries.Groups = []*summary.Summary{summary.OfSample(joint, sample, min(capacity, joint.Rows), rows, capacity, run.AddWork)}
}

// recall returns the means of the summary as examples, without those whose target is wild. It also sets the
// scale of the target from them, which leaves the summary in the old one.
func (l *learner) recall() vote.Examples {
	s := l.summary()
	values := make([]float64, s.Means.Rows)
	for i := range values {
		values[i] = l.target.restore(s.Means.At(i, 0) / l.stretch[0])
	}
	order := without(learn.Order(learn.Random(l.options, learn.OrderStream), len(values)), wildTargets(values))
	d := vote.Examples{X: simd.NewMatrix(len(order), l.input.Cols), Weights: simd.NewVector(len(order))}
	tame := make([]float64, len(order))
	for i, mean := range order {
		for j := range d.X.Cols {
			d.X.Set(i, j, s.Means.At(int(mean), 1+j)/l.stretch[1+j])
		}
		tame[i] = values[mean]
		d.Weights[i] = s.Weights[mean]
	}
	simd.Scale(d.Weights, float32(len(order))/simd.Sum(d.Weights), d.Weights)
	l.target = scaleOf(tame, d.Weights)
	d.Y = l.target.standardizeAll(tame)
	return d
}

// convert changes a summary that has the stretch and the target's scale of another learner to those of l. Its rows z
// become z ∘ ratio + shift, unless those are nil.
func (l *learner) convert(s *summary.Summary, stretch []float32, target targetScale, ratio, shift []float32) {
	cols := l.input.Cols
	jointRatio, jointShift := l.ratio.Resize(1, cols+1).Data, l.shift.Resize(1, cols+1).Data
	for j := range cols + 1 {
		jointRatio[j] = l.stretch[j] / stretch[j]
		jointShift[j] = 0
		if j > 0 && ratio != nil {
			jointRatio[j] *= ratio[j-1]
			jointShift[j] = l.stretch[j] * shift[j-1]
		}
	}
	jointRatio[0] *= targetScale{std: l.target.std}.standardize(target.std)
	jointShift[0] = l.stretch[0] * l.target.standardize(target.mean)
	s.Rescale(jointRatio, jointShift)
}
