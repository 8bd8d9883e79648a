package linalg

import (
	"math/rand/v2"

	"github.com/hebb-ml/hebb/core/simd"
)

// Random returns a matrix of values spread evenly between −1 and 1.
func Random(random *rand.Rand, rows, cols int) *simd.Matrix {
	m := simd.NewMatrix(rows, cols)
	for i := range rows {
		for j := range cols {
			m.Set(i, j, float32(int32(random.Uint32()))*0x1p-31)
		}
	}
	return m
}
