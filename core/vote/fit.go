package vote

import (
	"cmp"
	"math"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/prototype"
	"github.com/hebb-ml/hebb/core/relevance"
	"github.com/hebb-ml/hebb/core/simd"
)

// DefaultPrototypes is the most that a fit places unless it is asked for more.
const DefaultPrototypes = 256

// Examples is rows in random order, with the outputs that are wanted for them, which are of about the size 1.
type Examples struct {
	X, Y *simd.Matrix
	// Weights has the mean 1.
	Weights []float32
	// Classes, if set, gives the class of each row. A prototype then stands for rows of one class, and every class has one.
	Classes []int32
}

// First returns at most so many of the examples.
func (d Examples) First(rows int) Examples {
	d.X = d.X.Slice(0, min(rows, d.X.Rows))
	return d
}

// EnoughRows is the most examples that are worth fitting so many prototypes to, and whose responses fit in the memory.
func EnoughRows(prototypes int) int {
	const rowsPerPrototype, maxValues = 64, 1 << 23
	prototypes = max(prototypes, DefaultPrototypes)
	return min(rowsPerPrototype*prototypes, maxValues/prototypes)
}

// Plan says what to fit.
type Plan struct {
	Options *option.Set // for the seed
	// Prototypes is their number, or 0 for as many as the rows support. Rank bounds the rows of Omega.
	Prototypes, Rank int
	// Earlier, if set, is the Axes of an earlier fit, and Ridge is its penalty. The fit goes on from that
	// metric, in a single round.
	Earlier *simd.Matrix
	Ridge   float64
}

// Result is a fitted network.
type Result struct {
	*Network
	// Classes gives the class of each prototype.
	Classes []int32
	// Axes is Rank orthogonal directions in which the outputs change, most first. Their Gram matrix is
	// the mean outer product of the gradients.
	Axes *simd.Matrix
	// Ridge is the penalty. Held has the leave-one-out outputs of the first examples, and Loss is their mean squared error.
	Ridge, Loss float64
	Held        *simd.Matrix
}

// Fit returns the best of a few rounds, by the leave-one-out error. It moves run.Done most of the way to 1.
func Fit(d Examples, plan Plan, run *learn.Run) Result {
	const coldRounds, roundRows, firstRidge = 5, 4096, 0.1
	// Warm fits follow one another without end, and no better round is kept, so each commits less.
	const coldPower, warmPower = 0.75, 0.5
	basis := newBasis(d, plan.Options, run)
	d.X = simd.MulT(new(simd.Matrix), d.X, basis.Forward)
	rounds, ridge := coldRounds, firstRidge
	omega := relevance.Identity(d.X.Cols, d.X.Cols)
	if plan.Earlier != nil {
		rounds, ridge = 1, max(minRidge, min(maxRidge, plan.Ridge))
		omega = metricOf(gramFactor(simd.MulT(new(simd.Matrix), plan.Earlier, basis.Inverse), plan.Rank, run), warmPower)
	}
	var best Result
	for round := range rounds {
		r := plan.round(d.First(roundRows), omega, ridge, run)
		if round == 0 || r.Loss < best.Loss || best.Omega.Rows > plan.Rank {
			best = r
		}
		omega, ridge = metricOf(r.Axes, coldPower), r.Ridge
		run.Steps++
		run.Done += (1 - run.Done) / float64(rounds+1-round)
	}
	if d.X.Rows > roundRows {
		best = plan.round(d, &best.Omega, best.Ridge, run)
	}
	best.leaveBasis(basis, plan.Rank, run)
	return best
}

// round places prototypes under a metric, and fits their votes.
func (plan Plan) round(d Examples, omega *simd.Matrix, ridge float64, run *learn.Run) Result {
	n := &Network{Omega: *omega.Clone()}
	// A typical row lies at the distance 1 from the mean.
	if size := simd.Length(simd.MulT(new(simd.Matrix), d.X, omega).Data); size > simd.Tiny {
		simd.Scale(n.Omega.Data, float32(math.Sqrt(float64(d.X.Rows))/size), n.Omega.Data)
	}
	r := Result{Network: n}
	r.Classes = n.place(d, cmp.Or(plan.Prototypes, min(DefaultPrototypes, 2*d.X.Rows/3)), run)
	best := newRidgeProblem(n, d, run).solve(ridge)
	r.Ridge, r.Loss, r.Held = best.ridge, best.loss, best.held
	r.Axes = gramFactor(n.sampleGradients(d.X, run), plan.Rank, run)
	return r
}

// sampleGradients returns rows whose Gram matrix estimates the mean outer product of the outputs' gradients.
func (n *Network) sampleGradients(x *simd.Matrix, run *learn.Run) *simd.Matrix {
	const allRows, leastRows = 1024, 16
	outputs := n.Votes.Rows
	rows := min(x.Rows, max(leastRows, allRows/outputs))
	gradients := simd.NewMatrix(0, x.Cols)
	weights := simd.NewVector(outputs)
	for k := range outputs {
		clear(weights)
		weights[k] = float32(1 / math.Sqrt(float64(rows)))
		first := k * rows % (x.Rows - rows + 1)
		gradients.Append(n.Gradients(x.Slice(first, first+rows), weights).Data)
		run.AddWork(2 * rows * n.rowFlops())
	}
	return gradients
}

// gramFactor returns at most so many orthogonal rows, longest first, whose Gram matrix is the leading part of that of g.
func gramFactor(g *simd.Matrix, rank int, run *learn.Run) *simd.Matrix {
	values, vectors := linalg.LeadingEigen(linalg.Covariance(g, run.AddWork), g.Cols, 1, run.AddWork)
	axes := vectors.Slice(0, min(rank, g.Cols))
	for k := range axes.Rows {
		simd.Scale(axes.Row(k), float32(math.Sqrt(max(0, values[k])*float64(g.Rows))), axes.Row(k))
	}
	return axes
}

// metricOf returns the Ω that follows some principal axes. It takes a power below 1 of their lengths, because the
// lengths themselves would commit each round too far to the directions that the last one happened to use.
func metricOf(axes *simd.Matrix, power float64) *simd.Matrix {
	if simd.Length(axes.Data) <= simd.Tiny {
		return relevance.Identity(axes.Rows, axes.Cols)
	}
	omega := axes.Clone()
	for k := range omega.Rows {
		length := simd.Normalize(omega.Row(k))
		simd.Scale(omega.Row(k), float32(simd.Pow64(length, power)), omega.Row(k))
	}
	return omega
}

// leaveBasis converts a result back from the coordinates of the fit.
func (r *Result) leaveBasis(basis *prototype.Basis, rank int, run *learn.Run) {
	n := &Network{Votes: r.Votes, Intercepts: r.Intercepts}
	simd.Mul(&n.W, &r.W, basis.Inverse)
	simd.Mul(&n.Omega, &r.Omega, basis.Forward)
	simd.Mul(&n.Linear, &r.Linear, basis.Forward)
	n.Remap()
	r.Network = n

	// The basis stretches the axes unevenly, so they are made orthogonal again.
	axes := simd.Mul(new(simd.Matrix), r.Axes, basis.Forward)
	_, rotation := linalg.LeadingEigen(simd.MulT(new(simd.Matrix), axes, axes).Float64(), axes.Rows, 1, run.AddWork)
	r.Axes = simd.Mul(new(simd.Matrix), rotation, axes).Enlarged(rank, axes.Cols)
	linalg.Orient(r.Axes)
}
