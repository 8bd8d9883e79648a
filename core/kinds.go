package core

import (
	"cmp"

	"github.com/hebb-ml/hebb/core/featuremap"
	"github.com/hebb-ml/hebb/core/ica"
	"github.com/hebb-ml/hebb/core/kernelica"
	"github.com/hebb-ml/hebb/core/kernelpca"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/lvq"
	"github.com/hebb-ml/hebb/core/mca"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/pca"
	"github.com/hebb-ml/hebb/core/regressor"
	"github.com/hebb-ml/hebb/core/signal"
	"github.com/hebb-ml/hebb/core/vq"
	"github.com/hebb-ml/hebb/internal/abi"
)

// kind is what makes one kind of model.
type kind struct {
	// check refuses options that do not combine, and fills in the defaults that follow from others.
	check func(*Options) error
	// checkLearns, if set, refuses options under which a model runs but does not learn. A saved model
	// still opens with them.
	checkLearns func(*Options) error
	newLearner  learn.Maker
	// newKernelLearner is for the kinds that take option kernelSpace.
	newKernelLearner learn.Maker
}

var kinds = map[string]kind{
	option.PCA: {check: pca.Check, newLearner: pca.New, newKernelLearner: kernelpca.New},
	option.MCA: {check: mca.Check, newLearner: mca.New},
	option.ICA: {check: ica.Check, checkLearns: kernelica.CheckSeparates, newLearner: ica.New, newKernelLearner: kernelica.New},
	option.LVQ: {check: lvq.Check, newLearner: lvq.New},
	option.VQ:  {check: vq.Check, newLearner: vq.New},

	option.Regressor: {check: regressor.Check, newLearner: regressor.New},
}

// resolveOptions checks a user's options, and returns them with the defaults that depend on no data.
func resolveOptions(name string, options Options) (Options, error) {
	// A classifier takes the derivatives of mapped rows, of which the data says nothing.
	openSpacing := !abi.Supervised(name) && options.Norm == "sobolev" && options.Spacing == 0
	if options.Signal() {
		options.Scale = cmp.Or(options.Scale, "standard")
	}
	options, err := options.Resolve(name)
	if err != nil {
		return options, err
	}
	if err := signal.CheckOptions(name, &options); err != nil {
		return options, err
	}
	if options.WindowSize > 0 {
		options.Hop = cmp.Or(options.Hop, options.WindowSize/2)
	}
	k := kinds[name]
	// The metric of a classifier with a kernel distance brings that kernel with it.
	if metric := options.Metric; metric != nil && metric.Gamma > 0 && k.newKernelLearner != nil {
		options.Kernel = cmp.Or(options.Kernel, "adaptive")
		options.Gamma = cmp.Or(options.Gamma, metric.Gamma)
	}
	shape := options.Shape
	if options.Series {
		options.Shape = nil // It describes the recordings, and the learner sees only their features.
	}
	err = featuremap.Check(&options, k.check)
	options.Shape = shape
	if openSpacing {
		options.Spacing = 0 // the pipeline sets it from the data
	}
	return options, err
}

// checkLearns refuses to start a model that would not learn.
func (m *Model) checkLearns() error {
	if check := kinds[m.kind].checkLearns; check != nil {
		return check(&m.options)
	}
	return nil
}

// maker returns what makes the model's learner.
func (m *Model) maker() learn.Maker {
	if featuremap.UsesKernel(&m.options) {
		return kinds[m.kind].newKernelLearner
	}
	return kinds[m.kind].newLearner
}
