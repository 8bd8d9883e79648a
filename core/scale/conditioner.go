// Package scale holds the stages that make any numbers fit to learn from.
//
// A value v becomes x = (v − origin)·factor in the Conditioner, which makes it safe in float32. The
// Imputer fills the gaps in x, and the Scaler gives z = (x − mean)·gain. A Standardizer holds the three,
// and runs them in one pass over rows that have no gaps.
package scale

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// MaxDeviation bounds x, so that the sum of a block of rows is finite.
const MaxDeviation = 0x1p118

// Conditioner is the stage that brings values into float32. Its origin lies among the values of each column,
// and is subtracted before narrowing, so a large offset costs no precision. Its factor is a power of
// two, and is 1 unless float32 could not hold the data.
type Conditioner struct {
	// InputUnit, if set, is the factor from the rows of Fit, Update and Apply to their true size.
	InputUnit func() float64

	cols     int
	numeric  int     // the columns before the indicators, whose origin is 0
	awaited  []int32 // the columns in which a stream has had only gaps, and which have no origin yet
	origin   []float64
	factor   float64
	wary     bool      // the layout is robust, so the origin must withstand several outliers
	ready    bool      // the origin has been chosen
	origin32 []float32 // nil unless float32 input gives the same x through it

	zeros, ones []float32
	wide        []float64   // float32 rows, where origin32 cannot serve
	narrow      simd.Matrix // x, for rows that are not read in place
	batch       data.Batch
}

func newConditioner(cols, numeric int) *Conditioner {
	return &Conditioner{cols: cols, numeric: numeric, factor: 1, origin: simd.Make[float64](cols), zeros: simd.NewVector(cols), ones: simd.Ones(cols)}
}

func (c *Conditioner) addIndicator() {
	c.cols++
	c.origin = append(c.origin, 0)
	c.zeros = simd.NewVector(c.cols)
	c.ones = simd.Ones(c.cols)
	if c.ready {
		c.narrowOrigin()
	}
}

// Read makes dst the conditioned rows of b. It returns the largest magnitude among them, or NaN.
func (c *Conditioner) Read(dst *simd.Matrix, b *data.Batch) float32 {
	src, stride, origin := c.source(b)
	return simd.Standardize(dst.Resize(b.Rows, c.cols), src, stride, origin, c.zeros, c.ones)
}

// source returns float32 rows, their stride, and the origin still to subtract from them to give x.
func (c *Conditioner) source(b *data.Batch) (src []float32, stride int, origin []float32) {
	if b.Float64 == nil && c.origin32 != nil {
		return b.Float32, c.cols, c.origin32
	}
	wide := b.Float64
	if wide == nil {
		all := simd.AsRow(b.Float32, len(b.Float32))
		wide = c.widen(&all, 1)
	}
	x := c.narrow.Resize(b.Rows, c.cols)
	simd.Narrow(x, wide, c.origin, c.factor)
	return x.Data, x.Stride, c.zeros
}

// sourceFor is source for the rows of a fit. If b lacks the indicators, its numbers join those in block.
func (c *Conditioner) sourceFor(block *simd.Matrix, b *data.Batch) (src []float32, stride int, origin []float32) {
	if b.Cols == c.cols {
		return c.source(b)
	}
	numbers := *block
	numbers.Cols = b.Cols
	simd.Narrow(&numbers, b.Float64, c.origin, c.factor)
	return block.Data, block.Stride, c.zeros
}

func (c *Conditioner) widen(x *simd.Matrix, unit float64) []float64 {
	size := x.Rows * x.Cols
	if len(c.wide) < size {
		c.wide = simd.Make[float64](size)
	}
	simd.Widen(c.wide, x, unit)
	return c.wide[:size]
}

// ChooseOrigin takes the origin and the factor from the first rows to arrive.
func (c *Conditioner) ChooseOrigin(b *data.Batch) {
	largest := 0.0
	for j := range c.numeric {
		c.origin[j] = c.typical(b, j)
		largest = max(largest, math.Abs(c.origin[j]))
	}
	c.factor = 1
	extreme := largest > 0x1p80 || largest < 0x1p-80 && largest > 0
	if extreme && c.numeric == c.cols { // indicators need a factor of 1
		c.factor = reciprocalPower(largest)
	}
	c.narrowOrigin()
}

// startStream takes the origin from the first row of a stream. completeOrigin sees to the row's gaps.
func (c *Conditioner) startStream(row *data.Batch) {
	c.ChooseOrigin(row)
	c.awaited = c.awaited[:0]
	for j := range c.numeric {
		if math.IsNaN(row.At(0, j)) {
			c.awaited = append(c.awaited, int32(j))
		}
	}
}

// completeOrigin makes a column's first value its origin. The gaps before it, which were filled with 0,
// then stand for that value.
func (c *Conditioner) completeOrigin(row *data.Batch) (changed bool) {
	stillAwaited := c.awaited[:0]
	for _, j := range c.awaited {
		if value := row.At(0, int(j)); math.IsNaN(value) {
			stillAwaited = append(stillAwaited, j)
		} else {
			c.origin[j] = value
		}
	}
	changed = len(stillAwaited) < len(c.awaited)
	c.awaited = stillAwaited
	if changed {
		c.narrowOrigin()
	}
	return changed
}

// typical returns the median of a few values from all over column j, which keeps an outlier from becoming the origin.
func (c *Conditioner) typical(b *data.Batch, j int) float64 {
	first, middle, last := b.At(0, j), b.At(b.Rows/2, j), b.At(b.Rows-1, j)
	median := max(min(first, middle), min(max(first, middle), last))
	if simd.Finite(median) && !c.wary {
		return median
	}
	const probes = 9
	values := make([]float64, 0, probes)
	for k := range probes {
		if value := b.At(simd.MulDiv(k, b.Rows, probes), j); simd.Finite(value) {
			values = append(values, value)
		}
	}
	if len(values) == 0 {
		return firstFinite(b, j)
	}
	slices.Sort(values)
	return values[len(values)/2]
}

// firstFinite returns the first finite value in column j, or 0.
func firstFinite(b *data.Batch, j int) float64 {
	for i := range b.Rows {
		if value := b.At(i, j); simd.Finite(value) {
			return value
		}
	}
	return 0
}

func (c *Conditioner) narrowOrigin() {
	c.ready = true
	if len(c.origin32) != len(c.zeros) {
		c.origin32 = simd.NewVector(c.cols)
	}
	for j, origin := range c.origin {
		c.origin32[j] = float32(origin)
		if float64(c.origin32[j]) != origin || c.factor != 1 {
			c.origin32 = nil
			return
		}
	}
}

// reciprocalPower returns the power of two that brings x into [½, 1).
func reciprocalPower(x float64) float64 {
	_, exponent := math.Frexp(x)
	return math.Ldexp(1, min(-exponent, 1000))
}

// Fit takes the origin from the first block of x, and conditions x in place.
func (c *Conditioner) Fit(x *simd.Matrix, run *learn.Run) (*simd.Matrix, error) {
	const blockRows = 64
	for from := 0; from < x.Rows; from += blockRows {
		block := x.Slice(from, min(from+blockRows, x.Rows))
		if _, err := c.Update(block); err != nil {
			return nil, err
		}
		run.AddWork(10 * len(block.Data))
	}
	return x, nil
}

// Update is Apply, after taking the origin from the first row.
func (c *Conditioner) Update(row *simd.Matrix) (*simd.Matrix, error) {
	if !c.ready {
		c.ChooseOrigin(c.atTrueSize(row))
	}
	return c.Apply(row)
}

// Apply conditions, in place, rows that an earlier stage has computed.
func (c *Conditioner) Apply(x *simd.Matrix) (*simd.Matrix, error) {
	var largest float32
	if c.origin32 != nil && c.inputUnit() == 1 {
		largest = simd.Standardize(x, x.Data, x.Stride, c.origin32, c.zeros, c.ones)
	} else {
		largest = c.Read(x, c.atTrueSize(x))
	}
	if !(largest <= MaxDeviation) {
		return nil, learn.ErrTooFar
	}
	return x, nil
}

func (c *Conditioner) inputUnit() float64 {
	if c.InputUnit == nil {
		return 1
	}
	return c.InputUnit()
}

// atTrueSize returns computed rows as float64, since float32 may not hold their true size.
func (c *Conditioner) atTrueSize(x *simd.Matrix) *data.Batch {
	c.batch = data.Batch{Rows: x.Rows, Cols: x.Cols, Float64: c.widen(x, c.inputUnit())}
	return &c.batch
}

// restore takes a conditioned value of column j back to its true size.
func (c *Conditioner) restore(x float64, j int) float64 { return c.origin[j] + x/c.factor }

// MapBack leads to the rows at their true size.
func (c *Conditioner) MapBack(m *learn.ColumnMap) {
	for j, origin := range c.origin {
		m.Prepend(j, origin, c.factor)
	}
}

// Serialize saves or loads the origin and the factor.
func (c *Conditioner) Serialize(a *archive.Archive) {
	a.Float64s("frame.origin", &c.origin, c.cols)
	a.Float64("frame.unit", &c.factor)
	a.Require(c.factor > 0, "frame.unit")
	if a.Loading() {
		c.narrowOrigin()
	}
}
