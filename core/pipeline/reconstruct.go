package pipeline

import (
	"math"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/scale"
	"github.com/hebb-ml/hebb/core/simd"
)

// Reconstruct has the learner undo the projections in b. ColumnMap takes the result to the user's units.
func (p *Pipeline) Reconstruct(learner learn.Reconstructor, b *data.Batch) (*simd.Matrix, error) {
	cols, degree := learner.Projection()
	if b.Cols != cols {
		return nil, fault.New(fault.Shape, "the rows have %d columns, but the model has %d components", b.Cols, cols)
	}
	y := p.z.Resize(b.Rows, b.Cols)
	factor := 1 / p.learnerInput.UnitOf(degree)
	for i := range b.Rows {
		for j := range b.Cols {
			value := b.At(i, j) * factor
			if !(math.Abs(value) <= scale.MaxStandard) {
				return nil, fault.New(fault.Input, "row %d, column %d is %g, which is no projection", b.First+i+1, j+1, b.At(i, j))
			}
			y.Set(i, j, float32(value))
		}
	}
	return learner.Reconstruct(y)
}

// ColumnMap relates the rows that the learner sees to the user's. It is valid until the next call.
func (p *Pipeline) ColumnMap() *learn.ColumnMap {
	m := p.columnMap.Reset(p.learnerInput.Cols)
	p.featureStages.MapBack(m)
	p.standardizer.Output.Stages.MapBack(m)
	return m
}
