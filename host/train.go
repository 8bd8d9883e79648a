package host

import (
	"context"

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
	if m.anew != nil {
		return m.trainTwin(ctx, b, onProgress)
	}
	defer func() {
		if result.Status == "" {
			m.abandon()
		}
	}()
	if err := m.feed(ctx, &b); err != nil {
		return Result{}, err
	}
	for calls := 1; ; calls++ {
		status, progress, err := m.advance(ctx, &b, calls == 1)
		if err != nil {
			return Result{}, err
		}
		onProgress(progress)
		if status != "" {
			return Result{Status: status, Steps: progress.Steps, Cost: progress.Cost}, nil
		}
	}
}

// trainTwin fits a twin and takes its state. The model itself may have been rebuilt from its file,
// which lacks the option initial.
func (m *Model) trainTwin(ctx context.Context, b Batch, onProgress func(Progress)) (Result, error) {
	twin, err := m.anew(ctx)
	if err != nil {
		return Result{}, err
	}
	defer twin.Dispose()
	result, err := twin.TrainWithProgress(ctx, b, onProgress)
	if err != nil {
		return Result{}, err
	}
	file, err := twin.Save(ctx)
	if err != nil {
		return Result{}, err
	}
	s, err := m.seats.take(ctx)
	if err != nil {
		return Result{}, err
	}
	defer m.leave(s)
	s.history.restart(file)
	s.vacate()
	return result, nil
}

func (m *Model) feed(ctx context.Context, b *Batch) error {
	s, err := m.seats.take(ctx)
	if err != nil {
		return err
	}
	defer m.leave(s)
	s.fitting = true
	return s.feed(ctx, b)
}

func (s *seat) feed(ctx context.Context, b *Batch) error {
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
func (m *Model) advance(ctx context.Context, b *Batch, first bool) (Status, Progress, error) {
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
		if err := s.commitFit(b, first); err != nil {
			return "", Progress{}, err
		}
	}
	return statuses[status], Progress{Steps: int(figures[0]), Cost: figures[1], Fraction: figures[2]}, nil
}

// commitFit journals a brief fit, since its rows cost less to copy than the model does to save.
func (s *seat) commitFit(b *Batch, brief bool) error {
	if brief && journalBytes(b) <= maxFitBytes {
		s.history.recordFit(*b)
		return nil
	}
	return s.checkpoint()
}

// refit repeats a fit from the journal.
func (s *seat) refit(ctx context.Context, b *Batch) error {
	err := s.feed(ctx, b)
	for status := abi.Unfinished; status == abi.Unfinished && err == nil; {
		status, err = s.in.call(exportTrain, s.handle)
	}
	return err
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
