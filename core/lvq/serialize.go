package lvq

import (
	"slices"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/relevance"
	"github.com/hebb-ml/hebb/core/simd"
)

func (l *learner) Serialize(a *archive.Archive) {
	cols := l.input.Cols
	a.Int("lvq.rank", &l.rank)
	a.Int("lvq.prototypes_per_class", &l.prototypesPerClass)
	a.Float64("lvq.gamma", &l.gamma)
	if a.Loading() {
		// The default rank of a matrix depends on the classes and the rows at the time.
		most := relevance.Rank(l.options, cols, l.rank)
		a.Require(l.rank == most || relevance.IsMatrix(l.options) && 0 < l.rank && l.rank < most, "lvq.rank")
		a.Require(l.prototypesPerClass > 0, "lvq.prototypes_per_class")
		a.Require(l.gamma == 0 || l.gamma > 0 && l.options.Kernel != "", "lvq.gamma")
		l.W = new(simd.Matrix)
	}
	classOf := &l.Codebook.Classes
	a.Matrix("lvq.prototypes", l.W, archive.Any, cols)
	a.Int32s("lvq.classes", classOf, l.W.Rows)
	if a.Loading() {
		a.Require(l.W.Rows > 0 && slices.Min(*classOf) >= 0 && int(slices.Max(*classOf)) < l.W.Rows, "lvq.classes")
		l.allocate(int(slices.Max(*classOf)) + 1)
	}
	weights := l.Map.Weights()
	a.Matrix("lvq.omega", weights, weights.Rows, weights.Cols)

	scale := &l.objective.Scale
	a.Float64("lvq.mapped_square", &scale.MeanSquare)
	a.Float64("lvq.typical", &scale.MeanDistance)
	a.Require(scale.MeanSquare >= 0 && scale.MeanDistance >= 0, "the size of the mapped rows")

	l.stream.serialize(a, l.W.Rows)
	if l.summarizes() {
		l.serializeMemory(a)
	} else {
		l.mapAdam.Serialize(a, weights)
	}

	a.Float64("lvq.sharpness", &l.softmax.Beta)
	a.Float64("lvq.reach", &l.novelty.Learned)
	a.Float64("lvq.plain_reach", &l.novelty.Euclidean)
	a.Require(l.softmax.Beta > 0 && l.novelty.Learned >= 0 && l.novelty.Euclidean >= 0, "the calibration")
	l.unseen.Serialize(a)

	if a.Loading() {
		a.Require(int(slices.Max(*classOf))+1 == l.Classes(), "lvq.classes")
		a.Require(simd.MaxAbs(weights.Data) > 0, "lvq.omega")
		l.Map.Changed()
		l.Remap()
	}
	a.Matrix("lvq.axes", &l.projector.axes, l.Map.Components(), l.Mapped.Cols)
}
