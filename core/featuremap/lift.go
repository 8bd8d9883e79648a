// Package featuremap makes a linear learner nonlinear: by kernel features, by the products of columns, or
// by a kernel in place of each unit's response.
//
// Equations marked L are in M. Lange, Hebbian Learning Approaches based on General Inner Products
// and Distance Measures in Non-Euclidean Spaces, 2019. Those marked H are in M. Hassoun,
// Fundamentals of Artificial Neural Networks, 1995.
package featuremap

import (
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/kernel"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/scale"
)

// Maker makes the linear learner of a kind of model.
type Maker = func(learn.Setup) (learn.Learner, error)

// defaultSources bounds the default number of independent components. Features have no natural one.
const defaultSources = 8

// lifted is false for a kind without option kernelSpace: a classifier's kernel is part of its distance.
func lifted(o *option.Set) bool { return o.KernelSpace != "" && (o.Kernel != "" || o.Degree > 1) }

func inDataSpace(o *option.Set) bool { return o.KernelSpace == "data" }

// Check refuses options that do not combine, and passes those of the linear learner to its check.
func Check(o *option.Set, check func(*option.Set) error) error {
	if why := conflict(o); why != "" {
		return fault.New(fault.Option, "%s", why)
	}
	if !lifted(o) {
		return check(o)
	}
	if o.Kernel != "" {
		if err := kernel.Check(o); err != nil {
			return err
		}
	}
	linear := linearOptions(o)
	err := check(&linear)
	if !inDataSpace(o) {
		writeBack(o, &linear)
	}
	return err
}

func conflict(o *option.Set) string {
	plain, data := o.Kernel == "", inDataSpace(o)
	switch {
	case plain && (o.Gamma > 0 || o.Landmarks > 0 || data):
		return "options gamma, landmarks and kernelSpace describe a kernel: set option kernel too"
	case plain && o.Degree > 2:
		return "without a kernel, option degree is 1 or 2: use kernel polynomial for more"
	case !lifted(o):
		return ""
	case o.Norm != "" && o.Norm != "lp":
		return "norm " + o.Norm + " measures the data's own columns, so it does not combine with a kernel or with degree 2"
	case plain && o.Metric != nil:
		return "option metric does not cover the products that degree 2 adds: use kernel polynomial"
	case !plain && !data && o.Initial != nil:
		return "option initial gives weights in the space of the data, so with a kernel it needs kernelSpace data"
	case !data && o.Landmarks > 0 && o.Components > float64(o.Landmarks):
		return "option components is more than option landmarks, which bounds the rank"
	case !data:
		return ""
	case o.Landmarks > 0 || o.Batch > 1:
		return "kernelSpace data learns row by row without landmarks, so it takes neither landmarks nor batch"
	case o.Rule != "auto" && o.Rule != "sanger" && o.Rule != "kurtosis" || o.Nonlinearity != "" && o.Nonlinearity != "cube":
		return "kernelSpace data has one rule: sanger for pca, and kurtosis with nonlinearity cube for ica"
	case o.Components > 0 && o.Components < 1:
		return "kernelSpace data has no total variance, so option components cannot be a fraction"
	}
	return ""
}

// linearOptions returns the options of the learner inside.
func linearOptions(o *option.Set) option.Set {
	linear := *o
	linear.Kernel, linear.KernelSpace, linear.Gamma, linear.Landmarks, linear.Degree = "", "feature", 0, 0, 0
	linear.Scale, linear.Metric, linear.Shape = scale.None, nil, nil
	if o.Kernel != "" {
		linear.P = 2
	}
	return linear
}

// New returns the learner that the options ask for: the kind's linear one, or a lifted form of it.
func New(kind string, s learn.Setup, linear Maker) (learn.Learner, error) {
	o, cols := s.Options, s.Input.Cols
	if !lifted(o) {
		return linear(s)
	}
	if o.Components == 0 {
		o.Components = float64(min(cols, defaultSources))
	}
	if o.Kernel == "" {
		return newQuadratic(s, linear)
	}
	if whitens(kind, o) {
		cols = leadingAxes(s)
	}
	function, err := kernel.New(o, cols)
	switch {
	case err != nil:
		return nil, err
	case inDataSpace(o):
		return newUnits(s, function, kind == option.ICA)
	}
	return newFeatures(s, function, linear, kind), nil
}

func lacks(what string) error { return fault.New(fault.Usage, "this model has no %s", what) }
