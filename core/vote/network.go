// Package vote fits functions in which prototypes vote under a learned metric.
//
// Each output for a row z is b + a·z + Σ vₚ/(1 + ‖Ω(z − wₚ)‖²). Ridge regression finds b, a and the votes v. The
// metric then follows the mean outer product of the outputs' gradients, and the fit is repeated, as in recursive
// feature machines (Radhakrishnan et al., 2024).
package vote

import (
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/simd"
)

const blockRows = distance.BlockRows

// Network is such a function.
type Network struct {
	W, Omega simd.Matrix
	// Votes and Linear have a row for each output, and Intercepts a value.
	Votes, Linear simd.Matrix
	Intercepts    []float32

	mapper    simd.Linear
	mapped    simd.Matrix // the prototypes under Omega
	euclidean distance.Distance

	y, table, outputs, trend, inverse simd.Matrix
}

// Remap must be called after a change of W or Omega.
func (n *Network) Remap() {
	n.mapper.Set(&n.Omega)
	n.mapper.Apply(&n.mapped, &n.W)
	if n.euclidean == nil {
		n.euclidean = distance.New(norm.Euclidean, 0)
	}
}

// Distances returns the squared distance from each prototype to each row of a block.
func (n *Network) Distances(rows *simd.Matrix) *simd.Matrix {
	n.euclidean.Table(&n.table, n.mapper.Apply(&n.y, rows), &n.mapped)
	return &n.table
}

// responses is as Distances, but gives 1/(1 + d) for each.
func (n *Network) responses(rows *simd.Matrix) *simd.Matrix {
	table := n.Distances(rows)
	simd.Cauchy(table.Data, table.Data)
	return table
}

// Evaluate returns, at (k, i), output k for row i of a block. The result is valid until the next call.
func (n *Network) Evaluate(rows *simd.Matrix) *simd.Matrix {
	outputs := simd.Mul(&n.outputs, &n.Votes, n.responses(rows))
	simd.AddScaled(outputs.Data, 1, simd.MulT(&n.trend, &n.Linear, rows).Data)
	simd.AddToEachRow(outputs, n.Intercepts)
	return outputs
}

// Gradients returns the gradient at each of the rows, of the sum of the outputs times the padded weights.
func (n *Network) Gradients(rows *simd.Matrix, weights []float32) *simd.Matrix {
	blend := simd.AsRow(weights, n.Votes.Rows)
	// In the mapped space, a response r has the gradient 2r²·(w − y). A column of ones sums the factors of y.
	rank := n.mapped.Cols
	extended := simd.NewMatrix(n.mapped.Rows, rank+1)
	for p := range extended.Rows {
		copy(extended.Row(p), n.mapped.Row(p))
		extended.Set(p, rank, 1)
	}
	var sums simd.Matrix
	simd.ScaleRows(extended, simd.Mul(&sums, &blend, &n.Votes).Data)
	mapped := simd.NewMatrix(rows.Rows, rank)
	for from := 0; from < rows.Rows; from += blockRows {
		table := n.responses(rows.Slice(from, min(from+blockRows, rows.Rows)))
		simd.MulElem(table.Data, table.Data, table.Data)
		simd.TMul(&sums, table, extended)
		for i := range sums.Rows {
			factor := sums.At(i, rank)
			sums.Set(i, rank, 0)
			simd.Axpby(mapped.Row(from+i), 2, sums.Row(i)[:mapped.Stride], -2*factor, n.y.Row(i))
		}
	}
	gradients := simd.Mul(new(simd.Matrix), mapped, &n.Omega)
	slope := simd.Mul(&sums, &blend, &n.Linear).Data
	for i := range gradients.Rows {
		simd.AddScaled(gradients.Row(i), 1, slope)
	}
	return gradients
}

// rowFlops is the work of the responses to one row.
func (n *Network) rowFlops() int { return 2*len(n.Omega.Data) + n.W.Rows*(3*n.Omega.Rows+40) }

// Rescale is told that what was z is now z ∘ ratio + shift, and keeps the outputs as they are. It does the same
// to any other weights on z that it is given.
func (n *Network) Rescale(ratio, shift []float32, others ...*simd.Matrix) {
	n.W.Rescale(ratio, shift)
	inverse := n.inverse.Resize(1, n.W.Cols).Data
	for j, r := range ratio[:n.W.Cols] {
		inverse[j] = 0
		if r > 0 {
			inverse[j] = 1 / min(max(r, 1e-6), 1e6)
		}
	}
	simd.MulColumns(&n.Omega, &n.Omega, inverse)
	simd.MulColumns(&n.Linear, &n.Linear, inverse)
	for _, weights := range others {
		simd.MulColumns(weights, weights, inverse)
	}
	for k := range n.Linear.Rows {
		n.Intercepts[k] -= simd.Dot(n.Linear.Row(k), shift)
	}
	n.Remap()
}

// AddColumn appends a column that has no weight.
func (n *Network) AddColumn() {
	for _, m := range [...]*simd.Matrix{&n.W, &n.Omega, &n.Linear} {
		*m = *m.Enlarged(m.Rows, m.Cols+1)
	}
	n.Remap()
}

// Serialize saves or loads all but W, which the caller must have loaded first.
func (n *Network) Serialize(a *archive.Archive, outputs int) {
	a.Matrix("vote.omega", &n.Omega, archive.Any, n.W.Cols)
	a.Require(n.W.Rows > 0 && 0 < n.Omega.Rows && n.Omega.Rows <= n.W.Cols, "vote.omega")
	a.Matrix("vote.votes", &n.Votes, outputs, n.W.Rows)
	a.Matrix("vote.linear", &n.Linear, outputs, n.W.Cols)
	a.Vector("vote.intercepts", &n.Intercepts, outputs)
	if a.Loading() {
		n.Remap()
	}
}
