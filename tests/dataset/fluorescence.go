package dataset

import (
	"math"
	"math/rand/v2"

	"github.com/hebb-ml/hebb/core/data"
)

// FluorescenceShape is that of a simulated sample: emission energies by times.
var FluorescenceShape = []int{50, 40}

// Fluorescence simulates 200 samples of time-resolved laser-induced fluorescence, in two classes
// that alternate (Lange, 2019, equations 5.72 and 5.73). Those of set 1 differ in their decay time,
// and those of set 2 in their emission peak. The source gives no values, so set 1's gap and set 2's
// noise are set for the published accuracy of a classifier without relevances: 74.5% and 88.0%.
func Fluorescence(set int, seed uint64) data.Batch {
	const (
		samples  = 200
		decayGap = 0.95
		peakGap  = 1.4
	)
	noise, peakJitter := 0.05, 0.02
	if set == 2 {
		noise, peakJitter = 0.92, 0.01
	}
	energies, times := FluorescenceShape[0], FluorescenceShape[1]
	random := rand.New(rand.NewPCG(seed, uint64(set)))
	jitter := func(value, share float64) float64 { return value * (1 + share*random.NormFloat64()) }
	b, labels := Generate(samples, energies*times, func(_, _ int) float64 { return noise * random.NormFloat64() }), make([]data.Label, samples)
	for i := range labels {
		class, decay, peak := float64(i%2), 10.0, 25.0
		if labels[i] = data.Number(class); set == 1 {
			decay += class * decayGap
		} else {
			peak += class * peakGap
		}
		height, width, pulse, onset := jitter(1, 0.15), jitter(8, 0.1), jitter(2, 0.1), jitter(6, 0.05)
		decay, peak = jitter(decay, 0.05), jitter(peak, peakJitter)
		for at := range energies * times {
			offset, t := (float64(at/times)-peak)/width, float64(at%times)-onset
			response := pulse * math.Exp(pulse*pulse/(4*decay*decay)-t/decay) * (1 + math.Erf(t/pulse-pulse/(2*decay)))
			b.Float64[i*energies*times+at] += height * math.Exp(-offset*offset) * response
		}
	}
	return b.WithLabels(labels)
}
