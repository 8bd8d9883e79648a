package ica

import (
	"math"

	"github.com/hebb-ml/hebb/core/simd"
)

// onlineWhitening keeps a whitening exact for the running covariance of a stream. Each update stretches the
// white space along one direction and rotates nothing, so the units stay valid and keep their signs.
type onlineWhitening struct {
	Whitening
	// inverseBound is 1 over a bound on each column's values so far.
	inverseBound []float32

	row, white, forwardTerm, backTerm simd.Matrix
}

const (
	// unseen is the inverseBound of a column that has been constant so far.
	unseen = 0x1p40
	// maxWeight bounds a column's weights times the size of its values. In a direction without variance the weights
	// would otherwise grow until rounding swamped every component.
	maxWeight = 0x1p19
)

// observe adds z to the covariance with the weight alpha, and returns it whitened. Count is its
// place in the stream.
func (t *onlineWhitening) observe(z []float32, alpha float64, count int64) *simd.Matrix {
	d := t.Forward.Cols
	// Fewer rows than columns cannot be whitened, however fast the user wants to forget.
	alpha = min(0.5, max(1/float64(count), min(alpha, 2/float64(d+4))))
	row := t.row.Resize(1, d).Data
	simd.MulElem(row, z, t.inverseBound)
	if simd.MaxAbs(row) > 1 {
		t.raiseBounds(z, alpha)
	}
	t.regularize(int(count % int64(d)))
	copy(row, z)
	return t.update(1-alpha, alpha)
}

// raiseBounds raises the bounds that z exceeds. A column that varies for the first time gets a white axis
// of its own, with a prior variance worth a thousandth of a row.
func (t *onlineWhitening) raiseBounds(z []float32, alpha float64) {
	for j, value := range z[:t.Forward.Cols] {
		size := max(value, -value)
		if size*t.inverseBound[j] <= 1 {
			continue
		}
		t.inverseBound[j] = 0.5 / size
		if t.Forward.Rows == t.Forward.Cols && simd.MaxAbs(t.Forward.Row(j)) == 0 {
			prior := size * float32(math.Sqrt(alpha)/32)
			t.Forward.Set(j, j, 1/prior)
			t.Back.Set(j, j, prior)
		}
		t.regularize(j)
	}
}

// regularize adds variance to column j alone, until its weights are within maxWeight.
func (t *onlineWhitening) regularize(j int) {
	for {
		squares := 0.0
		for at := j; at < len(t.Forward.Data); at += t.Forward.Stride {
			weight := float64(t.Forward.Data[at])
			squares += weight * weight
		}
		length := math.Sqrt(squares)
		excess := length / (maxWeight * float64(t.inverseBound[j]))
		if !(excess > 1) {
			return
		}
		clear(t.row.Data)
		t.row.Data[j] = float32(min(2*excess, 256) / length)
		t.update(1, 1)
	}
}

// update follows C ← keep·C + take·z·zᵀ for the z in t.row, and returns z whitened anew. With
// v = Forward·z, both maps are multiplied by (keep·I + take·v·vᵀ)^−½ = grow·(I + beta·v·vᵀ).
// Back, which is Forward·C, takes in the new row first.
func (t *onlineWhitening) update(keep, take float64) *simd.Matrix {
	v := simd.MulT(&t.white, &t.row, &t.Forward)
	grow := 1 / math.Sqrt(keep)
	shrink := 1 / math.Sqrt(1+take/keep*float64(simd.Dot(v.Data, v.Data)))
	beta := -take / keep * shrink * shrink / (1 + shrink)
	forwardTerm := simd.Mul(&t.forwardTerm, v, &t.Forward).Data
	backTerm := simd.Mul(&t.backTerm, v, &t.Back).Data
	simd.Axpby(backTerm, float32(beta/grow), backTerm, float32(grow*take*shrink), t.row.Data)
	for i, value := range v.Data[:v.Cols] {
		forward := t.Forward.Row(i)
		back := t.Back.Row(i)
		simd.AddAxpby(forward, float32(grow-1), forward, float32(grow*beta)*value, forwardTerm)
		simd.AddAxpby(back, float32(1/grow-1), back, value, backTerm)
	}
	simd.Scale(v.Data, float32(grow*shrink), v.Data)
	return v
}
