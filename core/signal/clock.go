package signal

import (
	"slices"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/data"
)

const (
	// gapSteps is how many ordinary steps of a clock make a gap. Jitter or one lost sample stays below it.
	gapSteps = 2.5
	// A stream that starts from nothing finds gaps after leastSteps steps of its clock, and settles after mostSteps.
	leastSteps, mostSteps = 3, 32
)

// Clock knows how far a clock moves from one sample to the next.
type Clock struct {
	// limit is the longest step that is no gap. While it is 0, only a step back is one.
	limit   float64
	settled bool
	steps   []float64 // in ascending order, until it is settled
}

// limitOf takes steps of 0 or more in ascending order. A coarse clock mostly stands still, and one that stamps
// samples in bursts takes a long step now and then.
func limitOf(steps []float64) float64 {
	moving := slices.IndexFunc(steps, func(step float64) bool { return step > 0 })
	if moving < 0 {
		return 0
	}
	return gapSteps * max(steps[(moving+len(steps)-1)/2], steps[(len(steps)-1)*9/10])
}

// fit settles the clock by the steps within the groups of a fit, or by some stretches of them.
func (c *Clock) fit(s *Samples) {
	const stretches, stretchRows = 32, 512
	var steps []float64
	for from := 1; from < len(s.times); from += max(stretchRows, len(s.times)/stretches) {
		for i := from; i < min(from+stretchRows, len(s.times)); i++ {
			if step := s.times[i] - s.times[i-1]; step >= 0 && (len(s.groups) == 0 || s.groups[i] == s.groups[i-1]) {
				steps = append(steps, step)
			}
		}
	}
	slices.Sort(steps)
	c.limit = limitOf(steps)
	c.settled = c.limit > 0
}

// learn takes the next step of a stream.
func (c *Clock) learn(step float64) {
	if c.settled || !(step > 0) {
		return
	}
	c.steps = append(c.steps, step)
	slices.Sort(c.steps)
	if len(c.steps) >= leastSteps {
		c.limit = limitOf(c.steps)
	}
	if len(c.steps) >= mostSteps {
		c.settled = true
		c.steps = nil
	}
}

func (c *Clock) serialize(a *archive.Archive) {
	a.Float64("signal.clock.limit", &c.limit)
	a.Bool("signal.clock.settled", &c.settled)
	a.Float64s("signal.clock.steps", &c.steps, archive.Any)
	a.Require(c.limit >= 0 && len(c.steps) < mostSteps, "the clock")
}

// finestClock picks, among the columns of times, the one that moves most often. The first row of a stream cannot show
// that, so there it picks the first that can be read.
func finestClock(b *data.Batch, clocks []int, streaming bool) int {
	rows := min(b.Rows, 1024)
	if streaming {
		rows = 1
	}
	var reader Reader
	best, most := clocks[0], 0
	for _, j := range clocks {
		moves := 0
		for i := range rows {
			if time := reader.time(b, i, j); time == time && (i == 0 || time > reader.time(b, i-1, j)) {
				moves++
			}
		}
		if moves > most {
			best, most = j, moves
		}
	}
	return best
}
