package pipeline

import (
	"fmt"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/scale"
	"github.com/hebb-ml/hebb/core/simd"
)

// suspect is a cell that holds most of its column's variance, with a copy of its standardised row.
type suspect struct {
	cell scale.Cell
	row  []float32
}

// components returns the properties of a learner whose components are directions among the user's columns.
func (p *Pipeline) components() (directions, variances func() learn.Values) {
	for _, property := range p.Learner.Properties() {
		switch property.Name {
		case "components":
			directions = property.Get
		case "explainedVariance":
			variances = property.Get
		}
	}
	return directions, variances
}

// suspects finds the cells that may dominate a component, before the learner overwrites the rows.
func (f *FitBuffer) suspects(z *simd.Matrix) (suspects []suspect) {
	p := f.pipeline
	if p.layout.Robust || p.OfSignal || p.featureStages != nil {
		return nil
	}
	for _, cell := range p.standardizer.DominantCells(z) {
		suspects = append(suspects, suspect{cell, z.Slice(cell.Row, cell.Row+1).Clone().Data})
	}
	return suspects
}

// noteDominant tells of each suspect whose row holds over half of the variance of a component.
func (f *FitBuffer) noteDominant(suspects []suspect) {
	if suspects == nil {
		return
	}
	getDirections, getVariances := f.pipeline.components()
	if getDirections == nil || getVariances == nil {
		return
	}
	directions, variances := getDirections(), getVariances().Data
	if directions.Cols != f.pipeline.Cols {
		return
	}
	noted := map[int]bool{}
	for _, s := range suspects {
		for k, variance := range variances {
			share := squaredProjection(s.row, directions.Data[k*directions.Cols:][:directions.Cols]) / (variance * float64(f.Filled))
			if variance > 0 && share > 0.5 && !noted[s.cell.Row] {
				f.note(s.cell, fmt.Sprintf("far from the rest of the column, and its row holds %.0f%% of the variance of component %d", 100*min(share, 1), k+1))
				noted[s.cell.Row] = true
			}
		}
	}
}

// squaredProjection is the squared length of the part of a row that lies along a direction.
func squaredProjection(row []float32, direction []float64) float64 {
	var along, squares float64
	for j, weight := range direction {
		along += float64(weight * float64(row[j]))
		squares += float64(weight * weight)
	}
	return along * along / squares
}
