package core

import (
	"slices"

	"github.com/hebb-ml/hebb/core/archive"
)

// Step learns on from a row or a batch, one row after another. If a row fails, the whole batch is undone.
func (m *Model) Step(b Batch) error { return m.StepPiece(&b, false) }

// StepPiece is Step for a batch that comes in pieces, with more set on all but the last.
func (m *Model) StepPiece(b *Batch, more bool) (err error) {
	if m.fit != nil {
		return errBusy
	}
	defer m.cancelOn(&err)
	if err := b.Check(); err != nil {
		return err
	}
	if b.Rows > 0 {
		// One row cannot fail halfway through a steady learner, so it needs no backup.
		if more || b.Rows > 1 || m.state == nil || !m.state.learner.CannotFail() {
			m.undo.keep(m.state)
		}
		if err := m.stepRows(b); err != nil {
			return err
		}
	}
	m.undo.open = m.undo.open && more
	return nil
}

func (m *Model) stepRows(b *Batch) (err error) {
	if m.state == nil {
		if m.state, err = m.newState(m.given, b.Cols, b.Columns); err != nil {
			return err
		}
	}
	s := m.state
	if err := s.needLabels(b); err != nil {
		return err
	}
	if b, err = m.align(s, b); err != nil {
		return err
	}
	if b.Rows == 1 {
		return m.stepRow(s, b)
	}
	for i := range b.Rows {
		row := b.Slice(i, i+1)
		if err := m.stepRow(s, &row); err != nil {
			return err
		}
	}
	return nil
}

func (m *Model) stepRow(s *state, row *Batch) (err error) {
	class := 0
	if s.classifier != nil {
		if class, err = m.classOf(s, row); err != nil {
			return err
		}
	}
	if err := s.frame.Observe(&m.z, row); err != nil {
		return err
	}
	return s.learner.Step(m.z.Data, class)
}

// classOf returns the class of a row, and adds it to the model's if it is new.
func (m *Model) classOf(s *state, row *Batch) (int, error) {
	label, err := s.classes.labelOf(row, 0)
	if err != nil || row.Classes == nil {
		return int(row.Codes[0]), err
	}
	if class, known := s.classes.find(label, row.Table); known {
		return class, nil
	}
	m.undo.keep(s)
	class := len(s.classes.labels)
	return class, s.classes.add(label)
}

// undo is a copy of a state, to go back to.
type undo struct {
	open    bool // the copy is in force
	cols    int  // 0 for an untrained model
	options Options
	columns []string
	labels  []Label
	tensors archive.Archive
}

// keep copies s, unless an earlier copy is in force.
func (u *undo) keep(s *state) {
	if u.open {
		return
	}
	if u.cols = 0; s != nil {
		u.tensors.Reset()
		s.serialize(&u.tensors)
		u.cols, u.options, u.columns, u.labels = s.frame.Cols, s.options, s.columns, slices.Clip(s.classes.labels)
	}
	u.open = true
}

// restore makes the copy m's state.
func (u *undo) restore(m *Model) error {
	if u.open = false; u.cols == 0 {
		m.state = nil
		return nil
	}
	u.tensors.Rewind()
	return m.revive(u.options, u.cols, u.columns, u.labels, &u.tensors)
}
