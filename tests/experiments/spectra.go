package main

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// spectra is L 5.3.1: GMLVQ in l2 and in l1. Its 8 folds of 48 spectra leave 42 to learn from.
func spectra(core.Batch) (r report, err error) {
	err = r.contest(draws(10, 42, noisySpectra), []contender{
		{"l2", core.Options{Relevance: "matrix", Prototypes: 1}, 81.3},
		{"l1", core.Options{Relevance: "matrix", Prototypes: 1, P: 1}, 85.4},
	})
	return r, err
}

// noisySpectra simulates 200 spectra of 12 peaks, in two classes that alternate. Every fourth peak
// is higher in the second. The noise is Student's t with two degrees of freedom.
func noisySpectra(seed uint64) core.Batch {
	const rows, bands, peaks, width = 200, 334, 12, 3
	random := rand.New(rand.NewPCG(seed, 0))
	noise := distuv.StudentsT{Sigma: 0.1, Nu: 2, Src: random}
	b, labels := dataset.Generate(rows, bands, func(_, _ int) float64 { return noise.Rand() }), make([]data.Label, rows)
	for i := range labels {
		labels[i] = data.Number(float64(i % 2))
		for peak := range peaks {
			height, centre := 1+0.1*random.NormFloat64(), (float64(peak)+0.5)*bands/peaks
			if i%2 == 1 && peak%4 == 0 {
				height += 0.3
			}
			for j := range bands {
				offset := (float64(j) - centre) / width
				b.Float64[i*bands+j] += height * math.Exp(-offset*offset/2)
			}
		}
	}
	return b.WithLabels(labels)
}
