// Package mca learns minor components: the directions in which the data varies least.
//
// Equations marked L are in M. Lange, Hebbian Learning Approaches based on General Inner Products
// and Distance Measures in Non-Euclidean Spaces, 2019.
package mca

import (
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/hebbian"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

var rules = map[string]*hebbian.Rule{
	"auto":       &normalized,
	"oja-xu":     &ojaXu,
	"ojan":       &ojan,
	"oja-plus":   &ojaPlus,
	"normalized": &normalized,
}

// Check refuses options that do not combine.
func Check(o *option.Set) error {
	if err := norm.CheckHebbian(o); err != nil {
		return err
	}
	switch {
	case o.P != 2 && o.Norm != "lp":
		return fault.New(fault.Option, "minor components take p other than 2 with norm lp only, not %s", o.Norm)
	case o.P < minP:
		return fault.New(fault.Option, "option p is %g, but minor components need at least %g: near 1 the rules do not converge", o.P, minP)
	case o.P != 2 && rules[o.Rule] != &normalized:
		return fault.New(fault.Option, "rule %s does not hold its length for p other than 2: use rule normalized or auto", o.Rule)
	}
	return hebbian.CheckComponents(o.Components, false)
}

const (
	minP = 1.1
	// maxCols bounds the covariance, which train forms and rule auto keeps.
	maxCols = 8192
	// maxColsOfFewRows bounds a fit of no more rows than columns. Its time grows with the cube of the columns,
	// and all that it finds is directions that so few rows leave empty.
	maxColsOfFewRows = 2048
)

type learner struct {
	*hebbian.Layer
	// auto is set under rule auto without a rate or a batch size, which leaves the method open.
	auto bool
	inverse
	// whole is the covariance of a fit's rows, from Train until HeldOut, where it saves forming another.
	whole []float64
}

// New returns a learner.
func New(s learn.Setup) (learn.Learner, error) { return newLearner(s) }

func newLearner(s learn.Setup) (*learner, error) {
	o := s.Options
	if s.Input.Cols > maxCols {
		return nil, fault.New(fault.Limit, "the rows have %d columns, and the limit for mca is %d", s.Input.Cols, maxCols)
	}
	layer, err := hebbian.NewLayer(s, rules[o.Rule])
	if err != nil {
		return nil, err
	}
	l := &learner{Layer: layer, auto: o.Rule == "auto" && o.Rate == 0 && o.Batch == 0}
	l.dualNorm = norm.Lp{P: o.P / (o.P - 1)}
	simd.NewVectors(s.Input.Cols, &l.scratch, &l.pivots)
	l.Orthogonal = l.auto && o.P == 2
	return l, nil
}

const (
	// warmSteps is how many steps of inverse iteration precede a named rule. A minor rule converges at
	// the gap between the least eigenvalues divided by the largest, which on raw data is lost in rounding.
	warmSteps = 8
	// warmStepsOjaXu is higher, because rule oja-xu would diverge before it converged from a rough start.
	warmStepsOjaXu = 500
)

func (l *learner) Train(x *simd.Matrix, _ learn.Targets, run *learn.Run) (learn.Status, error) {
	return l.train(x, nil, run)
}

// train is Train for rows whose covariance may be known.
func (l *learner) train(x *simd.Matrix, covariance []float64, run *learn.Run) (learn.Status, error) {
	moments := &linalg.Moments{X: x, AddWork: run.AddWork}
	l.MeasureTotal(x, run)
	l.SetWeights(l.InitialWeights())
	if !l.auto && l.Options.Initial != nil {
		return l.TrainRule(moments, run, hebbian.RuleFlops)
	}
	if x.Cols > maxColsOfFewRows && x.Rows <= x.Cols {
		return "", fault.New(fault.Limit, "with more than %d columns, mca needs more rows than columns, and there are %d rows of %d: "+
			"add rows, or reduce the columns with pca first", maxColsOfFewRows, x.Rows, x.Cols)
	}
	if err := l.checkSize(); err != nil {
		return "", err
	}
	if covariance == nil {
		covariance = linalg.Covariance(x, run.AddWork)
	}
	if x.Rows >= tallRowsPerColumn*x.Cols {
		l.whole = covariance
	}
	l.covariance, _ = linalg.Cholesky(covariance, x.Cols, ridge, run.AddWork)
	if l.auto {
		l.MarkGain()
		return l.solve(moments, run)
	}
	steps := warmSteps
	if l.Rule == &ojaXu {
		steps = warmStepsOjaXu
	}
	for steps > 0 && l.iterate(run.AddWork) > 1e-6 {
		steps--
	}
	l.covariance = nil
	l.metric = nil
	return l.TrainRule(moments, run, hebbian.RuleFlops)
}

// checkSize refuses a covariance that is too large to keep, before the long work of forming it.
func (l *learner) checkSize() error {
	if !l.auto {
		return nil
	}
	return simd.CheckModelSize(4 * l.Input.Cols * l.Input.Cols)
}

func (l *learner) CannotFail() bool { return l.auto }

func (l *learner) Step(z []float32, _ learn.Target) error {
	if !l.auto {
		return l.StepRule(z)
	}
	if l.covariance == nil {
		if err := l.checkSize(); err != nil {
			return err
		}
	}
	l.stepInverse(z)
	return nil
}

func (l *learner) Serialize(a *archive.Archive) {
	l.Layer.Serialize(a)
	if !l.auto {
		return
	}
	if a.Loading() {
		l.covariance = new(linalg.Triangle)
	}
	a.Matrix("mca.covariance_root", &l.covariance.Matrix, l.W.Cols, l.W.Cols)
}
