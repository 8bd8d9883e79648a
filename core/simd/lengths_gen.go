// Code generated from templates/lengths.tmpl. DO NOT EDIT.

package simd

// RowSquares sets dstᵢ to the sum of the squares of row i of m.
func RowSquares(dst []float32, m *Matrix) {
	rowSquares(at(dst, m.Rows), m.base(), 4*m.Rows, 4*m.Stride)
}

// DistancesToRows sets dstᵢ to the squared Euclidean distance from row i of a to row pickᵢ of b. The picks are
// as ArgMin gives them for a table with b's number of rows.
func DistancesToRows(dst []float32, a, b *Matrix, pick []float32) {
	if a.Stride != b.Stride {
		panic("simd: DistancesToRows of unequal widths")
	}
	distancesToRows(at(dst, a.Rows), a.base(), b.base(), at(pick, a.Rows), 4*a.Rows, 4*a.Stride)
}
