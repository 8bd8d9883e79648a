package featuremap

import (
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// TensorPrefix goes before the names of the tensors of all that follows a feature map.
const TensorPrefix = "features."

// blockRows is how many rows are mapped at a time, which keeps their features in the cache.
const blockRows = 64

// MapRows returns the cols features of every row of a fit. Mapping one row costs flops.
func MapRows(x *simd.Matrix, cols, flops int, run *learn.Run, mapBlock func(*simd.Matrix) *simd.Matrix) (*simd.Matrix, error) {
	if int64(x.Rows)*int64(simd.Pad(cols)) > data.MaxValues {
		return nil, fault.New(fault.Limit, "%d rows of %d features are past the limit of %d values in one fit: use step", x.Rows, cols, data.MaxValues)
	}
	features := simd.NewMatrix(x.Rows, cols)
	done := run.Done
	for from := 0; from < x.Rows; from += blockRows {
		to := min(from+blockRows, x.Rows)
		copy(features.Slice(from, to).Data, mapBlock(x.Slice(from, to)).Data)
		run.Done = done + (1-done)*float64(to)/float64(2*x.Rows)
		run.AddWork((to - from) * flops)
	}
	return features, nil
}
