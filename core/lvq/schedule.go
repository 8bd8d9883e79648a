package lvq

import (
	"cmp"
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/prototype"
)

// adamRate is the default rate of the optimiser.
const adamRate = 0.05

// schedules plans the training of the current candidate: a brief run before it is compared with the
// others, and the final run should it win.
func (f *fit) schedules() (brief, final prototype.Schedule) {
	const (
		briefFraction = 0.3  // of the steps
		briefProgress = 0.15 // of the whole fit
		// singleSteps updates on whole blocks are enough to judge one prototype a class. With many rows, the
		// validation is less noisy, and half as many updates will do.
		singleSteps = 100
		// gammaWarmUp is the fraction of the final run that still belongs to the warm-up of a given gamma.
		gammaWarmUp = 0.5
	)
	o, d, c := f.options, f.data, f.current
	batch, steps, perBlock := f.budget()
	rate := o.Rate
	if rate == 0 {
		rate = c.Objective.Rule.DefaultRate(adamRate/math.Sqrt(float64(perBlock)), c.W.Rows, steps*batch)
	}
	final = prototype.Schedule{
		Steps:       steps,
		Batch:       batch,
		FirstRate:   rate,
		Progress:    1 - d.run.Done,
		AfterUpdate: func(done float64) { f.imposeGamma(done < gammaWarmUp) },
	}
	if c.Objective.Rule.Literal() && o.Batch == 1 {
		final.Rows = f.weighted(slices.Sorted(slices.Values(d.order)))
		final.InOrder = true
		final.LastRate = rate
		return prototype.Schedule{}, final
	}
	brief = prototype.Schedule{
		Rows:        f.weighted(d.training),
		Steps:       int(briefFraction * float64(steps)),
		Batch:       batch,
		FirstRate:   rate,
		LastRate:    rate / 2,
		Progress:    briefProgress,
		AfterUpdate: func(float64) { f.imposeGamma(true) },
	}
	if c.perClass == 1 {
		enough := singleSteps * perBlock
		if d.hasManyRows() {
			enough /= 2
		}
		brief.Steps = min(brief.Steps, max(enough, steps/16))
	}
	final.Rows = f.weighted(d.order)
	final.Steps -= brief.Steps
	return brief, final
}

// budget returns the batch size and the number of updates for the current candidate. If the user has
// asked for small batches, perBlock of them stand in for one update on a whole block.
func (f *fit) budget() (batch, steps, perBlock int) {
	const (
		minSteps  = 350
		epochs    = 6
		extraRows = 1 << 17 // the most that are drawn beyond one pass
		// No more than enoughRows are drawn, or enoughPerPrototype for each of many prototypes.
		enoughPerPrototype = 1 << 12
		// Costly norms and maps take smaller batches, to keep an update within stepFlops.
		minBatch, stepFlops = 8, 50_000_000
	)
	o, x, c := f.options, f.data.X, f.current
	// Each prototype adds about as much to the work of an update as a row, so many call for a large batch.
	batch = cmp.Or(o.Batch, blockRows*(1+c.W.Rows/(2*blockRows)))
	perBlock = (blockRows + batch - 1) / batch
	batch = min(batch, x.Rows)
	draws := min(epochs*x.Rows, extraRows+int(f.input.Count), max(enoughRows, enoughPerPrototype*c.W.Rows))
	steps = max(minSteps*perBlock, draws/batch)
	if x.Rows < x.Cols && o.Shape != nil && c.Map.Learns() {
		// With fewer samples than matrix entries, training stops early to limit overfitting.
		steps /= 3
	}
	if o.Batch == 0 && (c.Objective.Distance.Costly || c.Map.Costly()) {
		batch = min(batch, max(minBatch, stepFlops/c.RowFlops()))
	}
	if o.Epochs > 0 {
		steps = o.Epochs * (x.Rows / batch)
	}
	return batch, steps, perBlock
}
