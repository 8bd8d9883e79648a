package main

import (
	"fmt"

	"gonum.org/v1/gonum/mat"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// project trains a model and projects the same rows. The report notes a fit that did not converge.
func (r *report) project(name, kind string, options core.Options, rows core.Batch) (*core.Model, core.Batch, error) {
	rows = dataset.Unlabelled(rows)
	model, err := core.New(kind, options)
	if err != nil {
		return nil, core.Batch{}, fmt.Errorf("%s: %w", name, err)
	}
	result, err := model.Train(rows)
	if err != nil {
		return nil, core.Batch{}, fmt.Errorf("%s: %w", name, err)
	}
	if result.Status == learn.Budget {
		r.unsettled = append(r.unsettled, name)
	}
	scores, err := model.Project(rows)
	return model, scores, err
}

// analysis is a linear PCA of some rows.
type analysis struct {
	components      *mat.Dense
	scores, rebuilt core.Batch
}

// analyse finds two components by Sanger's rule, as L does, in the space that options give.
func (r *report) analyse(name string, options core.Options, rows core.Batch) (a analysis, err error) {
	options.Rule, options.Components = "sanger", 2
	var model *core.Model
	if model, a.scores, err = r.project(name, option.PCA, options, rows); err != nil {
		return a, err
	}
	if a.components, err = components(model); err != nil {
		return a, err
	}
	a.rebuilt, err = model.Reconstruct(a.scores)
	return a, err
}

func components(model *core.Model) (*mat.Dense, error) {
	values, err := model.Property("components")
	if err != nil {
		return nil, err
	}
	return mat.NewDense(values.Rows, values.Cols, values.Data), nil
}

// forms are a linear model and its two kernel forms. L's experiments use the one in data space.
var forms = []struct {
	name    string
	options core.Options
}{
	{"Linear", core.Options{}},
	{"Kernel, data space", core.Options{Kernel: "gaussian", KernelSpace: "data"}},
	{"Kernel, feature space", core.Options{Kernel: "gaussian", KernelSpace: "feature"}},
}
