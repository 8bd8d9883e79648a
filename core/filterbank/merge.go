package filterbank

import (
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/simd"
)

// Merge returns the bank for a merge of models that have learned so many recordings each. It has the features that
// they all share, which are those of banks[base], and the mean of their filters.
func Merge(banks []*Bank, recordings []int64) (merged *Bank, base int, err error) {
	total := 0.0
	for i, b := range banks {
		total += float64(recordings[i])
		if b.Width() < banks[base].Width() {
			base = i
		}
	}
	narrowest := banks[base]
	merged = &Bank{Channels: narrowest.Channels, Scales: narrowest.Scales, RawLength: narrowest.RawLength}
	merged.weights = *simd.NewMatrix(narrowest.weights.Rows, 4*Taps)
	for i, b := range banks {
		if b.Scales < merged.Scales || merged.RawLength > 0 && b.RawLength == 0 {
			return nil, 0, fault.New(fault.Usage, "models %d and %d share too few features: one has learned from the raw values of its "+
				"recordings, and the other from filters", min(i, base)+1, max(i, base)+1)
		}
		simd.AddScaled(merged.weights.Data, float32(float64(recordings[i])/total), b.weights.Data[:len(merged.weights.Data)])
	}
	return merged, base, nil
}

// FeaturesIn returns, for each feature of a merged bank, the same feature in the bank of one of its parts.
func (b *Bank) FeaturesIn(part *Bank) []int {
	from := make([]int, 0, b.Width())
	for j := range b.rawStart() {
		from = append(from, j)
	}
	for channel := range b.Channels {
		for i := range b.RawLength {
			// The nearest of the part's values stands in.
			nearest := (2*i*(part.RawLength-1) + b.RawLength - 1) / max(1, 2*(b.RawLength-1))
			from = append(from, part.rawStart()+channel*part.RawLength+nearest)
		}
	}
	return from
}
