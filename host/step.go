package host

import (
	"context"
	"slices"

	"github.com/hebb-ml/hebb/core/fault"
)

// Step learns on from one row or a batch, from the very first row. It learns all the rows or none.
func (m *Model) Step(ctx context.Context, b Batch) error {
	if err := m.learning.enter(ctx); err != nil {
		return err
	}
	defer m.learning.leave()
	s, err := m.seats.take(ctx)
	if err != nil {
		return err
	}
	defer m.leave(s)
	if err := s.step(ctx, &b); err != nil {
		s.undo(err)
		return err
	}
	return s.commit(&b)
}

func (s *seat) step(ctx context.Context, b *Batch) error {
	flags, err := s.describe(b)
	if err != nil {
		return err
	}
	if s.classes != nil && slices.ContainsFunc(b.Classes, func(label Label) bool { return !slices.Contains(s.classes, label) }) {
		s.classes = nil
	}
	return s.sendRows(ctx, exportStep, b, flags, pieceRows(b), nil)
}

// commit puts a step that was just learned where no trap can reach it.
func (s *seat) commit(b *Batch) error {
	bytes := journalBytes(b)
	if !s.history.hasRoom(bytes) {
		return s.checkpoint()
	}
	if b.Columns != nil || b.Classes != nil {
		// Steps share the seat's copy of the names, which counts once.
		b.Columns, b.Classes = s.declaredColumns, s.declaredClasses
		bytes, s.declaredBytes = bytes+s.declaredBytes, 0
	}
	s.history.record(*b, bytes)
	return nil
}

// undo drops a failed step. One that ran out of memory or panicked may have stopped anywhere.
func (s *seat) undo(cause error) {
	if code := fault.From(cause).Code; code == fault.Limit || code == fault.Internal {
		s.vacate()
	} else {
		s.cancel()
	}
}
