package lvq

import (
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/relevance"
	"github.com/hebb-ml/hebb/core/simd"
)

// AddColumn is as in learn.Widener. The model must have neither a shape nor a norm for curves.
func (l *learner) AddColumn() {
	if l.W == nil {
		return
	}
	prototypes := simd.NewMatrix(l.W.Rows, l.input.Cols)
	for p := range l.W.Rows {
		copy(prototypes.Row(p), l.W.Row(p))
	}
	if l.rank == l.W.Cols {
		l.rank = relevance.Rank(l.options, l.input.Cols, l.Classes())
	}
	l.W = prototypes
	for _, s := range l.summaries.Groups {
		s.AddColumn()
	}
	l.refiner.basis = nil
	l.stale = l.few

	narrow, scale := l.Map, l.objective.Scale
	l.allocate(l.Classes())
	l.objective.Scale = scale
	relevance.Widen(l.Map, narrow)
	// Normalising shortens every distance, and the novelty score must not fall with them.
	l.novelty.Learned /= l.objective.DistanceFactor(l.Map.Normalize())
	l.restartMap()
	l.updateProjection(projectionSteps, linalg.Unmetered)
}
