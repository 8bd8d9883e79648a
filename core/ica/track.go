package ica

import (
	"math"

	"github.com/hebb-ml/hebb/core/simd"
)

// tracker keeps a whitening exact for the running covariance of a stream. Each update stretches the
// white space along one direction and turns nothing, so the units stay valid and keep their signs.
type tracker struct {
	Whitening
	// reach is 1 over a bound on each column's values so far.
	reach []float32

	row, white, pull, push simd.Matrix
}

const (
	// unseen is the reach of a column that has not moved yet.
	unseen = 0x1p40
	// maxGain bounds a column's weight times its size. In a direction without variance the weights
	// would otherwise grow until rounding swamped every component.
	maxGain = 0x1p19
)

// observe adds z to the covariance with the given share, and returns it whitened. Count is its
// place in the stream.
func (t *tracker) observe(z []float32, share float64, count int64) *simd.Matrix {
	d := t.Forward.Cols
	// Fewer rows than columns cannot be whitened, however fast the user wants to forget.
	share = min(0.5, max(1/float64(count), min(share, 2/float64(d+4))))
	row := t.row.Resize(1, d).Data
	if simd.MulElem(row, z, t.reach); simd.MaxAbs(row) > 1 {
		t.widen(z, share)
	}
	t.restrain(int(count % int64(d)))
	copy(row, z)
	return t.absorb(1-share, share)
}

// widen raises the bounds that z exceeds. A column that moves for the first time gets a white axis
// of its own, with a prior variance worth a thousandth of a row.
func (t *tracker) widen(z []float32, share float64) {
	for j, value := range z[:t.Forward.Cols] {
		size := max(value, -value)
		if size*t.reach[j] <= 1 {
			continue
		}
		if t.reach[j] = 0.5 / size; t.Forward.Rows == t.Forward.Cols && simd.MaxAbs(t.Forward.Row(j)) == 0 {
			prior := size * float32(math.Sqrt(share)/32)
			t.Forward.Set(j, j, 1/prior)
			t.Back.Set(j, j, prior)
		}
		t.restrain(j)
	}
}

// restrain adds variance to column j alone, until its weights are within maxGain.
func (t *tracker) restrain(j int) {
	for {
		squares := 0.0
		for at := j; at < len(t.Forward.Data); at += t.Forward.Stride {
			weight := float64(t.Forward.Data[at])
			squares += weight * weight
		}
		length := math.Sqrt(squares)
		excess := length / (maxGain * float64(t.reach[j]))
		if !(excess > 1) {
			return
		}
		clear(t.row.Data)
		t.row.Data[j] = float32(min(2*excess, 256) / length)
		t.absorb(1, 1)
	}
}

// absorb follows C ← keep·C + take·z·zᵀ for the z in t.row, and returns z whitened anew. With
// v = Forward·z, both maps are multiplied by (keep·I + take·v·vᵀ)^−½ = grow·(I + bend·v·vᵀ).
// Back, which is Forward·C, takes in the new row first.
func (t *tracker) absorb(keep, take float64) *simd.Matrix {
	v := simd.MulT(&t.white, &t.row, &t.Forward)
	grow, shrink := 1/math.Sqrt(keep), 1/math.Sqrt(1+take/keep*float64(simd.Dot(v.Data, v.Data)))
	bend := -take / keep * shrink * shrink / (1 + shrink)
	pull, push := simd.Mul(&t.pull, v, &t.Forward).Data, simd.Mul(&t.push, v, &t.Back).Data
	simd.Axpby(push, float32(bend/grow), push, float32(grow*take*shrink), t.row.Data)
	for i, value := range v.Data[:v.Cols] {
		forward, back := t.Forward.Row(i), t.Back.Row(i)
		simd.AddAxpby(forward, float32(grow-1), forward, float32(grow*bend)*value, pull)
		simd.AddAxpby(back, float32(1/grow-1), back, value, push)
	}
	simd.Scale(v.Data, float32(grow*shrink), v.Data)
	return v
}
