package vq

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/core/summary"
)

// CannotFail holds unless option initial is still to be read, because no prototype moves past a row.
func (l *learner) CannotFail() bool {
	return len(l.pending) == 0 && (l.options.Initial == nil || l.w.Rows > 0)
}

// capacity is the most means that the summary holds.
func (l *learner) capacity() int {
	const meansEach, least, most = 4, 128, 2 * maxPrototypes
	return min(max(meansEach*l.wanted(math.MaxInt64), least), most)
}

// Step scores the row, lets the prototypes compete for it, and adds it to the summary. Whenever enough of that is
// new, it refits the prototypes to it, unless a named rule has taken over.
func (l *learner) Step(z []float32, _ learn.Target) error {
	const forgetRows, mostHaste = 8, 8
	o := l.options
	if l.summaries.Groups == nil {
		if o.Initial != nil && len(o.Initial[0]) != l.input.Cols {
			_, err := l.standardize(o.Initial)
			return err
		}
		l.summaries.Groups = []*summary.Summary{summary.New(l.input.Cols)}
		l.pending = slices.Concat(o.Initial...)
	}
	s := l.summary()
	if l.w.Rows > 0 {
		l.followScore(float64(l.root(l.learn(z))))
	}
	mean := s.Add(z, l.capacity(), false, &l.scratch)
	if o.Forget > 0 && s.Rows%forgetRows == 0 {
		keep := simd.Pow64(1-o.ForgetRate(), forgetRows)
		s.Forget(float32(keep))
		for p := range l.counts {
			l.counts[p] *= keep
		}
	}
	if l.w.Rows > 0 && l.w.Rows < o.Prototypes && s.Rows > summary.ExactRows {
		l.w.Append(s.Means.Row(mean))
		l.counts = append(l.counts, 0)
	}
	if l.started && o.Rule != auto {
		return nil
	}
	// A run of alarms may be a new cluster, so it brings the next fit forward.
	l.news += float64(max(l.input.Alpha(), 1.0/summary.MaxWeight) * float64(min(max(l.alarms, 1), mostHaste)))
	if !l.refitIsDue() {
		return nil
	}
	var rows [][]float64
	for from := 0; from < len(l.pending); from += l.input.Cols {
		rows = append(rows, l.pending[from:][:l.input.Cols])
	}
	initial, err := l.standardize(rows)
	if err != nil {
		return err
	}
	l.refit(initial)
	if initial != nil && s.Rows >= summary.ExactRows {
		l.pending = nil
		l.started = true
	}
	l.started = l.started || s.Rows >= int64(max(learn.WarmUpRows/2, l.capacity()))
	return nil
}

// followScore counts the score of a row toward the threshold. A run of alarms is a fault, or a new cluster that has no
// prototype yet, so few of its rows count. Only earlier rows decide that, which leaves the scores of the others unbiased.
func (l *learner) followScore(score float64) {
	const memory, countedEvery = 4, 64
	// The scores of a young stream are those of a poor model, so they fade faster than its rows do.
	l.unseen.Forget(1 - max(l.options.ForgetRate(), memory/float64(l.input.Count+memory)))
	isAlarm := score > l.unseen.Threshold(l.options.FalseAlarms)
	if l.alarms%countedEvery == 0 {
		l.unseen.Add(score)
	}
	l.alarms++
	if !isAlarm {
		l.alarms = 0
	}
}

func (l *learner) refitIsDue() bool {
	const steadyNews, forgettingNews, annealingNews = 0.1, 0.25, 0.5
	rows := l.summary().Rows
	switch {
	case l.w.Rows < l.options.Prototypes && rows <= summary.ExactRows:
		return true
	case l.options.Rule != auto:
		return l.news >= annealingNews
	case l.options.ForgetRate() > 1/float64(rows):
		return l.news >= forgettingNews
	}
	return l.news >= steadyNews
}

// learn applies the rule to one row, with its last neighbourhood, and returns the distance that the row had. Without
// option rate, a prototype's rate is one over its count, which keeps it at the mean of its rows.
func (l *learner) learn(z []float32) (distance float32) {
	_, radius := l.radii(l.w.Rows)
	winner := l.compete(z, &l.w, radius)
	l.counts[winner]++
	for p, share := range l.shares[:l.w.Rows] {
		if share == 0 {
			continue
		}
		rate := l.options.Rate
		if rate == 0 {
			rate = 1 / min(max(l.counts[p], 2), summary.MaxWeight)
		}
		l.attract(&l.w, p, float32(rate))
	}
	return l.distances[winner]
}

// refit fits the prototypes to the summary, from start unless that is nil. Rule auto goes on from its present
// prototypes unless a fresh start is clearly better, and even then each cluster keeps its number where it can.
func (l *learner) refit(start *simd.Matrix) {
	const clearlyBetter = 0.95
	s := l.summary()
	l.arena.reclaim()
	d := examples{x: &s.Means, weights: s.Weights, order: l.arena.int32s(s.Means.Rows)}
	learn.Shuffled(d.order, l.random(learn.DrawStream|learn.Stream(s.Rows)<<8))
	k := max(l.wanted(s.Rows), l.w.Rows)
	run := &l.arena.unmetered
	p, _ := l.fit(d, s.Means.Rows, k, start, run)
	if start == nil && l.options.Rule != som && l.w.Rows > 0 {
		// A summary of fewer means than there are prototypes cannot place them all.
		keep := p.w.Rows < l.w.Rows
		if keep || l.options.Rule == auto && p.w.Rows == l.w.Rows {
			if warm, _ := l.fit(d, s.Means.Rows, k, &l.w, run); keep || !(p.cost < clearlyBetter*warm.cost) {
				l.adopt(warm)
				return
			}
		}
		p = l.newPartition(d, l.renumbered(p.w), run)
		p.sweep(0, s.Means.Rows, false)
	}
	l.adopt(p)
}

// renumbered orders some prototypes, which are no fewer than the model's, so that each takes the number of the
// nearest present one, unless another lies nearer to that.
func (l *learner) renumbered(w *simd.Matrix) *simd.Matrix {
	heirs := l.arena.int32s(w.Rows) // one more than the row of w that takes each number
	gaps := l.arena.vector(w.Rows)
	others := l.arena.int32s(w.Rows)[:0]
	for from := 0; from < w.Rows; from += blockRows {
		winners, distances := l.nearest(l.view(w, from), &l.w)
		for i, number := range winners {
			loser := int32(from + i + 1)
			if heirs[number] == 0 || distances[i] < gaps[number] {
				heirs[number], loser = loser, heirs[number]
				gaps[number] = distances[i]
			}
			if loser > 0 {
				others = append(others, loser)
			}
		}
	}
	for number := range heirs {
		if heirs[number] == 0 {
			heirs[number], others = others[0], others[1:]
		}
		heirs[number]--
	}
	return l.arena.matrix(w.Rows, w.Cols).Gather(w, heirs)
}

// Rescale is as in learn.Follower.
func (l *learner) Rescale(ratio, shift []float32) {
	if l.w.Rows == 0 {
		return
	}
	l.summary().Rescale(ratio, shift)
	l.w.Rescale(ratio, shift)
	l.unseen.Scale(typicalRatio(ratio))
}

// typicalRatio is the geometric mean of the ratios of the columns that were not constant.
func typicalRatio(ratio []float32) float64 {
	var logs, varying float64
	for _, r := range ratio {
		if r > 0 {
			logs += simd.Log64(float64(r))
			varying++
		}
	}
	return simd.Exp64(logs / max(varying, 1))
}

// AddColumn is as in learn.Widener.
func (l *learner) AddColumn() {
	cols := l.input.Cols
	wider := simd.NewMatrix(l.w.Rows, cols)
	for p := range l.w.Rows {
		copy(wider.Row(p), l.w.Row(p))
	}
	l.w = *wider
	l.competition = newCompetition(l.options, cols)
	if l.summaries.Groups != nil {
		l.summary().AddColumn()
	}
}
