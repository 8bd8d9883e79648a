package program

import (
	"math"

	"github.com/hebb-ml/hebb/core/simd"
)

// Matrix is the weights of a node, column after column, which is the order in which they are used.
type Matrix struct {
	Rows, Cols int
	Values     []float32
	// Codes, once the matrix is quantised, holds it as whole numbers. Each is multiplied by the entry of Scales for its
	// row if ByRow is set, and otherwise for its column. Values then holds those products.
	Codes  []int8
	Scales []float32
	ByRow  bool
}

// NewMatrix copies m.
func NewMatrix(m *simd.Matrix) *Matrix {
	values := simd.Make[float32](m.Rows * m.Cols)
	for at := range values {
		values[at] = m.At(at%m.Rows, at/m.Rows)
	}
	return &Matrix{Rows: m.Rows, Cols: m.Cols, Values: values}
}

// At returns the entry in row k and column j.
func (m *Matrix) At(k, j int) float32 { return m.Values[j*m.Rows+k] }

// Quantize rounds every matrix to 8 bits. A linear map gets a scale for each of its outputs, and points get one for
// each coordinate.
func (p *Program) Quantize() {
	for _, node := range p.Nodes {
		if node.Matrix != nil && node.Matrix.Codes == nil {
			node.Matrix.quantize(node.Op == Linear)
		}
	}
}

func (m *Matrix) quantize(byRow bool) {
	m.ByRow = byRow
	m.Scales = make([]float32, m.Cols)
	scaleOf := func(at int) *float32 { return &m.Scales[at/m.Rows] }
	if byRow {
		m.Scales = make([]float32, m.Rows)
		scaleOf = func(at int) *float32 { return &m.Scales[at%m.Rows] }
	}
	for at, value := range m.Values {
		scale := scaleOf(at)
		*scale = max(*scale, max(value, -value)/math.MaxInt8)
	}
	m.Codes = simd.Make[int8](len(m.Values))
	for at, value := range m.Values {
		scale := *scaleOf(at)
		if scale > simd.Tiny {
			m.Codes[at] = int8(math.Round(float64(value / scale)))
		}
		m.Values[at] = scale * float32(m.Codes[at])
	}
}

// WeightBytes is the size of the matrices, the constants and the filters of all the outputs together.
func (p *Program) WeightBytes() (size int) {
	if p.Signal != nil {
		size = 4 * len(p.Signal.Filters)
	}
	if p.HasOrigin() {
		size += 8 * len(p.Origin)
	}
	for i, node := range p.Nodes {
		size += 4 * len(node.Values)
		switch m := node.Matrix; {
		case m == nil || p.FirstWith(m) != Value(i):
		case m.Codes == nil:
			size += 4 * len(m.Values)
		default:
			size += len(m.Codes) + 4*len(m.Scales)
		}
	}
	return size
}

// FirstWith returns the first node that has a matrix, which one of them must.
func (p *Program) FirstWith(m *Matrix) (first Value) {
	for p.Nodes[first].Matrix != m {
		first++
	}
	return first
}
