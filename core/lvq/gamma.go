package lvq

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// gammaFactor converts a gamma for the rows that the learner sees into one in the user's units.
func (l *learner) gammaFactor() float64 { return l.objective.DistanceFactor(l.input.InternalScale()) }

// applyGamma gives the objective the learner's gamma, if it has one yet.
func (l *learner) applyGamma() {
	if l.gamma > 0 {
		l.objective.Gamma = l.gamma / l.gammaFactor()
	}
}

// recordGamma makes the objective's gamma the learner's.
func (l *learner) recordGamma() {
	if gamma := l.objective.Gamma * l.gammaFactor(); simd.Finite(gamma) {
		l.gamma = gamma
	}
}

// updateScale takes in the latest row of a stream. A gamma that is set from the data follows the
// rows during the warm-up, and is then fixed.
func (l *learner) updateScale() {
	l.objective.UpdateScale(max(1/float64(l.clock), 4.0/learn.WarmUpRows))
	if l.objective.MeanDistance > 0 {
		l.recordGamma()
		if l.age >= learn.WarmUpRows {
			l.objective.MeanDistance = 0
		}
	}
}

// imposeGamma gives the current candidate the user's gamma, if there is one. That is stated for a map
// of trace 1 on the data's own columns, so its value in the coordinates of the fit changes with the map.
//
// Training can shrink the distances by orders of magnitude. A gamma that suits the trained map then
// makes the kernel flat under the first one, which leaves no gradient. So during a warm-up, gamma is
// at most the one that would be set from the data.
func (f *fit) imposeGamma(warmUp bool) {
	if f.options.Gamma == 0 {
		return
	}
	growth := float64(f.rms)
	if f.basis != nil {
		growth /= f.basis.MapNorm(f.current.Map.Weights())
	}
	objective := f.current.Objective
	objective.Gamma = f.options.Gamma / f.gammaFactor() * objective.DistanceFactor(growth)
	if warmUp && objective.MeanDistance > 0 {
		objective.Gamma = min(objective.Gamma, 1/objective.MeanDistance)
	}
}
