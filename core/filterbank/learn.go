package filterbank

import (
	"math"
	"math/rand/v2"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/simd"
)

// Recordings gives each of a fit's recordings. What it returns need only be valid until its next call.
type Recordings struct {
	Count int
	At    func(i int) Recording
	// Length is that of a typical one.
	Length int
}

// Fit learns the filters of a new bank, and returns the features of all the recordings, row after row. Given targets, it
// also decides whether the raw values take part.
func (b *Bank) Fit(recordings Recordings, targets learn.Targets, run *learn.Run) []float64 {
	b.learnFilters(recordings, run)
	features := b.applyAll(recordings, run)
	if targets.Classes == nil && targets.Values == nil {
		return features
	}
	return b.chooseRaw(features, recordings, targets, run)
}

// MaxRecordings is the most that Fit should be given, so that their features fit in the memory.
func (b *Bank) MaxRecordings() int {
	const maxValues = 1 << 23
	return max(1024, maxValues/b.Width())
}

// CheckChannels refuses more channels than a model's features can hold.
func CheckChannels(channels int) error {
	const most = data.MaxColumns / (1 + len(dilations)*scaleWidth + maxRawLength)
	if channels > most {
		return fault.New(fault.Limit, "a signal has at most %d channels, and this one has %d", most, channels)
	}
	return nil
}

// learnFilters makes each group of filters the blends of the principal components of some patches. A weak
// component is raised halfway, since slow changes would otherwise drown the detail. Whatever the signs and
// the order of the components, similar data then gives similar filters, which lets banks be merged.
func (b *Bank) learnFilters(recordings Recordings, run *learn.Run) {
	const maxRecordings, allPatches, whitening, weakest = 64, 1024, 0.5, 1e-4
	sampled := min(recordings.Count, maxRecordings)
	patches := make([]simd.Matrix, b.Scales)
	patch := simd.NewVector(Taps)
	basis := cosines()
	for channel := range b.Channels {
		for scale := range patches {
			patches[scale].Resize(0, Taps)
		}
		for k := range sampled {
			r := recordings.At(simd.MulDiv(k, recordings.Count, sampled))
			b.load(r, channel)
			count := min(r.Length, allPatches/sampled)
			for scale := range patches {
				for i := range count {
					centre := b.margin() + simd.MulDiv(i*sampled+k, r.Length, count*sampled)
					for tap := range Taps {
						patch[tap] = b.signal.Data[4*(centre+(tap-Taps/2)*dilations[scale])]
					}
					patches[scale].Append(patch)
				}
			}
			run.AddWork(100*r.Length + 600*count*b.Scales)
		}
		for scale := range patches {
			variances, components := linalg.Eigen(linalg.Covariance(simd.MulT(new(simd.Matrix), &patches[scale], basis), run.AddWork), Filters)
			if !(variances[0] > simd.Tiny) {
				continue
			}
			raised := components.Clone()
			for k, variance := range variances {
				simd.Scale(raised.Row(k), float32(simd.Pow64(max(0, variance)/variances[0]+weakest, -whitening/2)), raised.Row(k))
			}
			loadings := simd.MulT(new(simd.Matrix), blends(scale), components)
			filters := simd.Mul(new(simd.Matrix), simd.Mul(new(simd.Matrix), loadings, raised), basis)
			for f := range Filters {
				simd.Normalize(filters.Row(f))
			}
			b.setFilters(scale, channel, filters)
		}
	}
}

// cosines returns an orthonormal basis of the patches whose mean is 0.
func cosines() *simd.Matrix {
	basis := simd.NewMatrix(Filters, Taps)
	for k := range Filters {
		for tap := range Taps {
			basis.Set(k, tap, float32(math.Cos(math.Pi*float64((k+1)*(2*tap+1))/(2*Taps))))
		}
		simd.Normalize(basis.Row(k))
	}
	return basis
}

// blends returns a rotation that is the same in every model. The principal components of a steady signal are
// symmetric or antisymmetric, and only their blends can tell a slow rise and a quick fall from the reverse.
func blends(scale int) *simd.Matrix {
	return linalg.Orthonormalize(linalg.Random(rand.New(rand.NewPCG(0, uint64(scale))), Filters, Filters))
}
