package regressor

import (
	"cmp"
	"math"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/prototype"
	"github.com/hebb-ml/hebb/core/relevance"
	"github.com/hebb-ml/hebb/core/simd"
)

// examples is rows in random order, with their standardised targets and their weights, whose mean is 1.
type examples struct {
	x          *simd.Matrix
	y, weights []float32
}

// first returns at most so many of the examples.
func (d examples) first(rows int) examples {
	d.x = d.x.Slice(0, min(rows, d.x.Rows))
	return d
}

// candidate is the result of one round, in the coordinates of the fit.
type candidate struct {
	*network
	ridge, loss float64
	axes        *simd.Matrix
}

// fit makes the model anew from some examples. Given the axes of an earlier model, it starts from their
// metric and takes a single round.
func (l *learner) fit(d examples, earlier *simd.Matrix, run *learn.Run) {
	const coldRounds, roundRows, firstRidge = 5, 4096, 0.01
	basis := newBasis(d, l.options, run)
	d.x = simd.MulT(new(simd.Matrix), d.x, basis.Forward)
	rounds, ridge := coldRounds, firstRidge
	omega := relevance.Identity(d.x.Cols, d.x.Cols)
	if earlier != nil {
		rounds, ridge = 1, l.ridge
		omega = metricOf(principalAxes(simd.MulT(new(simd.Matrix), earlier, basis.Inverse), l.rank(), run))
	}
	var best candidate
	for round := range rounds {
		c := l.round(d.first(roundRows), omega, ridge, run)
		if round == 0 || c.loss < best.loss {
			best = c
		}
		omega, ridge = metricOf(c.axes), c.ridge
		run.Steps++
		run.Cost = best.loss
		run.Done = float64(round+1) / float64(rounds+1)
	}
	if d.x.Rows > roundRows {
		best = l.round(d, &best.omega, best.ridge, run)
		run.Cost = best.loss
	}
	l.publish(best, basis, run)
}

// round places prototypes under a metric, and fits their votes.
func (l *learner) round(d examples, omega *simd.Matrix, ridge float64, run *learn.Run) candidate {
	const gradientRows = 1024
	n := &network{omega: *omega.Clone()}
	// Two typical rows lie at the distance 1.
	mapped := simd.MulT(new(simd.Matrix), d.x, omega)
	if size := simd.Length(mapped.Data); size > simd.Tiny {
		simd.Scale(n.omega.Data, float32(math.Sqrt(float64(d.x.Rows)/2)/size), n.omega.Data)
	}
	prototypes := min(d.x.Rows, cmp.Or(l.options.Prototypes, min(defaultPrototypes, (d.x.Rows+1)/2)))
	n.place(d.x, prototypes, run)
	c := candidate{network: n}
	c.ridge, c.loss = newRidgeProblem(n, d, run).solve(ridge)
	gradients := n.gradients(d.first(gradientRows).x, run.AddWork)
	simd.Scale(gradients.Data, float32(1/math.Sqrt(float64(gradients.Rows))), gradients.Data)
	c.axes = principalAxes(gradients, l.rank(), run)
	return c
}

// principalAxes returns at most so many orthogonal rows, longest first, whose Gram matrix is the leading part of that of g.
func principalAxes(g *simd.Matrix, rank int, run *learn.Run) *simd.Matrix {
	values, vectors := linalg.LeadingEigen(linalg.Covariance(g, run.AddWork), g.Cols, 1, run.AddWork)
	axes := vectors.Slice(0, min(rank, g.Cols))
	for k := range axes.Rows {
		simd.Scale(axes.Row(k), float32(math.Sqrt(max(0, values[k])*float64(g.Rows))), axes.Row(k))
	}
	return axes
}

// metricOf returns the Ω that follows some principal axes. It takes the root of their lengths, because the
// lengths themselves would commit each round too far to the directions that the last one happened to use.
func metricOf(axes *simd.Matrix) *simd.Matrix {
	if simd.Length(axes.Data) <= simd.Tiny {
		return relevance.Identity(axes.Cols, axes.Cols)
	}
	omega := axes.Clone()
	for k := range omega.Rows {
		length := simd.Normalize(omega.Row(k))
		simd.Scale(omega.Row(k), float32(math.Sqrt(length)), omega.Row(k))
	}
	return omega
}

// publish makes a candidate the model, converted back from the coordinates of the fit.
func (l *learner) publish(c candidate, basis *prototype.Basis, run *learn.Run) {
	l.network = network{votes: c.votes, intercept: c.intercept}
	simd.Mul(&l.w, &c.w, basis.Inverse)
	simd.Mul(&l.omega, &c.omega, basis.Forward)
	simd.Mul(&l.linear, &c.linear, basis.Forward)
	l.remap()
	l.ridge = c.ridge

	// The basis stretches the axes unevenly, so they are made orthogonal again.
	axes := simd.Mul(new(simd.Matrix), c.axes, basis.Forward)
	_, rotation := linalg.LeadingEigen(simd.MulT(new(simd.Matrix), axes, axes).Float64(), axes.Rows, 1, run.AddWork)
	l.axes = *simd.NewMatrix(l.rank(), l.input.Cols)
	copy(l.axes.Data, simd.Mul(new(simd.Matrix), rotation, axes).Data)
	linalg.Orient(&l.axes)
}
