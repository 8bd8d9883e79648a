package lvq

import (
	"cmp"

	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// classic is one of Kohonen's rules. They follow no cost, but move one or two prototypes by
// Δw = η·share·(v − w). A learned map still follows the cost of glvq.
type classic struct {
	paired  bool    // the second nearest prototype counts too
	window  float32 // the least ratio of the two distances
	epsilon float32
	// travel is the sum of the rates that one prototype may meet in a fit. The more a rule repels,
	// the sooner it drives the prototypes out of the data.
	travel float64
}

// newClassic returns nil for glvq. Power is that to which a distance raises its norm.
func newClassic(o *option.Set, power float64) *classic {
	if !isClassic(o) {
		return nil
	}
	if o.Rule == "lvq1" {
		return &classic{travel: 20}
	}
	window := cmp.Or(o.Window, 0.3)
	r := &classic{paired: true, window: float32(simd.Pow64((1-window)/(1+window), power)), travel: 2}
	if o.Rule == "lvq3" {
		r.epsilon, r.travel = float32(cmp.Or(o.Epsilon, 0.2)), 4
	}
	return r
}

// shift is a prototype and its share.
type shift struct {
	p     int
	share float32
}

// shifts judges the row in column i of a table of distances. A share may be 0.
func (r *classic) shifts(table *simd.Matrix, i int, classes []int32, label int32) [2]shift {
	first, second := 0, -1
	for p := 1; p < table.Rows; p++ {
		if d := table.At(p, i); d < table.At(first, i) {
			first, second = p, first
		} else if second < 0 || d < table.At(second, i) {
			second = p
		}
	}
	sign := float32(-1)
	if classes[first] == label {
		sign = 1
	}
	switch {
	case !r.paired:
		return [2]shift{{first, sign}}
	case second < 0:
	case classes[first] == label && classes[second] == label:
		return [2]shift{{first, r.epsilon}, {second, r.epsilon}}
	case (classes[first] == label || classes[second] == label) && table.At(first, i) > r.window*table.At(second, i):
		return [2]shift{{first, sign}, {second, -sign}}
	}
	return [2]shift{}
}

// gatherShifts adds up share·(v − w) for the rows in the data's block.
func (t *descent) gatherShifts(rows []int32) {
	for i, row := range rows {
		for _, s := range t.contest.classic.shifts(&t.contest.table, i, t.classes, t.data.labels[row]) {
			if s.share != 0 {
				simd.AddAxpby(t.prototypes.gradient.Row(s.p), s.share, t.data.block.Row(i), -s.share, t.w.Row(s.p))
				t.shifted[s.p] += max(s.share, -s.share)
			}
		}
	}
	t.data.run.AddWork(len(rows) * (100*t.w.Rows + 16*t.w.Cols))
}

// applyShifts ends a batch. However many its rows, no prototype overshoots their mean.
func (t *descent) applyShifts(rate float32) {
	for p, shares := range t.shifted {
		if sum := t.prototypes.gradient.Row(p); shares > 0 {
			simd.AddScaled(t.w.Row(p), min(rate, 1/shares), sum)
			clear(sum)
		}
	}
	clear(t.shifted)
}

// stepClassic moves the prototypes for a row of a stream, which the contest has judged.
func (l *learner) stepClassic(z []float32, class int, weight float32) {
	const pace = 0.25 // of the rate of glvq, whose shares are mostly far below 1
	c := l.contest
	if own := int(c.own.winner[0]); l.options.Rate == 0 {
		if weight *= pace; l.wins[own] < rowsEach { // a young prototype is the mean of its rows
			l.move(own, 1/l.wins[own], z)
			return
		}
	}
	for _, s := range c.classic.shifts(&c.table, 0, l.classes, int32(class)) {
		if s.share > 0 || s.share < 0 && (l.options.Rate > 0 || l.present(l.classes[s.p])) && l.within(s.p) {
			l.move(s.p, max(-1, min(1, weight*l.stepRate(s.p)*s.share)), z)
		}
	}
}

// within reports that a prototype can be pushed further without its distances leaving float32.
func (l *learner) within(p int) bool { return simd.MaxAbs(l.w.Row(p)) < 1e15 }

// literal reports that the user has fixed all that a classic rule leaves open, so that the rows are
// taken in their order, at a constant rate, and no prototype is added to a class.
func literal(o *option.Set) bool { return isClassic(o) && o.Rate > 0 && o.Initial != nil }
