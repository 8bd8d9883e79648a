package relevance

import (
	"math"

	"github.com/hebb-ml/hebb/core/simd"
)

// Widen gives a new map the weights of one of the same kind that has one column fewer, and perhaps one
// axis fewer. It serves the kinds none, diagonal, matrix and local. Call Normalize afterwards.
//
// The last column gets the root mean square weight of the others. In a matrix that weight goes to the
// weakest axis, where it disturbs least what was learned. That is the new axis, if there is one.
func Widen(wide, narrow Map) {
	if !wide.Learns() {
		return
	}
	to, from := wide.Weights(), narrow.Weights()
	// The weights are one block of rows, or one for each class.
	toRows, fromRows := max(1, wide.FreeAxes()), max(1, narrow.FreeAxes())
	blocks := from.Rows / fromRows
	weight := float32(simd.Length(from.Data) / math.Sqrt(float64(blocks*from.Cols)))
	clear(to.Data)
	for b := range blocks {
		block := to.Slice(b*toRows, (b+1)*toRows)
		for i := range fromRows {
			copy(block.Row(i), from.Row(b*fromRows+i))
		}
		block.Set(shortestRow(block), from.Cols, weight)
	}
}

// shortestRow returns the last of the rows of least length.
func shortestRow(m *simd.Matrix) (shortest int) {
	least := math.Inf(1)
	for i := range m.Rows {
		if length := simd.Length(m.Row(i)); length <= least {
			least = length
			shortest = i
		}
	}
	return shortest
}
