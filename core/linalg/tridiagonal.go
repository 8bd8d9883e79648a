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
	return partialEigen(a, n, k, n, addWork)
}

// partialEigen is LeadingEigen that returns all the values, but only the first count vectors.
func partialEigen(a []float64, n, k, count int, addWork func(flops int)) (values []float64, vectors *simd.Matrix) {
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
	diagonal, offDiagonal := tridiagonalize(m, addWork)
	sweeps, converged := diagonalize(diagonal, offDiagonal, addWork)
	order := make([]int32, n)
	for i := range order {
		order[i] = int32(i)
	}
	slices.SortStableFunc(order, func(i, j int32) int { return cmp.Compare(diagonal[j], diagonal[i]) })
	for _, i := range order {
		values = append(values, diagonal[i]*size)
	}
	if !converged || n <= maxScalarSize && !(values[k-1] > gradedRatio*values[0]) {
		addWork(EigenFlops(n))
		values, vectors = Eigen(a, n)
		return values, vectors.Slice(0, count)
	}
	// The wanted axes go back through the rotations and the reflections, as columns.
	columns := simd.NewMatrix(n, count)
	for j, i := range order[:count] {
		columns.Set(int(i), j, 1)
	}
	for _, s := range slices.Backward(sweeps) {
		simd.RotateRows(columns, s.top, s.rotations)
		addWork(len(s.rotations) * (4*count + 100))
	}
	applyReflections(columns, m, addWork)
	return values, m.Transpose(columns)
}

// applyReflections multiplies some columns by the reflections that tridiagonalize has left, from the last to the first.
func applyReflections(columns, reflections *simd.Matrix, addWork func(int)) {
	var overlaps simd.Matrix
	for i := 1; i < columns.Rows; i++ {
		v := simd.AsRow(reflections.Row(i)[:simd.Pad(i)], i)
		live := columns.Slice(0, i)
		simd.Mul(&overlaps, &v, live)
		simd.Scale(overlaps.Data, -1, overlaps.Data)
		simd.AddTMul(live, &v, &overlaps)
		addWork(6 * len(live.Data))
	}
}

// tridiagonalize makes m tridiagonal by Householder reflections, and leaves the vector of each in a row of m. Entry i of
// offDiagonal couples i and i+1. It works from the last row up, so the live part of each row is a prefix.
func tridiagonalize(m *simd.Matrix, addWork func(int)) (diagonal, offDiagonal []float64) {
	n := m.Rows
	diagonal = make([]float64, n)
	offDiagonal = make([]float64, n)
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
		simd.CornerMul(p, m, v, i)
		simd.AddScaled(p, -simd.Dot(p, v)/2, v)
		simd.CornerUpdate(m, v, p, i)
		addWork(8 * i * i)
	}
	return diagonal, offDiagonal
}

// sweep is the rotations of one QL iteration, as cosine and sine. The first couples top and top+1, and was made last.
type sweep struct {
	top       int
	rotations []float32
}

// diagonalize runs the QL iteration with Wilkinson's shift. It may fail to converge, as on values that are not finite.
func diagonalize(d, e []float64, addWork func(int)) (sweeps []sweep, converged bool) {
	n := len(d)
	for top := 0; top < n-1; {
		end := top
		for end < n-1 && !(math.Abs(e[end]) <= 3e-8*(math.Abs(d[end])+math.Abs(d[end+1]))+1e-12) {
			end++
		}
		if end == top {
			top++
			continue
		}
		if len(sweeps) > 30*n {
			return nil, false
		}
		rotations := simd.Make[float32](2 * (end - top))
		made := top
		half := (d[top+1] - d[top]) / (2 * e[top])
		shift := d[top] - e[top]/(half+math.Copysign(math.Sqrt(half*half+1), half))
		// Each rotation clears the bulge that the last one made, and pushes it one row up.
		x := d[end] - shift
		bulge := e[end-1]
		for i := end - 1; i >= top; i-- {
			length := math.Sqrt(x*x + bulge*bulge)
			if length == 0 {
				made = i + 1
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
			rotations[2*(i-top)] = float32(c)
			rotations[2*(i-top)+1] = float32(s)
		}
		sweeps = append(sweeps, sweep{made, rotations[2*(made-top):]})
		addWork((end - top) * 1000)
	}
	return sweeps, true
}
