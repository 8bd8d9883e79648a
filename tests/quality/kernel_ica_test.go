package quality

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// bent returns a random mixture of flat and peaked sources, through sensors of unlike gain that
// saturate at the given multiple of their spread.
func bent(k int, saturation float64, seed uint64) (sources *mat.Dense, mixed core.Batch) {
	r := rand.New(rand.NewPCG(seed, uint64(k)))
	sources = independent(r, 2000, k, int(seed))
	mixing := dataset.Dense(dataset.Generate(k, k, func(i, j int) float64 {
		if i == j {
			return 1
		}
		return r.Float64() - 0.3
	}))
	return sources, dataset.Generate(2000, k, func(i, j int) float64 {
		weights := mixing.RawRowView(j)
		return math.Pow(10, float64(j)) * math.Tanh(floats.Dot(sources.RawRowView(i), weights)/floats.Norm(weights, 2)/saturation)
	})
}

// worstSource is the least correlation of a source with the output that is most like it.
func worstSource(sources, y *mat.Dense) float64 {
	worst := 1.0
	for i := range sources.RawMatrix().Cols {
		worst = min(worst, slices.Max(likeness(mat.Col(nil, i, sources), y)))
	}
	return worst
}

func TestKernelICAKeepsUpWithLinear(t *testing.T) {
	for seed, c := range []struct {
		k          int
		saturation float64
	}{{2, 3}, {3, 3}, {4, 1e3}, {4, 3}} {
		sources, b := bent(c.k, c.saturation, uint64(seed))
		linear := worstSource(sources, answered(t, fitted(t, "ica", core.Options{}, b).Project, b))
		metric := &option.Metric{M: [][]float64{[]float64{1, 2, 4, 6}[:c.k]}}
		for _, o := range []core.Options{
			{Kernel: "gaussian"}, {Kernel: "exponential"}, {Kernel: "laplacian"}, {Kernel: "lp", P: 0.7}, {Kernel: "lp", P: 3},
			{Kernel: "adaptive", Scale: "standard", Metric: metric}, {Kernel: "polynomial"},
			{Kernel: "gaussian", KernelSpace: "data"}, {Kernel: "exponential", KernelSpace: "data"},
			{Kernel: "polynomial", KernelSpace: "data"}, {Kernel: "semi-inner", KernelSpace: "data"},
		} {
			y, slack := answered(t, fitted(t, "ica", o, b).Project, b), 0.04
			if o.KernelSpace == "data" { // the cube is noisier than tanh
				slack = 0.06
			}
			if got, variance := worstSource(sources, y), stat.Variance(mat.Col(nil, 0, y), nil); !(got > linear-slack) || math.Abs(variance-1) > 0.01 {
				t.Errorf("mixture %d, %s %g %s: correlation %.3f against %.3f, variance %.3f", seed, o.Kernel, o.P, o.KernelSpace, got, linear, variance)
			}
		}
	}
}

func TestKernelICAStreamsAndTakesSpareSensors(t *testing.T) {
	sources, b := bent(2, 3, 7)
	r := rand.New(rand.NewPCG(5, 6))
	wide := dataset.Generate(b.Rows, 6, func(i, j int) float64 {
		return b.At(i, 0)*float64(j-2) + b.At(i, 1)/5 + 0.01*r.NormFloat64()
	})
	for name, y := range map[string]*mat.Dense{
		"step":             answered(t, streamed(t, "ica", core.Options{Kernel: "gaussian"}, b).Project, b),
		"step, data space": answered(t, streamed(t, "ica", core.Options{Kernel: "gaussian", KernelSpace: "data"}, b).Project, b),
		"six sensors":      answered(t, fitted(t, "ica", core.Options{Kernel: "laplacian", Components: 2}, wide).Project, wide),
	} {
		if got := worstSource(sources, y); !(got > 0.95) {
			t.Errorf("%s: a source correlates at %.3f", name, got)
		}
	}
	if gap := whitenessGap(t, fitted(t, "ica", core.Options{Kernel: "gaussian", Components: 5}, b), b); !(gap < 0.01) {
		t.Errorf("more components than columns are %g from white", gap)
	}
}
