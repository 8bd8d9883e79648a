package lvq

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// pairings lists every norm, smoothing and kernel with every map that it takes, on samples of 3 × 5.
func pairings(t *testing.T) (all []option.Set) {
	var distances []option.Set
	for _, name := range []string{"lp", "sobolev", "lts", "schatten"} {
		for _, p := range []float64{0.7, 1, 1.5, 2, 4, 9, math.Inf(1)} {
			if distances = append(distances, option.Set{Norm: name, P: p}); p <= 1 || p > 9 {
				distances = append(distances, option.Set{Norm: name, P: p, Smoothing: "soft"})
			}
		}
	}
	for _, name := range []string{"gaussian", "adaptive", "laplacian", "exponential", "lp"} {
		distances = append(distances, option.Set{Kernel: name})
	}
	for _, o := range append(distances, option.Set{Transfer: "identity"}) {
		for _, relevance := range []string{"none", "diagonal", "matrix", "local", "left", "right", "qr", "tensor", "kronecker"} {
			if o.Relevance, o.Alpha = relevance, 3; !isCurve(&o) {
				o.Shape = []int{3, 5}
			}
			resolved, err := o.Resolve(option.LVQ)
			if err != nil {
				t.Fatal(err)
			}
			if Check(&resolved) == nil {
				all = append(all, resolved)
			}
		}
	}
	return all
}

// checkGradient compares the slope along the gradient and along random directions with central
// differences. Of several strides the best counts, since a long one may cross to another winner.
func checkGradient(t *testing.T, name string, random *rand.Rand, x, gradient *simd.Matrix, cost func() float64) {
	t.Helper()
	start, length := x.Clone(), simd.Length(gradient.Data)
	for _, direction := range []*simd.Matrix{gradient.Clone(), linalg.Random(random, x.Rows, x.Cols), linalg.Random(random, x.Rows, x.Cols)} {
		simd.MulElem(direction.Data, direction.Data, mask(start))
		simd.Normalize(direction.Data)
		got, miss := float64(simd.Dot(direction.Data, gradient.Data)), math.Inf(1)
		for _, stride := range []float32{1e-2, 2e-3, 3e-4} {
			simd.Axpby(x.Data, 1, start.Data, stride, direction.Data)
			rise := cost()
			simd.Axpby(x.Data, 1, start.Data, -stride, direction.Data)
			miss = min(miss, math.Abs(got-(rise-cost())/float64(2*stride)))
		}
		if !(length > 0 && miss < 0.01*length+1e-4) {
			t.Errorf("%s: a slope of %g misses finite differences by %g, in a gradient of length %g", name, got, miss, length)
		}
	}
	copy(x.Data, start.Data)
}

// mask is 0 on the padding of m, and 1 elsewhere.
func mask(m *simd.Matrix) []float32 {
	ones := make([]float32, len(m.Data))
	for at, value := range m.Data {
		if value != 0 {
			ones[at] = 1
		}
	}
	return ones
}

func checkPairing(t *testing.T, o option.Set, rows, cols int) {
	random, labels := rand.New(rand.NewPCG(1, 0)), make([]int32, rows)
	for i := range labels {
		labels[i] = int32(i % 3)
	}
	chooseRank(&o, cols, 3)
	b := &codebook{w: linalg.Random(random, 5, cols), classes: []int32{0, 1, 2, 0, 1}, metric: newRelevance(&o, cols, 3)}
	weights := b.metric.weights()
	if b.metric.learns() {
		free := mask(weights)
		if s, ok := b.metric.(*sided); ok {
			left, right := s.split(&simd.Matrix{Data: free})
			copy(left.Data, mask(linalg.Random(random, left.Rows, left.Cols)))
			copy(right.Data, mask(linalg.Random(random, right.Rows, right.Cols)))
		} else {
			free = mask(linalg.Random(random, weights.Rows, weights.Cols))
		}
		simd.MulElem(free, free, linalg.Random(random, weights.Rows, weights.Cols).Data)
		simd.Axpby(weights.Data, 0.6, weights.Data, 0.2, free)
	}
	d := newDescent(newExamples(linalg.Random(random, rows, cols), labels, &o, new(learn.Run)), b, nil)
	if o.Kernel != "" {
		d.contest.gamma = 0.2
	}
	cost := func() float64 {
		b.metric.changed()
		b.remap()
		return d.differentiate(d.data.order)
	}
	cost()
	inPrototypes, inWeights := d.prototypes.gradient.Clone(), d.weights.gradient.Clone()
	checkGradient(t, "prototypes", random, b.w, inPrototypes, cost)
	if b.metric.learns() {
		checkGradient(t, "map", random, weights, inWeights, cost)
	}
}

func TestGradientsMatchFiniteDifferences(t *testing.T) {
	all := pairings(t)
	if len(all) < 280 {
		t.Fatalf("only %d pairings are accepted", len(all))
	}
	for _, o := range all {
		t.Run(fmt.Sprint(o.Norm, o.P, o.Smoothing, o.Kernel, o.Transfer, "/", o.Relevance), func(t *testing.T) { checkPairing(t, o, 9, 15) })
	}
	wide := option.Set{Seed: new(1), P: 2, Rule: "auto", Relevance: matrixRelevance, Rank: 2}
	checkPairing(t, wide, blockRows+7, simd.ShortRow+3)
}
