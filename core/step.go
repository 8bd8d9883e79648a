package core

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
		// One row needs no backup where a step cannot fail halfway.
		if more || b.Rows > 1 || m.state == nil || !m.state.CannotFail() {
			m.backup.keep(m.state)
		}
		if err := m.stepRows(b); err != nil {
			return err
		}
	}
	m.backup.inForce = m.backup.inForce && more
	return nil
}

func (m *Model) stepRows(b *Batch) (err error) {
	if m.state == nil {
		if m.state, err = m.newState(b.Cols, b.Columns); err != nil {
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
	return s.Step(row, class)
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
	m.backup.keep(s)
	class := len(s.classes.labels)
	return class, s.classes.add(label)
}
