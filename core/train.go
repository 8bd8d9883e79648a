package core

import (
	"math/bits"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/pipeline"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/internal/abi"
)

// Result says how far a fit has come, or how it ended.
type Result struct {
	Status learn.Status // empty while there is more to do
	Steps  int
	Cost   float64
	Done   float64 // the estimated fraction of the work
}

// fit is a fresh state on its way to replacing the model's.
type fit struct {
	state  *state
	rows   int
	buffer *pipeline.FitBuffer
	labels []Label
	codes  []int32

	run     learn.Run
	advance func() bool
	stop    func()
	status  learn.Status
	err     error
}

// Train fits the model afresh. It is Begin, Feed and Advance in a row.
func (m *Model) Train(b Batch) (Result, error) {
	if err := b.Check(); err != nil {
		return Result{}, err
	}
	pieceRows, err := m.Begin(b.Rows, b.Cols, b.Columns)
	for from := 0; err == nil && from < b.Rows; from += pieceRows {
		piece := b.Slice(from, min(from+pieceRows, b.Rows))
		err = m.Feed(&piece)
	}
	var result Result
	for err == nil && result.Status == "" {
		result, err = m.Advance()
	}
	return result, err
}

// Begin starts a fit, and returns how many rows each Feed but the last must bring. Until the fit
// ends, the model answers from its old state.
func (m *Model) Begin(rows, cols int, columns []string) (pieceRows int, err error) {
	defer fault.Catch(&err)
	switch {
	case m.fit != nil || m.backup.inForce:
		return 0, errBusy
	case rows < 1:
		return 0, fault.New(fault.Shape, "there are no rows to train on")
	case rows*simd.Pad(cols) > data.MaxValues:
		return 0, fault.New(fault.Limit, "%d rows of %d columns are past the limit of %d values in one fit: use step", rows, cols, data.MaxValues)
	}
	if err := m.checkLearns(); err != nil {
		return 0, err
	}
	s, err := m.newState(cols, columns)
	if err != nil {
		return 0, err
	}
	f := &fit{state: s, rows: rows, buffer: s.Begin(rows)}
	if s.classifier != nil {
		f.codes = simd.Make[int32](rows)
	}
	m.fit = f
	return rowsPerPiece(cols), nil
}

// rowsPerPiece is the number of rows that are worked on at a time: a power of two, so many that they
// stay in the cache as float64.
func rowsPerPiece(cols int) int {
	rows := abi.PieceBytes / 8 / cols
	return max(8, 1<<bits.Len(uint(rows))/2)
}

var (
	errBusy  = fault.New(fault.Usage, "the model is already learning: wait for that to end, or cancel it")
	errNoFit = fault.New(fault.Usage, "the model is not in that stage of a fit")
)

// Feed takes the next piece of the rows. Every piece has the same Classes. An error ends the fit.
func (m *Model) Feed(piece *Batch) (err error) {
	defer m.cancelOn(&err)
	f := m.fit
	if f == nil || f.buffer.Filled == f.rows {
		return errNoFit
	}
	if err := piece.Check(); err != nil {
		return err
	}
	cols := f.state.Cols
	filled := f.buffer.Filled
	if want := min(rowsPerPiece(cols), f.rows-filled); piece.Rows != want || piece.Cols != cols {
		return fault.New(fault.Shape, "the next piece must be %d rows of %d, not %d of %d", want, cols, piece.Rows, piece.Cols)
	}
	if err := f.state.needLabels(piece); err != nil {
		return err
	}
	if f.codes != nil {
		for i := range piece.Rows {
			if _, err := f.state.classes.labelOf(piece, i); err != nil {
				return err
			}
		}
		f.labels = piece.Classes
		copy(f.codes[filled:], piece.Codes)
	}
	return f.buffer.Add(piece)
}

// Advance does a bounded amount of the fit. Once the result has a Status, the model is the new one.
func (m *Model) Advance() (_ Result, err error) {
	defer m.cancelOn(&err)
	f := m.fit
	if f == nil || f.buffer.Filled < f.rows {
		return Result{}, errNoFit
	}
	if f.advance == nil {
		f.advance, f.stop = f.run.Start(func() { f.status, f.err = f.train() })
	}
	if f.advance() {
		return Result{"", f.run.Steps, f.run.Cost, f.run.Done}, nil
	}
	if f.err != nil {
		return Result{}, f.err
	}
	m.state = f.state
	m.fit = nil
	return Result{f.status, f.run.Steps, f.run.Cost, 1}, nil
}

func (f *fit) train() (_ learn.Status, err error) {
	if f.codes != nil {
		if f.state.classes, err = sortClasses(f.labels, f.codes, &f.state.Notes); err != nil {
			return "", err
		}
	}
	return f.buffer.Fit(f.codes, &f.run)
}

// Snapshot returns a model of the fit as far as it has come, or nil if it has nothing to show yet.
func (m *Model) Snapshot() (_ *Model, err error) {
	defer fault.Catch(&err)
	f := m.fit
	if f == nil || f.run.Show == nil {
		return nil, nil
	}
	f.run.Show()
	var copied backup
	copied.keep(f.state)
	snapshot := m.Untrained()
	return snapshot, copied.restore(snapshot)
}

// Cancel drops a fit in progress, or undoes a batch of steps that is not finished.
func (m *Model) Cancel() (err error) {
	defer fault.Catch(&err)
	if f := m.fit; f != nil {
		m.fit = nil
		if f.stop != nil {
			f.stop()
		}
	}
	if m.backup.inForce {
		return m.backup.restore(m)
	}
	return nil
}

// cancelOn, when deferred, turns a panic into *err, and cancels after any error.
func (m *Model) cancelOn(err *error) {
	if cause := recover(); cause != nil {
		*err = fault.From(cause)
	}
	if *err == nil {
		return
	}
	if failed := m.Cancel(); failed != nil {
		*err = failed
	}
}
