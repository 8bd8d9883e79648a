package kernelpca

import (
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/featuremap"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/scale"
	"github.com/hebb-ml/hebb/core/simd"
)

// featureSpace runs a linear learner on kernel features. With Sanger's rule that is the kernel Hebbian
// algorithm (L 4.2.1). It holds the stages from the feature map on itself, because it restarts them when
// a stream's landmarks change, and folds them into one product to project.
type featureSpace struct {
	learn.Setup
	nystrom   *featuremap.Nystrom
	newLinear learn.Maker

	linearOptions *option.Set
	centring      learn.Chain
	centred       *learn.Input
	linear        learn.Learner // nil until there are landmarks
	signs         []float32     // of the components

	projection projection
	row        simd.Matrix
	residuals  []float64
}

// NewFeatureSpace returns a learner that feeds the features of a design to a linear learner.
func NewFeatureSpace(s learn.Setup, design featuremap.Design, newLinear learn.Maker) (learn.Learner, error) {
	nystrom, err := featuremap.NewNystrom(s.Options, s.Input.Cols, design)
	return &featureSpace{Setup: s, nystrom: nystrom, newLinear: newLinear}, err
}

// restartCentring makes new stages for the present features.
func (f *featureSpace) restartCentring() {
	f.linearOptions = featuremap.LinearOptions(f.Options)
	s := scale.New(f.nystrom.Cols(), f.linearOptions)
	f.centring = learn.Chain{s.Conditioner, s.Scaler}
	f.centred = s.Output
}

// restartLinear makes a new linear learner behind those stages.
func (f *featureSpace) restartLinear(options *option.Set) (err error) {
	f.signs = simd.Ones(f.nystrom.Cols())
	f.projection.current = false
	f.linear, err = f.newLinear(learn.Setup{Options: options, Input: f.centred})
	return err
}

func (f *featureSpace) restart() error {
	f.restartCentring()
	return f.restartLinear(f.linearOptions)
}

func (f *featureSpace) Train(x *simd.Matrix, _ learn.Targets, run *learn.Run) (learn.Status, error) {
	features, err := f.nystrom.Fit(x, run)
	if err != nil {
		return "", err
	}
	f.restartCentring()
	if features, err = f.centring.Fit(features, run); err != nil {
		return "", err
	}
	options := *f.linearOptions
	if fraction := options.Components; fraction < 1 { // it is of all the variance, not of what the features hold
		options.Components = min(fraction/f.varianceHeld(), max(fraction, 0.9999))
	}
	if err := f.restartLinear(&options); err != nil {
		return "", err
	}
	return f.linear.Train(features, learn.Targets{}, run)
}

// varianceHeld is the fraction of the variance in feature space that the features hold.
func (f *featureSpace) varianceHeld() float64 {
	variance := f.centred.Variance()*f.centred.UnitOf(2) + simd.Tiny
	return variance / (variance + f.nystrom.Outside)
}

func (f *featureSpace) CannotFail() bool { return f.nystrom.CannotFail() && f.linear.CannotFail() }

func (f *featureSpace) Step(z []float32, _ learn.Target) error {
	features, err := f.nystrom.Update(f.copyRow(z))
	switch {
	case err != nil:
		return err
	case features == nil:
		return f.relearn()
	}
	return f.learnFeatures(features)
}

func (f *featureSpace) copyRow(z []float32) *simd.Matrix {
	copy(f.row.Resize(1, f.Input.Cols).Data, z)
	return &f.row
}

// learnFeatures learns from the row that the feature map has just put out.
func (f *featureSpace) learnFeatures(features *simd.Matrix) error {
	f.projection.current = false
	residual := f.nystrom.Residual(0)
	z, err := f.centring.Update(features)
	if err != nil {
		return err
	}
	f.nystrom.Outside += f.centred.Alpha() * (residual - f.nystrom.Outside)
	return f.linear.Step(z.Data, learn.Target{})
}

// relearn makes the gathered rows the landmarks, and goes over them again. Each component keeps its sign.
func (f *featureSpace) relearn() error {
	rows := f.nystrom.Gathered()
	var before, after simd.Matrix
	if f.linear != nil {
		before.Transpose(f.Project(rows.Clone()).Values)
	}
	if err := f.nystrom.Renew(); err != nil {
		return err
	}
	if err := f.restart(); err != nil {
		return err
	}
	for _, i := range learn.Order(learn.Random(f.Options, learn.LandmarkStream), rows.Rows) {
		if err := f.learnFeatures(f.nystrom.Features(f.copyRow(rows.Row(int(i))))); err != nil {
			return err
		}
	}
	after.Transpose(f.Project(rows).Values)
	for i := range before.Rows {
		if simd.Dot(before.Row(i), after.Row(i)) < 0 {
			f.signs[i] = -1
		}
	}
	return nil
}

func (f *featureSpace) Rescale(ratio, shift []float32) { f.nystrom.Rescale(ratio, shift) }

// Settle settles the linear learner.
func (f *featureSpace) Settle() {
	if settler, ok := f.linear.(learn.Settler); ok {
		settler.Settle()
	}
}

func (f *featureSpace) Report(o *option.Set) {
	learn.Report(f.linear, o)
	f.nystrom.Report(o)
}

func (f *featureSpace) Serialize(a *archive.Archive) {
	f.nystrom.Serialize(a)
	if a.Loading() {
		a.Require(f.restart() == nil, "the kernel")
	}
	a.Vector("kernel.signs", &f.signs, f.nystrom.Cols())
	a.Prefix = featuremap.TensorPrefix
	f.centring.Serialize(a)
	f.linear.Serialize(a)
	a.Prefix = ""
}
