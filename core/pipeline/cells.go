package pipeline

import (
	"errors"
	"fmt"
	"math"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/scale"
	"github.com/hebb-ml/hebb/core/simd"
)

// checkCells refuses the first cell of b that gave no usable number in x and is not a gap to fill.
func (p *Pipeline) checkCells(b *data.Batch, x *simd.Matrix) error {
	for at, value := range x.Data {
		if -scale.MaxDeviation <= value && value <= scale.MaxDeviation {
			continue
		}
		if err := p.checkGap(b, at/x.Stride, at%x.Stride); err != nil {
			return err
		}
	}
	return nil
}

// checkGap explains why a cell gave no usable number, or returns nil if it is a gap to fill.
func (p *Pipeline) checkGap(b *data.Batch, i, j int) error {
	value, missing := b.At(i, j), p.options.Missing
	switch {
	case p.OfSignal:
		return FarSignal(b.First + i)
	case math.IsInf(value, 0):
		return fault.New(fault.Input, "%s is infinite", cellName(b, i, j))
	case !math.IsNaN(value):
		return p.tooFar(b, i, j)
	case j >= p.layout.Numeric: // an unknown category
		return nil
	case missing == "mean" || missing == "" && b.Table:
		return nil
	case b.Table:
		return fault.New(fault.Input, "%s is empty, and option missing is error", cellName(b, i, j))
	}
	return fault.New(fault.Input, "%s is NaN: set option missing to mean to fill in such gaps", cellName(b, i, j))
}

// nameCell words a stage's refusal of a cell of b. It passes on any other error.
func (p *Pipeline) nameCell(b *data.Batch, err error) error {
	if cell, ok := errors.AsType[learn.CellError](err); ok {
		return p.tooFar(b, cell.Row, cell.Col)
	}
	return err
}

func (p *Pipeline) tooFar(b *data.Batch, i, j int) error {
	if p.OfSignal {
		return FarSignal(b.First + i)
	}
	return fault.New(fault.Input, "%s is %g, too far from the other values to compute with", cellName(b, i, j), b.At(i, j))
}

// FarSignal is the error for the features of a signal that are too far from the others. It holds their row, from 0.
type FarSignal int

func (f FarSignal) Error() string {
	return fmt.Sprintf("the signal at row %d is too far from the others to compute with", int(f)+1)
}

func cellName(b *data.Batch, i, j int) string {
	return fmt.Sprintf("row %d, %s", b.First+i+1, columnName(b.Columns, j))
}

func columnName(columns []string, j int) string {
	if columns != nil {
		return fmt.Sprintf("column %q", columns[j])
	}
	return fmt.Sprintf("column %d", j+1)
}
