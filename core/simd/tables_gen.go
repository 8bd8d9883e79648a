// Code generated from templates/tables.tmpl. DO NOT EDIT.

package simd

import "unsafe"

// Table sets dst to a·b, and adds rowTermsᵢ + colTermsⱼ to entry (i, j). It is for an a of at most ShortRow
// columns, and fills the padding too. A column's bits do not depend on the other columns.
func Table(dst, a, b *Matrix, rowTerms, colTerms []float32) {
	if a.Cols != b.Rows {
		panic("simd: Table of unequal shapes")
	}
	dst.Resize(a.Rows, b.Cols)
	pd, pa, pb, pr, pc := dst.base(), a.base(), b.base(), at(rowTerms, a.Rows), at(colTerms, b.Stride)
	stride, aStride := 4*b.Stride, 4*a.Stride
	wide := stride &^ 63
	if wide > 0 {
		table2x4(pd, pa, pb, pr, pc, 0, a.Rows&^1, 0, wide, stride, a.Cols, aStride)
		table1x4(pd, pa, pb, pr, pc, a.Rows&^1, a.Rows, 0, wide, stride, a.Cols, aStride)
	}
	if wide < stride {
		table4x1(pd, pa, pb, pr, pc, 0, a.Rows&^3, wide, stride, stride, a.Cols, aStride)
		table1x1(pd, pa, pb, pr, pc, a.Rows&^3, a.Rows, wide, stride, stride, a.Cols, aStride)
	}
}

// shortProduct sets the first rows of dst, a multiple of four, to those of a·b. It gives the bits of the outer tiles
// for a single block of terms, and spares them the clearing and the reading of dst.
func shortProduct(dst, a, b *Matrix, rows int) {
	pd, pa, pb, stride, aStride := dst.base(), a.base(), b.base(), 4*b.Stride, 4*a.Stride
	wide := stride &^ 63
	if wide > 0 {
		short2x4(pd, pa, pb, 0, rows, 0, wide, stride, a.Cols, aStride)
	}
	switch stride - wide {
	case 16:
		short4x1(pd, pa, pb, 0, rows, wide, stride, stride, a.Cols, aStride)
	case 32:
		short4x2(pd, pa, pb, 0, rows, wide, stride, stride, a.Cols, aStride)
	case 48:
		short2x3(pd, pa, pb, 0, rows, wide, stride, stride, a.Cols, aStride)
	}
}

// ArgMin sets rowⱼ to the row of the least entry in column j of table, and bestⱼ to that entry. Ties
// go to the first row. Both are padded.
func ArgMin(best, row []float32, table *Matrix) {
	if table.Rows == 0 {
		panic("simd: ArgMin of no rows")
	}
	argMin(at(best, table.Stride), at(row, table.Stride), table.base(), 4*table.Stride, 4*table.Stride*table.Rows)
}

// GroupMin sets row g of dst to the least of the rows i of table for which groupsᵢ = g, or to the greatest float32
// if there is none. It reads the columns from first on. It is quickest if the rows of a group lie together.
func GroupMin(dst, table *Matrix, groups []int32, first int) {
	if first+dst.Stride > table.Stride {
		panic("simd: GroupMin beyond the table")
	}
	size, stride, pd, pt := 4*dst.Stride, 4*table.Stride, dst.base(), unsafe.Add(table.base(), 4*first)
	far := splat(0x1.fffffep127)
	{
		o := 0
		for ; o <= size*dst.Rows-128; o += 128 {
			pd := unsafe.Add(pd, o)
			*(*vec)(unsafe.Add(pd, 0)) = far
			*(*vec)(unsafe.Add(pd, 16)) = far
			*(*vec)(unsafe.Add(pd, 32)) = far
			*(*vec)(unsafe.Add(pd, 48)) = far
			*(*vec)(unsafe.Add(pd, 64)) = far
			*(*vec)(unsafe.Add(pd, 80)) = far
			*(*vec)(unsafe.Add(pd, 96)) = far
			*(*vec)(unsafe.Add(pd, 112)) = far
		}
		for ; o <= size*dst.Rows-16; o += 16 {
			pd := unsafe.Add(pd, o)
			*(*vec)(unsafe.Add(pd, 0)) = far
		}
	}
	groups = groups[:table.Rows]
	for from, to := 0, 0; from < len(groups); from = to {
		group := groups[from]
		for to < len(groups) && groups[to] == group {
			to++
		}
		lowerTo(at(dst.Row(int(group)), dst.Stride), pt, size, from*stride, to*stride, stride)
	}
}

// AddToEachRow adds termsᵢ to each entry in row i of m, and to its padding.
func AddToEachRow(m *Matrix, terms []float32) {
	size, pm := 4*m.Stride, m.base()
	for i, term := range terms[:m.Rows] {
		pm, t := unsafe.Add(pm, i*size), splat(term)
		{
			o := 0
			for ; o <= size-64; o += 64 {
				pm := unsafe.Add(pm, o)
				*(*vec)(unsafe.Add(pm, 0)) = (*(*vec)(unsafe.Add(pm, 0))).Add(t)
				*(*vec)(unsafe.Add(pm, 16)) = (*(*vec)(unsafe.Add(pm, 16))).Add(t)
				*(*vec)(unsafe.Add(pm, 32)) = (*(*vec)(unsafe.Add(pm, 32))).Add(t)
				*(*vec)(unsafe.Add(pm, 48)) = (*(*vec)(unsafe.Add(pm, 48))).Add(t)
			}
			for ; o <= size-16; o += 16 {
				pm := unsafe.Add(pm, o)
				*(*vec)(unsafe.Add(pm, 0)) = (*(*vec)(unsafe.Add(pm, 0))).Add(t)
			}
		}
	}
}
