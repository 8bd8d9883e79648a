package kernelica

import (
	"math"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/featuremap"
	"github.com/hebb-ml/hebb/core/ica"
	"github.com/hebb-ml/hebb/core/kernelpca"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/simd"
)

// widening broadens the kernel, so that it reaches the tails of a source beyond the landmarks.
const widening = 8

// design is the kernel features in which independent components are sought.
type design struct {
	learn.Setup
	// whitening takes a centred row to its leading principal coordinates, one for each source, at unit
	// mean square over the landmarks.
	whitening simd.Matrix
	// comparesWhite is set where the kernel compares white rows. On correlated ones its leading components
	// are harmonics of the first principal axis. A metric has already said how to compare rows.
	comparesWhite bool
}

func newDesign(s learn.Setup) *design {
	cols := s.Input.Cols
	d := &design{Setup: s, comparesWhite: s.Options.Metric == nil}
	d.whitening.Resize(min(int(s.Options.Components), cols), cols)
	return d
}

// Fit finds the whitening. Zeros stand for the axes past the rank of the landmarks.
func (d *design) Fit(landmarks *simd.Matrix, run *learn.Run) {
	axes := &d.whitening
	clear(axes.Data)
	copy(axes.Data, ica.Whiten(landmarks.Clone(), axes.Rows, d.Options, run).Forward.Data)
	side := linalg.Random(learn.Random(d.Options, learn.AnchorStream), 1, axes.Cols).Data
	for i := range axes.Rows { // rounding must not decide an axis's sign
		if axis := axes.Row(i); simd.Dot(axis, side) < 0 {
			simd.Scale(axis, -1, axis)
		}
	}
}

func (d *design) KernelCols() int {
	if d.comparesWhite {
		return d.whitening.Rows
	}
	return d.Input.Cols
}

func (d *design) KernelInput(dst, z *simd.Matrix) *simd.Matrix {
	if d.comparesWhite {
		return simd.MulT(dst, z, &d.whitening)
	}
	return z
}

func (d *design) Bandwidth(meanSize float64) (size, internalScale float64) {
	if d.comparesWhite {
		return widening * meanSize, 1
	}
	return widening * meanSize, d.Input.InternalScale()
}

// Basis keeps the k directions that best predict the landmarks' white coordinates, or past their number
// the leading ones. Any function of a source is as independent as the source, so given more directions
// ica would prefer the spiky ones that a few rows at the edge of the data excite.
func (d *design) Basis(s *featuremap.Spectrum, landmarks *simd.Matrix, _ bool) featuremap.Basis {
	k := int(d.Options.Components)
	kept := largestEigenvalues(s, kernelpca.FeaturesPerComponent*k)
	wide := s.Basis(kept, k)
	cols := wide.Coefficients.Cols
	signs := simd.Ones(cols)
	for i, at := range kept {
		signs[i] = float32(math.Copysign(1, s.Values[at]))
	}

	// Least squares: the landmarks' features are U·Λ^½, so the weights for a target y are (U·Λ^−½)ᵀ·y.
	white := simd.MulT(new(simd.Matrix), landmarks, &d.whitening)
	weights := simd.Mul(new(simd.Matrix), new(simd.Matrix).Transpose(white), &wide.Coefficients)
	directions := simd.NewMatrix(k, cols)
	copy(directions.Data, weights.Data)
	simd.MulColumns(directions, directions, signs)
	for i := range k {
		if simd.MaxAbs(directions.Row(i)) == 0 {
			directions.Set(i, i, 1)
		}
	}
	directions = linalg.Orthonormalize(directions)

	centre := simd.AsRow(wide.Centre, cols)
	return featuremap.Basis{
		Coefficients: *simd.MulT(new(simd.Matrix), &wide.Coefficients, directions),
		Centre:       simd.MulT(new(simd.Matrix), &centre, directions).Data,
		CentreSquare: wide.CentreSquare,
	}
}

// largestEigenvalues lists at most so many eigenvalues by their size. The features are only a set of
// functions to fit with, so negative eigenvalues serve as well as positive ones.
func largestEigenvalues(s *featuremap.Spectrum, most int) (kept []int) {
	first, last := 0, len(s.Values)-1
	for len(kept) < min(len(s.Values), most) && max(s.Values[first], -s.Values[last]) > s.Floor {
		if s.Values[first] >= -s.Values[last] {
			kept = append(kept, first)
			first++
		} else {
			kept = append(kept, last)
			last--
		}
	}
	return kept
}

func (d *design) Serialize(a *archive.Archive) {
	if d.comparesWhite {
		a.Matrix("kernel.whitening", &d.whitening, d.whitening.Rows, d.Input.Cols)
	}
}
