package scale

import (
	"math"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// Standardizer is a conditioner, a limiter, an imputer and a scaler for the same columns. Its methods give
// what the four stages would give one after another, in fewer passes over the rows.
type Standardizer struct {
	Conditioner *Conditioner
	Limiter     *Limiter
	Imputer     *Imputer
	Scaler      *Scaler
	// Output describes the standardised rows.
	Output *learn.Input

	idle     idleColumns
	expanded simd.Matrix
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
func New(cols int, options *option.Set) *Standardizer { return newStandardizer(cols, cols, options) }

// ForLayout returns the stages for a user's rows.
func ForLayout(layout Layout, options *option.Set) *Standardizer {
	s := newStandardizer(layout.Numeric+layout.Indicators, layout.Numeric, options)
	if options.Scale == None {
		return s
	}
	s.Scaler.ignoresRounding = true
	if layout.Robust {
		s.Conditioner.wary = true
		s.Scaler.setBound(minBound)
		s.Output.Expand = s.expand
		s.Output.Bound = func() float32 { return s.Scaler.passable }
	}
	return s
}

func newStandardizer(cols, numeric int, options *option.Set) *Standardizer {
	m := newMoments(cols, options.ForgetRate())
	m.numeric = numeric
	s := &Standardizer{Conditioner: newConditioner(cols, numeric), Limiter: &Limiter{cols: cols}, Imputer: &Imputer{m}}
	s.Scaler = newScaler(options, s.Conditioner, m)
	s.Scaler.limiter = s.Limiter
	s.Output = &learn.Input{Cols: cols, Counter: &m.Counter, Statistics: s.Scaler, Stages: s.Stages()}
	return s
}

// Stages lists the stages that all rows need, in their order. A user's rows also need the Limiter.
func (s *Standardizer) Stages() learn.Chain { return learn.Chain{s.Conditioner, s.Imputer, s.Scaler} }

// Serialize saves or loads the stages of a user's rows.
func (s *Standardizer) Serialize(a *archive.Archive) {
	c, scaler := s.Conditioner, s.Scaler
	s.Output.Stages.Serialize(a)
	s.Limiter.Serialize(a)
	a.Int32s("frame.awaited", &c.awaited, archive.Any)
	a.Float64("frame.bound", &scaler.bound)
	a.Vector("frame.centre", &scaler.moments.centre, c.cols)
	a.Int("frame.new_class_rows", &scaler.newcomer.rowsLeft)
	a.Int("frame.new_class_column", &scaler.newcomer.farCol)
	scaler.serializeWatches(a)
	if !a.Loading() {
		return
	}
	scaler.moments.invertRadii()
	for _, j := range c.awaited {
		a.Require(j >= 0 && int(j) < c.numeric, "frame.awaited")
	}
	a.Require(scaler.bound == 0 || minBound <= scaler.bound && scaler.bound <= MaxStandard, "frame.bound")
	scaler.setBound(scaler.bound)
	scaler.listConstant()
}

// NeedsOrigin reports whether a stream has had no value yet in some column.
func (s *Standardizer) NeedsOrigin() bool {
	return s.Output.Count == 0 || len(s.Conditioner.awaited) > 0
}

// TakeOrigin takes from a stream's row the origins that are still needed.
func (s *Standardizer) TakeOrigin(row *data.Batch) {
	if s.Output.Count == 0 {
		s.Conditioner.startStream(row)
	} else if !s.Conditioner.completeOrigin(row) {
		return
	}
	s.Scaler.listConstant()
}

// CanAddIndicator reports false for data of so extreme a size that float32 cannot hold a 1 beside it.
func (s *Standardizer) CanAddIndicator() bool { return s.Conditioner.factor == 1 }

// AddIndicator appends an indicator column that was 0 in every row so far.
func (s *Standardizer) AddIndicator() {
	s.Output.Cols++
	s.Conditioner.addIndicator()
	s.Limiter.addIndicator()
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

// TryApply makes dst the standardised rows of b, in one pass unless a column is tamed. It reports false if some value needs the
// imputer, or is an error.
func (s *Standardizer) TryApply(dst *simd.Matrix, b *data.Batch) bool {
	c, scaler := s.Conditioner, s.Scaler
	if s.Limiter.width != nil {
		if !(c.Read(dst, b) <= MaxDeviation) {
			return false
		}
		s.Limiter.limit(dst)
		return scaler.compress(dst, simd.Standardize(dst, dst.Data, dst.Stride, c.zeros, scaler.mean, scaler.gain))
	}
	src, stride, origin := b.Float32, c.cols, c.origin32
	if src == nil || origin == nil { // the common case is spared the call
		src, stride, origin = c.source(b)
	}
	maxAbs := simd.Standardize(dst.Resize(b.Rows, c.cols), src, stride, origin, scaler.mean, scaler.gain)
	return maxAbs <= scaler.passable || scaler.compress(dst, maxAbs)
}

// TryUpdate is TryApply for a row of a stream. When it reports false, nothing has been learned.
func (s *Standardizer) TryUpdate(dst *simd.Matrix, row *data.Batch) bool {
	if !(s.Conditioner.Read(dst, row) <= s.Scaler.updateBound()) {
		return false
	}
	s.Limiter.limit(dst)
	s.Scaler.update(dst)
	s.Scaler.endRow()
	return true
}

// Gather conditions the rows of b into x, from row first on, and sums them for the imputer's Fit in the
// same pass. It calls gap for each cell of b that gives no usable number, and stops at an error. If b
// lacks the indicators, they are in x already.
func (s *Standardizer) Gather(x *simd.Matrix, first int, b *data.Batch, gap func(row, col int) error) error {
	for from := 0; from < b.Rows; from += sumRows {
		to := min(from+sumRows, b.Rows)
		rows := b.Slice(from, to)
		block := x.Slice(first+from, first+to)
		src, stride, origin := s.Conditioner.sourceFor(block, &rows)
		for _, at := range s.Scaler.moments.add(block, src, stride, origin) {
			if err := gap(int(at)/x.Stride-first, int(at)%x.Stride); err != nil {
				return err
			}
		}
	}
	return nil
}

// Mean returns the running mean of each column, at its true size.
func (s *Standardizer) Mean() []float64 {
	mean := make([]float64, s.Scaler.moments.cols)
	s.MeanInto(mean)
	return mean
}

// MeanInto is Mean into the caller's memory.
func (s *Standardizer) MeanInto(mean []float64) {
	m := s.Scaler.moments
	for j := range mean {
		mean[j] = s.Conditioner.restore(s.Limiter.unlimit(m.exactMean(j), j), j)
	}
}

// expand is as in learn.Input.
func (s *Standardizer) expand(z *simd.Matrix) *simd.Matrix {
	copy(s.expanded.Resize(z.Rows, z.Cols).Data, z.Data)
	z = &s.expanded
	for j, gain := range s.Scaler.gain[:z.Cols] {
		if gain == 0 {
			continue
		}
		mean := float64(s.Scaler.mean[j])
		for i := range z.Rows {
			value := s.Scaler.unbound(z.At(i, j))
			limited := mean + value/float64(gain)
			value += float64((s.Limiter.unlimit(limited, j) - limited) * float64(gain))
			z.Set(i, j, float32(min(max(value, -math.MaxFloat32), math.MaxFloat32)))
		}
	}
	return z
}
