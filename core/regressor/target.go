package regressor

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/simd"
)

// targetScale takes targets from the user's units to standard ones. Its std is 0 while they have all been equal.
type targetScale struct{ mean, std float64 }

// scaleOf returns the weighted mean and standard deviation of some targets.
func scaleOf(values []float64, weights []float32) targetScale {
	first := values[0]
	var total, reach float64
	for i, value := range values {
		total += float64(weights[i])
		reach = max(reach, math.Abs(value/2-first/2))
	}
	if reach == 0 {
		return targetScale{mean: first}
	}
	// Sums are taken relative to the reach, so that no square overflows.
	var mean, square float64
	for i, value := range values {
		deviation := (value/2 - first/2) / reach
		mean += float64(deviation*float64(weights[i])) / total
		square += float64(deviation*deviation*float64(weights[i])) / total
	}
	return targetScale{first + float64(2*mean*reach), 2 * math.Sqrt(max(square-float64(mean*mean), 1e-12)) * reach}
}

// standardize keeps even the wildest target's square within float32.
func (t targetScale) standardize(value float64) float32 {
	const limit = 1e12
	if t.std == 0 {
		return 0
	}
	return float32(max(-limit, min(limit, (value-t.mean)/t.std)))
}

func (t targetScale) standardizeAll(values []float64) *simd.Matrix {
	y := simd.NewMatrix(len(values), 1)
	for i, value := range values {
		y.Set(i, 0, t.standardize(value))
	}
	return y
}

func (t targetScale) restore(y float32) float64 { return t.mean + float64(t.std*float64(y)) }

// wildTargets lists, in ascending order, the few targets that lie many times as far from the median as all the others.
func wildTargets(values []float64) (rows []int) {
	const minRows, gapRatio, maxSample = 10, 8, 1023
	if len(values) < minRows {
		return nil
	}
	sample := make([]float64, min(len(values), maxSample))
	for k := range sample {
		sample[k] = values[int64(k)*int64(len(values))/int64(len(sample))]
	}
	slices.Sort(sample)
	median := sample[len(sample)/2]
	// Starting from the range of most of the sample, the limit moves out for as long as it meets further targets.
	tail := max(1, len(sample)/8)
	reach := max(median-sample[tail], sample[len(sample)-1-tail]-median)
	for limit := 0.0; limit < gapRatio*reach; {
		limit = gapRatio * reach
		rows = rows[:0]
		for i, value := range values {
			if distance := math.Abs(value - median); distance > limit {
				rows = append(rows, i)
			} else {
				reach = max(reach, distance)
			}
		}
	}
	if len(rows) > max(3, len(values)/50) {
		return nil
	}
	return rows
}

// without removes from a list of rows those of another, which is in ascending order.
func without(rows []int32, unwanted []int) []int32 {
	if len(unwanted) == 0 {
		return rows
	}
	return slices.DeleteFunc(rows, func(row int32) bool {
		_, found := slices.BinarySearch(unwanted, int(row))
		return found
	})
}
