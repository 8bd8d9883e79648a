package hebbian

import (
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/simd"
)

// Layer holds the units' weights and statistics. A learner embeds it, and adds Train, Step and CannotFail.
type Layer struct {
	learn.Setup
	Rule *Rule
	Norm norm.Norm
	// Orthogonal makes answers use an orthonormalised copy of the weights. It suits a method that
	// keeps them only nearly orthonormal.
	Orthogonal bool

	K        int         // the number of units, or 0 until a fit has chosen it
	W        simd.Matrix // a row for each unit
	Variance []float64   // of the data along each unit, divided by n
	total    float64     // the mean of ‖v‖², over rows weighted as in Variance
	lateral  simd.Matrix // the lateral weights uᵢⱼ, for j < i

	gain []float32 // the scaler's, when the root of the covariance was last in its units

	weighted  bool // the norm is quadratic, and not the Euclidean
	separated bool // each unit is kept free of parts along the earlier ones

	dual                   simd.Matrix // J(w) for each unit
	lengths                []float64
	temp, scratch, input   []float32
	row, responses, linear simd.Matrix
	unit                   Unit
	cache                  answerCache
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
	l.temp = simd.NewVector(cols)
	l.scratch = simd.NewVector(cols)
	l.input = simd.NewVector(cols)
	l.weighted = norm.IsQuadratic(n) && n != norm.Euclidean
	l.separated = rule.Minor || rule.Separated && n.Power() != 2
	l.unit = Unit{Cols: cols, Options: s.Options, layer: l}
	return l, nil
}

// SetWeights makes w the weights, and resets their variances to zero.
func (l *Layer) SetWeights(w *simd.Matrix) {
	l.W = *w
	l.Variance = make([]float64, w.Rows)
	if l.Rule.Coupling == Lateral {
		l.lateral = *simd.NewMatrix(w.Rows, w.Rows)
	}
	l.Invalidate()
}

// InitialWeights returns option initial, or else random orthogonal rows of unit length.
func (l *Layer) InitialWeights() *simd.Matrix {
	if l.Options.Initial != nil {
		w := simd.FromRows(l.Options.Initial)
		if l.Rule.ScalesWithData {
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
	basis := &l.cache.basis
	if norm.IsQuadratic(l.Norm) && basis.Metric == nil {
		basis.Metric = norm.Metric(l.Norm)
	}
	basis.Orthonormalize(dst, w, linalg.Unmetered)
}

func (l *Layer) normalize(w []float32) {
	if length := norm.Dual(l.Norm, l.temp, w, l.scratch); length > 0 {
		simd.Scale(w, float32(1/length), w)
	}
}

// updateDuals computes each unit's dual and length.
func (l *Layer) updateDuals() {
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

// maxWeight is far past any fixed point, and leaves room for the products of one more update.
const maxWeight = 1e15

// checkDivergence returns an error if the weights have grown without bound.
func (l *Layer) checkDivergence() error {
	sum := float64(simd.MaxAbs(l.lateral.Data))
	for _, variance := range l.Variance {
		sum += variance
	}
	if !(simd.MaxAbs(l.W.Data) < maxWeight) || !simd.Finite(sum) {
		return learn.Diverged(l.Options)
	}
	return nil
}

// Finish ends a fit. Unless the rule's signs have a meaning, it makes the largest entry of each
// component positive, and flips the lateral weights to match.
func (l *Layer) Finish() {
	l.Invalidate()
	if l.Rule.Signed {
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
	if a.Loading() {
		l.MarkGain()
	}
}
