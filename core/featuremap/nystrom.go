package featuremap

import (
	"cmp"
	"slices"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/kernel"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

const defaultLandmarks = 512

// Design is what a kind of model decides about its kernel features.
type Design interface {
	// Fit is the first to see new landmarks.
	Fit(landmarks *simd.Matrix, run *learn.Run)
	// KernelCols is the width of the rows that KernelInput returns.
	KernelCols() int
	// KernelInput returns rows as the kernel compares them: z itself, or something else in dst.
	KernelInput(dst, z *simd.Matrix) *simd.Matrix
	// Bandwidth returns the arguments of kernel.Function.Tune, given the landmarks' mean Size.
	Bandwidth(meanSize float64) (size, internalScale float64)
	// Basis chooses the features. Exact says that no rows other than the landmarks are expected.
	Basis(s *Spectrum, landmarks *simd.Matrix, exact bool) Basis
	Serialize(a *archive.Archive)
}

// Nystrom is the stage that gives each row its coordinates in the span of some landmarks, in a kernel's
// feature space (Williams and Seeger, 2001).
type Nystrom struct {
	Basis
	// Outside is the mean squared distance of the rows from that span.
	Outside float64

	options      *option.Set
	design       Design
	function     *kernel.Function // its points are the landmarks, as it compares them
	landmarks    simd.Matrix
	maxLandmarks int

	// The kernel stays as it was when the landmarks were taken. However the scaler has moved since,
	// (z − origin) ∘ gain is the row in the units of that time.
	origin, gain []float32
	// A stream gathers rows until it has enough landmarks. While choosingGamma is 1, they also set gamma.
	gathered      simd.Matrix
	choosingGamma int64

	compared                         *simd.Matrix // the kernel's input in the last call
	input, values, features, scratch simd.Matrix
}

// NewNystrom returns the stage for rows of cols values.
func NewNystrom(o *option.Set, cols int, design Design) (*Nystrom, error) {
	function, err := kernel.New(o, design.KernelCols())
	if err != nil {
		return nil, err
	}
	function.Flipped = o.Kernel == kernel.SemiInner
	n := &Nystrom{options: o, design: design, function: function}
	n.maxLandmarks = cmp.Or(o.Landmarks, max(defaultLandmarks, int(o.Components)))
	n.gathered.Resize(0, cols)
	if o.Gamma == 0 {
		n.choosingGamma = 1
	}
	return n, nil
}

// Cols is the number of features.
func (n *Nystrom) Cols() int { return n.Coefficients.Cols }

// CannotFail reports that the landmarks are final, and that the kernel is bounded.
func (n *Nystrom) CannotFail() bool { return n.gathered.Rows == 0 && n.function.Radial() }

func (n *Nystrom) setLandmarks(landmarks *simd.Matrix, exact bool, run *learn.Run) error {
	n.landmarks = *landmarks
	n.design.Fit(landmarks, run)
	points := &n.function.Points
	*points = *n.design.KernelInput(points, landmarks)
	meanSize := 0.0
	for i := range points.Rows {
		meanSize += n.function.Size(points.Row(i)) / float64(points.Rows)
	}
	size, internalScale := n.design.Bandwidth(meanSize)
	if err := n.function.Tune(n.choosingGamma == 1, size, internalScale); err != nil {
		return err
	}
	n.function.Prepare()
	n.Basis = n.design.Basis(newSpectrum(n.function, run.AddWork), landmarks, exact)
	n.origin = simd.NewVector(landmarks.Cols)
	n.gain = simd.Ones(landmarks.Cols)
	n.Outside = 0
	return nil
}

// Fit draws the landmarks from the rows.
func (n *Nystrom) Fit(x *simd.Matrix, run *learn.Run) (*simd.Matrix, error) {
	picked := learn.Order(learn.Random(n.options, learn.LandmarkStream), x.Rows)[:min(n.maxLandmarks, x.Rows)]
	if err := n.setLandmarks(new(simd.Matrix).Gather(x, picked), len(picked) == x.Rows, run); err != nil {
		return nil, err
	}
	n.choosingGamma = 0
	return MapRows(x, n.Cols(), n.function.Flops()+2*len(n.Coefficients.Data), run, func(z *simd.Matrix) *simd.Matrix {
		features := n.Features(z)
		for i := range z.Rows {
			n.Outside += n.Residual(i) / float64(x.Rows)
		}
		return features
	})
}

// Update gathers a stream's first rows, which become its landmarks. Each time that their number doubles
// it returns no features, and Renew must be called.
func (n *Nystrom) Update(row *simd.Matrix) (*simd.Matrix, error) {
	count := n.gathered.Rows
	final := count == 0 && n.landmarks.Rows > 0
	// A signal at rest would use up the landmarks, so a repeated row is not gathered.
	if final || count > 0 && slices.Equal(row.Data, n.gathered.Row(count-1)) {
		return n.Apply(row)
	}
	if len(row.Data)*(count+1) > cap(n.gathered.Data) {
		n.gathered = *n.gathered.Stack(simd.NewMatrix(count+1, row.Cols))
	}
	copy(n.gathered.Resize(count+1, row.Cols).Row(count), row.Data)
	if count&(count+1) == 0 || count+1 == n.maxLandmarks {
		return nil, nil
	}
	return n.Apply(row)
}

// Gathered returns a copy of the rows that Renew would make the landmarks.
func (n *Nystrom) Gathered() *simd.Matrix { return n.gathered.Clone() }

// Renew makes the gathered rows the landmarks. All that follows the stage must then start again.
func (n *Nystrom) Renew() error {
	if err := n.setLandmarks(n.Gathered(), false, new(learn.Run)); err != nil {
		return err
	}
	if n.gathered.Rows == n.maxLandmarks {
		n.gathered = *simd.NewMatrix(0, n.gathered.Cols)
		n.choosingGamma = 0
	}
	return nil
}

// Apply returns Features.
func (n *Nystrom) Apply(z *simd.Matrix) (*simd.Matrix, error) { return n.Features(z), nil }

// KernelValues returns the kernel's values between the landmarks and the rows of z, which it overwrites.
func (n *Nystrom) KernelValues(z *simd.Matrix) *simd.Matrix {
	simd.Center(z, n.origin, n.gain, n.scratch.Resize(1, z.Cols).Data)
	n.compared = n.design.KernelInput(&n.input, z)
	return n.function.Between(&n.values, n.compared)
}

// Features returns the coordinates of the rows of z, which it overwrites.
func (n *Nystrom) Features(z *simd.Matrix) *simd.Matrix {
	return simd.Mul(&n.features, n.KernelValues(z), &n.Coefficients)
}

// Residual is the squared length of what the latest features leave out of row i. Call it before
// anything overwrites them.
func (n *Nystrom) Residual(i int) float64 {
	values, m := n.values.Row(i), float64(n.values.Cols)
	whole := n.function.Self(n.compared.Row(i)) - 2*float64(simd.Sum(values))/m + n.CentreSquare
	if n.function.Flipped {
		whole = float64(simd.Dot(values, values)) / m
	}
	within := n.scratch.Resize(1, n.Cols()).Data
	simd.Axpby(within, 1, n.features.Row(i), -1, n.Centre)
	return max(0, whole-float64(simd.Dot(within, within)))
}

// Rescale moves the gathered rows with the scaler, and keeps the kernel where it was.
func (n *Nystrom) Rescale(ratio, shift []float32) {
	for i := range n.gathered.Rows {
		row := n.gathered.Row(i)
		simd.MulElem(row, row, ratio)
		simd.AddScaled(row, 1, shift)
	}
	for j := range n.origin {
		n.origin[j] = n.origin[j]*ratio[j] + shift[j]
		if ratio[j] != 0 {
			n.gain[j] /= ratio[j]
		}
	}
}

// Landmarks returns the landmarks in the scaler's present units.
func (n *Nystrom) Landmarks() *simd.Matrix {
	z := n.landmarks.Clone()
	for i := range z.Rows {
		for j := range z.Cols {
			z.Set(i, j, z.At(i, j)/n.gain[j]+n.origin[j])
		}
	}
	return z
}

// MapBack leaves no column, since no row need have given features.
func (n *Nystrom) MapBack(m *learn.ColumnMap) { m.Truncate(0) }

// Report gives the kernel's options and the number of landmarks.
func (n *Nystrom) Report(o *option.Set) {
	n.function.Report(o)
	o.Landmarks = n.maxLandmarks
}

// Serialize saves or loads the landmarks, the kernel and the basis.
func (n *Nystrom) Serialize(a *archive.Archive) {
	cols := n.gathered.Cols
	a.Matrix("kernel.landmarks", &n.landmarks, archive.Any, cols)
	n.design.Serialize(a)
	a.Matrix("kernel.basis", &n.Coefficients, n.landmarks.Rows, archive.Any)
	a.Matrix("kernel.gathered", &n.gathered, archive.Any, cols)
	a.Vector("kernel.origin", &n.origin, cols)
	a.Vector("kernel.gain", &n.gain, cols)
	a.Vector("kernel.centre", &n.Centre, n.Cols())
	a.Float64("kernel.square", &n.CentreSquare)
	a.Float64("kernel.outside", &n.Outside)
	a.Count("kernel.choosing", &n.choosingGamma)
	n.function.Serialize(a)
	a.Require(n.landmarks.Rows > 0 && n.Cols() > 0 && n.gathered.Rows < n.maxLandmarks, "the kernel")
	if a.Loading() {
		n.function.Points = *n.design.KernelInput(&n.function.Points, &n.landmarks)
		n.function.Prepare()
	}
}
