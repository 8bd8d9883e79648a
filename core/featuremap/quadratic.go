package featuremap

import (
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/scale"
	"github.com/hebb-ml/hebb/core/simd"
)

// maxQuadraticCols is the widest row that degree 2 takes. It becomes 33152 features.
const maxQuadraticCols = 256

// quadratic is a layer of higher-order units (H 3.3.22): any rule, fed xᵢ and then xᵢxⱼ for i ≤ j.
type quadratic struct {
	inner
	source   *learn.Input
	features simd.Matrix
	products []float32
}

func newQuadratic(s learn.Setup, linear Maker) (learn.Learner, error) {
	d := s.Input.Cols
	if d > maxQuadraticCols {
		return nil, fault.New(fault.Limit, "degree 2 without a kernel has a limit of %d columns, and the rows have %d: use kernel polynomial", maxQuadraticCols, d)
	}
	in, err := newInner(s.Options, d*(d+3)/2, linear)
	return &quadratic{inner: in, source: s.Input, products: simd.NewVector(d)}, err
}

// lift returns the features. Columns and products differ in unit, and the larger kind stays near 1.
func (q *quadratic) lift(z *simd.Matrix) *simd.Matrix {
	zoom, d := q.source.InternalScale(), z.Cols
	q.unit = 1 / (zoom * min(zoom, 1))
	q.features.Resize(z.Rows, q.frame.Cols)
	for r := range z.Rows {
		x, out := z.Row(r), q.features.Row(r)
		simd.Scale(q.products, float32(min(zoom, 1)), x)
		out = out[copy(out, q.products[:d]):]
		for i, value := range x[:d] {
			simd.Scale(q.products, value*float32(min(1/zoom, 1)), x)
			out = out[copy(out, q.products[i:d]):]
		}
	}
	return &q.features
}

func (q *quadratic) Train(x *simd.Matrix, _ []int32, run *learn.Run) (learn.Status, error) {
	features, err := q.fill(x, q.lift, 50*q.frame.Cols, run)
	if err != nil {
		return "", err
	}
	return q.train(features, run)
}

func (q *quadratic) Step(z []float32, _ int) error {
	row := simd.AsRow(z, q.source.Cols)
	return q.step(q.lift(&row))
}

func (q *quadratic) CannotFail() bool { return false }

func (q *quadratic) Project(z *simd.Matrix) learn.Answer {
	return q.unscaled(q.learner.Project(q.standardize(q.lift(z))))
}

func (q *quadratic) Score(z *simd.Matrix) learn.Answer { return q.score(q.lift(z)) }

// Projection has the degree of the larger kind of feature, which keeps a projection within float32.
func (q *quadratic) Projection() (cols, degree int) {
	cols, degree = q.learner.(learn.Reconstructor).Projection()
	if q.source.InternalScale() < 1 {
		degree *= 2
	}
	return cols, degree
}

// Reconstruct keeps the columns of the reconstructed features, and drops the products.
func (q *quadratic) Reconstruct(y *simd.Matrix) (*simd.Matrix, error) {
	linear := q.learner.(learn.Reconstructor)
	zoom := q.source.InternalScale()
	_, degree := linear.Projection()
	for range degree {
		simd.Scale(y.Data, float32(q.frame.InternalScale()/(zoom*min(zoom, 1))), y.Data)
	}
	features, err := linear.Reconstruct(y)
	if err != nil {
		return nil, err
	}
	wide, z := q.widened(y.Rows*features.Cols), q.features.Resize(y.Rows, q.source.Cols)
	scale.Restore(q.frame, wide, features)
	for i := range z.Rows {
		for j := range z.Cols {
			z.Set(i, j, float32(wide[i*q.frame.Cols+j]*zoom))
		}
	}
	return z, nil
}

func (q *quadratic) Properties() []learn.Property { return q.properties() }

func (q *quadratic) Serialize(a *archive.Archive) { q.serialize(a) }
