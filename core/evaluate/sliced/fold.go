package sliced

import (
	"slices"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/learn"
)

const (
	// valueFlops is about what it costs to pick one value and hand it to a model.
	valueFlops = 100
	// testRows is the number of rows that a model answers in one slice.
	testRows = 256
)

// source is some rows, which a model gets a piece at a time.
type source struct {
	rows, cols int
	// piece returns the rows from to to−1.
	piece func(from, to int) core.Batch
	// mayCut reports whether the rows from i on can be answered without those before.
	mayCut func(i int) bool
}

// wholeBatch is the source of rows that lie together. Those of a signal can be cut where their group changes.
func wholeBatch(b core.Batch) source {
	mayCut := func(i int) bool { return b.Groups == nil || b.Groups[i] != b.Groups[i-1] }
	return source{b.Rows, b.Cols, b.Slice, mayCut}
}

// trainer trains and tests a model within a run, whether that of the whole job or that of one lent fold.
type trainer struct {
	model *core.Model
	run   *learn.Run
}

// feed begins a fit. The caller must cancel it unless it ends.
func (t trainer) feed(rows source) error {
	pieceRows, err := t.model.Begin(rows.rows, rows.cols)
	for again := true; again && err == nil; {
		for from := 0; from < rows.rows && err == nil; from += pieceRows {
			piece := rows.piece(from, min(from+pieceRows, rows.rows))
			piece.First = from
			again, err = t.model.Feed(&piece)
			t.run.AddWork(valueFlops * piece.Rows * piece.Cols)
		}
	}
	return err
}

// fit ends the fit that feed has begun.
func (t trainer) fit(report func(core.Result)) error {
	inner, counted := t.model.Run(), int64(0)
	for {
		fit, err := t.model.Advance()
		if err != nil {
			return err
		}
		report(fit)
		t.run.Work += inner.Work - counted
		counted = inner.Work
		t.run.Pause()
		if fit.Status != "" {
			return nil
		}
	}
}

// cancel drops the fit that a stopped run leaves in progress.
func (t trainer) cancel() { _ = t.model.Cancel() }

// answered is a model's answers to the test rows from to to−1. A regressor has no classes and no probabilities.
type answered struct {
	from, to                   int
	classes                    []core.Label
	predictions, probabilities core.Batch
}

// runFold trains the model, and gives record its answers to each piece of the test rows.
func (t trainer) runFold(train, test source, report func(core.Result), record func(*answered)) error {
	defer t.cancel()
	if err := t.feed(train); err != nil {
		return err
	}
	if err := t.fit(report); err != nil {
		return err
	}
	a := answered{classes: t.model.Info().Classes}
	for a.to < test.rows {
		a.from = a.to
		a.to = min(a.from+testRows, test.rows)
		for a.to < test.rows && !test.mayCut(a.to) {
			a.to++
		}
		if err := t.answer(&a, test.piece(a.from, a.to)); err != nil {
			return err
		}
		record(&a)
		t.run.Pause()
	}
	return nil
}

func (t trainer) answer(a *answered, piece core.Batch) error {
	piece.First = a.from
	predictions, err := t.model.Infer(core.Predict, &piece)
	if err != nil {
		return err
	}
	a.predictions = *predictions
	a.predictions.Float32 = slices.Clone(predictions.Float32)
	a.predictions.Float64 = slices.Clone(predictions.Float64)
	if a.classes != nil {
		a.probabilities, err = t.model.Probabilities(piece)
	}
	return err
}
