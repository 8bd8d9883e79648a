package lvq

import (
	"cmp"
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/simd"
)

// trial is one candidate for the model.
type trial struct {
	*descent
	count  int       // prototypes for each class
	losses []float32 // on the held-out rows
}

// try trains a candidate for its first stage, and scores it.
func (f *fit) try(count int, noise *simd.Matrix) trial {
	f.current = trial{descent: newDescent(f.data, f.begin(count), noise), count: count}
	f.current.contest.gamma = f.gamma
	f.data.run.Show = f.publish
	first, _ := f.stages()
	f.current.follow(first)
	f.current.losses = f.current.score(f.weighted(f.data.held))
	return f.current
}

// better returns the challenger if it lowers the losses by the standard error of the difference and
// half a misread row besides. Otherwise it returns the holder.
func better(holder, challenger trial) trial {
	sum, squares := 0.0, 0.0
	for i, loss := range holder.losses {
		gain := float64(loss - challenger.losses[i])
		sum, squares = sum+gain, squares+gain*gain
	}
	if sum > 1+math.Sqrt(max(0, squares-sum*sum/float64(len(holder.losses)))) {
		return challenger
	}
	return holder
}

// stages plans the trial of the current candidate, and the rest of the fit should it win.
func (f *fit) stages() (first, final stage) {
	const (
		usualRate  = 0.05
		leastSteps = 280
		epochs     = 6
		extraRows  = 1 << 17 // the most that are drawn beyond one pass
		trialShare = 0.3
		// Costly norms and maps take smaller batches, to keep an update within stepFlops.
		leastBatch, stepFlops = 8, 50_000_000
		loneSteps             = 100 // of whole blocks, which are enough to judge one prototype a class
	)
	o, d := f.options, f.data
	// Each prototype adds about as much to the cost of an update as a row, so many call for a large batch.
	batch := cmp.Or(o.Batch, blockRows*(1+f.current.w.Rows/(2*blockRows)))
	small := (blockRows + batch - 1) / batch // how many updates stand in for one of a whole block
	rate := cmp.Or(o.Rate, usualRate/math.Sqrt(float64(small)))
	batch = min(batch, d.x.Rows)
	steps := max(leastSteps*small, min(epochs*d.x.Rows, extraRows+d.x.Rows)/batch)
	if d.x.Rows < d.x.Cols && o.Shape != nil && f.current.metric.learns() {
		steps /= 3 // given longer, a map of more pixels than rows learns their noise
	}
	if o.Batch == 0 && !isPlain(o) {
		batch = min(batch, max(leastBatch, stepFlops/f.current.rowFlops()))
	}
	if o.Epochs > 0 {
		steps = o.Epochs * (d.x.Rows / batch)
	}
	if literal(o) && o.Batch == 1 {
		rows := f.weighted(slices.Sorted(slices.Values(d.order)))
		return stage{}, stage{rows: rows, steps: steps, batch: 1, from: rate, to: rate, inOrder: true, done: 1}
	}
	if rule := f.current.contest.classic; rule != nil && o.Rate == 0 {
		rate = min(usualRate, rule.travel*float64(f.current.w.Rows)/float64(steps*batch))
	}
	first = stage{rows: f.weighted(d.kept), steps: int(trialShare * float64(steps)), batch: batch, from: rate, to: rate / 2, done: 0.15}
	if f.current.count == 1 {
		first.steps = min(first.steps, max(loneSteps*small, steps/16))
	}
	return first, stage{rows: f.weighted(d.order), steps: steps - first.steps, batch: batch, from: rate, done: 1 - d.run.Done}
}

// noise returns rows with which to blur the data, in two parts. One is alike in every direction of
// the frame, and acts as a ridge penalty, so it grows with the columns for each row. The other
// follows the spread within the classes, and draws the fit toward a linear discriminant.
func (f *fit) noise() *simd.Matrix {
	const values, mostRidge, withinShare = 1 << 14, 0.5, 0.15
	d, means := f.data, f.data.means()
	rows, cols := float64(d.x.Rows), d.x.Cols
	ridge := min(mostRidge, 1.5*float64(cols)/rows) * f.input.Variance() / float64(f.input.Cols)
	sizes := simd.NewVector(cols)
	for j, spread := range d.spreads[:cols] {
		gain, within := 1/float64(f.size), float64(spread*spread)
		if f.basis != nil {
			gain *= simd.Length(f.basis.into.Row(j))
		}
		for class, members := range d.members {
			mean := float64(means.At(class, j))
			within -= mean * mean * float64(len(members)) / rows
		}
		// An even draw between −1 and 1 has the variance ⅓.
		sizes[j] = float32(math.Sqrt(3 * (ridge*gain*gain + withinShare*max(0, within))))
	}
	noise := linalg.Random(learn.Random(f.options, noiseStream), min(d.x.Rows, blockRows)+max(16, values/cols), cols)
	for i := range noise.Rows {
		simd.MulElem(noise.Row(i), noise.Row(i), sizes)
	}
	return noise
}
