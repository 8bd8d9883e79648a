// Package ica learns independent components. It whitens the rows, and then turns a set of units
// until their responses are as far from normal as they can be.
//
// Equations marked L are in M. Lange, Hebbian Learning Approaches based on General Inner Products
// and Distance Measures in Non-Euclidean Spaces, 2019.
package ica

import (
	"cmp"
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/hebbian"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// Check refuses options that do not combine.
func Check(o *option.Set) error {
	switch {
	case o.Kernel == "" && (o.P != 2 || o.Metric != nil):
		return fault.New(fault.Option, "options p and metric need a kernel in ica: whitening undoes any linear metric")
	case o.Rule == "auto" && o.Sign != "estimated":
		return fault.New(fault.Option, "option sign needs a named rule: rule auto finds sources of both signs")
	case o.Rule == "kurtosis" && cmp.Or(o.Nonlinearity, "cube") != "cube":
		return fault.New(fault.Option, "rule kurtosis is defined by the cube: for nonlinearity %s use rule general", o.Nonlinearity)
	}
	return hebbian.CheckComponents(o.Components, false)
}

type learner struct {
	learn.Setup
	rule  rule // nil for the fixed-point method
	white tracker
	w     simd.Matrix // the units, in white space
	// Running means for each unit: what decides its sign, and its squared response.
	moment, power []float32
	seen          int64 // rows behind those means

	field field
	apart decorrelator
	sizes []float32
	idle  learn.Run // takes the work of Step
	view  view
}

// New returns a learner.
func New(s learn.Setup) (learn.Learner, error) {
	o, l := s.Options, &learner{Setup: s}
	if o.Rule == "kurtosis" {
		l.rule = kurtosis
	} else if o.Rule == "general" || o.Rate > 0 || o.Batch > 0 {
		l.rule = general
	}
	l.field.nonlinearity = nonlinearities[nonlinearityName(o)]
	counted := *o
	counted.Components = float64(requestedComponents(o))
	return l, hebbian.CheckUnits(&counted, s.Input.Cols)
}

// nonlinearityName returns option nonlinearity, or its default for the rule.
func nonlinearityName(o *option.Set) string {
	if o.Rule == "kurtosis" {
		return "cube"
	}
	return cmp.Or(o.Nonlinearity, "tanh")
}

// requestedComponents returns the number of components that the options fix, or 0 if the data decides.
func requestedComponents(o *option.Set) int { return cmp.Or(int(o.Components), len(o.Initial)) }

// Report gives the number of components and the nonlinearity in use.
func (l *learner) Report(o *option.Set) {
	o.Components = float64(cmp.Or(l.w.Rows, requestedComponents(l.Options)))
	o.Nonlinearity = nonlinearityName(l.Options)
}

// searched is how many principal directions k units are sought in. A source may lie in any, but with
// fewer rows than the square of their number a unit finds chance patterns in the noise.
func searched(k, rows, cols int) int {
	if k == 0 {
		return min(rows, cols)
	}
	return min(cols, max(k, min(int(math.Sqrt(float64(rows))), max(128, 2*k))))
}

func (l *learner) Train(x *simd.Matrix, _ []int32, run *learn.Run) (learn.Status, error) {
	k := requestedComponents(l.Options)
	keep := searched(k, x.Rows, x.Cols)
	if k == 0 && keep > data.MaxComponents {
		return "", fault.New(fault.Limit, "all components would be %d, and the limit is %d: set option components", keep, data.MaxComponents)
	}
	l.white.Whitening = Whiten(x, keep, l.Options, run)
	rank := l.white.Forward.Rows
	if k = cmp.Or(k, rank, 1); k > rank {
		return "", fault.New(fault.Input, "the rows have a rank of %d, too low for %d independent components", rank, k)
	}
	// A guess at the unmixing, taken to white space, leans to the directions of most variance.
	l.start(simd.MulT(new(simd.Matrix), l.guess(k, l.Input.Gains()), &l.white.Back))
	run.Show = func() { l.view.current = false }
	train := l.trainFixedPoint
	if l.rule != nil {
		train = l.trainRule
	}
	status, err := train(x, run)
	if err == nil {
		l.arrange()
	}
	return status, err
}

// guess returns k rows of unmixing weights for rows that were multiplied by gains.
func (l *learner) guess(k int, gains []float64) *simd.Matrix {
	w := linalg.Random(learn.Random(l.Options, learn.WeightStream), k, l.Input.Cols)
	for i, row := range l.Options.Initial {
		peak := math.SmallestNonzeroFloat64
		for j, value := range row {
			peak = max(peak, math.Abs(over(value, gains[j])))
		}
		for j, value := range row {
			w.Set(i, j, float32(over(value, gains[j])/peak))
		}
	}
	return w
}

// over divides by a gain, which is 0 for a constant column.
func over(value, gain float64) float64 {
	if gain == 0 {
		return 0
	}
	return value / gain
}

// start makes orthonormal units of w.
func (l *learner) start(w *simd.Matrix) {
	l.w = *linalg.Orthonormalize(w)
	l.moment, l.power, l.white.reach = simd.NewVector(w.Rows), simd.NewVector(w.Rows), simd.NewVector(l.Input.Cols)
	for j := range l.Input.Cols {
		l.white.reach[j] = unseen
	}
}

func (l *learner) CannotFail() bool { return l.Options.Rate == 0 }

func (l *learner) Step(z []float32, _ int) error {
	if l.w.Rows == 0 {
		if err := l.startStream(); err != nil {
			return err
		}
	}
	l.view.current = false
	share := max(l.Input.Alpha(), hebbian.MinAlpha)
	v := l.white.observe(z, share, l.Input.Count)
	if l.rule != nil {
		return l.applyRule(v, min(1, streamRows*share), &l.idle)
	}
	l.stepGradient(v, float32(share))
	return nil
}

// startStream begins with one white axis for each column, none of them in use yet.
func (l *learner) startStream() error {
	d := l.Input.Cols
	if d > data.MaxComponents {
		return fault.New(fault.Limit, "step can start to whiten at most %d columns, not %d: train first", data.MaxComponents, d)
	}
	l.white.Whitening = Whitening{*simd.NewMatrix(d, d), *simd.NewMatrix(d, d)}
	l.start(l.guess(cmp.Or(requestedComponents(l.Options), d), slices.Repeat([]float64{1}, d)))
	return nil
}

func (l *learner) Serialize(a *archive.Archive) {
	d := l.Input.Cols
	a.Matrix("ica.whitening", &l.white.Forward, archive.Any, d)
	rank := l.white.Forward.Rows
	a.Matrix("ica.dewhitening", &l.white.Back, rank, d)
	a.Vector("ica.reach", &l.white.reach, d)
	for _, reach := range l.white.reach[:d] {
		a.Require(reach > 0, "ica.reach")
	}
	a.Matrix("ica.units", &l.w, cmp.Or(requestedComponents(l.Options), archive.Any), rank)
	k := l.w.Rows
	a.Require(0 < k && k <= rank && rank <= d, "the number of components")
	a.Vector("ica.moment", &l.moment, k)
	a.Vector("ica.power", &l.power, k)
	a.Count("ica.seen", &l.seen)
}
