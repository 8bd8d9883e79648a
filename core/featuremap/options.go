// Package featuremap holds the stages that make a linear learner nonlinear: the products of columns,
// and the features of a kernel.
//
// Equations marked L are in M. Lange, Hebbian Learning Approaches based on General Inner Products
// and Distance Measures in Non-Euclidean Spaces, 2019. Those marked H are in M. Hassoun,
// Fundamentals of Artificial Neural Networks, 1995.
package featuremap

import (
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/kernel"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/scale"
)

// defaultComponents bounds the number of components where a kind of model takes all by default.
// Features have no natural number.
const defaultComponents = 8

// UsesKernel reports a kernel that makes features or responses. It is false for a kind without option
// kernelSpace, such as a classifier, whose kernel is part of its distance.
func UsesKernel(o *option.Set) bool { return o.KernelSpace != "" && o.Kernel != "" }

// AddsProducts reports that the learner sees the products of the columns too.
func AddsProducts(o *option.Set) bool { return o.Kernel == "" && o.Degree > 1 }

// InDataSpace reports a kernel whose weights lie in the space of the data.
func InDataSpace(o *option.Set) bool { return o.KernelSpace == "data" }

func nonlinear(o *option.Set) bool { return UsesKernel(o) || AddsProducts(o) }

// Check refuses options that do not combine, and passes those of the linear learner to its check.
func Check(o *option.Set, checkLinear func(*option.Set) error) error {
	if why := conflict(o); why != "" {
		return fault.New(fault.Option, "%s", why)
	}
	if !nonlinear(o) {
		return checkLinear(o)
	}
	if UsesKernel(o) {
		if err := kernel.Check(o); err != nil {
			return err
		}
	}
	return checkLinear(LinearOptions(o))
}

func conflict(o *option.Set) string {
	noKernel, inDataSpace := o.Kernel == "", InDataSpace(o)
	switch {
	case noKernel && (o.Gamma > 0 || o.Landmarks > 0 || inDataSpace):
		return "options gamma, landmarks and kernelSpace describe a kernel: set option kernel too"
	case noKernel && o.Degree > 2:
		return "without a kernel, option degree is 1 or 2: use kernel polynomial for more"
	case !nonlinear(o):
		return ""
	case o.Norm != "" && o.Norm != "lp":
		return "norm " + o.Norm + " measures the data's own columns, so it does not combine with a kernel or with degree 2"
	case noKernel && o.Metric != nil:
		return "option metric does not cover the products that degree 2 adds: use kernel polynomial"
	case !noKernel && !inDataSpace && o.Initial != nil:
		return "option initial gives weights in the space of the data, so with a kernel it needs kernelSpace data"
	case !inDataSpace && o.Landmarks > 0 && o.Components > float64(o.Landmarks):
		return "option components is more than option landmarks, which bounds the rank"
	case !inDataSpace:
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

// LinearOptions returns the options for the stages and the linear learner that follow a feature map.
func LinearOptions(o *option.Set) *option.Set {
	linear := *o
	linear.Kernel = ""
	linear.KernelSpace = "feature"
	linear.Gamma = 0
	linear.Landmarks = 0
	linear.Degree = 0
	linear.Metric = nil
	linear.Shape = nil
	linear.Scale = scale.None
	if o.Kernel != "" {
		linear.P = 2
	}
	return &linear
}

// WithComponents returns a copy of the options that states the number of components, for rows of cols values.
func WithComponents(o *option.Set, cols int) *option.Set {
	stated := *o
	if stated.Components == 0 {
		stated.Components = float64(min(cols, defaultComponents))
	}
	return &stated
}
