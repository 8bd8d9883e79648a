package core

import (
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/schema"
	"github.com/hebb-ml/hebb/core/spelling"
)

// maxClassNotes is the most new classes that have a note of their own among the notes that wait.
const maxClassNotes = 20

// Step learns on from a row or a batch, one row after another. If a row fails, the whole batch is undone.
func (m *Model) Step(b Batch) error { return m.StepPiece(&b, false) }

// StepPiece is Step for a batch that comes in pieces, with more set on all but the last.
func (m *Model) StepPiece(b *Batch, more bool) error { return m.stepPiece(b, more, true) }

// ReplayPiece is StepPiece for rows that the model accepted before it was rebuilt from an earlier file.
// How full the memory is varies from run to run, so they are not judged by that again.
func (m *Model) ReplayPiece(b *Batch, more bool) error { return m.stepPiece(b, more, false) }

func (m *Model) stepPiece(b *Batch, more, limited bool) (err error) {
	if m.fit != nil {
		return errBusy
	}
	defer m.cancelOn(&err)
	if err := b.Check(); err != nil {
		return err
	}
	if b.Rows > 0 && m.options.Signal() {
		if err := m.stepSignal(b, more, limited); err != nil {
			return err
		}
	} else if b.Rows > 0 {
		mayNotFit := m.state == nil || m.growth.expect(b.Rows, m.state.encoder.Width())
		// One row needs no backup where a step cannot fail halfway.
		if more || b.Rows > 1 || mayNotFit || !m.state.CannotFail() {
			m.keepBackup()
		}
		if err := m.stepRows(b); err != nil {
			return err
		}
		if mayNotFit || m.growth.widened {
			if err := m.growth.check(m.state, limited); err != nil {
				return err
			}
		}
	}
	m.backup.inForce = m.backup.inForce && more
	return nil
}

func (m *Model) stepRows(b *Batch) error {
	if m.supervised {
		if err := m.checkLabels(b, len(m.labelsOf(b))); err != nil {
			return err
		}
	}
	if s := m.state; s != nil && b.Rows == 1 && !b.Table && s.encoder.PassesThrough(b) {
		return m.learnRow(b, b)
	}
	unlabelled, bound := 0, false
	for i := range b.Rows {
		if m.supervised && !m.hasLabel(b, i) {
			unlabelled++
			continue
		}
		m.row = b.Slice(i, i+1)
		if !bound {
			if err := m.bindStream(&m.row); err != nil {
				return err
			}
			bound = true
		}
		if err := m.stepRow(&m.row); err != nil {
			return err
		}
	}
	if unlabelled > 0 {
		m.notes.Add(data.NoteUnlabelled, "", "left out %d of the %d rows, because they have no label", unlabelled, b.Rows)
		m.limitNotes()
	}
	return nil
}

// labelsOf returns the labels that the codes of a step refer to.
func (m *Model) labelsOf(b *Batch) []Label {
	if b.Classes == nil && m.state != nil {
		return m.state.classes.labels
	}
	return b.Classes
}

// bindStream finds the model's columns in a row. An untrained model takes its columns from that row.
func (m *Model) bindStream(row *Batch) error {
	if err := m.checkGroups(row); err != nil {
		return err
	}
	if m.state == nil {
		columns, notes, err := schema.ForStream(row, m.policy())
		if err != nil {
			return err
		}
		if m.state, err = m.newState(columns); err != nil {
			return err
		}
		if columns.HasCategories() && !m.state.CanWiden() {
			return fault.New(fault.Usage, "a %s model cannot add categories in a stream: train it on rows that have them all first", m.kind)
		}
		m.notes = append(m.notes, notes...)
	}
	return m.state.encoder.Bind(row)
}

// stepRow makes room for any new categories in a row, and learns it.
func (m *Model) stepRow(row *Batch) error {
	s := m.state
	if grown, notes := s.encoder.Grown(row, s.CanWiden()); grown != s.encoder.Schema {
		m.keepBackup()
		for range grown.Width() - s.encoder.Width() {
			s.AddIndicator()
		}
		s.encoder.Adopt(grown)
		m.growth.widened = true
		m.notes = append(m.notes, notes...)
		m.limitNotes()
	}
	features, err := s.encoder.Encode(row)
	if err != nil {
		return err
	}
	return m.learnRow(row, features)
}

func (m *Model) learnRow(row, features *Batch) (err error) {
	s := m.state
	var target learn.Target
	if m.regresses {
		target.Value, _ = row.Target(0)
	} else if m.supervised {
		if target.Class, err = m.classOf(row); err != nil {
			return err
		}
	}
	err = s.Step(features, target)
	if len(s.Notes) > 0 {
		m.collectNotes(s)
	}
	return err
}

// classOf returns the class of a row, and adds it to the model's if it is new.
func (m *Model) classOf(row *Batch) (int, error) {
	if row.Classes == nil {
		return int(row.Codes[0]), nil
	}
	s, label := m.state, row.Classes[row.Codes[0]]
	if class, known := s.classes.find(label, row.Table); known {
		return class, nil
	}
	m.keepBackup()
	m.noteNewClass(label)
	class := len(s.classes.labels)
	return class, s.classes.add(label)
}

// noteNewClass tells of a label that is about to become a class, and of a class that it may be a slip for.
func (m *Model) noteNewClass(label Label) {
	defer m.limitNotes()
	waiting := 0
	for _, note := range m.notes {
		if note.Code == data.NoteClass {
			waiting++
		}
	}
	if waiting == maxClassNotes {
		m.notes.Add(data.NoteClass, "", "more than %d classes are new, and the others have no note", maxClassNotes)
	}
	if waiting >= maxClassNotes {
		return
	}
	folded := spelling.Fold(label.String())
	for _, known := range m.state.classes.labels {
		if spelling.Resembles(folded, spelling.Fold(known.String())) {
			m.notes.Add(data.NoteClass, "", "%s is a new class; if you meant %s, rename it to join the two", quote(label), quote(known))
			return
		}
	}
	m.notes.Add(data.NoteClass, "", "%s is a new class", quote(label))
}
