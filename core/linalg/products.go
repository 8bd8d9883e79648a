package linalg

import "github.com/hebb-ml/hebb/core/simd"

// minQuantizedFilters is the number of filters whose products repay the rounding of the rows.
const minQuantizedFilters = 8

// rowProducts multiplies blocks of rows by filters and by responses, in float32 or in 16-bit integers. In integers,
// the errors are about 10⁻⁵ of the largest variance.
type rowProducts struct {
	quantized bool

	filters    *simd.Matrix
	transposed simd.Matrix
	// The filters, a block by rows and by columns, and its responses.
	weights, rows, columns, responses simd.Quantized
}

func (p *rowProducts) quantizes(filters int) bool {
	return p.quantized && filters >= minQuantizedFilters
}

func (p *rowProducts) setFilters(filters *simd.Matrix) {
	p.filters = filters
	if p.quantizes(filters.Rows) {
		p.weights.Columns(p.transposed.Transpose(filters))
	}
}

// respond sets dst = block·filtersᵀ.
func (p *rowProducts) respond(dst, block *simd.Matrix) *simd.Matrix {
	if !p.quantizes(p.filters.Rows) {
		return simd.MulT(dst, block, p.filters)
	}
	clear(dst.Resize(block.Rows, p.filters.Rows).Data)
	return simd.AddDots(dst, p.rows.Rows(block), &p.weights)
}

// correlate adds responsesᵀ·block to dst.
func (p *rowProducts) correlate(dst, responses, block *simd.Matrix) {
	const minRows = 64
	if p.quantizes(responses.Cols) && block.Rows >= minRows {
		simd.AddDots(dst, p.responses.Columns(responses), p.columns.Columns(block))
	} else {
		simd.AddTMul(dst, responses, block)
	}
}
