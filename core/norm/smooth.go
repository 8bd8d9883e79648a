package norm

import (
	"math"

	"github.com/hebb-ml/hebb/core/simd"
)

// Smoothing is a family of smooth forms of abs and max (5.36–5.37). They sharpen as Alpha grows.
type Smoothing struct {
	Alpha float32
	Soft  bool // selects the soft forms, and otherwise the quasi forms apply
}

// smooth is lp for p ≤ 1, or for infinite p, in smooth forms.
type smooth struct {
	*Smoothing
	p           float64
	cols        int
	sizes, work []float32
}

func newSmooth(s *Smoothing, p float64, cols int) *smooth {
	return &smooth{s, p, cols, simd.NewVector(cols), simd.NewVector(cols)}
}

func (n *smooth) Gradient(dst, x []float32) float64 {
	n.abs(dst, x)
	var value float64
	switch {
	case n.p == 1:
		return float64(simd.Sum(n.sizes))
	case n.p < 1:
		value = Lp{n.p}.Gradient(n.work, n.sizes)
	default:
		value = n.max()
	}
	simd.MulElem(dst, dst, n.work)
	return value
}

// abs sets sizes to the smooth |x|, and slopes to its derivative.
func (n *smooth) abs(slopes, x []float32) {
	simd.Tanh(slopes, n.Alpha/2, x)
	if n.Soft { // x·t has the slope t + (α/2)·(x − x·t²), for t = tanh(αx/2)
		simd.MulElem(n.sizes, x, slopes)
		simd.MulElem(n.work, n.sizes, slopes)
		simd.Axpby(n.work, 1, x, -1, n.work)
		simd.AddScaled(slopes, n.Alpha/2, n.work)
		return
	}
	// ln(2 + exp(αx) + exp(−αx))/α = |x| + 2·ln(1 + exp(−α|x|))/α, which cannot overflow.
	simd.Abs(n.sizes, x)
	simd.Exp(n.work, -n.Alpha, n.sizes, 0)
	simd.Log(n.work, n.work, 1)
	simd.AddScaled(n.sizes, 2/n.Alpha, n.work)
	clear(n.sizes[n.cols:])
}

// max returns the smooth maximum of sizes, and sets work to its gradient.
func (n *smooth) max() float64 {
	maxAbs := simd.MaxAbs(n.sizes)
	simd.Exp(n.work, n.Alpha, n.sizes, -n.Alpha*maxAbs)
	clear(n.work[n.cols:])
	sum := simd.Sum(n.work)
	simd.Scale(n.work, 1/sum, n.work)
	if !n.Soft {
		return float64(maxAbs) + simd.Log64(float64(sum))/float64(n.Alpha)
	}
	// The mean m = Σ sᵢxᵢ under the softmax weights s has the slopes sᵢ + α·(sᵢxᵢ − sᵢm).
	simd.MulElem(n.sizes, n.sizes, n.work)
	mean := simd.Sum(n.sizes)
	simd.Axpby(n.sizes, 1, n.sizes, -mean, n.work)
	simd.AddScaled(n.work, n.Alpha, n.sizes)
	return float64(mean)
}

func (n *smooth) Power() float64 {
	if math.IsInf(n.p, 1) {
		return 1
	}
	return n.p
}
