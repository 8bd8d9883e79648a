package linalg

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/simd"
)

// Sketch is a few rows B that stand for the leading part BᵀB of a covariance. The rows are nearly
// orthogonal and the longest come first, so each is close to an eigenvector times the root of its eigenvalue.
//
// It is an incremental singular value decomposition by plane rotations, as in one-sided Jacobi (Hestenes,
// 1958). A rotation leaves BᵀB as it is, so all that is ever lost is what remains of a new row at the end.
type Sketch struct {
	measuredRows

	work            measuredRows
	basis, rotation Basis
}

// measuredRows is a matrix that knows the lengths of its rows.
type measuredRows struct {
	simd.Matrix
	// Squares holds the squared length of each row.
	Squares []float64
}

// smallAngle is the angle up to which a series of two terms gives the cosine to the precision of float32.
const smallAngle = 0.02

// Reset makes the sketch rows × cols zeros.
func (s *Sketch) Reset(rows, cols int) {
	s.Matrix = *simd.NewMatrix(rows, cols)
	s.Squares = make([]float64, rows)
}

// Measure sets Squares from the rows.
func (s *Sketch) Measure() {
	for i := range s.Squares {
		s.Squares[i] = squaredLength(s.Row(i))
	}
}

// Add makes BᵀB into keep·BᵀB + v·vᵀ, by rotating v against each row in turn. It leaves in v the
// part that the rows have not taken.
func (s *Sketch) Add(keep float64, v []float32) {
	shrink := math.Sqrt(keep)
	scale, inverseScale := 1.0, 1.0 // what is left of the new row is scale·v
	square := squaredLength(v)
	least := square / 64 // below this, cancellation has left square too few digits
	w := s.Row(0)
	product := float64(simd.Dot(w, v))
	for i, own := range s.Squares {
		next := w
		if i+1 < s.Rows {
			next = s.Row(i + 1)
		}
		own *= keep
		if square < own && square >= least && scale < 8 {
			// The angle is below 45°, so one pass serves: w ← cos·w + sin·v, and then v ← (v − sin·w)/cos.
			product *= shrink * scale
			tan := product / (own - square)
			cos := 1 - tan*tan/2
			secant := 1 + tan*tan/2
			if tan*tan > smallAngle*smallAngle {
				tan = tangent(own-square, product)
				secant = math.Sqrt(1 + tan*tan)
				cos = 1 / secant
			}
			s.Squares[i] = own + tan*product
			square -= tan * product
			product = float64(simd.Deflate(w, v, next, float32(cos*shrink), float32(cos*tan*scale), float32(cos*tan*inverseScale)))
			scale *= secant
			inverseScale *= cos
		} else {
			simd.Scale(w, float32(shrink), w)
			simd.Scale(v, float32(scale), v)
			scale, inverseScale = 1, 1
			s.Squares[i] = own
			square = squaredLength(v)
			if square < 1e-4*least { // what rounding has left along the rows above may swamp the rest
				s.rotateAgainst(i, v, &square)
			}
			least = square / 64
			rotatePair(w, v, &s.Squares[i], &square)
			product = float64(simd.Dot(next, v))
		}
		w = next
	}
	simd.Scale(v, float32(scale), v)
}

// Repair undoes what rounding and the rotations have done to row i. It restores the length that Squares has
// kept in float64, and makes the row orthogonal to those above it.
func (s *Sketch) Repair(i int) {
	if square := squaredLength(s.Row(i)); math.Abs(square-s.Squares[i]) < square/100 {
		simd.Scale(s.Row(i), float32(math.Sqrt(s.Squares[i]/square)), s.Row(i))
	}
	s.sweep(i, i)
}

// sweep rotates row i against each of the first rows. It reports whether they were all nearly orthogonal to it,
// and longer.
func (s *measuredRows) sweep(i, rows int) (converged bool) {
	s.Squares[i] = squaredLength(s.Row(i))
	return s.rotateAgainst(rows, s.Row(i), &s.Squares[i])
}

// rotateAgainst applies rotatePair to v and each of the first rows.
func (s *measuredRows) rotateAgainst(rows int, v []float32, square *float64) (converged bool) {
	converged = true
	for i := range rows {
		if !rotatePair(s.Row(i), v, &s.Squares[i], square) {
			converged = false
		}
	}
	return converged
}

// diagonalize sweeps until the leading rows are in order, and orthogonal to all others. Each is then accurate
// relative to its own length, however the lengths differ.
func (s *measuredRows) diagonalize(leading int) {
	const maxSweeps = 30
	s.Squares = slices.Grow(s.Squares[:0], s.Rows)[:s.Rows]
	for range maxSweeps {
		converged := true
		for i := range s.Rows {
			if !s.sweep(i, min(i, leading)) {
				converged = false
			}
		}
		if converged {
			return
		}
	}
}

// Absorb adds the rows of m exactly, and then keeps as many leading rows as s had.
func (s *Sketch) Absorb(m *simd.Matrix) {
	s.work.Resize(s.Rows+m.Rows, s.Cols)
	copy(s.work.Data[copy(s.work.Data, s.Data):], m.Data)
	s.work.diagonalize(s.work.Rows)
	copy(s.Data, s.work.Data)
	copy(s.Squares, s.work.Squares)
}

// Eigen fills vectors and values with the leading eigenvectors and eigenvalues of BᵀB, and leaves B as it is.
// The rotations run on coordinates in a basis of the rows, which are far shorter than wide rows.
// Once warm, it allocates nothing.
func (s *Sketch) Eigen(vectors *simd.Matrix, values []float64) {
	s.basis.Reset(s.Rows, s.Cols).AddRows(&s.Matrix).Complete(s.Rows, Unmetered)
	simd.MulT(&s.work.Matrix, &s.Matrix, &s.basis.W)
	s.work.diagonalize(vectors.Rows + guardVectors)
	copy(values, s.work.Squares)
	leading := s.work.Slice(0, vectors.Rows)
	s.rotation.Orthonormalize(leading, leading, Unmetered)
	simd.Mul(vectors, leading, &s.basis.W)
}

// rotatePair makes w and v orthogonal with w the longer, and updates their squared lengths. Each keeps the
// sign of the row that it is nearer to. It reports whether they were nearly so before.
func rotatePair(w, v []float32, wSquare, vSquare *float64) (converged bool) {
	const (
		// Jacobi's method converges quadratically, so a sweep that meets no larger cosine is the last.
		lastCosine = 1e-2
		// Below this cosine a rotation is lost in rounding.
		leastCosine = 1e-6
		// A row whose squared length is below this fraction of another's, or is near underflow, has no direction.
		negligible = 1e-30
	)
	a := *wSquare
	b := *vSquare
	if b <= negligible*(a+1e-3) {
		return true
	}
	product := float64(simd.Dot(w, v))
	ordered := b <= a*(1+1e-6)
	if ordered && product*product <= leastCosine*leastCosine*a*b {
		return true
	}
	tan := tangent(math.Abs(a-b), product)
	cos := 1 / math.Sqrt(1+tan*tan)
	if a >= b {
		simd.Rotate(w, v, float32(cos), float32(-cos*tan))
	} else {
		simd.Rotate(w, v, float32(cos*tan), float32(-cos))
		simd.Scale(v, -1, v)
		a, b = b, a
	}
	*wSquare = a + tan*product
	*vSquare = b - tan*product
	if *vSquare < b/4 { // cancellation has cost digits
		*vSquare = squaredLength(v)
	}
	return ordered && product*product <= lastCosine*lastCosine*a*b
}

// tangent gives the angle that makes two rows orthogonal, from the gap between their squared lengths and their product.
func tangent(gap, product float64) float64 {
	return 2 * product / (gap + math.Sqrt(gap*gap+4*product*product))
}

func squaredLength(v []float32) float64 { return float64(simd.Dot(v, v)) }
