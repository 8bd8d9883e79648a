// Package kernelica learns independent components under a kernel. It supplies the two learners of
// package kernelpca with features and a rule that suit that task.
//
// Equations marked L are in M. Lange, Hebbian Learning Approaches based on General Inner Products
// and Distance Measures in Non-Euclidean Spaces, 2019.
package kernelica

import (
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/featuremap"
	"github.com/hebb-ml/hebb/core/ica"
	"github.com/hebb-ml/hebb/core/kernel"
	"github.com/hebb-ml/hebb/core/kernelpca"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
)

// CheckSeparates refuses the settings under which the rule in data space does not separate sources.
// The rule turns w toward a source, but under these the response does not grow along w.
func CheckSeparates(o *option.Set) error {
	setting := ""
	switch {
	case !featuremap.InDataSpace(o):
		return nil
	case o.Kernel == kernel.Laplacian:
		setting = "kernel laplacian"
	case o.Metric != nil:
		setting = "option metric"
	case o.P != 2:
		setting = "a p other than 2"
	default:
		return nil
	}
	return fault.New(fault.Option, "ica in kernelSpace data does not separate sources with %s: use kernelSpace feature", setting)
}

// New returns the learner that option kernelSpace asks for.
func New(s learn.Setup) (learn.Learner, error) {
	s.Options = featuremap.WithComponents(s.Options, s.Input.Cols)
	if featuremap.InDataSpace(s.Options) {
		return newKurtosisLayer(s)
	}
	return kernelpca.NewFeatureSpace(s, newDesign(s), ica.New)
}
