package core

import (
	"sort"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/pipeline"
	"github.com/hebb-ml/hebb/core/schema"
	"github.com/hebb-ml/hebb/core/simd"
)

// gatherer encodes the labelled rows of a fit into the buffer of a new state.
type gatherer struct {
	model   *Model
	state   *state
	buffer  *pipeline.FitBuffer
	rows    int
	labels  []Label
	targets learn.Targets
	runs    []labelledRun

	// Encoded rows are collected into blocks of a fixed size, so that the result does not depend on the columns
	// and rows that the source had besides. The indicators of the held rows are in the buffer already.
	held    int
	numbers []float64
}

// labelledRun says where a stretch of labelled rows starts, in the fit and in the table.
type labelledRun struct{ inFit, inTable int }

func newGatherer(m *Model, columns *schema.Schema, rows int) (*gatherer, error) {
	if err := checkFitSize(rows, columns.Width()); err != nil {
		return nil, err
	}
	s, err := m.newState(columns)
	if err != nil {
		return nil, err
	}
	g := &gatherer{model: m, state: s, buffer: s.Begin(rows), rows: rows}
	if m.regresses {
		g.targets.Values = simd.Make[float64](rows)[:0]
	} else if m.supervised {
		g.targets.Classes = simd.Make[int32](rows)[:0]
	}
	if m.supervised {
		g.buffer.RowNumber = g.rowNumber
	}
	return g, nil
}

// rowNumber is the number in the table of row i of the fit, which lacks the unlabelled rows.
func (g *gatherer) rowNumber(i int) int {
	run := g.runs[sort.Search(len(g.runs), func(k int) bool { return g.runs[k].inFit > i })-1]
	return run.inTable + i - run.inFit + 1
}

func checkFitSize(rows, cols int) error {
	if int64(rows)*int64(simd.Pad(cols)) > data.MaxValues {
		return fault.New(fault.Limit, "%d rows of %d columns are past the limit of %d values in one fit: use step", rows, cols, data.MaxValues)
	}
	return nil
}

func (g *gatherer) add(piece *Batch) error {
	encoder := g.state.encoder
	if err := encoder.Bind(piece); err != nil {
		return err
	}
	g.labels = piece.Classes
	for run := range g.model.labelledRuns(piece) {
		if g.model.supervised {
			g.addTargets(run)
		}
		if err := g.addRun(run); err != nil {
			return err
		}
	}
	return nil
}

func (g *gatherer) addTargets(run *Batch) {
	t := &g.targets
	g.runs = append(g.runs, labelledRun{len(t.Classes) + len(t.Values), run.First})
	if !g.model.regresses {
		t.Classes = append(t.Classes, run.Codes...)
		return
	}
	for i := range run.Rows {
		target, _ := run.Target(i)
		t.Values = append(t.Values, target)
	}
}

func (g *gatherer) addRun(run *Batch) error {
	encoder, width := g.state.encoder, g.state.Cols
	numeric := encoder.Numeric()
	for from := 0; from < run.Rows; {
		blockRows := min(rowsPerPiece(width), g.rows-g.buffer.Filled)
		if blockRows == 0 {
			return errRowsChanged
		}
		if run.Rows == blockRows && g.held == 0 && encoder.Unchanged() {
			return g.buffer.Add(run)
		}
		if g.numbers == nil {
			g.numbers = simd.Make[float64](blockRows * numeric)
		}
		rows := run.Slice(from, min(from+blockRows-g.held, run.Rows))
		from += rows.Rows
		numbers := g.numbers[g.held*numeric:][:rows.Rows*numeric]
		if err := encoder.EncodeApart(numbers, g.buffer.Blank(g.held, rows.Rows), &rows); err != nil {
			return err
		}
		g.held += rows.Rows
		if g.held == blockRows {
			encoded := encoder.Describe(g.numbers[:blockRows*numeric], blockRows, g.buffer.Filled, run.Table)
			g.held = 0
			if err := g.buffer.Add(&encoded); err != nil {
				return err
			}
		}
	}
	return nil
}
