package linalg

import "github.com/hebb-ml/hebb/core/simd"

// Moments multiplies by the covariance C = xᵀx/n of centred rows. It goes through the rows until
// that has cost about as much as forming C would, and through C from then on.
type Moments struct {
	X       *simd.Matrix
	AddWork func(flops int)
	// MayQuantize lets large products use 16-bit integers. It is for a caller that checks faint directions on the rows.
	MayQuantize bool

	c          *simd.Matrix
	multiplied int // rows of filters multiplied through X
	response   simd.Matrix
	products   rowProducts
}

const (
	// blockValues is how much of X is in the cache between the two halves of a product.
	blockValues = 1 << 17
	// maxFormedCols keeps C, with its float64 sums, within 16 MB.
	maxFormedCols = 1024
)

func (m *Moments) blockRows() int { return max(16, min(256, blockValues/m.X.Stride&^15)) }

// Expect says that about this many more filters will be multiplied, and forms C if that pays.
func (m *Moments) Expect(filters int) {
	d := m.X.Cols
	if m.c != nil || d > maxFormedCols || m.X.Rows < d || m.formingFilters() > filters {
		return
	}
	lower := m.Covariance()
	m.c = simd.NewMatrix(d, d)
	for i := range d {
		for j, value := range lower[i*d:][:i+1] {
			m.c.Set(i, j, float32(value))
			m.c.Set(j, i, float32(value))
		}
	}
}

// formingFilters is the number of filters that cost as much to multiply through the rows as C does to form.
func (m *Moments) formingFilters() int {
	if m.quantizes() {
		return (m.X.Cols + 7) / 8
	}
	return (m.X.Cols + 3) / 4
}

// quantizes reports whether integers are allowed, and C is so much work that they save a noticeable time.
func (m *Moments) quantizes() bool {
	const minCols, minFlops = 16, 1 << 24
	return m.MayQuantize && m.X.Cols >= minCols && int64(len(m.X.Data))*int64(m.X.Cols) >= minFlops
}

// quantizeRows switches integers on or off for the products that go through the rows, where they are allowed.
func (m *Moments) quantizeRows(on bool) { m.products.quantized = on && m.quantizes() && !m.Formed() }

// Covariance returns the lower triangle of C.
func (m *Moments) Covariance() []float64 {
	if m.quantizes() {
		return quantizedCovariance(m.X, m.AddWork)
	}
	return Covariance(m.X, m.AddWork)
}

// Formed reports whether products go through C.
func (m *Moments) Formed() bool { return m.c != nil }

// Mul sets dst = filters·C. Row i is the Hebbian term E[Oᵢ·v] of the response Oᵢ = filterᵢ·v.
func (m *Moments) Mul(dst, filters *simd.Matrix) *simd.Matrix {
	m.Expect(m.multiplied)
	m.multiplied += filters.Rows
	if m.c == nil {
		return m.MulSampled(dst, filters, 0, 1)
	}
	dst.Resize(filters.Rows, filters.Cols)
	for from := 0; from < filters.Rows; from += 16 {
		to := min(from+16, filters.Rows)
		simd.MulT(dst.Slice(from, to), filters.Slice(from, to), m.c)
		m.AddWork(2 * (to - from) * len(m.c.Data))
	}
	return dst
}

// sampleRows is the length of the runs of rows that make up a sample. Short runs spread over the
// data keep a sample fair when rows are sorted.
const sampleRows = 16

// MulSampled is Mul over a sample of the rows: one run in every stride, starting with run number first.
func (m *Moments) MulSampled(dst, filters *simd.Matrix, first, stride int) *simd.Matrix {
	clear(dst.Resize(filters.Rows, filters.Cols).Data)
	run := m.blockRows()
	rows := 0
	if stride > 1 {
		run = sampleRows
	}
	m.products.setFilters(filters)
	for from := first * run; from < m.X.Rows; from += stride * run {
		block := m.X.Slice(from, min(from+run, m.X.Rows))
		m.products.correlate(dst, m.products.respond(&m.response, block), block)
		m.AddWork(4 * filters.Rows * len(block.Data))
		rows += block.Rows
	}
	simd.Scale(dst.Data, 1/float32(rows), dst.Data)
	return dst
}

// Respond sets dst to the responses of every row to the filters: the first half of a product. Earlier
// responses, unless they are nil, take its first columns.
func (m *Moments) Respond(dst, earlier, filters *simd.Matrix) *simd.Matrix {
	cols := filters.Rows
	if earlier != nil {
		cols += earlier.Cols
	}
	dst.Resize(m.X.Rows, cols)
	m.products.setFilters(filters)
	for from := 0; from < m.X.Rows; from += m.blockRows() {
		to := min(from+m.blockRows(), m.X.Rows)
		block := m.X.Slice(from, to)
		if earlier == nil {
			m.products.respond(dst.Slice(from, to), block)
		} else {
			simd.Join(dst.Slice(from, to), earlier.Slice(from, to), m.products.respond(&m.response, block))
		}
		m.AddWork(2 * filters.Rows * (to - from) * m.X.Stride)
	}
	return dst
}

// Correlate sets dst = responsesᵀ·x/n: the second half of a product.
func (m *Moments) Correlate(dst, responses *simd.Matrix) *simd.Matrix {
	m.multiplied += responses.Cols
	clear(dst.Resize(responses.Cols, m.X.Cols).Data)
	for from := 0; from < m.X.Rows; from += m.blockRows() {
		to := min(from+m.blockRows(), m.X.Rows)
		m.products.correlate(dst, responses.Slice(from, to), m.X.Slice(from, to))
		m.AddWork(2 * responses.Cols * (to - from) * m.X.Stride)
	}
	simd.Scale(dst.Data, 1/float32(m.X.Rows), dst.Data)
	return dst
}

// ResponseCovariance returns the lower triangle of filters·C·filtersᵀ. It goes through the rows, so
// each entry is accurate relative to the two responses' own sizes, however small.
func (m *Moments) ResponseCovariance(filters *simd.Matrix) []float64 {
	const rows = 4096
	sum := make([]float64, filters.Rows*filters.Rows)
	for from := 0; from < m.X.Rows; from += rows {
		part := Moments{X: m.X.Slice(from, min(from+rows, m.X.Rows)), AddWork: m.AddWork}
		for at, value := range Covariance(part.Respond(&m.response, nil, filters), m.AddWork) {
			sum[at] += value * float64(part.X.Rows) / float64(m.X.Rows)
		}
	}
	return sum
}
