package linalg

import (
	"cmp"
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/simd"
)

// gradedRatio is the range of eigenvalues that float32 resolves to about four digits.
const gradedRatio = 1e-3

// maxScalarSize is where Eigen passes a tenth of a second, during which a fit cannot pause.
const maxScalarSize = 256

// LeadingEigen is Eigen for a caller who needs only the first k eigenvalues to be accurate relative to
// their own size. It runs on package simd, about eight times faster, and turns to Eigen only if
// those span too wide a range and the matrix is small. It reports its work to addWork.
func LeadingEigen(a []float64, n, k int, addWork func(flops int)) (values []float64, vectors *simd.Matrix) {
	size := simd.Tiny
	for i := range n {
		size = max(size, math.Abs(a[i*n+i]))
	}
	m := simd.NewMatrix(n, n)
	for i := range n {
		for j, value := range a[i*n:][:i+1] {
			m.Set(i, j, float32(value/size))
			m.Set(j, i, float32(value/size))
		}
	}
	diagonal, offDiagonal, q := tridiagonalize(m, addWork)
	if !diagonalize(diagonal, offDiagonal, q, addWork) {
		return Eigen(a, n)
	}
	order := make([]int32, n)
	for i := range order {
		order[i] = int32(i)
	}
	slices.SortStableFunc(order, func(i, j int32) int { return cmp.Compare(diagonal[j], diagonal[i]) })
	for _, i := range order {
		values = append(values, diagonal[i]*size)
	}
	if n <= maxScalarSize && !(values[k-1] > gradedRatio*values[0]) {
		addWork(EigenFlops(n))
		return Eigen(a, n)
	}
	return values, m.Gather(q, order)
}

// tridiagonalize finds by Householder reflections the q for which q·m·qᵀ is tridiagonal. Entry i of
// offDiagonal couples i and i+1. It works from the last row up, so the live part of each row is a prefix.
func tridiagonalize(m *simd.Matrix, addWork func(int)) (diagonal, offDiagonal []float64, q *simd.Matrix) {
	n := m.Rows
	diagonal = make([]float64, n)
	offDiagonal = make([]float64, n)
	q = simd.NewMatrix(n, n)
	scratch := simd.NewVector(n)
	for i := n - 1; i >= 0; i-- {
		diagonal[i] = float64(m.At(i, i))
		clear(m.Row(i)[i:])
		v := m.Row(i)[:simd.Pad(i)]
		p := scratch[:simd.Pad(i)]
		length := simd.Length(v)
		if length < 1e-15 {
			clear(v)
			continue
		}
		// The reflection I − v·vᵀ, with ‖v‖² = 2, takes the row to a multiple of its last axis.
		length = math.Copysign(length, float64(v[i-1]))
		offDiagonal[i-1] = -length
		v[i-1] += float32(length)
		simd.Scale(v, float32(math.Sqrt2/simd.Length(v)), v)
		clear(p)
		for r := range i {
			p[r] = simd.Dot(v, m.Row(r))
		}
		simd.AddScaled(p, -simd.Dot(p, v)/2, v)
		for r := range i {
			simd.AddAxpby(m.Row(r)[:len(v)], -v[r], p, -p[r], v)
		}
		addWork(12 * i * i)
	}
	for i := range n {
		v := m.Row(i)[:simd.Pad(i)]
		for r := range i {
			row := q.Row(r)[:len(v)]
			simd.AddScaled(row, -simd.Dot(row, v), v)
		}
		q.Set(i, i, 1)
		addWork(8 * i * i)
	}
	return diagonal, offDiagonal, q
}

// diagonalize runs the QL iteration with Wilkinson's shift, and applies its rotations to the rows
// of q. It reports false if that does not converge, as on values that are not finite.
func diagonalize(d, e []float64, q *simd.Matrix, addWork func(int)) bool {
	n := len(d)
	for top, sweeps := 0, 0; top < n-1; {
		end := top
		for end < n-1 && !(math.Abs(e[end]) <= 3e-8*(math.Abs(d[end])+math.Abs(d[end+1]))+1e-12) {
			end++
		}
		if end == top {
			top++
			continue
		}
		sweeps++
		if sweeps > 30*n {
			return false
		}
		half := (d[top+1] - d[top]) / (2 * e[top])
		shift := d[top] - e[top]/(half+math.Copysign(math.Sqrt(half*half+1), half))
		// Each rotation clears the bulge that the last one made, and pushes it one row up.
		x := d[end] - shift
		bulge := e[end-1]
		for i := end - 1; i >= top; i-- {
			length := math.Sqrt(x*x + bulge*bulge)
			if length == 0 {
				break
			}
			c := x / length
			s := bulge / length
			if i < end-1 {
				e[i+1] = length
			}
			t := (d[i+1]-d[i])*s - 2*c*e[i]
			d[i] = d[i] + s*t
			d[i+1] = d[i+1] - s*t
			e[i] = -c*t - e[i]
			x = e[i]
			if i > top {
				bulge = s * e[i-1]
				e[i-1] = c * e[i-1]
			}
			simd.Rotate(q.Row(i), q.Row(i+1), float32(c), float32(s))
		}
		addWork((end - top) * (10*n + 1000))
	}
	return true
}
