package host

import (
	"cmp"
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
var statuses = [...]Status{abi.Converged: Converged, abi.Budget: Budget, abi.Waiting: ""}

// Result describes a finished fit.
type Result struct {
	Status Status
	Steps  int
	Cost   float64
	Notes  []Note // on the columns that were left out, and on what else the fit found in the rows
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
	if err := m.learning.lockContext(ctx); err != nil {
		return Result{}, err
	}
	defer m.learning.unlock()
	if m.newUntrained != nil {
		return m.trainCopy(ctx, b, onProgress)
	}
	defer func() {
		if result.Status == "" {
			m.abortFit()
		}
	}()
	if err := m.feed(ctx, &b); err != nil {
		return Result{}, err
	}
	helpers := newHelperGroup(ctx, &m.runtime.pool)
	defer helpers.stop()
	for {
		soFar, fraction, err := m.advance(ctx, helpers)
		if err != nil {
			return Result{}, err
		}
		onProgress(Progress{Steps: soFar.Steps, Cost: soFar.Cost, Fraction: fraction})
		if soFar.Status != "" {
			return soFar, nil
		}
	}
}

// trainCopy fits a new model and takes its state. The model itself may have been rebuilt from its file,
// which lacks the option initial.
func (m *Model) trainCopy(ctx context.Context, b Batch, onProgress func(Progress)) (Result, error) {
	untrained, err := m.newUntrained(ctx)
	if err != nil {
		return Result{}, err
	}
	defer untrained.Dispose()
	result, err := untrained.TrainWithProgress(ctx, b, onProgress)
	if err != nil {
		return Result{}, err
	}
	file, err := untrained.Save(ctx)
	if err != nil {
		return Result{}, err
	}
	r, err := m.replicas.acquirePrimary(ctx)
	if err != nil {
		return Result{}, err
	}
	defer m.release(r)
	r.recovery.restart(file)
	r.unload()
	return result, nil
}

func (m *Model) feed(ctx context.Context, b *Batch) error {
	r, err := m.replicas.acquirePrimary(ctx)
	if err != nil {
		return err
	}
	defer m.release(r)
	r.fitting = true
	return r.feed(ctx, b)
}

func (r *replica) feed(ctx context.Context, b *Batch) error {
	flags, err := r.describe(&r.recipient, b)
	if err != nil {
		return err
	}
	piece, err := r.in.call(exportBegin, r.handle, b.Rows, b.Cols, flags)
	if err != nil {
		return err
	}
	for {
		again, err := r.sendRows(ctx, &r.recipient, exportFeed, b, flags, piece, nil)
		if err != nil || again == 0 {
			return err
		}
	}
}

// advance does a bounded amount of training. The status is empty while there is more to do.
func (m *Model) advance(ctx context.Context, helpers *helperGroup) (result Result, fraction float64, err error) {
	err = m.advanceJob(ctx, helpers, exportTrain, 0, func(r *replica, status int) (err error) {
		progress := r.in.replyProgress()
		fraction = progress.Fraction
		result = Result{Status: statuses[status], Steps: progress.Steps, Cost: progress.Cost}
		if result.Status != "" {
			result.Notes, err = r.endFit()
		}
		return err
	})
	return result, fraction, err
}

// advanceJob does one slice of a fit or an evaluation, and has read take its reply. The job is a handle, or 0 for the model's own.
func (m *Model) advanceJob(ctx context.Context, helpers *helperGroup, function export, job int, read func(r *replica, status int) error) error {
	if err := helpers.wait(); err != nil {
		return err
	}
	r, err := m.replicas.acquirePrimary(ctx)
	if err != nil {
		return err
	}
	defer m.release(r)
	if !r.fitting {
		return fault.New(fault.Internal, "the module stopped in another call, which ended this fit")
	}
	job = cmp.Or(job, r.handle)
	if err := helpers.exchange(r.in, job); err != nil {
		return err
	}
	status, err := r.in.call(function, job)
	if err != nil {
		return err
	}
	helpers.isAwaited = status == abi.Waiting
	return read(r, status)
}

func (in *instance) replyProgress() Progress {
	var figures [3]float64
	body, _ := in.reply()
	copy(bytesOf(figures[:]), body)
	return Progress{Steps: int(figures[0]), Cost: figures[1], Fraction: figures[2]}
}

// endFit makes a finished fit the model's. If that fails, the model goes back to its recovery state.
func (r *replica) endFit() ([]Note, error) {
	r.traits = nil
	r.fitting = false
	notes, err := r.takeNotes()
	if err != nil {
		r.unload()
		return nil, err
	}
	return notes, r.checkpoint()
}

// abortFit drops a fit that did not end.
func (m *Model) abortFit() {
	r := &m.replicas.primary
	r.mutex.lock()
	defer m.release(r)
	if r.fitting {
		r.cancel()
	}
}

func (r *replica) cancel() {
	r.fitting = false
	if _, err := r.in.call(exportCancel, r.handle); err != nil {
		r.unload()
	}
}
