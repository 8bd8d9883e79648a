package simd

import "unsafe"

// Matrix is a row-major matrix whose rows are padded with zeros to Stride values.
type Matrix struct {
	Rows, Cols, Stride int
	Data               []float32
}

// Pad rounds a length up to whole lanes.
func Pad(n int) int { return (n + 3) &^ 3 }

// NewVector returns n zeros, padded.
func NewVector(n int) []float32 { return Make[float32](Pad(n)) }

// NewVectors makes each of the vectors n zeros, padded. They share one allocation.
func NewVectors(n int, vectors ...*[]float32) {
	size := Pad(n)
	all := Make[float32](len(vectors) * size)
	for i, vector := range vectors {
		*vector = all[i*size : (i+1)*size : (i+1)*size]
	}
}

// Ones returns n ones, padded.
func Ones(n int) []float32 {
	ones := NewVector(n)
	for i := range n {
		ones[i] = 1
	}
	return ones
}

// AsRow views a vector of cols values, with any padding, as a matrix of one row.
func AsRow(x []float32, cols int) Matrix { return Matrix{Rows: 1, Cols: cols, Stride: len(x), Data: x} }

// NewMatrix returns a matrix of zeros.
func NewMatrix(rows, cols int) *Matrix {
	return &Matrix{Rows: rows, Cols: cols, Stride: Pad(cols), Data: Make[float32](rows * Pad(cols))}
}

// FromRows narrows nested rows, of which there must be at least one.
func FromRows(rows [][]float64) *Matrix {
	m := NewMatrix(len(rows), len(rows[0]))
	for i, row := range rows {
		for j, x := range row {
			m.Set(i, j, float32(x))
		}
	}
	return m
}

// Row returns row i with its padding.
func (m *Matrix) Row(i int) []float32 { return m.Data[i*m.Stride:][:m.Stride] }

// At returns one entry.
func (m *Matrix) At(i, j int) float32 { return m.Data[i*m.Stride+j] }

// Set changes one entry.
func (m *Matrix) Set(i, j int, x float32) { m.Data[i*m.Stride+j] = x }

// Slice returns rows from to to−1, sharing m's memory. It is inlined, so it allocates nothing
// unless the result is kept.
func (m *Matrix) Slice(from, to int) *Matrix {
	return &Matrix{Rows: to - from, Cols: m.Cols, Stride: m.Stride, Data: m.Data[from*m.Stride : to*m.Stride]}
}

// Resize gives m a shape, reusing its memory where that suffices. The entries are zero if the
// width changes or the memory grows, and otherwise are left over from before.
func (m *Matrix) Resize(rows, cols int) *Matrix {
	if rows != m.Rows || cols != m.Cols {
		m.resize(rows, cols)
	}
	return m
}

func (m *Matrix) resize(rows, cols int) {
	size := rows * Pad(cols)
	if size > cap(m.Data) {
		m.Data = Make[float32](size)
	} else if cols != m.Cols {
		clear(m.Data[:cap(m.Data)])
	}
	*m = Matrix{Rows: rows, Cols: cols, Stride: Pad(cols), Data: m.Data[:size]}
}

// Clone returns a copy with memory of its own.
func (m *Matrix) Clone() *Matrix {
	clone := NewMatrix(m.Rows, m.Cols)
	copy(clone.Data, m.Data)
	return clone
}

// Append adds padded rows, given one after another, below m's own.
func (m *Matrix) Append(rows []float32) {
	m.Rows += len(rows) / m.Stride
	m.Data = append(m.Data, rows...)
}

// Enlarged returns a copy of m that is filled out with zeros to rows × cols.
func (m *Matrix) Enlarged(rows, cols int) *Matrix {
	larger := NewMatrix(rows, cols)
	for i := range m.Rows {
		copy(larger.Row(i), m.Row(i))
	}
	return larger
}

// Stack returns a copy of m with the rows of below after its own.
func (m *Matrix) Stack(below *Matrix) *Matrix {
	both := NewMatrix(m.Rows+below.Rows, m.Cols)
	copy(both.Data[copy(both.Data, m.Data):], below.Data)
	return both
}

// Gather makes m the listed rows of src.
func (m *Matrix) Gather(src *Matrix, rows []int32) *Matrix {
	const cachedValues = 1 << 20
	m.Resize(len(rows), src.Cols)
	if len(src.Data) > cachedValues {
		prefetch(m, src, rows)
	}
	gather(m, src, rows)
	return m
}

// prefetch copies one value from each of the first cache lines of some rows. So short a loop has the processor
// wait for many rows at once, where copying them whole would wait for each in turn.
func prefetch(dst, src *Matrix, rows []int32) {
	const lineValues, lines = 16, 5
	from, to, stride := src.Data, dst.Data, src.Stride
	for j := 0; j < min(stride, lines*lineValues); j += lineValues {
		for _, row := range rows {
			to[j] = from[int(row)*stride+j]
		}
	}
}

// Transpose makes m the transpose of src.
func (m *Matrix) Transpose(src *Matrix) *Matrix { return m.TransposeScaled(1, src) }

// TransposeScaled makes m the transpose of src, times factor.
func (m *Matrix) TransposeScaled(factor float32, src *Matrix) *Matrix {
	m.Resize(src.Cols, src.Rows)
	transpose(m.base(), src.base(), src.Rows, src.Cols, 4*src.Stride, 4*m.Stride, factor)
	return m
}

// Rescale replaces each row z by z ∘ ratio + shift.
func (m *Matrix) Rescale(ratio, shift []float32) {
	for i := range m.Rows {
		row := m.Row(i)
		MulElem(row, row, ratio)
		AddScaled(row, 1, shift)
	}
}

// Float64 returns the entries, without padding.
func (m *Matrix) Float64() []float64 {
	wide := Make[float64](m.Rows * m.Cols)
	Widen(wide, m, 1)
	return wide
}

func (m *Matrix) base() unsafe.Pointer { return at(m.Data, m.Rows*m.Stride) }

// Unpack makes m the matrix whose rows lie one after another in x.
func (m *Matrix) Unpack(x []float32, rows, cols int) *Matrix {
	m.Resize(rows, cols)
	if cols == m.Stride {
		copy(m.Data, x)
		return m
	}
	for i := range rows {
		copy(m.Row(i), x[i*cols:][:cols])
	}
	return m
}

// Pack is the reverse of Unpack. It clears the rest of dst.
func (m *Matrix) Pack(dst []float32) {
	if m.Cols == m.Stride {
		copy(dst, m.Data)
	} else {
		Unpad(dst, m, 1)
	}
	clear(dst[m.Rows*m.Cols:])
}
