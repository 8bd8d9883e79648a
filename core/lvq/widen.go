package lvq

import (
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/relevance"
)

// AddColumn is as in learn.Widener. The model must have neither a shape nor a norm for curves.
func (l *learner) AddColumn() {
	if l.W == nil {
		return
	}
	if l.rank == l.W.Cols {
		l.rank = relevance.Rank(l.options, l.input.Cols, l.Classes())
	}
	l.W = l.W.Enlarged(l.W.Rows, l.input.Cols)
	for _, s := range l.summaries.Groups {
		s.AddColumn()
	}
	if l.votes() {
		l.network.AddColumn()
		l.axes = *l.axes.Enlarged(l.rank, l.input.Cols)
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
