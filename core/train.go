package core

import (
	"cmp"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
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
	feeder
	state *state // nil until the fit has made it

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
	pieceRows, err := m.Begin(b.Rows, b.Cols)
	for from := 0; err == nil && from < b.Rows; {
		piece := b.Slice(from, min(from+pieceRows, b.Rows))
		from += pieceRows
		var again bool
		if again, err = m.Feed(&piece); again {
			from = 0
		}
	}
	var result Result
	for err == nil && result.Status == "" {
		result, err = m.Advance()
	}
	return result, err
}

// Begin starts a fit, and returns how many rows each Feed but the last must bring. Until the fit
// ends, the model answers from its old state.
func (m *Model) Begin(rows, cols int) (pieceRows int, err error) {
	switch {
	case m.source != nil:
		return 0, errStream
	case m.fit != nil || m.backup.inForce:
		return 0, errBusy
	case rows < 1:
		return 0, fault.New(fault.Shape, "there are no rows to train on")
	}
	if err := cmp.Or(checkWidth(cols), checkFitSize(rows, cols), m.checkLearns(), simd.Claim(modelBytes)); err != nil {
		return 0, err
	}
	pieceRows = rowsPerPiece(cols)
	if m.options.Signal() {
		pieceRows = rows
	}
	m.fit = &fit{feeder: feeder{model: m, rows: rows, cols: cols, pieceRows: pieceRows}}
	return pieceRows, nil
}

var (
	errBusy        = fault.New(fault.Usage, "the model is already learning: wait for that to end, or cancel it")
	errRowsChanged = fault.New(fault.Usage, "the rows have changed since the fit began")
	errNoFit       = fault.New(fault.Usage, "the model is not in that stage of a fit")
)

// Feed takes the next piece of the rows. Every piece has the same Columns, Fields and Classes. After the
// last piece it may ask for all of them again. An error ends the fit.
func (m *Model) Feed(piece *Batch) (again bool, err error) {
	defer m.cancelOn(&err)
	if m.fit == nil || m.fit.done() {
		return false, errNoFit
	}
	return m.fit.add(piece)
}

// Advance does a bounded amount of the fit. Once the result has a Status, the model is the new one.
func (m *Model) Advance() (_ Result, err error) {
	defer m.cancelOn(&err)
	f := m.fit
	if f == nil || !f.done() {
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
	size := sizeOf(f.state)
	if err := simd.CheckModelSize(size); err != nil {
		return Result{}, err
	}
	m.growth = growth{size: size}
	m.state = f.state
	m.revision++
	m.notes = f.notes
	m.collectNotes(m.state)
	m.fit = nil
	return Result{f.status, f.run.Steps, f.run.Cost, 1}, nil
}

func (f *fit) train() (_ learn.Status, err error) {
	if f.lesson != nil {
		return f.trainSignal()
	}
	g := f.gatherer
	f.state = g.state
	if g.buffer.Filled < g.rows {
		return "", errRowsChanged
	}
	if codes := g.targets.Classes; codes != nil {
		if g.state.classes, err = sortClasses(g.labels, codes, &f.notes); err != nil {
			return "", err
		}
	}
	return g.buffer.Fit(g.targets, &f.run)
}

// Run returns the run of the fit in progress, through which its tasks are lent, or nil if there is none.
func (m *Model) Run() *learn.Run {
	if m.fit == nil {
		return nil
	}
	return &m.fit.run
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
