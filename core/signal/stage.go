package signal

import (
	"slices"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/filterbank"
	"github.com/hebb-ml/hebb/core/option"
)

// Stage is what a model has learned of its signal.
type Stage struct {
	*Layout
	Bank   *filterbank.Bank
	Timing Clock
	// Cutter holds the samples that step has had since its last window. A series has no use for it.
	Cutter Cutter
}

// NewStage returns a stage for recordings of about the given length, whose filters have learned nothing.
func NewStage(l *Layout, o *option.Set, length int) *Stage {
	s := &Stage{Layout: l, Bank: filterbank.New(l.Channels, length)}
	s.Restart(o)
	return s
}

// Restart drops the samples that wait for their window.
func (s *Stage) Restart(o *option.Set) {
	if o.WindowSize > 0 {
		s.Cutter.Restart(o.WindowSize, learningHop(o), s.Channels)
	}
}

// Push takes row i of the samples of a step, whose label has the given key. It reports whether the Cutter has a new window.
func (s *Stage) Push(samples *Samples, i int, label float64) bool {
	return s.Cutter.push(samples, i, label, &s.Timing, true)
}

// Serialize saves or loads all but the layout.
func (s *Stage) Serialize(a *archive.Archive) {
	s.Bank.Serialize(a)
	if s.Cutter.size > 0 {
		s.Timing.serialize(a)
		s.Cutter.serialize(a)
	}
}

// Lesson is what a fit learns from. It holds a copy of the samples.
type Lesson struct {
	Stage *Stage
	Recordings
	// Length is that of a typical recording.
	Length int
	Notes  data.Notes
}

// NewLesson cuts the rows of a fit into recordings or windows, and makes a new stage for them.
func NewLesson(b *data.Batch, o *option.Set, teaching Teaching) (*Lesson, error) {
	layout, notes, err := NewLayout(b, o, false)
	if err != nil {
		return nil, err
	}
	samples, err := new(Reader).Read(layout, b, o)
	if err != nil {
		return nil, err
	}
	l := &Lesson{Length: o.WindowSize, Notes: notes}
	if samples.Long && samples.hasEmpty {
		l.Notes.Add(data.NoteMissing, "", "the signal has empty cells, which were filled in from the samples around them")
	}
	samples.dropWild(&l.Notes)
	if o.WindowSize > 0 {
		l.Stage = NewStage(layout, o, l.Length)
		return l, l.cutWindows(samples, b, teaching, o, &l.Stage.Timing, l.Stage.Bank.MaxRecordings(), &l.Notes)
	}
	if err := l.CutSeries(samples, b, teaching); err != nil {
		return nil, err
	}
	if l.Count() == 0 {
		return nil, fault.New(fault.Label, "no row has a label")
	}
	l.NoteUnlabelled(&l.Notes)
	lengths := make([]float64, l.Count())
	for i, recording := range l.spans {
		lengths[i] = float64(recording.length)
	}
	slices.Sort(lengths)
	l.Length = int(lengths[len(lengths)/2])
	l.Stage = NewStage(layout, o, l.Length)
	l.thin(b, teaching, l.Stage.Bank.MaxRecordings(), &l.Notes)
	return l, nil
}
