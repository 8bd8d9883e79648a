package signal

import (
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/option"
)

// Run is the rows From to To−1, within which windows may lie.
type Run struct {
	From, To int
	Class    int // the code of its label, or 0
}

// Runs cuts long samples where the label or the group changes, and at gaps. It leaves out the runs that have no label.
// The clock learns what a gap is.
func Runs(s *Samples, b *data.Batch, teaching Teaching, size int, clock *Clock) (runs []Run) {
	clock.fit(s)
	t := tracker{empties: make([]int32, s.Channels)}
	for i := range s.Rows {
		class := 0
		if teaching == ByClass {
			class = int(b.Codes[i])
		}
		breaks := t.breaksAt(s, i, float64(class), size, clock, false)
		if class < 0 {
			continue
		}
		if breaks || runs == nil {
			runs = append(runs, Run{From: i, Class: class})
		}
		runs[len(runs)-1].To = i + 1
	}
	return runs
}

// ErrNoWindow says why some runs give no window to learn from.
func ErrNoWindow(runs []Run, size int) error {
	longest := 0
	for _, run := range runs {
		longest = max(longest, run.To-run.From)
	}
	switch {
	case longest == 0:
		return fault.New(fault.Label, "no row has a label")
	case longest >= size:
		return fault.New(fault.Label, "no window ends in a row that has a target: try option hop 1")
	}
	return fault.New(fault.Shape, "the signal is too short: option windowSize is %d, but the longest stretch without a gap, "+
		"a new label or a new group has %d rows", size, longest)
}

// learningHop is the multiple of the hop that is nearest to half a window. Closer windows are near copies, which teach
// little and would make a model think better of itself than it should.
func learningHop(o *option.Set) int { return o.Hop * max(1, (o.WindowSize+o.Hop)/(2*o.Hop)) }

// cutWindows makes r about as many windows as the learning hop gives, and at most limit, spread evenly within each class.
func (r *Recordings) cutWindows(s *Samples, b *data.Batch, teaching Teaching, o *option.Set, clock *Clock, limit int, notes *data.Notes) error {
	size := o.WindowSize
	runs := Runs(s, b, teaching, size, clock)
	classes := make([]quota, max(1, len(b.Classes)))
	labelled, short := 0, 0
	for _, run := range runs {
		c := &classes[run.Class]
		c.rows += run.To - run.From
		labelled += run.To - run.From
		if run.To-run.From < size {
			short += run.To - run.From
		}
		for last, next := run.From+size-1, 0; last < run.To; last += o.Hop {
			if !teaching.Teaches(b, last) {
				continue
			}
			c.all++
			if last >= next {
				c.wanted++
				next = last + learningHop(o)
			}
		}
	}
	if share(classes, limit, "windows", notes) == 0 {
		return ErrNoWindow(runs, size)
	}
	r.samples = s
	for _, run := range runs {
		c := &classes[run.Class]
		for last := run.From + size - 1; last < run.To; last += o.Hop {
			if teaching.Teaches(b, last) && c.takesNext() {
				r.spans = append(r.spans, span{last + 1 - size, size, last})
			}
		}
	}
	if labelled < s.Rows {
		notes.Add(data.NoteUnlabelled, "", "left out %d of the %d rows, because they have no label", s.Rows-labelled, s.Rows)
	}
	if short > 0 {
		notes.Add(data.NoteSignal, "", "left out %d of the %d rows, which lie in stretches that are shorter than a window", short, s.Rows)
	}
	for k, c := range classes {
		if c.rows > 0 && c.all == 0 {
			notes.Add(data.NoteSignal, "", "left out the class %.40q, which never lasts for a whole window", b.Classes[k])
		}
	}
	return nil
}
