package core

import (
	"github.com/hebb-ml/hebb/core/filterbank"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/internal/abi"
)

// signalProperties keeps those of a pipeline's properties that do not run over its features, and adds up the relevances.
func signalProperties(bank *filterbank.Bank, all []learn.Property) (properties []learn.Property) {
	for _, property := range all {
		switch property.Name {
		case "prototypeClasses", "prototypeTargets", "counts", "explainedVariance", "explainedVarianceRatio", "threshold":
			properties = append(properties, property)
		case "relevances":
			properties = append(properties,
				learn.Property{Name: "relevances", Get: func() Values { return sumRelevances(bank, all, false) }},
				learn.Property{Name: "scaleRelevances", Get: func() Values { return sumRelevances(bank, all, true) }})
		}
	}
	return append(properties, learn.Property{Name: "filters", Get: func() Values { return learn.Table(bank.Weights(), 1) }})
}

func valuesOf(properties []learn.Property, name string) Values {
	for _, property := range properties {
		if property.Name == name {
			return property.Get()
		}
	}
	return Values{}
}

// sumRelevances adds up the relevances of the features by channel, or by scale with the level and the raw values last.
func sumRelevances(bank *filterbank.Bank, all []learn.Property, byScale bool) Values {
	byFeature := separation(valuesOf(all, "omega"), valuesOf(all, "prototypes"), valuesOf(all, "prototypeClasses").Data)
	if byFeature == nil {
		byFeature = valuesOf(all, "relevances").Data
	}
	sums := make([]float64, bank.Channels)
	if byScale {
		sums = make([]float64, bank.Scales+1)
	}
	for feature, relevance := range byFeature {
		j, scale := bank.Source(feature)
		if byScale {
			j = (scale + len(sums)) % len(sums)
		}
		sums[j] += relevance
	}
	total := 0.0
	for _, sum := range sums {
		total += max(0, sum)
	}
	for j := range sums {
		sums[j] = max(0, sums[j]) / total
	}
	return learn.Vector(sums)
}

// separation gives each feature's part of the squared distances between a classifier's classes, after its map omega.
// The weights alone would mislead: among hundreds of features, those of pure noise add up to a large share. It
// returns nil where there is no such map, or where the classes lie together.
func separation(omega, prototypes Values, classes []float64) []float64 {
	width := prototypes.Cols
	if omega.Rows == 0 || omega.Cols != width || classes == nil {
		return nil
	}
	counts := make([]float64, len(classes))
	for _, class := range classes {
		counts[int(class)]++
	}
	parts, offset, centre := make([]float64, width), make([]float64, width), make([]float64, width)
	for at, value := range prototypes.Data {
		centre[at%width] += value / float64(prototypes.Rows)
	}
	total := 0.0
	for class, count := range counts {
		if count == 0 || int(count) == len(classes) {
			continue
		}
		clear(offset)
		for p := range classes {
			for j := 0; j < width && int(classes[p]) == class; j++ {
				offset[j] += (prototypes.Data[p*width+j] - centre[j]) / count
			}
		}
		for k := range omega.Rows {
			weights, mapped := omega.Data[k*width:][:width], 0.0
			for j, weight := range weights {
				mapped += float64(weight * offset[j])
			}
			for j, weight := range weights {
				parts[j] += float64(weight * offset[j] * mapped)
			}
			total += float64(mapped * mapped)
		}
	}
	if !(total > 0 && simd.Finite(total)) {
		return nil
	}
	return parts
}

// explainByChannel adds up the shares of each channel's features.
func (m *Model) explainByChannel(bank *filterbank.Bank, byFeature *simd.Matrix) *simd.Matrix {
	explanations := m.explanations.Resize(byFeature.Rows, abi.ExplainShares+bank.Channels)
	for i := range byFeature.Rows {
		dst, src := explanations.Row(i), byFeature.Row(i)
		clear(dst)
		copy(dst, src[:abi.ExplainShares])
		for feature, share := range src[abi.ExplainShares:byFeature.Cols] {
			channel, _ := bank.Source(feature)
			dst[abi.ExplainShares+channel] += share
		}
	}
	return explanations
}
