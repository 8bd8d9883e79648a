package vote

import (
	"math"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/simd"
)

// The penalty moves between these bounds, by a factor of ridgeStep.
const minRidge, maxRidge, ridgeStep = 1e-5, 100, 10

// A solution is tested on at most maxTestedRows rows, of which testedTogether fit in the cache.
const maxTestedRows, testedTogether = 768, 256

// ridgeProblem is the least-squares fit of a network's votes and linear part, with a penalty on their size.
type ridgeProblem struct {
	network  *Network
	y        *simd.Matrix
	unknowns int // for each output
	run      *learn.Run
	// features has a row for each example: the responses, the row itself and the wanted outputs. Each is less its mean,
	// and times the root of the example's weight.
	features *simd.Matrix
	means    []float32
	weights  []float32
	moments  []float64 // the lower triangle of the features' covariance
	// penalty is the responses of the prototypes to one another. The votes' square under it is the norm of their
	// function, which is small where that is smooth.
	penalty simd.Matrix

	// tested holds the first rows of features, less their outputs, as the columns of a few matrices.
	tested []*simd.Matrix

	system                     []float64
	lower, whitened, residuals simd.Matrix
}

func newRidgeProblem(n *Network, d Examples, run *learn.Run) *ridgeProblem {
	rows, prototypes := d.X.Rows, n.W.Rows
	unknowns := prototypes + d.X.Cols
	r := &ridgeProblem{network: n, y: d.Y, unknowns: unknowns, run: run, weights: d.Weights[:rows], system: simd.Make[float64](unknowns * unknowns)}
	r.features = simd.NewMatrix(rows, unknowns+d.Y.Cols)
	var responses simd.Matrix
	for from := 0; from < rows; from += blockRows {
		to := min(from+blockRows, rows)
		block := d.X.Slice(from, to)
		simd.Join(r.features.Slice(from, to), responses.Transpose(n.responses(block)), block)
		run.AddWork(blockRows * (n.rowFlops() + 40*prototypes))
	}
	total := 0.0
	r.means = simd.NewVector(r.features.Cols)
	for i, weight := range r.weights {
		copy(r.features.Row(i)[unknowns:], d.Y.Row(i)[:d.Y.Cols])
		simd.AddScaled(r.means, weight, r.features.Row(i))
		total += float64(weight)
	}
	simd.Scale(r.means, float32(1/total), r.means)
	for i, weight := range r.weights {
		root := float32(math.Sqrt(float64(weight)))
		simd.Axpby(r.features.Row(i), root, r.features.Row(i), -root, r.means)
	}
	r.moments = linalg.Covariance(r.features, run.AddWork)
	for from, tested := 0, min(rows, maxTestedRows); from < tested; from += testedTogether {
		columns := new(simd.Matrix).Transpose(r.features.Slice(from, min(from+testedTogether, tested)))
		r.tested = append(r.tested, columns.Slice(0, unknowns))
	}

	r.penalty.Resize(prototypes, prototypes)
	for from := 0; from < prototypes; from += blockRows {
		to := min(from+blockRows, prototypes)
		copy(r.penalty.Slice(from, to).Data, responses.Transpose(n.responses(n.W.Slice(from, to))).Data)
	}
	return r
}

// solution is the result for one penalty.
type solution struct {
	ridge, loss float64
	// coefficients has a row for each output. That ends in −1 for the output itself, so it gives the residual.
	coefficients *simd.Matrix
	held         *simd.Matrix
}

// solve walks from a penalty to the one with the least leave-one-out error, and gives the network that solution.
func (r *ridgeProblem) solve(ridge float64) solution {
	best := r.try(ridge)
	for _, factor := range [...]float64{ridgeStep, 1.0 / ridgeStep} {
		for next := ridge * factor; minRidge/2 < next && next < 2*maxRidge; next *= factor {
			other := r.try(next)
			if !(other.loss < best.loss) {
				break
			}
			best = other
		}
		if best.ridge != ridge {
			break
		}
	}
	n, outputs := r.network, r.y.Cols
	n.Votes.Resize(outputs, n.W.Rows)
	n.Linear.Resize(outputs, n.W.Cols)
	n.Intercepts = simd.NewVector(outputs)
	for k := range outputs {
		row := best.coefficients.Row(k)
		copy(n.Votes.Row(k), row[:n.W.Rows])
		copy(n.Linear.Row(k), row[n.W.Rows:r.unknowns])
		n.Intercepts[k] = -simd.Dot(row, r.means)
	}
	return best
}

// try solves the problem for one penalty, and tests that on some of the rows.
func (r *ridgeProblem) try(ridge float64) solution {
	const minFreedom = 1e-3
	rows, width, outputs := r.features.Rows, r.features.Cols, r.y.Cols
	root := r.factorize(ridge)
	s := solution{ridge: ridge, coefficients: simd.NewMatrix(outputs, width), held: r.y.Slice(0, min(rows, maxTestedRows)).Clone()}
	for k := range outputs {
		row := s.coefficients.Row(k)
		for j, moment := range r.moments[(r.unknowns+k)*width:][:r.unknowns] {
			row[j] = float32(moment)
		}
		root.Solve(row[:root.Stride])
		row[r.unknowns+k] = -1
	}

	// A row f has the leverage ‖f·R⁻¹‖²/n, and leaving it out divides its residual by 1 less that.
	squares := r.whitenedSquares(root)
	for from := 0; from < s.held.Rows; from += blockRows {
		block := r.features.Slice(from, min(from+blockRows, s.held.Rows))
		simd.MulT(&r.residuals, block, s.coefficients)
		for i := range block.Rows {
			weight, residual := r.weights[from+i], r.residuals.Row(i)
			leverage := (weight + squares[from+i]) / float32(rows)
			simd.Scale(residual, 1/max(minFreedom, 1-leverage), residual)
			s.loss += float64(simd.Dot(residual, residual)) / float64(s.held.Rows)
			simd.AddScaled(s.held.Row(from+i), float32(1/math.Sqrt(float64(weight))), residual)
		}
		r.run.AddWork(2 * blockRows * width * outputs)
	}
	return s
}

// whitenedSquares returns ‖f·R⁻¹‖² for the features f of each tested row.
func (r *ridgeProblem) whitenedSquares(root *linalg.Triangle) []float32 {
	squares := simd.NewVector(maxTestedRows)
	r.lower.Transpose(&root.Matrix)
	for k, tested := range r.tested {
		copy(r.whitened.Resize(tested.Rows, tested.Cols).Data, tested.Data)
		linalg.SolveLower(&r.lower, &r.whitened)
		for j := range r.unknowns {
			simd.AddMulElem(squares[k*testedTogether:][:tested.Stride], r.whitened.Row(j), r.whitened.Row(j))
		}
		r.run.AddWork(tested.Cols * r.unknowns * r.unknowns)
	}
	return squares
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
	unknowns, prototypes := r.unknowns, r.penalty.Rows
	perRow := ridge / float64(r.features.Rows)
	for i := range unknowns {
		row := r.system[i*unknowns:][:i+1]
		copy(row, r.moments[i*r.features.Cols:])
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
