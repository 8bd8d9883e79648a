// Package pca learns principal components, by a named Hebbian rule or by the fastest method that has
// the fixed points of Sanger's.
//
// Equations marked L are in M. Lange, Hebbian Learning Approaches based on General Inner Products
// and Distance Measures in Non-Euclidean Spaces, 2019. Those marked H are in M. Hassoun,
// Fundamentals of Artificial Neural Networks, 1995.
package pca

import (
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/hebbian"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

var rules = map[string]*hebbian.Rule{
	"auto":         &sanger,
	"hebb":         &hebb,
	"oja":          &oja,
	"yuille":       &yuille,
	"hassoun":      &hassoun,
	"linsker":      &linsker,
	"subspace":     &subspace,
	"sanger":       &sanger,
	"rubner-tavan": &rubnerTavan,
	"nonlinear":    &nonlinear,
}

// Check refuses options that do not combine.
func Check(o *option.Set) error {
	if err := norm.CheckHebbian(o); err != nil {
		return err
	}
	switch {
	case o.Components < 1 && o.Initial != nil:
		return fault.New(fault.Option, "option initial fixes the number of components, so components cannot be a fraction")
	case o.Components < 1 && o.P != 2:
		return fault.New(fault.Option, "variances add up only for p = 2, so option components cannot be a fraction at p = %g", o.P)
	case o.Lambda > 0 && o.Rule != "hassoun" && o.Rule != "linsker":
		return fault.New(fault.Option, "option lambda belongs to rules hassoun and linsker, but rule is %s", o.Rule)
	case o.Mu != nil && o.Rule != "linsker":
		return fault.New(fault.Option, "option mu belongs to rule linsker, but rule is %s", o.Rule)
	}
	return hebbian.CheckComponents(o.Components, true)
}

type learner struct {
	*hebbian.Layer
	// auto is set under rule auto without a rate or a batch size, which leaves the method open.
	auto bool
	// sketched is set where Step keeps a sketch of the covariance, which needs the Euclidean norm.
	sketched bool
	stream
}

// New returns a learner.
func New(s learn.Setup) (learn.Learner, error) { return newLearner(s) }

func newLearner(s learn.Setup) (*learner, error) {
	o := s.Options
	layer, err := hebbian.NewLayer(s, rules[o.Rule])
	if err != nil {
		return nil, err
	}
	l := &learner{Layer: layer, auto: o.Rule == "auto" && o.Rate == 0 && o.Batch == 0}
	l.sketched = l.auto && l.Norm == norm.Euclidean
	l.Orthogonal = l.auto && norm.IsQuadratic(l.Norm)
	return l, nil
}

func (l *learner) Train(x *simd.Matrix, _ learn.Targets, run *learn.Run) (learn.Status, error) {
	moments := &linalg.Moments{X: x, AddWork: run.AddWork, MayQuantize: l.auto}
	l.MeasureTotal(x, run)
	if l.auto && !l.Orthogonal {
		moments.Expect(40 * l.K)
	}
	if l.auto || l.K == 0 {
		status, err := l.solve(moments, run)
		if l.Orthogonal || err != nil {
			return status, err
		}
	}
	if l.auto {
		// Without an inner product there is no eigenproblem. Sanger's rule goes on from the Euclidean
		// answer, for about the work that such an answer takes.
		l.SetWeights(l.Orthonormal(l.W.Slice(0, l.K)))
		return l.TrainRule(moments, run, float64(int64(len(x.Data))*int64(12*l.K+40))+3e6)
	}
	l.SetWeights(l.start(moments))
	return l.TrainRule(moments, run, hebbian.RuleFlops)
}

// start returns the weights that a named rule begins with. Two steps of subspace iteration put random
// ones in a rough order of variance, which lets each unit learn at a rate of its own.
func (l *learner) start(m *linalg.Moments) *simd.Matrix {
	w := l.InitialWeights()
	if l.Options.Initial != nil {
		return w
	}
	multiply := func(dst, w *simd.Matrix) { m.Mul(dst, w) }
	new(linalg.Subspace).IterateWith(w, 2, multiply, func(dst, product *simd.Matrix) {
		copy(dst.Data, l.Orthonormal(product).Data)
	})
	return w
}

func (l *learner) CannotFail() bool { return l.sketched && l.K > 0 }

func (l *learner) Step(z []float32, _ learn.Target) error {
	switch {
	case l.K == 0:
		return fault.New(fault.Option, "option components is a fraction of the variance, which only train can measure: train first, or give a count")
	case l.sketched:
		l.stepSketch(z)
		return nil
	}
	return l.StepRule(z)
}
