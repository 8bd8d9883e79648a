package regressor

import (
	"math"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/simd"
)

// The penalty moves between these bounds, by a factor of ridgeStep.
const minRidge, maxRidge, ridgeStep = 1e-5, 100, 10

// ridgeProblem is the least-squares fit of a network's votes and linear part, with a penalty on their size.
type ridgeProblem struct {
	network *network
	run     *learn.Run
	// features has a row for each example: the responses, the row itself and the target. Each is less its mean,
	// and times the root of the example's weight.
	features *simd.Matrix
	means    []float32
	weights  []float32
	moments  []float64 // the lower triangle of the features' covariance
	// penalty is the responses of the prototypes to one another. The votes' square under it is the norm of their
	// function, which is small where that is smooth.
	penalty simd.Matrix

	system            []float64
	inverse, whitened simd.Matrix
}

func newRidgeProblem(n *network, d examples, run *learn.Run) *ridgeProblem {
	rows, prototypes := d.x.Rows, n.w.Rows
	unknowns := prototypes + d.x.Cols
	r := &ridgeProblem{network: n, run: run, weights: d.weights[:rows], system: simd.Make[float64](unknowns * unknowns)}
	r.features = simd.NewMatrix(rows, unknowns+1)
	var responses simd.Matrix
	for from := 0; from < rows; from += blockRows {
		to := min(from+blockRows, rows)
		block := d.x.Slice(from, to)
		simd.Join(r.features.Slice(from, to), responses.Transpose(n.responses(block)), block)
		run.AddWork(blockRows * (n.rowFlops() + 40*prototypes))
	}
	total := 0.0
	r.means = simd.NewVector(unknowns + 1)
	for i, weight := range r.weights {
		r.features.Set(i, unknowns, d.y[i])
		simd.AddScaled(r.means, weight, r.features.Row(i))
		total += float64(weight)
	}
	simd.Scale(r.means, float32(1/total), r.means)
	for i, weight := range r.weights {
		root := float32(math.Sqrt(float64(weight)))
		simd.Axpby(r.features.Row(i), root, r.features.Row(i), -root, r.means)
	}
	r.moments = linalg.Covariance(r.features, run.AddWork)

	r.penalty.Resize(prototypes, prototypes)
	for from := 0; from < prototypes; from += blockRows {
		to := min(from+blockRows, prototypes)
		copy(r.penalty.Slice(from, to).Data, responses.Transpose(n.responses(n.w.Slice(from, to))).Data)
	}
	return r
}

// solve walks from a penalty to the one with the least leave-one-out error, and gives the network that solution.
// It returns the penalty and the mean squared error.
func (r *ridgeProblem) solve(ridge float64) (bestRidge, loss float64) {
	bestRidge = ridge
	solution, loss := r.try(ridge)
	for _, factor := range [...]float64{ridgeStep, 1.0 / ridgeStep} {
		for next := ridge * factor; minRidge/2 < next && next < 2*maxRidge; next *= factor {
			other, otherLoss := r.try(next)
			if !(otherLoss < loss) {
				break
			}
			solution, loss, bestRidge = other, otherLoss, max(minRidge, min(maxRidge, next))
		}
		if bestRidge != ridge {
			break
		}
	}
	n := r.network
	prototypes, cols := n.w.Rows, n.w.Cols
	copy(n.votes.Resize(1, prototypes).Data, solution[:prototypes])
	copy(n.linear.Resize(1, cols).Data, solution[prototypes:][:cols])
	n.intercept = -float64(simd.Dot(solution, r.means))
	return bestRidge, loss
}

// try returns the solution for a penalty, followed by −1 for the target, and its leave-one-out error on some of the rows.
func (r *ridgeProblem) try(ridge float64) (solution []float32, loss float64) {
	const maxTestedRows, minFreedom = 768, 1e-3
	rows, unknowns := r.features.Rows, r.features.Cols-1
	root := r.factorize(ridge)
	solution = simd.NewVector(unknowns + 1)
	for j, moment := range r.moments[unknowns*(unknowns+1):][:unknowns] {
		solution[j] = float32(moment)
	}
	root.Solve(solution[:root.Stride])
	solution[unknowns] = -1

	// A row f has the leverage ‖f·R⁻¹‖²/n, and leaving it out divides its residual by 1 less that.
	clear(r.inverse.Resize(unknowns+1, unknowns).Data)
	for j := range unknowns {
		r.inverse.Set(j, j, 1)
		root.Forward(r.inverse.Row(j))
	}
	tested := min(rows, maxTestedRows)
	for from := 0; from < tested; from += blockRows {
		block := r.features.Slice(from, min(from+blockRows, tested))
		simd.Mul(&r.whitened, block, &r.inverse)
		for i := range block.Rows {
			leverage := float64(r.weights[from+i]+simd.Dot(r.whitened.Row(i), r.whitened.Row(i))) / float64(rows)
			residual := float64(simd.Dot(block.Row(i), solution)) / max(minFreedom, 1-leverage)
			loss += float64(residual*residual) / float64(tested)
		}
		r.run.AddWork(2 * blockRows * unknowns * unknowns)
	}
	return solution, loss
}

// factorize returns the Cholesky factor of the covariance plus the penalty.
func (r *ridgeProblem) factorize(ridge float64) *linalg.Triangle {
	const (
		// linearPenalty weighs the linear part against the votes. votePenalty keeps equal prototypes apart.
		linearPenalty, votePenalty = 1, 1e-4
		// rounding is a little more than the relative error of the covariance. The responses are nearly
		// collinear, and need more room.
		rounding, voteRounding = 1e-6, 1e-5
	)
	unknowns, prototypes := r.features.Cols-1, r.penalty.Rows
	perRow := ridge / float64(r.features.Rows)
	for i := range unknowns {
		row := r.system[i*unknowns:][:i+1]
		copy(row, r.moments[i*(unknowns+1):])
		if i >= prototypes {
			row[i] += float64(perRow * linearPenalty)
			continue
		}
		for j, response := range r.penalty.Row(i)[:i+1] {
			row[j] += float64(perRow * float64(response))
		}
		row[i] += float64(perRow*votePenalty) + float64(voteRounding*row[i])
	}
	root, ok := linalg.Cholesky(r.system, unknowns, rounding, r.run.AddWork)
	for raise := 10 * rounding; !ok && raise < 1; raise *= 10 {
		root, ok = linalg.Cholesky(r.system, unknowns, raise, r.run.AddWork)
	}
	return root
}
