package core

import (
	"math/bits"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/schema"
	"github.com/hebb-ml/hebb/internal/abi"
)

// rowsPerPiece is the number of rows that are worked on at a time: a power of two, so many that they
// stay in the cache as float64.
func rowsPerPiece(cols int) int {
	rows := abi.PieceBytes / 8 / cols
	return max(8, 1<<bits.Len(uint(rows))/2)
}

// feeder takes in the rows of a fit.
//
// The columns of a table can be judged only by all its rows, so a table takes two passes: one for the
// survey, and one to encode it. While it looks like plain numbers it is also gathered during the first
// pass, and if it stays so, that pass is the only one.
type feeder struct {
	model      *Model
	rows, cols int
	pieceRows  int
	fed        int // rows of the present pass

	survey   *schema.Survey // nil for a bare array, and in the second pass
	gatherer *gatherer      // nil while the rows are only surveyed
	lesson   *lesson        // takes the place of both for a signal, which comes in one piece
	notes    data.Notes
}

func (f *feeder) done() bool { return f.fed == f.rows }

// add takes the next piece, and reports whether all the rows are wanted again.
func (f *feeder) add(piece *Batch) (again bool, err error) {
	if err := f.check(piece); err != nil {
		return false, err
	}
	if f.model.options.Signal() {
		f.fed = piece.Rows
		return false, f.addSignal(piece)
	}
	if f.fed == 0 && f.gatherer == nil {
		if err := f.start(piece); err != nil {
			return false, err
		}
	}
	isFirst := f.fed == 0
	f.fed += piece.Rows
	if f.survey == nil {
		return false, f.gatherer.add(piece)
	}
	for run := range f.model.labelledRuns(piece) {
		f.survey.Add(run)
	}
	switch {
	case f.done():
		return f.endSurvey(piece)
	case f.survey.Rows() < f.fed:
		f.gatherer = nil
	case isFirst && !piece.HasWords():
		f.guessPlain()
	}
	if f.gatherer != nil && f.gatherer.add(piece) != nil {
		f.gatherer = nil // the cell at fault may be in a column that is left out, and if not, the second pass names it
	}
	return false, nil
}

func (f *feeder) check(piece *Batch) error {
	if err := piece.Check(); err != nil {
		return err
	}
	if want := min(f.pieceRows, f.rows-f.fed); piece.Rows != want || piece.Cols != f.cols {
		return fault.New(fault.Shape, "the next piece must be %d rows of %d, not %d of %d", want, f.cols, piece.Rows, piece.Cols)
	}
	if err := f.model.checkGroups(piece); err != nil {
		return err
	}
	return f.model.checkLabels(piece, len(piece.Classes))
}

func (f *feeder) start(piece *Batch) (err error) {
	if schema.NeedsSurvey(piece) {
		f.survey, err = schema.NewSurvey(piece, f.model.policy())
	} else {
		f.gatherer, err = newGatherer(f.model, schema.Plain(f.cols, piece.Columns), f.rows)
	}
	return err
}

// guessPlain starts to gather the rows if those so far are plain numbers. Any error will come again.
func (f *feeder) guessPlain() {
	if s, _, err := f.survey.Schema(); err == nil && f.usesAsIs(s) {
		f.gatherer, _ = newGatherer(f.model, s, f.rows)
	}
}

func (f *feeder) usesAsIs(s *schema.Schema) bool { return s.IsPlain() && s.Cols == f.cols }

// endSurvey judges the columns once the last piece of the first pass has come.
func (f *feeder) endSurvey(last *Batch) (again bool, err error) {
	rows := f.survey.Rows()
	if rows == 0 {
		return false, fault.New(fault.Label, "no row has a label")
	}
	s, notes, err := f.survey.Schema()
	if err != nil {
		return false, err
	}
	f.survey = nil
	f.notes = notes
	if rows < f.rows {
		f.notes.Add(data.NoteUnlabelled, "", "left out %d of the %d rows, because they have no label", f.rows-rows, f.rows)
	}
	if f.gatherer == nil || rows < f.rows || !f.usesAsIs(s) {
		f.gatherer = nil // so that its memory can serve the new one
		if f.gatherer, err = newGatherer(f.model, s, rows); err != nil {
			return false, err
		}
		if last.Rows < f.rows {
			f.fed = 0
			return true, nil
		}
	}
	return false, f.gatherer.add(last)
}
