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
	"github.com/hebb-ml/hebb/tests/dataset"
)

// Independent sources, their mixtures, and measures of how well a model parts them.

// independent returns sources of variance 1. Source j is Laplace if j + shift is even, and otherwise uniform.
func independent(r *rand.Rand, rows, sources, shift int) *mat.Dense {
	return dataset.Dense(dataset.Generate(rows, sources, func(_, j int) float64 {
		if (j+shift)%2 == 0 {
			return (r.ExpFloat64() - r.ExpFloat64()) / math.Sqrt2
		}
		return (r.Float64() - 0.5) * math.Sqrt(12)
	}))
}

// likeness is the size of a signal's correlation with each column of m.
func likeness(signal []float64, m *mat.Dense) (all []float64) {
	for j := range m.RawMatrix().Cols {
		all = append(all, math.Abs(stat.Correlation(signal, mat.Col(nil, j, m), nil)))
	}
	return all
}

// cocktail is independent sources and their random mixture.
type cocktail struct {
	core.Batch
	sources, mixing *mat.Dense
}

func mixSources(rows, sources, cols int, seed uint64) cocktail {
	r := rand.New(rand.NewPCG(seed, 7))
	c := cocktail{mixing: dataset.Dense(dataset.Generate(cols, sources, func(_, _ int) float64 { return r.NormFloat64() }))}
	c.sources = independent(r, rows, sources, 0)
	c.Batch = dataset.Generate(rows, cols, matProduct(c.sources, c.mixing.T()).At)
	return c
}

// scaled multiplies each column by a factor.
func (c cocktail) scaled(factor func(j int) float64) cocktail {
	c.Batch, c.mixing = dataset.Map(c.Batch, func(x float64, j int) float64 { return x * factor(j) }), mat.DenseCopyOf(c.mixing)
	c.mixing.Apply(func(j, _ int, x float64) float64 { return x * factor(j) }, c.mixing)
	return c
}

// amari is 0 if the model undoes the mixing up to order and scale, and at most 1.
func (c cocktail) amari(t *testing.T, m *core.Model) float64 {
	p := matProduct(property(t, m, "unmixing"), c.mixing)
	k, _ := p.Dims()
	sum := 0.0
	for i := range k {
		for _, line := range [][]float64{mat.Row(nil, i, p), mat.Col(nil, i, p)} {
			sum += floats.Norm(line, 1)/floats.Norm(line, math.Inf(1)) - 1
		}
	}
	return sum / float64(2*k*(k-1))
}

// matches returns, for each component, the nearest source and its correlation with it.
func (c cocktail) matches(t *testing.T, m *core.Model) (sources []int, correlations []float64) {
	y := answered(t, m.Project, c.Batch)
	for i := range y.RawMatrix().Cols {
		all := likeness(mat.Col(nil, i, y), c.sources)
		sources, correlations = append(sources, floats.MaxIdx(all)), append(correlations, floats.Max(all))
	}
	return sources, correlations
}

// whitenessGap is how far the covariance of the components is from the identity.
func whitenessGap(t *testing.T, m *core.Model, b core.Batch) float64 {
	y := answered(t, m.Project, b)
	n, k := y.Dims()
	return largestGap(matProduct(y.T(), y), mat.NewDiagDense(k, slices.Repeat([]float64{float64(n)}, k))) / float64(n)
}
