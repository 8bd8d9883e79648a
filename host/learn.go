package host

import (
	"context"
	"slices"
)

// Status says why Train stopped.
type Status string

// The reasons to stop.
const (
	Converged Status = "converged"
	Budget    Status = "budget" // the allowed passes ran out first
)

// statuses is indexed by the result of the train export.
var statuses = [...]Status{1: Converged, 2: Budget}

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
	if err := m.startLearning(ctx); err != nil {
		return Result{}, err
	}
	defer m.stopLearning()
	defer func() {
		if result.Status == "" && m.lock(context.WithoutCancel(ctx)) == nil {
			m.undo()
			m.unlock()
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
	if err := m.lock(ctx); err != nil {
		return err
	}
	defer m.unlock()
	flags, err := m.describe(b)
	if err != nil {
		return err
	}
	piece, err := m.in.call(exportBegin, m.handle, b.Rows, b.Cols, flags)
	if err != nil {
		return err
	}
	return m.sendRows(ctx, exportFeed, b, flags, piece, nil)
}

// advance does a bounded amount of training. The status is empty while there is more to do.
func (m *Model) advance(ctx context.Context) (Status, Progress, error) {
	if err := m.lock(ctx); err != nil {
		return "", Progress{}, err
	}
	defer m.unlock()
	status, err := m.in.call(exportTrain, m.handle)
	if err != nil {
		return "", Progress{}, err
	}
	if status != 0 {
		m.classes = nil
	}
	var figures [3]float64
	body, _ := m.in.reply()
	copy(bytesOf(figures[:]), body)
	return statuses[status], Progress{Steps: int(figures[0]), Cost: figures[1], Fraction: figures[2]}, nil
}

// Step learns on from one row or a batch, from the very first row. It learns all the rows or none.
func (m *Model) Step(ctx context.Context, b Batch) error {
	if err := m.startLearning(ctx); err != nil {
		return err
	}
	defer m.stopLearning()
	if err := m.lock(ctx); err != nil {
		return err
	}
	defer m.unlock()
	flags, err := m.describe(&b)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(b.Classes, func(label Label) bool { return !slices.Contains(m.classes, label) }) {
		m.classes = nil
	}
	if err = m.sendRows(ctx, exportStep, &b, flags, pieceRows(&b), nil); err != nil {
		m.undo()
	}
	return err
}

// undo drops unfinished learning. Only a broken instance fails here, and the caller has that error already.
func (m *Model) undo() { _, _ = m.in.call(exportCancel, m.handle) }

func (m *Model) startLearning(ctx context.Context) error {
	select {
	case m.learning <- struct{}{}: // a select of one case is much the cheaper
		return nil
	default:
	}
	select {
	case m.learning <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (m *Model) stopLearning() { <-m.learning }
