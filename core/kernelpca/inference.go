package kernelpca

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/monitor"
	"github.com/hebb-ml/hebb/core/simd"
)

// projection is the features, their centring and the linear learner as one map: y = κ·coefficientsᵀ − offset.
type projection struct {
	current              bool
	coefficients, offset simd.Matrix
	unit                 float64
	y, scratch           simd.Matrix
}

// currentProjection derives the map anew if the learner has changed.
func (f *featureSpace) currentProjection() *projection {
	p := &f.projection
	if p.current {
		return p
	}
	zero := p.scratch.Resize(1, f.nystrom.Cols())
	clear(zero.Data)
	origin := f.linear.Project(f.centre(zero)).Values
	simd.Scale(p.offset.Resize(1, origin.Cols).Data, -1, origin.Data)

	basis := &f.nystrom.Coefficients
	simd.Scale(p.scratch.Resize(basis.Rows, basis.Cols).Data, float32(1/f.centred.UnitOf(1)), basis.Data)
	answer := f.linear.Project(&p.scratch)
	p.coefficients.Transpose(answer.Values)
	p.unit = answer.Unit * f.centred.UnitOf(answer.Degree)
	p.current = true
	return p
}

// centre passes features through their stages. The model turns its panic into an error.
func (f *featureSpace) centre(features *simd.Matrix) *simd.Matrix {
	z, err := f.centring.Apply(features)
	if err != nil {
		panic(err)
	}
	return z
}

func (f *featureSpace) Project(z *simd.Matrix) learn.Answer {
	p := f.currentProjection()
	y := simd.MulT(&p.y, f.nystrom.KernelValues(z), &p.coefficients)
	simd.Center(y, p.offset.Data, f.signs, p.scratch.Resize(1, f.nystrom.Cols()).Data)
	return learn.Answer{Values: y, Unit: p.unit}
}

// Residual is the squared reconstruction error in feature space: within the features, and outside them.
func (f *featureSpace) Residual(z *simd.Matrix) learn.Answer {
	within := f.linear.(learn.Splitter).Residual(f.features(z))
	unit := within.Unit * f.centred.UnitOf(within.Degree)
	for i, outside := range f.residuals {
		within.Values.Set(i, 0, float32(float64(within.Values.At(i, 0))*unit+outside))
	}
	return learn.Answer{Values: within.Values, Unit: 1}
}

// features returns the centred features of some rows, and sets the residuals that lie outside them.
func (f *featureSpace) features(z *simd.Matrix) *simd.Matrix {
	features := f.nystrom.Features(z)
	f.residuals = f.residuals[:0]
	for i := range z.Rows {
		f.residuals = append(f.residuals, f.nystrom.Residual(i))
	}
	return f.centre(features)
}

// Split is that of the linear learner, with what lies outside the features.
func (f *featureSpace) Split(z *simd.Matrix, rough bool) *monitor.Split {
	s := f.linear.(learn.Splitter).Split(f.features(z), rough)
	unit := f.centred.UnitOf(2)
	for i := range f.residuals {
		f.residuals[i] /= unit
	}
	s.Outside = f.residuals
	s.OutsideVariance = max(0, f.nystrom.Outside) / unit
	return s
}

func (f *featureSpace) Properties() []learn.Property {
	properties := []learn.Property{{Name: "components", Get: f.components}, {Name: "landmarks", Get: f.landmarks}}
	for _, property := range f.linear.Properties() {
		switch property.Name {
		case "explainedVariance":
			properties = append(properties, f.centred.Resolve(property))
		case "explainedVarianceRatio":
			properties = append(properties, learn.Property{Name: property.Name, Get: func() learn.Values {
				ratios := property.Get()
				for i := range ratios.Data {
					ratios.Data[i] *= f.varianceHeld()
				}
				return ratios
			}})
		}
	}
	return properties
}

// components gives each component's weight on each landmark.
func (f *featureSpace) components() learn.Values {
	p := f.currentProjection()
	weights := p.coefficients.Clone()
	simd.ScaleRows(weights, f.signs)
	return learn.Table(weights, p.unit)
}

func (f *featureSpace) landmarks() learn.Values {
	z := f.nystrom.Landmarks()
	return learn.Values{Rows: z.Rows, Cols: z.Cols, Data: f.Input.Restore(z)}
}
