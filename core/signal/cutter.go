package signal

import (
	"math"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/filterbank"
)

// tracker follows samples, and finds where a run of them ends. No window spans two runs.
type tracker struct {
	group, label float64 // keys
	time         float64
	// sinceTime is the number of samples since the clock was last read, or 0 if it has not been.
	sinceTime int
	// empties counts each channel's latest empty cells.
	empties  []int32
	hasEmpty bool
}

// breaksAt reports whether row i starts a new run: for its group, its label, a gap in the clock, or a channel that
// has been empty for a whole window. With learns set, the clock learns from the row.
func (t *tracker) breaksAt(s *Samples, i int, label float64, size int, clock *Clock, learns bool) bool {
	breaks := label != t.label
	t.label = label
	if len(s.groups) > 0 && s.groups[i] != t.group {
		t.group = s.groups[i]
		breaks = true
	}
	if len(s.times) > 0 && s.times[i] == s.times[i] {
		if step := s.times[i] - t.time; t.sinceTime > 0 && !breaks {
			step /= float64(t.sinceTime)
			breaks = step < 0 || clock.limit > 0 && step > clock.limit
			if learns {
				clock.learn(step)
			}
		}
		t.time = s.times[i]
		t.sinceTime = 1
	} else if t.sinceTime > 0 {
		t.sinceTime = min(t.sinceTime+1, math.MaxInt32)
	}
	if s.hasEmpty || t.hasEmpty {
		return t.countEmpties(s.Values[i*s.Width:][:s.Width], size, breaks)
	}
	return breaks
}

func (t *tracker) countEmpties(sample []float64, size int, breaks bool) bool {
	for channel, value := range sample {
		breaks = breaks || value != value && int(t.empties[channel]) >= size-1
	}
	t.hasEmpty = false
	for channel, value := range sample {
		if breaks || value == value {
			t.empties[channel] = 0
		}
		if value != value {
			t.empties[channel]++
			t.hasEmpty = true
		}
	}
	return breaks
}

// LabelKey stands for a label from one batch to the next.
func LabelKey(label data.Label) float64 {
	if number, isNumber := label.Number(); isNumber {
		return number
	}
	return hash(label.String())
}

// Cutter cuts samples into windows as they come. It holds less than one window of them, and the latest whole window.
type Cutter struct {
	size, hop, channels int

	tracker
	pending []float64 // the start of the next window
	skip    int       // samples to pass over before it
	window  []float64 // empty before the first of a run
}

// Restart makes c a cutter that has had no samples.
func (c *Cutter) Restart(size, hop, channels int) {
	c.size = size
	c.hop = hop
	c.channels = channels
	c.tracker = tracker{empties: append(c.empties[:0], make([]int32, channels)...)}
	c.Break()
}

// Channels is the number that Restart was given.
func (c *Cutter) Channels() int { return c.channels }

// Break ends the present run.
func (c *Cutter) Break() {
	c.pending = c.pending[:0]
	c.window = c.window[:0]
	c.skip = 0
}

// Due is the least number of further samples that can complete a window.
func (c *Cutter) Due() int { return min(c.size, c.skip+c.size-len(c.pending)/c.channels) }

// Push takes row i of some samples, and reports whether it completes a window.
func (c *Cutter) Push(s *Samples, i int, clock *Clock) bool { return c.push(s, i, 0, clock, false) }

func (c *Cutter) push(s *Samples, i int, label float64, clock *Clock, learns bool) bool {
	if c.breaksAt(s, i, label, c.size, clock, learns) {
		c.Break()
	}
	if c.skip > 0 {
		c.skip--
		return false
	}
	if whole := c.size * c.channels; cap(c.pending) < whole {
		c.pending = append(resize(nil, whole)[:0], c.pending...)
	}
	c.pending = append(c.pending, s.Values[i*c.channels:][:c.channels]...)
	if len(c.pending) < c.size*c.channels {
		return false
	}
	c.window = resize(c.window, len(c.pending))
	copy(c.window, c.pending)
	c.pending = c.pending[:copy(c.pending, c.window[min(c.hop, c.size)*c.channels:])]
	c.skip = max(0, c.hop-c.size)
	if math.IsNaN(sum(c.window)) {
		fill(c.Window(), c.channels)
	}
	return true
}

// sum takes four values a turn, since a loop costs more in WebAssembly than its additions.
func sum(values []float64) (total float64) {
	for ; len(values) >= 4; values = values[4:] {
		total += (values[0] + values[1]) + (values[2] + values[3])
	}
	for _, value := range values {
		total += value
	}
	return total
}

// HasWindow reports whether the present run has had a whole window.
func (c *Cutter) HasWindow() bool { return len(c.window) > 0 }

// Window returns the latest whole window.
func (c *Cutter) Window() filterbank.Recording {
	return filterbank.Recording{Values: c.window, Length: c.size, SampleStride: c.channels, ChannelStride: 1}
}

func (c *Cutter) serialize(a *archive.Archive) {
	a.Float64("signal.group", &c.group)
	a.Float64("signal.label", &c.label)
	a.Float64("signal.time", &c.time)
	a.Int("signal.since_time", &c.sinceTime)
	a.Int("signal.skip", &c.skip)
	a.Int32s("signal.empties", &c.empties, c.channels)
	// A file holds finite numbers alone, so one that no sample can be stands for an empty cell.
	for at, value := range c.pending {
		if value != value {
			c.pending[at] = math.MaxFloat64
		}
	}
	a.Float64s("signal.pending", &c.pending, archive.Any)
	for at, value := range c.pending {
		if math.Abs(value) > maxSample {
			c.pending[at] = math.NaN()
		}
	}
	a.Require(len(c.pending)%c.channels == 0 && len(c.pending) < c.size*c.channels && c.skip <= c.hop, "signal.pending")
	for _, count := range c.empties {
		a.Require(count >= 0 && int(count) < c.size, "signal.empties")
		c.hasEmpty = c.hasEmpty || count > 0
	}
}
