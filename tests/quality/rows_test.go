package quality

import (
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// Synthetic rows, and forms of the data sets, that several files use.

// drawn returns normal rows, each of which shape alters and gives a class.
func drawn(seed uint64, rows, cols int, shape func(random *rand.Rand, row []float64) int) core.Batch {
	random := rand.New(rand.NewPCG(seed, 0))
	b, labels := dataset.Generate(rows, cols, func(_, _ int) float64 { return random.NormFloat64() }), make([]core.Label, rows)
	for i := range labels {
		labels[i] = data.Number(float64(shape(random, b.Float64[i*cols:][:cols])))
	}
	return b.WithLabels(labels)
}

// blobs parts three classes along the first three columns.
func blobs(random *rand.Rand, row []float64) int {
	class := random.IntN(3)
	row[class] += 4
	return class
}

// mixed returns Gaussian rows with the given standard deviations, along random orthogonal directions.
func mixed(seed uint64, rows, cols int, spread func(j int) float64) core.Batch {
	r := rand.New(rand.NewPCG(seed, 0))
	var qr mat.QR
	var q, x mat.Dense
	qr.Factorize(dataset.Dense(dataset.Generate(cols, cols, func(_, _ int) float64 { return r.NormFloat64() })))
	qr.QTo(&q)
	x.Mul(dataset.Dense(dataset.Generate(rows, cols, func(_, j int) float64 { return r.NormFloat64() * spread(j) })), &q)
	return dataset.Generate(rows, cols, x.At)
}

// centredAs returns b less its means and, if asked, over its standard deviations.
func centredAs(b core.Batch, zScored bool) core.Batch {
	var means, spreads []float64
	for j := range b.Cols {
		mean, spread := stat.PopMeanStdDev(mat.Col(nil, j, dataset.Dense(b)), nil)
		if !zScored {
			spread = 1
		}
		means, spreads = append(means, mean), append(spreads, spread)
	}
	return dataset.Map(b, func(value float64, j int) float64 { return (value - means[j]) / spreads[j] })
}

// rawAndZScored runs a check on both forms of some data sets.
func rawAndZScored(t *testing.T, names []string, check func(t *testing.T, b core.Batch, s spectrum)) {
	for _, name := range names {
		raw := dataset.Load(t, name)
		for form, b := range map[string]core.Batch{"raw": raw, "z-scored": centredAs(raw, true)} {
			t.Run(form+" "+name, func(t *testing.T) {
				t.Parallel()
				check(t, b, spectrumOf(b))
			})
		}
	}
}
