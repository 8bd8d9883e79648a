package report

import (
	"context"
	"slices"
	"strconv"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/internal/abi"
)

// project puts the rows and the prototypes into the cloud. A model of clusters projects to distances or to a grid,
// so its plane is that of the first two principal components.
func (s *summary) project(ctx context.Context, rows host.Batch, c *cloud) (err error) {
	var prototypes host.Batch
	if s.learned["prototypes"] != nil {
		if prototypes, err = s.prototypeRows(); err != nil {
			return err
		}
	}
	plane := s.model
	if s.Predicts == abi.Cluster {
		options := host.Options{Components: float64(min(2, max(s.Cols, len(s.Features)))), Scale: s.Options.Scale}
		if plane, err = s.model.Runtime().New(ctx, host.PCA, options); err != nil {
			return err
		}
		defer plane.Dispose()
		spanning := rows
		if rows.Rows < prototypes.Rows {
			spanning = prototypes
		}
		if _, err = plane.Train(ctx, s.inOwnColumns(spanning)); err != nil {
			return err
		}
		if rows.Rows >= prototypes.Rows {
			ratios, err := plane.Property(ctx, "explainedVarianceRatio")
			if err != nil {
				return err
			}
			c.ratios = slices.Concat(ratios...)
		}
	}
	if c.rows, err = plane.Project(ctx, rows); err == nil && prototypes.Rows > 0 {
		c.prototypes, err = plane.Project(ctx, prototypes)
	}
	return err
}

// inOwnColumns makes another model learn from the columns that this one uses, and from no labels.
func (s *summary) inOwnColumns(rows host.Batch) host.Batch {
	if rows.Columns == nil {
		rows.Columns = s.Columns
	}
	selection := &data.Selection{Keep: s.Columns}
	for _, name := range rows.Columns {
		if s.Columns != nil && !slices.Contains(s.Columns, name) {
			selection.Ignore = append(selection.Ignore, name)
		}
	}
	for j, words := range s.Categories {
		if words != nil && s.Columns != nil {
			selection.Categorical = append(selection.Categorical, s.Columns[j])
		} else if words != nil {
			selection.Categorical = append(selection.Categorical, strconv.Itoa(j+1))
		}
	}
	rows.Selection = selection
	rows.Codes = nil
	rows.Classes = nil
	rows.Targets = nil
	return rows
}
