package host

import (
	"context"
	"slices"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/internal/abi"
)

// Status says why Train stopped.
type Status string

// The reasons to stop.
const (
	Converged Status = "converged"
	Budget    Status = "budget" // the allowed passes ran out first
)

// statuses is indexed by the result of the train export.
var statuses = [...]Status{abi.Converged: Converged, abi.Budget: Budget}

// Result describes a finished fit.
type Result struct {
	Status Status
	Steps  int
	Cost   float64
}

// Progress describes a fit under way.
type Progress struct {
	Steps    int
	Cost     float64
	Fraction float64 // of the work, from 0 to 1
}

// Train makes a fresh fit. Once the rows are copied in, other goroutines get answers from the old
// state until the fit ends.
func (m *Model) Train(ctx context.Context, b Batch) (Result, error) {
	return m.TrainWithProgress(ctx, b, func(Progress) {})
}

// TrainWithProgress is Train that calls onProgress every few milliseconds. onProgress may ask the
// model for answers, but must not call its Train or Step.
func (m *Model) TrainWithProgress(ctx context.Context, b Batch, onProgress func(Progress)) (result Result, err error) {
	if err := m.learning.enter(ctx); err != nil {
		return Result{}, err
	}
	defer m.learning.leave()
	defer func() {
		if result.Status == "" {
			m.abandon()
		}
	}()
	if err := m.feed(ctx, &b); err != nil {
		return Result{}, err
	}
	for {
		status, progress, err := m.advance(ctx)
		if err != nil {
			return Result{}, err
		}
		onProgress(progress)
		if status != "" {
			return Result{Status: status, Steps: progress.Steps, Cost: progress.Cost}, nil
		}
	}
}

func (m *Model) feed(ctx context.Context, b *Batch) error {
	s, err := m.seats.take(ctx)
	if err != nil {
		return err
	}
	defer m.leave(s)
	s.fitting = true
	flags, err := s.describe(b)
	if err != nil {
		return err
	}
	piece, err := s.in.call(exportBegin, s.handle, b.Rows, b.Cols, flags)
	if err != nil {
		return err
	}
	return s.sendRows(ctx, exportFeed, b, flags, piece, nil)
}

// advance does a bounded amount of training. The status is empty while there is more to do.
func (m *Model) advance(ctx context.Context) (Status, Progress, error) {
	s, err := m.seats.take(ctx)
	if err != nil {
		return "", Progress{}, err
	}
	defer m.leave(s)
	if !s.fitting {
		return "", Progress{}, fault.New(fault.Internal, "the module stopped in another call, which ended this fit")
	}
	status, err := s.in.call(exportTrain, s.handle)
	if err != nil {
		return "", Progress{}, err
	}
	var figures [3]float64
	body, _ := s.in.reply()
	copy(bytesOf(figures[:]), body)
	if status != abi.Unfinished {
		s.classes, s.fitting = nil, false
		if err := s.checkpoint(); err != nil {
			return "", Progress{}, err
		}
	}
	return statuses[status], Progress{Steps: int(figures[0]), Cost: figures[1], Fraction: figures[2]}, nil
}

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

// abandon drops a fit that did not end.
func (m *Model) abandon() {
	s := &m.seats.first
	s.gate.wait()
	defer m.leave(s)
	if s.fitting {
		s.cancel()
	}
}

func (s *seat) cancel() {
	s.fitting = false
	if _, err := s.in.call(exportCancel, s.handle); err != nil {
		s.vacate()
	}
}
