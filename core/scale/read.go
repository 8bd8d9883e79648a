package scale

import (
	"fmt"
	"math"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/simd"
)

// maxStandard bounds a standardised value, so that sums of its squares stay within float32.
const maxStandard = 0x1p50

// Standardize makes dst the standardised rows of b.
func (f *Frame) Standardize(dst *simd.Matrix, b *data.Batch) error {
	return f.read(dst.Resize(b.Rows, f.Cols), b, f.mean, f.gain, maxStandard)
}

// StandardizeRows converts rows that an option gives in the user's units.
func (f *Frame) StandardizeRows(option string, rows [][]float64) (*simd.Matrix, error) {
	b, err := data.FromRows(rows)
	if err != nil || b.Cols != f.Cols {
		return nil, fault.New(fault.Option, "the rows of option %s have %d values, but the data has %d columns", option, b.Cols, f.Cols)
	}
	z := new(simd.Matrix)
	if err := f.Standardize(z, &b); err != nil {
		return nil, fault.New(fault.Option, "option %s: %v", option, err)
	}
	return z, nil
}

// Plain makes dst the rows of b times a factor. It is for rows that are not in a frame's columns.
func Plain(dst *simd.Matrix, b *data.Batch, factor float64) error {
	dst.Resize(b.Rows, b.Cols)
	for i := range b.Rows {
		for j := range b.Cols {
			value := b.At(i, j) * factor
			if !(math.Abs(value) <= maxStandard) {
				return fault.New(fault.Input, "row %d, column %d is %g, which is no projection", b.First+i+1, j+1, b.At(i, j))
			}
			dst.Set(i, j, float32(value))
		}
	}
	return nil
}

// read sets dst to (x − mean) ∘ gain, and refuses magnitudes past bound. The kernel's one test for
// a bad value covers all the rows; only if it fails are they looked at singly.
func (f *Frame) read(dst *simd.Matrix, b *data.Batch, mean, gain []float32, bound float32) error {
	src, stride, origin := b.Float32, f.Cols, f.origin32
	if src == nil || origin == nil { // the common case is spared the call
		src, stride, origin = f.source(b)
	}
	if simd.Standardize(dst, src, stride, origin, mean, gain) <= bound {
		return nil
	}
	return f.mend(dst, b, mean, gain, bound)
}

// mend fills the gaps in what read made of b, or names the first cell that is no gap.
func (f *Frame) mend(dst *simd.Matrix, b *data.Batch, mean, gain []float32, bound float32) error {
	for i := range b.Rows {
		z := dst.Row(i)
		for j, value := range z[:f.Cols] {
			if -bound <= value && value <= bound {
				continue
			}
			if err := f.refuse(b, i, j); err != nil {
				return err
			}
			if f.Count == 0 {
				return fault.New(fault.Input, "row %d, %s is missing, and there is no mean yet to fill it with", b.First+i+1, columnName(b.Columns, j))
			}
			z[j] = (f.high[j] - mean[j]) * gain[j]
		}
	}
	return nil
}

// source returns float32 rows, their stride, and the origin still to subtract from them to give x.
func (f *Frame) source(b *data.Batch) (src []float32, stride int, origin []float32) {
	if b.Float64 == nil && f.origin32 != nil {
		return b.Float32, f.Cols, f.origin32
	}
	x, wide := f.narrow.Resize(b.Rows, f.Cols), b.Float64
	if wide == nil {
		if len(f.wide) < len(b.Float32) {
			f.wide = simd.Make[float64](len(b.Float32))
		}
		all := simd.AsRow(b.Float32, len(b.Float32))
		wide = f.wide
		simd.Widen(wide, &all, 1)
	}
	simd.Narrow(x, wide, f.origin, f.unit)
	return x.Data, x.Stride, f.zeros
}

// refuse explains why a cell gave no usable number, or returns nil if it is a gap to fill.
func (f *Frame) refuse(b *data.Batch, i, j int) error {
	value, missing := b.At(i, j), f.options.Missing
	if math.IsNaN(value) && (missing == "mean" || missing == "" && b.Table) {
		return nil
	}
	cell := fmt.Sprintf("row %d, %s", b.First+i+1, columnName(b.Columns, j))
	switch {
	case math.IsNaN(value) && b.Table:
		return fault.New(fault.Input, "%s is empty, and option missing is error", cell)
	case math.IsNaN(value):
		return fault.New(fault.Input, "%s is NaN: set option missing to mean to fill in such gaps", cell)
	case math.IsInf(value, 0):
		return fault.New(fault.Input, "%s is infinite", cell)
	}
	return fault.New(fault.Input, "%s is %g, too far from the other values to compute with", cell, value)
}

func columnName(columns []string, j int) string {
	if columns != nil {
		return fmt.Sprintf("column %q", columns[j])
	}
	return fmt.Sprintf("column %d", j+1)
}
