package scale

import (
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// Standardizer is a conditioner, an imputer and a scaler for the same columns. Its methods give what
// the three stages would give one after another, in fewer passes over the rows.
type Standardizer struct {
	Conditioner *Conditioner
	Imputer     *Imputer
	Scaler      *Scaler
	// Output describes the standardised rows.
	Output *learn.Input
}

// Layout says what the columns of the rows hold.
type Layout struct {
	// Numeric is the number of measurements, which come first. Each of the Indicators after them is 0 or
	// 1, or NaN for an unknown category.
	Numeric, Indicators int
	// Robust asks that no cell or row should have a large pull on the model.
	Robust bool
}

// New returns the stages for rows of cols computed values.
func New(cols int, options *option.Set) *Standardizer {
	return ForLayout(Layout{Numeric: cols}, options)
}

// ForLayout returns the stages for a user's rows.
func ForLayout(layout Layout, options *option.Set) *Standardizer {
	cols := layout.Numeric + layout.Indicators
	m := newMoments(cols, options.ForgetRate())
	m.numeric = layout.Numeric
	s := &Standardizer{Conditioner: newConditioner(cols, layout.Numeric), Imputer: &Imputer{m}}
	s.Scaler = newScaler(options, s.Conditioner, m)
	s.Output = &learn.Input{Cols: cols, Counter: &m.Counter, Statistics: s.Scaler, Stages: s.Stages()}
	return s
}

// Stages lists the stages in their order.
func (s *Standardizer) Stages() learn.Chain { return learn.Chain{s.Conditioner, s.Imputer, s.Scaler} }

// AddIndicator appends an indicator column that was 0 in every row so far.
func (s *Standardizer) AddIndicator() {
	s.Output.Cols++
	s.Conditioner.addIndicator()
	s.Scaler.addIndicator()
}

// widen pads each of the vectors with zeros to cols values.
func widen(cols int, vectors ...*[]float32) {
	for _, vector := range vectors {
		wider := simd.NewVector(cols)
		copy(wider, *vector)
		*vector = wider
	}
}

// TryApply makes dst the standardised rows of b in one pass. It reports false if some value needs the
// imputer, or is an error.
func (s *Standardizer) TryApply(dst *simd.Matrix, b *data.Batch) bool {
	c := s.Conditioner
	src, stride, origin := b.Float32, c.cols, c.origin32
	if src == nil || origin == nil { // the common case is spared the call
		src, stride, origin = c.source(b)
	}
	return simd.Standardize(dst.Resize(b.Rows, c.cols), src, stride, origin, s.Scaler.mean, s.Scaler.gain) <= MaxStandard
}

// TryUpdate is TryApply for a row of a stream. When it reports false, nothing has been learned.
func (s *Standardizer) TryUpdate(dst *simd.Matrix, row *data.Batch) bool {
	if !(s.Conditioner.Read(dst, row) <= s.Scaler.updateBound()) {
		return false
	}
	s.Scaler.update(dst)
	return true
}

// Gather conditions the rows of b into x, from row first on, and sums them for the imputer's Fit in the
// same pass. It calls gap for each cell of b that gives no usable number, and stops at an error.
func (s *Standardizer) Gather(x *simd.Matrix, first int, b *data.Batch, gap func(row, col int) error) error {
	for from := 0; from < b.Rows; from += sumRows {
		to := min(from+sumRows, b.Rows)
		rows := b.Slice(from, to)
		src, stride, origin := s.Conditioner.source(&rows)
		for _, at := range s.Scaler.moments.add(x.Slice(first+from, first+to), src, stride, origin) {
			if err := gap(int(at)/x.Stride-first, int(at)%x.Stride); err != nil {
				return err
			}
		}
	}
	return nil
}

// Mean returns the running mean of each column, at its true size.
func (s *Standardizer) Mean() []float64 {
	c, m := s.Conditioner, s.Scaler.moments
	mean := make([]float64, m.cols)
	for j := range mean {
		mean[j] = c.origin[j] + (float64(m.mean[j])+float64(m.meanRest[j]))/c.factor
	}
	return mean
}
