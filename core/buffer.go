package core

import "github.com/hebb-ml/hebb/core/simd"

// buffer is a batch whose memory is kept from call to call.
type buffer struct {
	Batch
	single []float32
	double []float64
}

// shape gives the buffer a size, and the number type of like.
func (b *buffer) shape(rows, cols int, like *Batch) *Batch {
	size := rows * cols
	b.Rows, b.Cols = rows, cols
	if like.Float64 != nil {
		if size > len(b.double) || b.double == nil {
			b.double = simd.Make[float64](size)
		}
		b.Float32, b.Float64 = nil, b.double[:size]
	} else {
		if size > len(b.single) {
			b.single = simd.Make[float32](size)
		}
		b.Float32, b.Float64 = b.single[:size], nil
	}
	return &b.Batch
}
