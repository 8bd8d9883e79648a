// Package ica learns independent components. It whitens the rows, and then rotates a set of units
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
	white onlineWhitening
	w     simd.Matrix // the units, in white space
	// Running means for each unit: the moment that decides its sign, and its squared response.
	moment, power []float32
	seen          int64 // rows behind those means

	means        expectations
	decorrelator decorrelator
	excess       []float32 // each unit's E[O·g(O) − g′(O)], from fixedPoint
	lengths      []float32 // each unit's length, from applyRule
	unmetered    learn.Run // receives the work of Step, which never pauses
	cache        answerCache
}

// New returns a learner.
func New(s learn.Setup) (learn.Learner, error) {
	o := s.Options
	l := &learner{Setup: s}
	if o.Rule == "kurtosis" {
		l.rule = kurtosis
	} else if o.Rule == "general" || o.Rate > 0 || o.Batch > 0 {
		l.rule = general
	}
	l.means.nonlinearity = nonlinearities[nonlinearityName(o)]
	counted := *o
	counted.Components = float64(requestedComponents(o))
	return l, hebbian.CheckUnits(&counted, s.Input.Cols)
}

// requestedComponents returns the number of components that the options fix, or 0 if the data decides.
func requestedComponents(o *option.Set) int { return cmp.Or(int(o.Components), len(o.Initial)) }

// Report gives the number of components and the nonlinearity in use.
func (l *learner) Report(o *option.Set) {
	o.Components = float64(cmp.Or(l.w.Rows, requestedComponents(l.Options)))
	o.Nonlinearity = nonlinearityName(l.Options)
}

// searchDimensions returns how many principal directions are searched for k sources. A source may lie in
// any of them, but with fewer rows than the square of their number, a unit fits chance patterns in the noise.
func searchDimensions(k, rows, cols int) int {
	if k == 0 {
		return min(rows, cols)
	}
	return min(cols, max(k, min(int(math.Sqrt(float64(rows))), max(128, 2*k))))
}

func (l *learner) Train(x *simd.Matrix, _ learn.Targets, run *learn.Run) (learn.Status, error) {
	k := requestedComponents(l.Options)
	keep := searchDimensions(k, x.Rows, x.Cols)
	if k == 0 && keep > data.MaxComponents {
		return "", fault.New(fault.Limit, "all components would be %d, and the limit is %d: set option components", keep, data.MaxComponents)
	}
	l.white.Whitening = Whiten(x, keep, l.Options, run)
	rank := l.white.Forward.Rows
	k = cmp.Or(k, rank, 1)
	if k > rank {
		return "", fault.New(fault.Input, "the rows have a rank of %d, too low for %d independent components", rank, k)
	}
	// A guess at the unmixing, taken to white space, favours the directions of most variance.
	l.start(simd.MulT(new(simd.Matrix), l.initialUnmixing(k, l.Input.Gains()), &l.white.Back))
	run.Show = func() { l.cache.valid = false }
	train := l.trainFixedPoint
	if l.rule != nil {
		train = l.trainRule
	}
	status, err := train(x, run)
	if err == nil {
		l.sortAndOrient()
	}
	return status, err
}

// initialUnmixing returns k rows of unmixing weights, from option initial or at random, for data whose
// columns were multiplied by scales.
func (l *learner) initialUnmixing(k int, scales []float64) *simd.Matrix {
	w := linalg.Random(learn.Random(l.Options, learn.WeightStream), k, l.Input.Cols)
	for i, row := range l.Options.Initial {
		largest := math.SmallestNonzeroFloat64
		for j, value := range row {
			largest = max(largest, math.Abs(unscale(value, scales[j])))
		}
		for j, value := range row {
			w.Set(i, j, float32(unscale(value, scales[j])/largest))
		}
	}
	return w
}

// unscale divides by a column's scale factor. It returns 0 for a constant column, whose factor is 0.
func unscale(value, scale float64) float64 {
	if scale == 0 {
		return 0
	}
	return value / scale
}

// start makes orthonormal units of w.
func (l *learner) start(w *simd.Matrix) {
	l.w = *linalg.Orthonormalize(w)
	l.moment = simd.NewVector(w.Rows)
	l.power = simd.NewVector(w.Rows)
	l.white.inverseBound = simd.NewVector(l.Input.Cols)
	for j := range l.Input.Cols {
		l.white.inverseBound[j] = unseen
	}
}

func (l *learner) CannotFail() bool { return l.Options.Rate == 0 }

func (l *learner) Step(z []float32, _ learn.Target) error {
	if l.w.Rows == 0 {
		if err := l.startStream(); err != nil {
			return err
		}
	}
	l.cache.valid = false
	alpha := max(l.Input.Alpha(), hebbian.MinAlpha)
	v := l.white.observe(z, alpha, l.Input.Count)
	if l.rule != nil {
		return l.applyRule(v, min(1, streamRows*alpha), &l.unmetered)
	}
	l.stepGradient(v, float32(alpha))
	return nil
}

// Merge refuses, and says why.
func (l *learner) Merge([]learn.Part) error {
	return fault.New(fault.Usage, "ica models cannot be merged, because sources are found from the rows themselves, which no model keeps: train one model on all the rows")
}

// startStream begins with one white axis for each column, none of them in use yet.
func (l *learner) startStream() error {
	d := l.Input.Cols
	if d > data.MaxComponents {
		return fault.New(fault.Limit, "step can start to whiten at most %d columns, not %d: train first", data.MaxComponents, d)
	}
	l.white.Whitening = Whitening{*simd.NewMatrix(d, d), *simd.NewMatrix(d, d)}
	l.start(l.initialUnmixing(cmp.Or(requestedComponents(l.Options), d), slices.Repeat([]float64{1}, d)))
	return nil
}

func (l *learner) Serialize(a *archive.Archive) {
	d := l.Input.Cols
	a.Matrix("ica.whitening", &l.white.Forward, archive.Any, d)
	rank := l.white.Forward.Rows
	a.Matrix("ica.dewhitening", &l.white.Back, rank, d)
	a.Vector("ica.reach", &l.white.inverseBound, d)
	for _, inverseBound := range l.white.inverseBound[:d] {
		a.Require(inverseBound > 0, "ica.reach")
	}
	a.Matrix("ica.units", &l.w, cmp.Or(requestedComponents(l.Options), archive.Any), rank)
	k := l.w.Rows
	a.Require(0 < k && k <= rank && rank <= d, "the number of components")
	a.Vector("ica.moment", &l.moment, k)
	a.Vector("ica.power", &l.power, k)
	a.Count("ica.seen", &l.seen)
}
