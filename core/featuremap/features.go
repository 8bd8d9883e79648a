package featuremap

import (
	"cmp"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/kernel"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	defaultLandmarks = 512
	// Landmarks that are a sample say little in their weakest directions, so only this many features
	// are kept: a least number, and so many for each component.
	sampledFeatures, featuresPerComponent = 192, 8
	// widening broadens the kernel for ica, so that it reaches the tails of a source beyond the landmarks.
	widening = 8
)

// features runs a linear learner on kernel features. With Sanger's rule that is the kernel Hebbian
// algorithm (L 4.2.1).
type features struct {
	inner
	learn.Setup
	span
	independent bool        // the linear learner is ica
	axes        simd.Matrix // whiten a row for the kernel, if there are any
	landmarks   simd.Matrix

	linear   Maker
	function *kernel.Function // its points are the landmarks, as it sees them
	outside  float64          // the mean squared distance of the rows from the features' span
	signs    []float32        // of the components

	// The kernel stays as it was when the landmarks were taken. However the frame has moved since,
	// (z − origin) ∘ gain is the row in the units of then.
	origin, gain []float32
	// A stream gathers rows until it has enough for landmarks. If choosing is 1, they also set gamma.
	gathered simd.Matrix
	choosing int64

	view
	row, white, values, lifted, unused simd.Matrix
}

func newFeatures(s learn.Setup, function *kernel.Function, linear Maker, kind string) *features {
	o := s.Options
	o.Landmarks = cmp.Or(o.Landmarks, max(defaultLandmarks, int(o.Components)))
	function.Flipped = o.Kernel == kernel.SemiInner
	f := &features{Setup: s, linear: linear, function: function, independent: kind == option.ICA}
	if whitens(kind, o) {
		f.axes.Resize(leadingAxes(s), s.Input.Cols)
	}
	if f.gathered.Resize(0, s.Input.Cols); o.Gamma == 0 {
		f.choosing = 1
	}
	return f
}

// settle takes the landmarks, and starts a linear learner on their features. Exact says that no
// other rows are expected.
func (f *features) settle(landmarks *simd.Matrix, exact bool, run *learn.Run) (err error) {
	k, most := int(f.Options.Components), landmarks.Rows
	var axes *simd.Matrix
	if f.landmarks = *landmarks; f.independent {
		axes, most = whiteAxes(landmarks, leadingAxes(f.Setup), f.Options, run), featuresPerComponent*k
		copy(f.axes.Data, axes.Data)
	} else if !exact && k > 0 && !f.function.Flipped {
		most = max(sampledFeatures, featuresPerComponent*k)
	}
	if err := f.tune(); err != nil {
		return err
	}
	if f.span = nystrom(f.function, max(k, 1), most, f.independent, run.AddWork); f.independent {
		f.anchor(simd.MulT(&f.white, landmarks, axes), k)
	}
	f.origin, f.gain, f.signs = simd.NewVector(landmarks.Cols), simd.Ones(landmarks.Cols), simd.Ones(f.basis.Cols)
	f.inner, err = newInner(f.Options, f.basis.Cols, f.linear)
	f.outside, f.current = 0, false
	return err
}

// tune gives the kernel its points, and sets gamma.
func (f *features) tune() error {
	points, size, zoom := &f.function.Points, 0.0, f.Input.InternalScale()
	*points = *f.seen(points, &f.landmarks)
	for i := range points.Rows {
		size += f.function.Size(points.Row(i)) / float64(points.Rows)
	}
	if f.axes.Rows > 0 {
		zoom = 1
	}
	if f.independent {
		size *= widening
	}
	err := f.function.Tune(f.choosing == 1, size, zoom)
	f.function.Prepare()
	return err
}

// seen returns rows as the kernel sees them: z itself, or its white form in dst.
func (f *features) seen(dst, z *simd.Matrix) *simd.Matrix {
	if f.axes.Rows == 0 {
		return z
	}
	return simd.MulT(dst, z, &f.axes)
}

// compare returns the kernel's values between the landmarks and rows, which it overwrites.
func (f *features) compare(z *simd.Matrix) *simd.Matrix {
	simd.Center(z, f.origin, f.gain, f.unused.Resize(1, z.Cols).Data)
	return f.function.Between(&f.values, f.seen(&f.white, z))
}

// lift returns the features of rows, which it overwrites.
func (f *features) lift(z *simd.Matrix) *simd.Matrix {
	return simd.Mul(&f.lifted, f.compare(z), &f.basis)
}

// missed is the squared length of what the features leave out of row i of the last lift.
func (f *features) missed(z *simd.Matrix, i int) float64 {
	if f.axes.Rows > 0 {
		z = &f.white
	}
	values, m, held := f.values.Row(i), float64(f.values.Cols), f.work.Resize(1, f.basis.Cols).Data
	whole := f.function.Self(z.Row(i)) - 2*float64(simd.Sum(values))/m + f.square
	if f.function.Flipped {
		whole = float64(simd.Dot(values, values)) / m
	}
	simd.Axpby(held, 1, f.lifted.Row(i), -1, f.centre)
	return max(0, whole-float64(simd.Dot(held, held)))
}

func (f *features) Train(x *simd.Matrix, _ []int32, run *learn.Run) (learn.Status, error) {
	o := f.Options
	picked := learn.Order(learn.Random(o, learn.LandmarkStream), x.Rows)[:min(o.Landmarks, x.Rows)]
	if err := f.settle(new(simd.Matrix).Gather(x, picked), len(picked) == x.Rows, run); err != nil {
		return "", err
	}
	f.choosing = 0
	lifted, err := f.fill(x, func(z *simd.Matrix) *simd.Matrix {
		f.lift(z)
		for i := range z.Rows {
			f.outside += f.missed(z, i) / float64(x.Rows)
		}
		return &f.lifted
	}, f.function.Flops()+2*len(f.basis.Data), run)
	if err != nil {
		return "", err
	}
	if o.Components < 1 { // a fraction is of all the variance, not of what the features hold
		f.options.Components = min(o.Components/f.held(), max(o.Components, 0.9999))
	}
	return f.train(lifted, run)
}

// held is the share of the variance in feature space that the features hold.
func (f *features) held() float64 {
	zoom := f.frame.InternalScale()
	variance := f.frame.Variance()/zoom/zoom + simd.Tiny
	return variance / (variance + f.outside)
}

func (f *features) CannotFail() bool {
	return f.gathered.Rows == 0 && f.function.Radial() && f.learner.CannotFail()
}

func (f *features) Serialize(a *archive.Archive) {
	cols, landmarks := f.Input.Cols, &f.landmarks
	a.Matrix("kernel.landmarks", landmarks, archive.Any, cols)
	if f.axes.Rows > 0 {
		a.Matrix("kernel.whitening", &f.axes, f.axes.Rows, cols)
	}
	a.Matrix("kernel.basis", &f.basis, landmarks.Rows, archive.Any)
	a.Matrix("kernel.gathered", &f.gathered, archive.Any, cols)
	a.Vector("kernel.origin", &f.origin, cols)
	a.Vector("kernel.gain", &f.gain, cols)
	a.Vector("kernel.signs", &f.signs, f.basis.Cols)
	a.Vector("kernel.centre", &f.centre, f.basis.Cols)
	a.Float64("kernel.square", &f.square)
	a.Float64("kernel.gamma", &f.function.Gamma)
	a.Float64("kernel.outside", &f.outside)
	a.Count("kernel.choosing", &f.choosing)
	if a.Loading() {
		var err error
		f.inner, err = newInner(f.Options, f.basis.Cols, f.linear)
		a.Require(err == nil && landmarks.Rows > 0 && f.basis.Cols > 0 && f.gathered.Rows < f.Options.Landmarks, "the kernel")
		f.function.Points = *f.seen(&f.function.Points, landmarks)
		f.function.Prepare()
	}
	f.serialize(a)
}
