package featuremap

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/scale"
	"github.com/hebb-ml/hebb/core/simd"
)

// view is the features and their linear projection as one map: y = κ·coefficientsᵀ − offset.
type view struct {
	current              bool
	coefficients, offset simd.Matrix
	yUnit                float64
	y, work              simd.Matrix
}

func (f *features) look() {
	if f.current {
		return
	}
	work := f.work.Resize(1, f.basis.Cols)
	clear(work.Data)
	origin := f.learner.Project(f.standardize(work)).Values
	simd.Scale(f.offset.Resize(1, origin.Cols).Data, -1, origin.Data)
	simd.Scale(work.Resize(f.basis.Rows, f.basis.Cols).Data, float32(f.frame.InternalScale()), f.basis.Data)
	answer := f.unscaled(f.learner.Project(work))
	f.coefficients.Transpose(answer.Values)
	f.current, f.yUnit = true, answer.Unit
}

func (f *features) Project(z *simd.Matrix) learn.Answer {
	f.look()
	y := simd.MulT(&f.y, f.compare(z), &f.coefficients)
	simd.Center(y, f.offset.Data, f.signs, f.work.Resize(1, f.basis.Cols).Data)
	return learn.Answer{Values: y, Unit: f.yUnit}
}

// Score is the squared reconstruction error in feature space: within the features, and outside them.
func (f *features) Score(z *simd.Matrix) learn.Answer {
	within := f.score(f.lift(z))
	for i := range z.Rows {
		within.Values.Set(i, 0, float32(float64(within.Values.At(i, 0))*within.Unit+f.missed(z, i)))
	}
	return learn.Answer{Values: within.Values, Unit: 1}
}

func (f *features) Projection() (cols, degree int) {
	f.look()
	return f.coefficients.Rows, 0
}

func (f *features) Reconstruct(*simd.Matrix) (*simd.Matrix, error) { return nil, errNoPreimage }

var errNoPreimage = lacks("reconstruct, since no row need have a given kernel projection")

func (f *features) Properties() []learn.Property {
	properties := []learn.Property{{Name: "components", Get: f.components}, {Name: "landmarks", Get: f.landmarkRows}}
	for _, property := range f.properties() {
		switch property.Name {
		case "explainedVariance":
			properties = append(properties, property)
		case "explainedVarianceRatio":
			properties = append(properties, learn.Property{Name: property.Name, Get: func() learn.Values {
				ratios := property.Get()
				for i := range ratios.Data {
					ratios.Data[i] *= f.held()
				}
				return ratios
			}})
		}
	}
	return properties
}

// components gives each component's weight on each landmark.
func (f *features) components() learn.Values {
	f.look()
	weights := f.coefficients.Clone()
	simd.ScaleRows(weights, f.signs)
	return learn.Table(weights, f.yUnit)
}

func (f *features) landmarkRows() learn.Values {
	z := f.landmarks.Clone()
	for i := range z.Rows {
		for j := range z.Cols {
			z.Set(i, j, z.At(i, j)/f.gain[j]+f.origin[j])
		}
	}
	values := learn.Table(z, 1)
	scale.Restore(f.Input, values.Data, z)
	return values
}
