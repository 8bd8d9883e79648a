package hebbian

import (
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/simd"
)

// Layer is the units' weights and statistics. It does all that a learn.Learner must but Train and Step.
type Layer struct {
	learn.Setup
	Rule *Rule
	Norm norm.Norm
	// Orthogonal shows the weights orthonormalised, for a method that keeps them only nearly so.
	Orthogonal bool

	K        int         // the number of units, or 0 until a fit has chosen it
	W        simd.Matrix // a row for each unit
	Variance []float64   // of the data along each unit, divided by n
	total    float64     // the mean of ‖v‖², over rows weighted as in Variance
	lateral  simd.Matrix // uᵢⱼ for j < i

	weighted bool // the norm is quadratic, and not the Euclidean

	dual                   simd.Matrix // J(w) for each unit
	lengths                []float64
	spare, scratch, input  []float32
	row, responses, linear simd.Matrix
	unit                   Unit
	view                   view
}

// NewLayer returns a layer without units.
func NewLayer(s learn.Setup, rule *Rule) (*Layer, error) {
	cols := s.Input.Cols
	if err := CheckUnits(s.Options, cols); err != nil {
		return nil, err
	}
	n, err := norm.Of(s.Options, cols)
	if err != nil {
		return nil, err
	}
	l := &Layer{Setup: s, Rule: rule, Norm: n, K: int(s.Options.Components)}
	l.spare, l.scratch, l.input = simd.NewVector(cols), simd.NewVector(cols), simd.NewVector(cols)
	l.weighted = norm.IsQuadratic(n) && n != norm.Euclidean
	l.unit = Unit{Cols: cols, Options: s.Options, layer: l}
	return l, nil
}

// Adopt makes w the weights, with nothing yet known of their variances.
func (l *Layer) Adopt(w *simd.Matrix) {
	l.W, l.Variance = *w, make([]float64, w.Rows)
	if l.Rule.Coupling == Lateral {
		l.lateral = *simd.NewMatrix(w.Rows, w.Rows)
	}
	l.Changed()
}

// Guess returns the initial option, or else random orthogonal rows of unit length.
func (l *Layer) Guess() *simd.Matrix {
	if l.Options.Initial != nil {
		w := simd.FromRows(l.Options.Initial)
		if l.Rule.Sized {
			simd.Scale(w.Data, float32(l.Input.InternalScale()), w.Data)
		}
		return w
	}
	return l.Orthonormal(linalg.Random(learn.Random(l.Options, learn.WeightStream), l.K, l.Input.Cols))
}

// Orthonormal makes the rows of w orthonormal in the layer's norm, and returns w. Where the norm has
// no inner product, they are orthogonal in the Euclidean one.
func (l *Layer) Orthonormal(w *simd.Matrix) *simd.Matrix {
	l.orthonormalize(w, w)
	for i := range w.Rows {
		l.normalize(w.Row(i))
	}
	return w
}

// orthonormalize sets dst to w made orthonormal. Rows past the rank of the metric are zero.
func (l *Layer) orthonormalize(dst, w *simd.Matrix) {
	basis := &l.view.basis
	if norm.IsQuadratic(l.Norm) && basis.Metric == nil {
		basis.Metric = norm.Metric(l.Norm)
	}
	basis.Orthonormalize(dst, w, linalg.Unmetered)
}

func (l *Layer) normalize(w []float32) {
	if length := norm.Dual(l.Norm, l.spare, w, l.scratch); length > 0 {
		simd.Scale(w, float32(1/length), w)
	}
}

// refresh computes each unit's dual and length.
func (l *Layer) refresh() {
	l.dual.Resize(l.W.Rows, l.W.Cols)
	l.lengths = l.lengths[:0]
	for i := range l.W.Rows {
		l.lengths = append(l.lengths, norm.Dual(l.Norm, l.dual.Row(i), l.W.Row(i), l.scratch))
	}
}

// deflate removes from v its parts along the units before i.
func (l *Layer) deflate(v []float32, i int) {
	for j := range i {
		simd.AddScaled(v, -simd.Dot(v, l.dual.Row(j))*l.inverseSquare(j), l.W.Row(j))
	}
}

func (l *Layer) inverseSquare(i int) float32 {
	if l.lengths[i] == 0 {
		return 0
	}
	return float32(1 / (l.lengths[i] * l.lengths[i]))
}

// Total is the variance of the data in all directions, in the layer's norm if that is quadratic.
func (l *Layer) Total() float64 {
	if l.weighted {
		return l.total
	}
	return l.Input.Variance()
}

// MeasureTotal takes the total variance from the rows of a fit.
func (l *Layer) MeasureTotal(x *simd.Matrix, run *learn.Run) {
	if !l.weighted {
		l.total = l.Input.Variance()
		return
	}
	for i := range x.Rows {
		l.total += l.Norm.Gradient(l.spare, x.Row(i)) / float64(x.Rows)
		run.AddWork(norm.Flops(l.Norm, x.Cols))
	}
}

// TrackTotal adds a row of a stream to the total variance.
// The gain is the row's weight in the units' variances.
func (l *Layer) TrackTotal(z []float32, gain float64) {
	if l.weighted {
		l.TrackSquare(l.Norm.Gradient(l.spare, z), gain)
	} else {
		l.TrackSquare(float64(simd.Dot(z, z)), gain)
	}
}

// TrackSquare is TrackTotal for a row whose squared length is known.
func (l *Layer) TrackSquare(square, gain float64) { l.total += gain * (square - l.total) }

// variance is unit i's. In a stream the units favour recent rows, so theirs is taken as a share of
// a total weighted alike, and applied to the total of all the rows.
func (l *Layer) variance(i int) float64 {
	return max(0, l.Variance[i]) * (l.Total() / max(l.total, simd.Tiny))
}

// maxWeight is far past any fixed point, and leaves room for the products of one more update.
const maxWeight = 1e15

// check reports weights that have run away.
func (l *Layer) check() error {
	sum := float64(simd.MaxAbs(l.lateral.Data))
	for _, variance := range l.Variance {
		sum += variance
	}
	if !(simd.MaxAbs(l.W.Data) < maxWeight) || !simd.Finite(sum) {
		return learn.Diverged(l.Options)
	}
	return nil
}

// Finish ends a fit by giving each component its sign.
func (l *Layer) Finish() {
	if l.Changed(); l.Rule.Signed {
		return
	}
	before := l.W.Clone()
	linalg.Orient(&l.W)
	for i := range l.lateral.Rows {
		for j := range i {
			if (simd.Dot(before.Row(i), l.W.Row(i)) < 0) != (simd.Dot(before.Row(j), l.W.Row(j)) < 0) {
				l.lateral.Set(i, j, -l.lateral.At(i, j))
			}
		}
	}
}

// Serialize saves or loads the layer.
func (l *Layer) Serialize(a *archive.Archive) {
	a.Matrix("units.weights", &l.W, archive.Any, l.Input.Cols)
	a.Float64s("units.variance", &l.Variance, l.W.Rows)
	a.Float64("units.total", &l.total)
	if l.Rule.Coupling == Lateral {
		a.Matrix("units.lateral", &l.lateral, l.W.Rows, l.W.Rows)
	}
	a.Require(l.W.Rows >= 1 && l.W.Rows <= l.W.Cols, "the number of units")
	l.K = l.W.Rows
}
