package host

import (
	"context"
	"slices"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/internal/abi"
)

// Step learns on from one row or a batch, from the very first row. It learns all the rows or none.
// TakeNotes returns what it has to say about them.
func (m *Model) Step(ctx context.Context, b Batch) error { return m.step(ctx, b, 0) }

// Replay is Step for rows that the model accepted after its file was saved, such as those of a log.
// They are not refused for the model's size again, since how full the memory is varies from run to run.
func (m *Model) Replay(ctx context.Context, b Batch) error { return m.step(ctx, b, abi.Replay) }

func (m *Model) step(ctx context.Context, b Batch, flags int) error {
	return m.update(ctx, func(r *replica) error {
		notes, err := r.step(ctx, &b, flags)
		if err != nil {
			r.rollBack(err)
			return err
		}
		if err := r.commit(&b); err != nil {
			return err
		}
		if notes != nil {
			m.stepNotes.add(notes)
		}
		return nil
	})
}

func (r *replica) step(ctx context.Context, b *Batch, extraFlags int) ([]Note, error) {
	flags, err := r.describe(&r.recipient, b)
	if err != nil {
		return nil, err
	}
	piece, err := r.pieceRows(b)
	if err != nil {
		return nil, err
	}
	if r.traits != nil && slices.ContainsFunc(b.Classes, func(label Label) bool { return !slices.Contains(r.traits.classes, label) }) {
		r.traits = nil
	}
	waiting, err := r.sendRows(ctx, &r.recipient, exportStep, b, flags|extraFlags, piece, nil)
	if err != nil || waiting == 0 {
		return nil, err
	}
	return r.takeNotes()
}

// commit puts a step that was just learned where no trap can reach it.
func (r *replica) commit(b *Batch) error {
	bytes := logBytes(b)
	if !r.recovery.hasRoom(bytes) {
		return r.checkpoint()
	}
	if needsDeclaration(b) {
		// Steps share the replica's declaration, which counts once.
		r.declared.applyTo(b)
		bytes += r.declaredBytes
		r.declaredBytes = 0
	}
	r.recovery.record(*b, bytes)
	return nil
}

// rollBack drops a failed step. One that ran out of memory or panicked may have stopped anywhere.
func (r *replica) rollBack(cause error) {
	if code := fault.From(cause).Code; code == fault.Limit || code == fault.Internal {
		r.in.broken = cause // so that the model is rebuilt in a fresh memory, without gaps
		r.unload()
	} else {
		r.cancel()
	}
}
