package core

import (
	"slices"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/simd"
)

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

// align returns b with the model's columns, in the model's order. They are matched by name if both
// have names, and otherwise by position.
func (m *Model) align(s *state, b *Batch) (*Batch, error) {
	if b.Columns == nil || s.columns == nil || slices.Equal(b.Columns, s.columns) {
		if b.Cols != s.Cols {
			return nil, fault.New(fault.Shape, "the rows have %d columns, but the model takes %d", b.Cols, s.Cols)
		}
		return b, nil
	}
	sources, err := data.MatchColumns(s.columns, b.Columns)
	if err != nil {
		return nil, err
	}
	m.matched.Batch = *b
	out := m.matched.shape(b.Rows, len(sources), b)
	out.Columns = s.columns
	gather(out.Float32, b.Float32, b.Cols, sources)
	gather(out.Float64, b.Float64, b.Cols, sources)
	return out, nil
}

func gather[T any](dst, src []T, cols int, sources []int) {
	for ; len(dst) > 0; dst, src = dst[len(sources):], src[cols:] {
		for j, source := range sources {
			dst[j] = src[source]
		}
	}
}
