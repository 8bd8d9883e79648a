package pca

import (
	"math"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/hebbian"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/monitor"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	// narrowCols is the width up to which the sketch holds the whole covariance.
	narrowCols = 32
	// guardRows is the least number of rows in the sketch beyond the components. A direction gathers
	// variance there until it has enough to become a component.
	guardRows = 6
	// repairEvery is the number of steps from the repair of one row of the sketch to that of the next.
	repairEvery = 8
	// lostFraction is how much of a row's usual share in the last component a whole covariance may lose.
	lostFraction = 1e-3
)

// stream is the state of rule auto under the Euclidean norm. A step changes the sketch alone, and the
// components follow from it when they are needed. So asking for them changes nothing that is learned later.
type stream struct {
	sketch linalg.Sketch
	stale  bool // the sketch has changed since the components were found

	rough   monitor.Split
	y, rest simd.Matrix // of the rough split
}

// startSketch makes the sketch of orthogonal unit vectors with the given variances, of which there may be none.
func (l *learner) startSketch(vectors *simd.Matrix, variances []float64) {
	cols := l.Input.Cols
	rows := min(cols, l.K+max(guardRows, l.K/4))
	if cols <= narrowCols {
		rows = cols
	}
	l.sketch.Reset(rows, cols)
	for i := range min(rows, vectors.Rows) {
		simd.Scale(l.sketch.Row(i), float32(math.Sqrt(max(0, variances[i]))), vectors.Row(i))
	}
	l.sketch.Measure()
}

// needSketch starts the sketch from the components, if there is none yet.
func (l *learner) needSketch() {
	if l.sketch.Rows == 0 {
		l.startSketch(&l.W, l.Variance)
	}
}

// stepSketch adds a row to the sketch.
func (l *learner) stepSketch(z []float32) {
	s := &l.sketch
	if l.W.Rows == 0 {
		l.SetWeights(simd.NewMatrix(l.K, l.Input.Cols))
		l.MarkGain()
	}
	l.needSketch()
	l.stale = true
	if l.FollowGain(&s.Matrix) {
		s.Measure()
	}
	alpha := l.Input.Alpha()
	if alpha < hebbian.MinAlpha { // cheaper than max in WebAssembly
		alpha = hebbian.MinAlpha
	}
	simd.Scale(z, float32(math.Sqrt(alpha)), z)
	s.Add(1-alpha, z)
	// As many orthogonal rows as columns leave nothing of z. An outlier turns them too far for that.
	if s.Rows == s.Cols && float64(simd.Dot(z, z)) > alpha*(lostFraction*s.Squares[l.K-1]+1e-12*s.Squares[0]) {
		rest := simd.AsRow(z, s.Cols)
		s.Absorb(&rest)
	}
	if count := l.Input.Count; count%repairEvery == 0 {
		s.Repair(int(count / repairEvery % int64(s.Rows)))
	}
}

// Settle finds the components of the sketch, if it has changed.
func (l *learner) Settle() {
	if !l.stale {
		return
	}
	l.stale = false
	l.sketch.Eigen(&l.W, l.Variance)
	l.TotalOfRoot(&l.sketch.Matrix)
	l.Invalidate()
}

// Merge adds up the covariances of the parts.
func (l *learner) Merge(parts []learn.Part) error {
	if !l.sketched {
		return hebbian.ErrNoRoot
	}
	merged, err := newLearner(l.Setup)
	if err != nil {
		return err
	}
	var roots []*simd.Matrix
	for _, part := range parts {
		other := *part.Learner.(*learner)
		other.needSketch()
		roots = append(roots, l.MergedRoot(part, &other.sketch.Matrix))
		merged.K = max(merged.K, other.K)
	}
	merged.startSketch(new(simd.Matrix), nil)
	for _, root := range roots {
		merged.sketch.Absorb(root)
	}
	if fraction := l.Options.Components; fraction < 1 {
		merged.K = countHolding(merged.sketch.Squares, fraction*l.Input.Variance())
	}
	linalg.Orient(&merged.sketch.Matrix)
	merged.SetWeights(simd.NewMatrix(merged.K, l.Input.Cols))
	merged.MarkGain()
	merged.stale = true
	*l = *merged
	return nil
}

// countHolding returns how many of the variances it takes to reach a sum, or all if they fall short.
func countHolding(variances []float64, sum float64) int {
	for i, variance := range variances {
		sum -= variance
		if sum <= 0 {
			return i + 1
		}
	}
	return len(variances)
}

func (l *learner) Serialize(a *archive.Archive) {
	l.Layer.Serialize(a)
	if !l.sketched {
		return
	}
	s := &l.sketch
	a.Float64s("pca.squares", &s.Squares, archive.Any)
	if len(s.Squares) > 0 {
		a.Matrix("pca.covariance_root", &s.Matrix, len(s.Squares), l.W.Cols)
		a.Bool("pca.stale", &l.stale)
		a.Require(l.K <= s.Rows && s.Rows <= s.Cols, "pca.covariance_root")
	}
}
