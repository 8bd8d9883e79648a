package prototype

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/relevance"
	"github.com/hebb-ml/hebb/core/simd"
)

// pairings lists every norm, smoothing and kernel with every map that it takes, on samples of 3 × 5.
func pairings(t *testing.T) (all []option.Set) {
	var distances []option.Set
	for _, name := range []string{"lp", "sobolev", "lts", "schatten"} {
		for _, p := range []float64{0.7, 1, 1.5, 2, 4, 9, math.Inf(1)} {
			distances = append(distances, option.Set{Norm: name, P: p})
			if p <= 1 || p > 9 {
				distances = append(distances, option.Set{Norm: name, P: p, Smoothing: "soft"})
			}
		}
	}
	for _, name := range []string{"gaussian", "adaptive", "laplacian", "exponential", "lp"} {
		distances = append(distances, option.Set{Kernel: name})
	}
	for _, o := range append(distances, option.Set{Transfer: "identity"}) {
		for _, kind := range []string{"none", "diagonal", "matrix", "local", "left", "right", "qr", "tensor", "kronecker"} {
			o.Relevance = kind
			o.Alpha = 3
			if !distance.ComparesNeighbours(&o) {
				o.Shape = []int{3, 5}
			}
			resolved, err := o.Resolve(option.LVQ)
			if err != nil {
				t.Fatal(err)
			}
			if norm.Check(&resolved) == nil && relevance.Conflict(&resolved)+distance.Conflict(&resolved) == "" {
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

// nearlyTied reports a row whose winners could change within the shortest stride of checkGradient. A
// smoothed cost jumps there, since the exact distance picks the winners.
func nearlyTied(o *Optimizer, row int32) bool {
	o.Evaluate([]int32{row})
	table := &o.Objective.Table
	for _, winner := range []int{int(o.Objective.Correct.Index[0]), int(o.Objective.Incorrect.Index[0])} {
		for p := range table.Rows {
			if p != winner && math.Abs(float64(Margin(table.At(p, 0), table.At(winner, 0)))) < 1e-4 {
				return true
			}
		}
	}
	return false
}

func checkPairing(t *testing.T, o option.Set, rows, cols int) {
	random := rand.New(rand.NewPCG(1, 0))
	labels := make([]int32, rows)
	for i := range labels {
		labels[i] = int32(i % 3)
	}
	b := &Codebook{W: linalg.Random(random, 5, cols), Classes: []int32{0, 1, 2, 0, 1}}
	b.Map = relevance.New(&o, relevance.Rank(&o, cols, 3), cols, 3)
	x := linalg.Random(random, rows, cols)
	weights := b.Map.Weights()
	if b.Map.Learns() {
		// A gradient at random points is zero on the padding alone, however the weights are laid out.
		free := simd.NewMatrix(weights.Rows, weights.Cols)
		b.Remap()
		b.Map.AddGradient(free, linalg.Random(random, rows, b.Mapped.Cols), x)
		simd.MulElem(free.Data, mask(free), linalg.Random(random, weights.Rows, weights.Cols).Data)
		simd.Axpby(weights.Data, 0.6, weights.Data, 0.2, free.Data)
	}
	optimizer := NewOptimizer(&o, b, &Data{X: x, Labels: labels}, linalg.Unmetered)
	if o.Kernel != "" {
		optimizer.Objective.Gamma = 0.2
	}
	b.Map.Changed()
	b.Remap()
	order := slices.DeleteFunc(learn.Order(random, rows), func(row int32) bool { return nearlyTied(optimizer, row) })
	cost := func() float64 {
		b.Map.Changed()
		b.Remap()
		return optimizer.backward(order)
	}
	cost()
	inWeights := optimizer.mapAdam.Gradient.Clone()
	inPrototypes := new(simd.Matrix)
	b.Map.Adjoint(inPrototypes, &optimizer.mappedGradient)
	checkGradient(t, "prototypes", random, b.W, inPrototypes, cost)
	if b.Map.Learns() {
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
	wide := option.Set{Seed: new(1), P: 2, Rule: "auto", Relevance: "matrix", Rank: 2}
	checkPairing(t, wide, distance.BlockRows+7, simd.ShortRow+3)
}

func TestUpdatesLearnFromRowsThatChange(t *testing.T) {
	o, err := option.Set{Relevance: "matrix", Norm: "lp"}.Resolve(option.LVQ)
	if err != nil {
		t.Fatal(err)
	}
	const rows, cols = 16, 4
	random := rand.New(rand.NewPCG(1, 0))
	b := &Codebook{W: linalg.Random(random, 2, cols), Classes: []int32{0, 1}, Map: relevance.New(&o, cols, cols, 2)}
	simd.Scale(b.W.Data, 0.01, b.W.Data)
	source := &Data{Labels: make([]int32, rows), Std: simd.Ones(cols)}
	optimizer := NewOptimizer(&o, b, source, linalg.Unmetered)
	order := learn.Order(random, rows)
	var cost float64
	for range 200 {
		// Only the first column tells the classes apart.
		source.X = linalg.Random(random, rows, cols)
		for i := range rows {
			source.Labels[i] = int32(i % 2)
			source.X.Set(i, 0, float32(i%2*2-1))
		}
		cost = optimizer.Update(order, 0.05)
	}
	// The squared weights sum to 1, so the first column must outweigh all the others together.
	if weight := b.Map.Squares()[0]; cost > 0.01 || weight < 0.5 {
		t.Errorf("the cost is %g, and the first column has the weight %g", cost, weight)
	}
	if count := testing.AllocsPerRun(10, func() { optimizer.Update(order, 0.05) }); count > 0 {
		t.Errorf("an update makes %g allocations", count)
	}
}
