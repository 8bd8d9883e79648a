package kernel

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
// Each entry ends in a sum across lanes, so for rows under about 64 values Mul is faster.
func MulT(dst, a, b *Matrix) *Matrix {
	if a.Cols != b.Cols {
		panic("kernel: MulT of unequal widths")
	}
	dst.Resize(a.Rows, b.Rows)
	size, stride := 4*a.Stride, 4*dst.Stride
	pd, pa, pb := dst.base(), a.base(), b.base()
	pairs, fours := b.Rows&^1, b.Rows&^3
	if a.Rows == 1 && b.Rows <= 2 && b.Rows > 0 { // the least work, where choosing tiles would take as long
		if b.Rows == 1 {
			dots1x1(pd, pa, pb, 1, stride, size)
		} else {
			dots1x2(pd, pa, pb, 1, stride, size)
		}
		return dst
	}
	for i := 0; i < a.Rows; {
		rows := a.Rows - i
		if rows*size > panelBytes {
			rows = min(rows, (panelBytes/size+4)&^3)
		}
		// run applies a tile to some rows of the panel, and to rows from to to−1 of b.
		run := func(tile func(dst, a, b unsafe.Pointer, rows, dstStride, size int), first, count, from, to, step int) {
			for j := from; j < to && count > 0; j += step {
				tile(unsafe.Add(pd, (i+first)*stride+4*j), unsafe.Add(pa, (i+first)*size), unsafe.Add(pb, j*size), count, stride, size)
			}
		}
		run(dots2x2, 0, rows&^1, 0, pairs, 2)
		run(dots1x4, rows&^1, rows&1, 0, fours, 4)
		run(dots1x2, rows&^1, rows&1, fours, pairs, 2)
		run(dots4x1, 0, rows&^3, pairs, b.Rows, 1)
		run(dots1x1, rows&^3, rows&3, pairs, b.Rows, 1)
		i += rows
	}
	return dst
}

// Mul sets dst = a·b, resizing it. A row of dst has the same bits however many rows a has.
func Mul(dst, a, b *Matrix) *Matrix {
	clear(dst.Resize(a.Rows, b.Cols).Data)
	return AddMul(dst, a, b)
}

// AddMul adds a·b to dst.
func AddMul(dst, a, b *Matrix) *Matrix {
	if a.Cols != b.Rows || dst.Rows != a.Rows {
		panic("kernel: AddMul of unequal shapes")
	}
	return accumulate(dst, a.base(), 4*a.Stride, 4, b, false)
}

// TMul sets dst = aᵀ·b, resizing it.
func TMul(dst, a, b *Matrix) *Matrix {
	clear(dst.Resize(a.Cols, b.Cols).Data)
	return AddTMul(dst, a, b)
}

// AddTMul adds aᵀ·b to dst: for each row, the outer product of a's with b's.
func AddTMul(dst, a, b *Matrix) *Matrix {
	if a.Rows != b.Rows || dst.Rows != a.Cols {
		panic("kernel: AddTMul of unequal shapes")
	}
	return accumulate(dst, a.base(), 4, 4*a.Stride, b, false)
}

// AddGram adds aᵀ·a to the lower triangle of dst, in half the time of AddTMul. Entries above the
// diagonal are left meaningless.
func AddGram(dst, a *Matrix) *Matrix {
	if dst.Rows != a.Cols {
		panic("kernel: AddGram of unequal shapes")
	}
	return accumulate(dst, a.base(), 4, 4*a.Stride, a, true)
}

// accumulate adds a·b to dst, where entry (i, k) of a lies at byte i·down + k·along.
func accumulate(dst *Matrix, a unsafe.Pointer, down, along int, b *Matrix, lower bool) *Matrix {
	if dst.Cols != b.Cols {
		panic("kernel: product of unequal widths")
	}
	stride, pd := 4*b.Stride, dst.base()
	block := depthBlock
	if stride > panelBytes/depthBlock {
		block = max(8, panelBytes/stride&^3)
	}
	for k := 0; k < b.Rows; k += block {
		depth, pb := min(block, b.Rows-k), unsafe.Add(b.base(), k*stride)
		for i := 0; i < dst.Rows; {
			size := stride
			if lower {
				size = min(stride, 4*Pad(i+1))
			}
			pd, pa := unsafe.Add(pd, i*stride), unsafe.Add(a, i*down+k*along)
			if size >= longRowBytes || lower && size >= longRowBytes/4 { // a triangle's narrow tiles take a call each
				deep, flat, rows, whole := blend2x4, blend2x1, 2, depth&^3
				if dst.Rows-i < 2 {
					deep, flat, rows = blend1x4, blend1x1, 1
				}
				deep(pd, pa, pb, size, stride, whole, down, along)
				if whole < depth {
					flat(pd, unsafe.Add(pa, whole*along), unsafe.Add(pb, whole*stride), size, stride, depth-whole, down, along)
				}
				i += rows
				continue
			}
			wide, narrow, rows, whole := outer4x2, outer4x1, (dst.Rows-i)&^3, size&^31
			if rows == 0 {
				wide, narrow, rows, whole = outer1x4, outer1x1, 1, size&^63
			} else if lower {
				rows = 4
			}
			if whole > 0 {
				wide(pd, pa, pb, rows, whole, stride, depth, down, along)
			}
			if whole < size {
				narrow(unsafe.Add(pd, whole), pa, unsafe.Add(pb, whole), rows, size-whole, stride, depth, down, along)
			}
			i += rows
		}
	}
	return dst
}
