package regressor

import (
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/simd"
)

const blockRows = distance.BlockRows

// network is a function of a row z: intercept + linear·z + Σ votesₚ/(1 + ‖omega·(z − wₚ)‖²).
type network struct {
	w, omega      simd.Matrix
	votes, linear simd.Matrix // one row each
	intercept     float64

	mapper    simd.Linear
	mapped    simd.Matrix // the prototypes under omega
	euclidean distance.Distance

	y, table, sums, trend simd.Matrix
}

// remap must be called after a change of w or omega.
func (n *network) remap() {
	n.mapper.Set(&n.omega)
	n.mapper.Apply(&n.mapped, &n.w)
	n.euclidean = distance.New(norm.Euclidean, n.omega.Rows)
}

// distances returns the squared distance from each prototype to each of at most blockRows rows.
func (n *network) distances(rows *simd.Matrix) *simd.Matrix {
	n.euclidean.Table(&n.table, n.mapper.Apply(&n.y, rows), &n.mapped)
	return &n.table
}

// responses is as distances, but gives 1/(1 + d) for each.
func (n *network) responses(rows *simd.Matrix) *simd.Matrix {
	table := n.distances(rows)
	simd.Cauchy(table.Data, table.Data)
	return table
}

// evaluate returns the function's values for at most blockRows rows. They are valid until the next call.
func (n *network) evaluate(rows *simd.Matrix) []float32 {
	values := simd.Mul(&n.sums, &n.votes, n.responses(rows)).Data[:rows.Rows]
	simd.MulT(&n.trend, &n.linear, rows)
	for i := range values {
		values[i] += n.trend.Data[i] + float32(n.intercept)
	}
	return values
}

// gradients returns the function's gradient at each of the rows.
func (n *network) gradients(rows *simd.Matrix, addWork func(flops int)) *simd.Matrix {
	// In the mapped space, a response r has the gradient 2r²·(w − y). A column of ones sums the factors of y.
	rank := n.mapped.Cols
	extended := simd.NewMatrix(n.mapped.Rows, rank+1)
	for p := range extended.Rows {
		copy(extended.Row(p), n.mapped.Row(p))
		extended.Set(p, rank, 1)
	}
	simd.ScaleRows(extended, n.votes.Data)
	mapped := simd.NewMatrix(rows.Rows, rank)
	var sums simd.Matrix
	for from := 0; from < rows.Rows; from += blockRows {
		table := n.responses(rows.Slice(from, min(from+blockRows, rows.Rows)))
		simd.MulElem(table.Data, table.Data, table.Data)
		simd.TMul(&sums, table, extended)
		for i := range sums.Rows {
			factor := sums.At(i, rank)
			sums.Set(i, rank, 0)
			simd.Axpby(mapped.Row(from+i), 2, sums.Row(i)[:mapped.Stride], -2*factor, n.y.Row(i))
		}
		addWork(2 * blockRows * n.rowFlops())
	}
	gradients := simd.Mul(new(simd.Matrix), mapped, &n.omega)
	for i := range gradients.Rows {
		simd.AddScaled(gradients.Row(i), 1, n.linear.Data)
	}
	return gradients
}

// rowFlops is the work of the responses to one row.
func (n *network) rowFlops() int { return 2*len(n.omega.Data) + n.w.Rows*(3*n.omega.Rows+40) }

func (n *network) serialize(a *archive.Archive, cols int) {
	a.Matrix("regressor.prototypes", &n.w, archive.Any, cols)
	a.Matrix("regressor.omega", &n.omega, archive.Any, cols)
	a.Require(n.w.Rows > 0 && 0 < n.omega.Rows && n.omega.Rows <= cols, "regressor.omega")
	a.Matrix("regressor.votes", &n.votes, 1, n.w.Rows)
	a.Matrix("regressor.linear", &n.linear, 1, cols)
	a.Float64("regressor.intercept", &n.intercept)
	if a.Loading() {
		n.remap()
	}
}
