package ica

import (
	"math"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// Whitening maps centred rows to rows of unit covariance, and back (L 2.25). Both matrices are
// rank × columns: a white row is v = z·Forwardᵀ, and z = v·Back.
type Whitening struct{ Forward, Back simd.Matrix }

const (
	// blockRows is how many rows stay in the cache between two products.
	blockRows = 256
	// Float32 resolves eigenvalues down to resolved times the first. Each pass of whitening divides the
	// smaller ones by resolved, so that the next pass can resolve them.
	resolved = 1e-4
	passes   = 3
	// The last pass drops directions below dropped times the first, which is 1e-10 of the original.
	dropped = 1e-2
)

// Whiten replaces the centred rows of x by white ones, in the same memory. It keeps the given number
// of leading principal directions, or the rank of x if that is less. The rank may be 0.
// If that leaves directions out, it also drops a flat floor of noise, but keeps at least as many
// directions as the options ask for components.
func Whiten(x *simd.Matrix, keep int, options *option.Set, run *learn.Run) Whitening {
	var w Whitening
	reduced := keep < x.Cols
	if reduced {
		solver := linalg.LOBPCG{Moments: &linalg.Moments{X: x, AddWork: run.AddWork}, Random: learn.Random(options, learn.WhiteningStream), MaxIterations: 4, OnIteration: func() {}}
		solver.Solve(keep)
		axes := solver.Vectors.Slice(0, aboveNoise(solver.Values[:min(keep, len(solver.Values))], requestedComponents(options)))
		w.apply(x, axes, axes, run)
	}
	for pass, done := 1, false; !done; pass++ {
		var forward, back *simd.Matrix
		forward, back, done = whiteningPass(x, pass == 1 && !reduced, pass == passes, run)
		if forward.Rows == 0 {
			return Whitening{}
		}
		w.apply(x, forward, back, run)
	}
	return w
}

// aboveNoise returns how many of the variances lie clearly above a flat floor, but no fewer than k.
// Whitening would make the noise in that floor as large as the sources.
func aboveNoise(variances []float64, k int) int {
	floor := variances[len(variances)-1]
	for i := len(variances) - 1; k > 0 && i >= k && variances[i] < 3*floor; i-- {
		if variances[i-1] > 3*variances[i] {
			return i
		}
	}
	return len(variances)
}

// whiteningPass returns maps that bring x nearer to white, and whether they finish the job. With
// balance it standardises the columns first, so that their units do not decide the rank.
func whiteningPass(x *simd.Matrix, balance, last bool, run *learn.Run) (forward, back *simd.Matrix, done bool) {
	d := x.Cols
	c := linalg.Covariance(x, run.AddWork)
	std := simd.NewVector(d)
	inverseStd := simd.NewVector(d)
	for i := range d {
		std[i] = 1
		if balance {
			std[i] = float32(math.Sqrt(c[i*d+i]))
		}
		if std[i] > 0 {
			inverseStd[i] = 1 / std[i]
		}
		for j := range i + 1 {
			c[i*d+j] *= float64(inverseStd[i]) * float64(inverseStd[j])
		}
	}
	values, forward := linalg.LeadingEigen(c, d, 1, run.AddWork)
	rank := d
	for rank > 0 && (values[0] <= 0 || last && values[rank-1] < dropped*values[0]) {
		rank--
	}
	forward = forward.Slice(0, rank)
	back = simd.NewMatrix(rank, d)
	for i := range rank {
		size := float32(math.Sqrt(max(values[i], resolved*values[0])))
		f := forward.Row(i)
		b := back.Row(i)
		simd.MulElem(b, f, std)
		simd.Scale(b, size, b)
		simd.MulElem(f, f, inverseStd)
		simd.Scale(f, 1/size, f)
	}
	return forward, back, rank == 0 || values[rank-1] >= dropped*values[0]
}

// apply maps the rows of x in place, and appends the maps to w.
func (w *Whitening) apply(x, forward, back *simd.Matrix, run *learn.Run) {
	*x = *linalg.MapInPlace(x, forward, run.AddWork)
	if w.Forward.Rows > 0 {
		forward = simd.Mul(new(simd.Matrix), forward, &w.Forward)
		back = simd.Mul(new(simd.Matrix), back, &w.Back)
	}
	w.Forward = *forward
	w.Back = *back
}
