package core

import (
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/filterbank"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/signal"
)

// lesson is the recordings or windows of a fit, with what each is to teach.
type lesson struct {
	*signal.Lesson
	targets learn.Targets
	classes classes
}

// addSignal takes all the rows of a fit.
func (f *feeder) addSignal(b *Batch) error {
	m := f.model
	cut, err := signal.NewLesson(b, &m.options, m.teaching())
	if err != nil {
		return err
	}
	l := &lesson{Lesson: cut}
	f.lesson = l
	f.notes = l.Notes
	for i := range l.Count() {
		if m.regresses {
			target, _ := b.Target(l.Row(i))
			l.targets.Values = append(l.targets.Values, target)
		} else if m.supervised {
			l.targets.Classes = append(l.targets.Classes, b.Codes[l.Row(i)])
		}
	}
	if l.targets.Classes != nil {
		l.classes, err = sortClasses(b.Classes, l.targets.Classes, &f.notes)
	}
	return err
}

// trainSignal learns the filters, and then fits a pipeline to their features.
func (f *fit) trainSignal() (_ learn.Status, err error) {
	l := f.lesson
	bank := l.Stage.Bank
	// A class must not depend on where its window starts. Raw values do, and validation cannot see that where the
	// signal's period divides the hop, so the bank gets no classes to choose them by.
	targets := l.targets
	if f.model.options.WindowSize > 0 {
		targets.Classes = nil
	}
	values := bank.Fit(filterbank.Recordings{Count: l.Count(), At: l.At, Length: l.Length}, targets, &f.run)
	if f.state, err = f.model.newSignalState(l.Stage); err != nil {
		return "", err
	}
	f.state.classes = l.classes
	features := Batch{Float64: values, Rows: l.Count(), Cols: bank.Width()}
	buffer := f.state.Begin(features.Rows)
	buffer.RowNumber = func(i int) int { return l.Row(i) + 1 }
	for from := 0; from < features.Rows; from += rowsPerPiece(features.Cols) {
		piece := features.Slice(from, min(from+rowsPerPiece(features.Cols), features.Rows))
		if err := buffer.Add(&piece); err != nil {
			return "", placeError(err, l.Row)
		}
	}
	return buffer.Fit(l.targets, &f.run)
}

// stepSignal learns from the recordings of a series, or from the windows that some samples complete.
func (m *Model) stepSignal(b *Batch, more, limited bool) (err error) {
	if m.source != nil {
		return errStream
	}
	if err := m.checkLabels(b, len(m.labelsOf(b))); err != nil {
		return err
	}
	if more || m.state == nil {
		m.keepBackup()
	}
	memory := m.memory()
	defer memory.reader.Release()
	samples, err := m.readStep(b)
	if err != nil || m.state == nil {
		return err
	}
	// Most single samples complete no window. Nothing can then fail, and they need no backup.
	s := m.state
	lessons := memory.recordings.Count()
	if !m.options.Series && b.Rows >= s.signal.Cutter.Due() {
		lessons = 1 + (b.Rows-1)/max(1, min(m.options.Hop, m.options.WindowSize))
	}
	mayNotFit := lessons > 0 && m.growth.expect(lessons, s.Cols)
	if lessons > 0 && (b.Rows > 1 || mayNotFit || !s.CannotFail()) {
		m.keepBackup()
	}
	if m.options.Series {
		err = m.stepSeries(b)
	} else {
		err = m.stepWindows(b, samples)
	}
	m.limitNotes()
	if err == nil && mayNotFit {
		err = m.growth.check(s, limited)
	}
	return placeError(err, sameRow)
}

// readStep reads the samples of a step, and cuts those of a series. An untrained model takes its columns from the first
// row, and its time scales from the first recording.
func (m *Model) readStep(b *Batch) (samples *signal.Samples, err error) {
	o, memory := &m.options, m.signalMemory
	var layout *signal.Layout
	var notes data.Notes
	if m.state != nil {
		layout = m.state.signal.Layout
	} else if layout, notes, err = signal.NewLayout(b, o, true); err != nil {
		return nil, err
	}
	if samples, err = memory.reader.Read(layout, b, o); err != nil {
		return nil, err
	}
	recordings := &memory.recordings
	if o.Series {
		if err := recordings.CutSeries(samples, b, m.teaching()); err != nil {
			return nil, err
		}
		recordings.NoteUnlabelled(&m.notes)
	}
	if m.state != nil || o.Series && recordings.Count() == 0 {
		return samples, nil
	}
	length := o.WindowSize
	if o.Series {
		length = recordings.At(0).Length
	}
	m.notes = append(m.notes, notes...)
	stage := signal.NewStage(layout, o, length)
	if o.Series && m.supervised {
		stage.Bank.GuessRaw(length)
	}
	m.state, err = m.newSignalState(stage)
	return samples, err
}

func (m *Model) stepSeries(b *Batch) error {
	memory := m.signalMemory
	for i := range memory.recordings.Count() {
		row := memory.recordings.Row(i)
		if err := m.learnFeatures(b, row, memory.featuresOf(m.state.signal.Bank, memory.recordings.At(i), b.First+row)); err != nil {
			return err
		}
	}
	return nil
}

func (m *Model) stepWindows(b *Batch, samples *signal.Samples) error {
	stage, teaching := m.state.signal, m.teaching()
	key, unlabelled := 0.0, 0
	for i := range b.Rows {
		if teaching == signal.ByClass {
			if b.Codes[i] < 0 {
				stage.Cutter.Break()
				unlabelled++
				continue
			}
			if i == 0 || b.Codes[i] != b.Codes[i-1] {
				label := m.labelsOf(b)[b.Codes[i]]
				if err := checkLabel(label); err != nil {
					return err
				}
				key = signal.LabelKey(label)
			}
		}
		if !stage.Push(samples, i, key) || !teaching.Teaches(b, i) {
			continue
		}
		// The sample at fault may have been accepted long ago, so refusing this one would refuse every later one too.
		features := m.signalMemory.featuresOf(stage.Bank, stage.Cutter.Window(), b.First+i)
		if !m.state.Admits(features) {
			m.notes.Add(data.NoteOutlier, "", "left out the window that ends at row %d, which is too far from the others to compute with", b.First+i+1)
		} else if err := m.learnFeatures(b, i, features); err != nil {
			return err
		}
	}
	if unlabelled > 0 {
		m.notes.Add(data.NoteUnlabelled, "", "left out %d of the %d rows, because they have no label", unlabelled, b.Rows)
	}
	return nil
}

// learnFeatures learns a recording or a window, with the label or the target in row i of b.
func (m *Model) learnFeatures(b *Batch, i int, features *Batch) error {
	m.revision++
	m.row = b.Slice(i, i+1)
	return m.learnRow(&m.row, features)
}
