// Code generated from templates/pack.tmpl. DO NOT EDIT.

package simd

import "unsafe"

// Adding rounder leaves a small number's nearest integer in the low bits.
const rounder = 0x1.8p23

// addSquares adds the squares in each column of m to squares, over whole groups of rows.
func addSquares(squares []float32, m *Matrix) {
	size, pq := 4*m.Stride, at(squares, m.Stride)
	for i := 0; i+groupEntries <= m.Rows; i += groupEntries {
		px := unsafe.Add(m.base(), i*size)
		for o := 0; o < size; o += 16 {
			x0 := (*(*vec)(unsafe.Add(px, o+0*size)))
			x1 := (*(*vec)(unsafe.Add(px, o+1*size)))
			x2 := (*(*vec)(unsafe.Add(px, o+2*size)))
			x3 := (*(*vec)(unsafe.Add(px, o+3*size)))
			x4 := (*(*vec)(unsafe.Add(px, o+4*size)))
			x5 := (*(*vec)(unsafe.Add(px, o+5*size)))
			x6 := (*(*vec)(unsafe.Add(px, o+6*size)))
			x7 := (*(*vec)(unsafe.Add(px, o+7*size)))
			x0 = x0.Mul(x0)
			x1 = x1.Mul(x1)
			x2 = x2.Mul(x2)
			x3 = x3.Mul(x3)
			x4 = x4.Mul(x4)
			x5 = x5.Mul(x5)
			x6 = x6.Mul(x6)
			x7 = x7.Mul(x7)

			*(*vec)(unsafe.Add(pq, o)) = (*(*vec)(unsafe.Add(pq, o))).Add(x0.Add(x1).Add(x2.Add(x3)).Add(x4.Add(x5).Add(x6.Add(x7))))
		}
	}
}

// chooseScales sets each vector's scale, which is its length over quantizedLength, and the inverse of that, from its sum of squares.
func chooseScales(scales, inverses, squares []float32) {
	pu, pg, pq := at(scales, len(squares)), at(inverses, len(squares)), at(squares, len(squares))
	for o := 0; o < extent(squares); o += 16 {
		scale := (*(*vec)(unsafe.Add(pq, o))).Add(splat(Tiny)).Sqrt().Div(splat(quantizedLength))
		*(*vec)(unsafe.Add(pu, o)) = scale
		*(*vec)(unsafe.Add(pg, o)) = splat(1).Div(scale)
	}
}

// packColumns rounds whole groups of the rows of m, times the inverse scales, into the panels from group first on.
func packColumns(panels *Matrix, first int, m *Matrix, inverses []float32) {
	size, step, pg, round := 4*m.Stride, 4*panels.Stride, at(inverses, m.Stride), splat(rounder)
	for i := 0; i+groupEntries <= m.Rows; i += groupEntries {
		px, to := unsafe.Add(m.base(), i*size), 4*groupSize*(first+i/groupEntries)
		for o := 0; o < size; o, to = o+16, to+step {
			pd, inverse := unsafe.Add(panels.base(), to), (*(*vec)(unsafe.Add(pg, o)))
			*(*vec)(unsafe.Add(pd, 0)) = pair((*(*vec)(unsafe.Add(px, o+0*size))).Mul(inverse).Add(round), (*(*vec)(unsafe.Add(px, o+0*size+4*size))).Mul(inverse).Add(round))
			*(*vec)(unsafe.Add(pd, 16)) = pair((*(*vec)(unsafe.Add(px, o+1*size))).Mul(inverse).Add(round), (*(*vec)(unsafe.Add(px, o+1*size+4*size))).Mul(inverse).Add(round))
			*(*vec)(unsafe.Add(pd, 32)) = pair((*(*vec)(unsafe.Add(px, o+2*size))).Mul(inverse).Add(round), (*(*vec)(unsafe.Add(px, o+2*size+4*size))).Mul(inverse).Add(round))
			*(*vec)(unsafe.Add(pd, 48)) = pair((*(*vec)(unsafe.Add(px, o+3*size))).Mul(inverse).Add(round), (*(*vec)(unsafe.Add(px, o+3*size+4*size))).Mul(inverse).Add(round))
		}
	}
}

// packRow rounds a padded row, times its inverse scale, into the first four cells of each group.
func packRow(groups, row []float32, inverse float32) {
	size, pd, px := extent(row), at(groups, 2*len(row)), at(row, len(row))
	g, round := splat(inverse), splat(rounder)
	o := 0
	for ; o <= size-128; o += 128 {
		pd, px := unsafe.Add(pd, 2*o), unsafe.Add(px, o)
		*(*vec)(unsafe.Add(pd, 0)) = pair((*(*vec)(unsafe.Add(px, 0))).Mul(g).Add(round), (*(*vec)(unsafe.Add(px, 0+16))).Mul(g).Add(round))
		*(*vec)(unsafe.Add(pd, 64)) = pair((*(*vec)(unsafe.Add(px, 32))).Mul(g).Add(round), (*(*vec)(unsafe.Add(px, 32+16))).Mul(g).Add(round))
		*(*vec)(unsafe.Add(pd, 128)) = pair((*(*vec)(unsafe.Add(px, 64))).Mul(g).Add(round), (*(*vec)(unsafe.Add(px, 64+16))).Mul(g).Add(round))
		*(*vec)(unsafe.Add(pd, 192)) = pair((*(*vec)(unsafe.Add(px, 96))).Mul(g).Add(round), (*(*vec)(unsafe.Add(px, 96+16))).Mul(g).Add(round))
	}
	for ; o <= size-32; o += 32 {
		pd, px := unsafe.Add(pd, 2*o), unsafe.Add(px, o)
		*(*vec)(unsafe.Add(pd, 0)) = pair((*(*vec)(unsafe.Add(px, 0))).Mul(g).Add(round), (*(*vec)(unsafe.Add(px, 0+16))).Mul(g).Add(round))
	}
	if o < size {
		*(*vec)(unsafe.Add(pd, 2*o)) = pair((*(*vec)(unsafe.Add(px, o))).Mul(g).Add(round), round)
	}
}

// addSums adds a tile's sums, times the scales of their vectors, to up to four rows of count vectors.
func addSums(dst, sums, rowScales, colScales unsafe.Pointer, rows, count, stride int) {
	for c := range count {
		pd, ps, scales := unsafe.Add(dst, 16*c), unsafe.Add(sums, 64*c), (*(*vec)(unsafe.Add(colScales, 16*c)))
		*(*vec)(unsafe.Add(pd, 0*stride)) = (*(*vec)(unsafe.Add(pd, 0*stride))).Add((*(*vec)(unsafe.Add(ps, 0))).Mul(scales).Mul(splat(get(rowScales, 0))))
		if rows == 1 {
			continue
		}
		*(*vec)(unsafe.Add(pd, 1*stride)) = (*(*vec)(unsafe.Add(pd, 1*stride))).Add((*(*vec)(unsafe.Add(ps, 16))).Mul(scales).Mul(splat(get(rowScales, 4))))
		if rows == 2 {
			continue
		}
		*(*vec)(unsafe.Add(pd, 2*stride)) = (*(*vec)(unsafe.Add(pd, 2*stride))).Add((*(*vec)(unsafe.Add(ps, 32))).Mul(scales).Mul(splat(get(rowScales, 8))))
		if rows == 3 {
			continue
		}
		*(*vec)(unsafe.Add(pd, 3*stride)) = (*(*vec)(unsafe.Add(pd, 3*stride))).Add((*(*vec)(unsafe.Add(ps, 48))).Mul(scales).Mul(splat(get(rowScales, 12))))
	}
}
