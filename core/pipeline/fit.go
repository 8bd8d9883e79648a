package pipeline

import (
	"errors"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// FitBuffer gathers the rows of a fit piece by piece, so that they are held only once, as float32.
type FitBuffer struct {
	Filled int // rows so far
	// RowNumber gives the number by which a note names row i of the fit.
	RowNumber func(i int) int

	pipeline *Pipeline
	x        *simd.Matrix
	columns  []string
}

// Begin starts the fit of a new pipeline.
func (p *Pipeline) Begin(rows int) *FitBuffer {
	return &FitBuffer{RowNumber: func(i int) int { return i + 1 }, pipeline: p, x: simd.Borrow(rows, p.Cols)}
}

// Blank clears and returns some rows of the next piece, from its row first on, for their indicators to be set.
func (f *FitBuffer) Blank(first, rows int) *simd.Matrix {
	blank := f.x.Slice(f.Filled+first, f.Filled+first+rows)
	clear(blank.Data)
	return blank
}

// Add takes the next piece. If that has only the numeric columns, its indicators have been set through Blank.
func (f *FitBuffer) Add(piece *data.Batch) error {
	p := f.pipeline
	if f.Filled == 0 {
		p.standardizer.Conditioner.ChooseOrigin(piece)
		f.columns = piece.Columns
	}
	first := f.Filled
	f.Filled += piece.Rows
	return p.standardizer.Gather(f.x, first, piece, func(i, j int) error {
		if j >= piece.Cols { // an unknown category
			return nil
		}
		return p.checkGap(piece, i, j)
	})
}

// Fit fits the stages and then the learner to the rows gathered.
func (f *FitBuffer) Fit(targets learn.Targets, run *learn.Run) (learn.Status, error) {
	p := f.pipeline
	defer simd.GiveBack(*f.x)
	f.noteFindings(p.standardizer.Screen(f.x, targets.Classes, run))
	z, err := p.columnStages.Fit(f.x, run)
	if empty, ok := errors.AsType[learn.CellError](err); ok {
		return "", fault.New(fault.Input, "%s has no values", columnName(f.columns, empty.Col))
	}
	if err != nil {
		return "", err
	}
	if z, err = p.featureStages.Fit(z, run); err != nil {
		return "", err
	}
	if err := p.fitSpacing(z); err != nil {
		return "", err
	}
	suspects := f.suspects(z)
	status, err := p.train(z, targets, run)
	if err == nil {
		f.noteDominant(suspects)
		f.noteWildTargets(targets.Values)
	}
	return status, err
}
