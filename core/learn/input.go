package learn

import (
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/simd"
)

// WarmUpRows is how long a stream may revise what it sets from the data. It is a power of two.
const WarmUpRows = 512

// Counter counts the rows of a fit and of the stream that follows it.
type Counter struct {
	Count      int64
	ForgetRate float64
}

// Alpha is the weight of the latest row in a running mean: 1/n, but no less than the forget rate.
func (c *Counter) Alpha() float64 {
	alpha := 1 / float64(c.Count)
	if alpha < c.ForgetRate {
		return c.ForgetRate
	}
	return alpha
}

// Statistics is what the scaler knows of the rows that it puts out.
type Statistics interface {
	// Variance is the total variance of the rows, divided by n.
	Variance() float64
	// Variances returns the variance of each column, padded. In a stream they are kept up only for a
	// Follower, or where option scale is not none.
	Variances() []float32
	// Gain returns the padded factors that the scaler applies to the columns at present. They must not be changed.
	Gain() []float32
	// Uniform reports whether all columns are scaled by one factor.
	Uniform() bool
	// InternalScale is the size of the rows over the size that option scale gives them. Unscaled data is
	// brought near 1 by a power of two, which keeps its squares and cubes within float32 and changes no
	// digit. Only an option that is stated in the data's units needs this; answers give their Degree.
	InternalScale() float64
}

// Follower is a learner that holds points in standardised units. For it the scaler is updated at
// intervals, and calls Rescale each time.
type Follower interface {
	// Rescale is told that what was z is now z ∘ ratio + shift. The ratio is 0 for a column that was constant.
	Rescale(ratio, shift []float32)
}

// Input describes the standardised rows that a learner sees.
type Input struct {
	Cols int
	*Counter
	Statistics
	// Stages is what has standardised the rows.
	Stages Stage
	// Standardize passes rows in the user's units through those stages.
	Standardize func(b *data.Batch) (*simd.Matrix, error)
	// Expand, if set, returns standardised rows as they would be if no far value were compressed. They are valid
	// until its next call.
	Expand func(z *simd.Matrix) *simd.Matrix
	// Bound comes with Expand. It returns a magnitude somewhat beyond that of every value learned.
	Bound func() float32
}

func (in *Input) columnMap() *ColumnMap {
	m := new(ColumnMap).Reset(in.Cols)
	in.Stages.MapBack(m)
	return m
}

// Gains returns the factor that takes each column from the user's units to standardised ones. It is 0
// for a constant column under standard scaling.
func (in *Input) Gains() []float64 { return in.columnMap().Gain }

// Scales returns the factor that option scale applies to each column.
func (in *Input) Scales() []float64 {
	scales := in.Gains()
	in.removeInternalScale(scales, 1)
	return scales
}

// Restore converts standardised rows to the user's units.
func (in *Input) Restore(z *simd.Matrix) []float64 {
	if in.Expand != nil {
		z = in.Expand(z)
	}
	m := in.columnMap()
	values := simd.Make[float64](z.Rows * m.Cols())
	Restore(m, values, z)
	return values
}

// StandardizeRows converts rows that an option gives in the user's units.
func (in *Input) StandardizeRows(option string, rows [][]float64) (*simd.Matrix, error) {
	b, err := data.FromRows(rows)
	if err != nil || b.Cols != in.Cols {
		return nil, fault.New(fault.Option, "the rows of option %s have %d values, but the data has %d columns", option, b.Cols, in.Cols)
	}
	z, err := in.Standardize(&b)
	if err != nil {
		return nil, fault.New(fault.Option, "option %s: %v", option, err)
	}
	return z.Clone(), nil
}

// UnitOf returns the factor that takes the internal scale out of an answer of the given degree.
func (in *Input) UnitOf(degree int) float64 {
	unit := 1.0
	for range degree {
		unit /= in.InternalScale()
	}
	return unit
}

// Resolve returns a property whose values are free of the internal scale.
func (in *Input) Resolve(property Property) Property {
	return Property{Name: property.Name, Get: func() Values {
		values := property.Get()
		in.removeInternalScale(values.Data, property.Degree)
		return values
	}}
}

func (in *Input) removeInternalScale(values []float64, degree int) {
	scale := in.InternalScale()
	for range degree {
		for i := range values {
			values[i] /= scale
		}
	}
}
