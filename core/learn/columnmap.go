package learn

import "github.com/hebb-ml/hebb/core/simd"

// ColumnMap relates the columns that leave some stages to those that enter them: column j leaves as
// (v − Offset[j])·Gain[j]. A gain of 0 marks a constant column. Outputs past the length of the
// lists stand for no single input.
type ColumnMap struct {
	Offset, Gain []float64
}

// Reset makes m the identity on cols columns, and returns it.
func (m *ColumnMap) Reset(cols int) *ColumnMap {
	if cap(m.Gain) < cols {
		m.Offset = simd.Make[float64](cols)
		m.Gain = simd.Make[float64](cols)
	}
	m.Truncate(cols)
	for j := range cols {
		m.Offset[j] = 0
		m.Gain[j] = 1
	}
	return m
}

// Cols is the number of inputs that the map can restore.
func (m *ColumnMap) Cols() int { return len(m.Gain) }

// Truncate keeps the first cols columns.
func (m *ColumnMap) Truncate(cols int) {
	m.Offset = m.Offset[:cols]
	m.Gain = m.Gain[:cols]
}

// Prepend puts the step (v − offset)·gain before what the map does to column j.
func (m *ColumnMap) Prepend(j int, offset, gain float64) {
	if gain != 0 {
		offset += m.Offset[j] / gain
	}
	m.Offset[j] = offset
	m.Gain[j] *= gain
}

// Restore writes to dst, without padding, the inputs for which the stages give the rows of z.
func Restore[T float32 | float64](m *ColumnMap, dst []T, z *simd.Matrix) {
	cols := m.Cols()
	for j, gain := range m.Gain {
		offset := m.Offset[j]
		inverse := 0.0
		if gain != 0 {
			inverse = 1 / gain
		}
		for i := range z.Rows {
			dst[i*cols+j] = T(offset + float64(z.Data[i*z.Stride+j])*inverse)
		}
	}
}
