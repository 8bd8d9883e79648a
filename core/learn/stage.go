package learn

import (
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// Stage is a transform that comes before the learner, and is saved with it. A new one receives Fit,
// Update or a loading Serialize first. It may overwrite the rows that it is given, and the rows that
// it returns are valid until its next call.
type Stage interface {
	// Fit learns from all the rows of a fit, and returns them transformed.
	Fit(x *simd.Matrix, run *Run) (*simd.Matrix, error)
	// Update learns from one row of a stream, and returns it transformed.
	Update(row *simd.Matrix) (*simd.Matrix, error)
	// Apply transforms rows, and learns nothing.
	Apply(x *simd.Matrix) (*simd.Matrix, error)
	// MapBack turns a map from the stage's outputs into a map from its inputs.
	MapBack(m *ColumnMap)
	// Serialize saves or loads all the state.
	Serialize(a *archive.Archive)
}

// Reporter is a stage or a learner that sets some options from the data. Those values are its own
// state: it saves them itself, and never writes them into the options that it was given.
type Reporter interface {
	// Report writes those values into a copy of the options, for Info.
	Report(options *option.Set)
}

// Report calls Report on a stage or a learner, if it is a Reporter.
func Report(part any, options *option.Set) {
	if reporter, ok := part.(Reporter); ok {
		reporter.Report(options)
	}
}

// ErrTooFar is the error for features that have left the range of float32.
var ErrTooFar = fault.New(fault.Input, "a row is too far from the others to compute its features")

// CellError says that a stage cannot use one of the values that it was given. Where that value is a
// cell of the user's, the pipeline names it. Elsewhere this error stands for ErrTooFar.
type CellError struct{ Row, Col int }

func (CellError) Error() string { return ErrTooFar.Error() }

// Unwrap returns ErrTooFar.
func (CellError) Unwrap() error { return ErrTooFar }

// Chain is stages that run one after another. It is a Stage itself.
type Chain []Stage

// Fit fits each stage to the outputs of the one before it.
func (c Chain) Fit(x *simd.Matrix, run *Run) (_ *simd.Matrix, err error) {
	for _, stage := range c {
		if x, err = stage.Fit(x, run); err != nil {
			return nil, err
		}
	}
	return x, nil
}

// Update passes a row of a stream through the stages.
func (c Chain) Update(row *simd.Matrix) (_ *simd.Matrix, err error) {
	for _, stage := range c {
		if row, err = stage.Update(row); err != nil {
			return nil, err
		}
	}
	return row, nil
}

// Apply passes rows through the stages.
func (c Chain) Apply(x *simd.Matrix) (_ *simd.Matrix, err error) {
	for _, stage := range c {
		if x, err = stage.Apply(x); err != nil {
			return nil, err
		}
	}
	return x, nil
}

// MapBack goes through the stages from the last to the first.
func (c Chain) MapBack(m *ColumnMap) {
	for i := len(c) - 1; i >= 0; i-- {
		c[i].MapBack(m)
	}
}

// Serialize saves or loads every stage.
func (c Chain) Serialize(a *archive.Archive) {
	for _, stage := range c {
		stage.Serialize(a)
	}
}

// Report collects what the stages have set from the data.
func (c Chain) Report(options *option.Set) {
	for _, stage := range c {
		Report(stage, options)
	}
}
