package simd

import "unsafe"

const (
	// panelBytes is how much of a tall matrix a product works through at a time, to keep it in the cache.
	panelBytes = 64 << 10
	// depthBlock is how many terms are summed before they join the result. Short sums round less,
	// and their rows stay in the cache.
	depthBlock = 64
	// longRowBytes is the length of row from which the blend tiles beat the outer tiles.
	longRowBytes = 512
)

// MulT sets dst = a·bᵀ, resizing it. A row of dst has the same bits however many rows a has.
func MulT(dst, a, b *Matrix) *Matrix {
	if a.Cols != b.Cols {
		panic("simd: MulT of unequal widths")
	}
	dst.Resize(a.Rows, b.Rows)
	size := 4 * a.Stride
	stride := 4 * dst.Stride
	pd := dst.base()
	pa := a.base()
	pb := b.base()
	if a.Rows == 1 && b.Rows <= 2 { // the least work, where choosing tiles would take as long
		if b.Rows == 1 {
			dots1x1(pd, pa, pb, 1, 1, stride, size)
		} else {
			dots1x2(pd, pa, pb, 1, b.Rows, stride, size)
		}
		return dst
	}
	// Rows of a stream past a panel of b, so that fetching them overlaps the arithmetic.
	for j := 0; j < b.Rows; {
		cols := b.Rows - j
		if cols*size > panelBytes {
			cols = min(cols, (panelBytes/size+4)&^3)
		}
		// run applies a tile to some rows of a, and to rows from to to−1 of the panel.
		run := func(tile func(dst, a, b unsafe.Pointer, rows, cols, dstStride, size int), first, count, from, to int) {
			if from < to && count > 0 {
				tile(unsafe.Add(pd, first*stride+4*(j+from)), unsafe.Add(pa, first*size), unsafe.Add(pb, (j+from)*size), count, to-from, stride, size)
			}
		}
		rows := a.Rows
		pairs := cols &^ 1
		fours := cols &^ 3
		run(dots2x4, 0, rows&^1, 0, fours)
		run(dots2x2, 0, rows&^1, fours, pairs)
		run(dots1x4, rows&^1, rows&1, 0, fours)
		run(dots1x2, rows&^1, rows&1, fours, pairs)
		run(dots4x1, 0, rows&^3, pairs, cols)
		run(dots1x1, rows&^3, rows&3, pairs, cols)
		j += cols
	}
	return dst
}

// Mul sets dst = a·b, resizing it. A row of dst has the same bits however many rows a has.
func Mul(dst, a, b *Matrix) *Matrix {
	dst.Resize(a.Rows, b.Cols)
	if a.Rows < 4 || a.Cols != b.Rows || b.Rows > depthBlock || 4*b.Stride >= longRowBytes {
		clear(dst.Data)
		return AddMul(dst, a, b)
	}
	done := a.Rows &^ 3
	shortProduct(dst, a, b, done)
	if done < a.Rows {
		rest := dst.Slice(done, a.Rows)
		clear(rest.Data)
		AddMul(rest, a.Slice(done, a.Rows), b)
	}
	return dst
}

// AddMul adds a·b to dst.
func AddMul(dst, a, b *Matrix) *Matrix {
	if a.Cols != b.Rows || dst.Rows != a.Rows {
		panic("simd: AddMul of unequal shapes")
	}
	return accumulate(dst, a, b, false, false)
}

// TMul sets dst = aᵀ·b, resizing it.
func TMul(dst, a, b *Matrix) *Matrix {
	clear(dst.Resize(a.Cols, b.Cols).Data)
	return AddTMul(dst, a, b)
}

// AddTMul adds aᵀ·b to dst: for each row, the outer product of a's with b's.
func AddTMul(dst, a, b *Matrix) *Matrix {
	if a.Rows != b.Rows || dst.Rows != a.Cols {
		panic("simd: AddTMul of unequal shapes")
	}
	return accumulate(dst, a, b, true, false)
}

// AddGram adds aᵀ·a to the lower triangle of dst, in half the time of AddTMul. Entries above the
// diagonal are left meaningless.
func AddGram(dst, a *Matrix) *Matrix {
	if dst.Rows != a.Cols {
		panic("simd: AddGram of unequal shapes")
	}
	return accumulate(dst, a, a, true, true)
}

// outerTile adds a product to size bytes of some rows of dst.
type outerTile = func(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int)

// outerTiles is the tiles for four rows and for one, by their width in vectors.
type outerTiles struct{ tall4, tall2, tall1, flat4, flat1 outerTile }

var (
	plainTiles      = outerTiles{outer2x4, outer4x2, outer4x1, outer1x4, outer1x1}
	transposedTiles = outerTiles{outer2x4T, outer4x2T, outer4x1T, outer1x4T, outer1x1T}
)

// cover runs the widest tiles that fit, over one row or a multiple of four.
func (t *outerTiles) cover(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int) {
	wide := t.tall4
	narrow := t.tall1
	done := size &^ 63
	if rows == 1 {
		wide = t.flat4
		narrow = t.flat1
	}
	if done > 0 {
		wide(dst, a, b, rows, done, stride, depth, aStride)
	}
	if rows > 1 && size&32 != 0 {
		t.tall2(unsafe.Add(dst, done), a, unsafe.Add(b, done), rows, 32, stride, depth, aStride)
		done += 32
	}
	if done < size {
		narrow(unsafe.Add(dst, done), a, unsafe.Add(b, done), rows, size-done, stride, depth, aStride)
	}
}

// blend adds a product to one or two long rows. Entry (i, k) of a lies at byte i·down + k·along.
func blend(dst, a, b unsafe.Pointer, rows, size, stride, depth, down, along int) {
	deep := blend2x4
	flat := blend2x1
	whole := depth &^ 3
	if rows == 1 {
		deep = blend1x4
		flat = blend1x1
	}
	deep(dst, a, b, size, stride, whole, down, along)
	if whole < depth {
		flat(dst, unsafe.Add(a, whole*along), unsafe.Add(b, whole*stride), size, stride, depth-whole, down, along)
	}
}

// accumulate adds a·b or aᵀ·b to dst, or only to its lower triangle.
func accumulate(dst, a, b *Matrix, transposed, lower bool) *Matrix {
	if dst.Cols != b.Cols {
		panic("simd: product of unequal widths")
	}
	tiles := &plainTiles
	down := 4 * a.Stride
	along := 4
	if transposed {
		tiles, down, along = &transposedTiles, along, down
	}
	stride := 4 * b.Stride
	block := depthBlock
	if stride > panelBytes/depthBlock {
		block = max(8, panelBytes/stride&^3)
	}
	for k := 0; k < b.Rows; k += block {
		depth := min(block, b.Rows-k)
		pb := unsafe.Add(b.base(), k*stride)
		for i := 0; i < dst.Rows; {
			size := stride
			rows := max(1, (dst.Rows-i)&^3)
			if lower {
				size = min(stride, 4*Pad(i+1))
				rows = min(rows, 4)
			}
			pd := unsafe.Add(dst.base(), i*stride)
			pa := unsafe.Add(a.base(), i*down+k*along)
			if size >= longRowBytes {
				rows = min(2, dst.Rows-i)
				blend(pd, pa, pb, rows, size, stride, depth, down, along)
			} else {
				tiles.cover(pd, pa, pb, rows, size, stride, depth, 4*a.Stride)
			}
			i += rows
		}
	}
	return dst
}
