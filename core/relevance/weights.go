package relevance

import (
	"slices"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// Identity returns the first rows of an identity matrix.
func Identity(rows, cols int) *simd.Matrix {
	m := simd.NewMatrix(rows, cols)
	for i := range rows {
		m.Set(i, i, 1)
	}
	return m
}

// pooling returns rows that each sum a run of neighbouring columns.
func pooling(rows, cols int) *simd.Matrix {
	m := simd.NewMatrix(rows, cols)
	for j := range cols {
		m.Set(j*rows/cols, j, 1)
	}
	return m
}

// columnSquares sums the squares in each column.
func columnSquares(weights *simd.Matrix) []float64 {
	squares := make([]float64, weights.Cols)
	for at, weight := range weights.Float64() {
		squares[at%len(squares)] += weight * weight
	}
	return squares
}

// inUserUnits returns a matrix of weights for differences in the units of the user's data.
func inUserUnits(weights *simd.Matrix, input *learn.Input) learn.Values {
	values := learn.Table(weights, 1)
	scales := input.Scales()
	for at := range values.Data {
		values.Data[at] *= scales[at%len(scales)]
	}
	return values
}

// Nested returns a matrix as a list of rows, which is the form that option.Metric holds.
func Nested(values learn.Values) [][]float64 {
	return slices.Collect(slices.Chunk(values.Data, values.Cols))
}
