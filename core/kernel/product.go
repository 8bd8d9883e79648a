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
	for i := 0; i < a.Rows; {
		rows := a.Rows - i
		if rows*size > panelBytes {
			rows = min(rows, (panelBytes/size+4)&^3)
		}
		for j := 0; j < b.Rows; {
			// Each tile takes the rows that fill it, and its one-row twin takes the rest.
			many, one, cols, whole := dots2x4, dots1x4, 4, rows&^1
			if left := b.Rows - j; left == 1 {
				many, one, cols, whole = dots4x1, dots1x1, 1, rows&^3
			} else if left < 4 {
				many, one, cols, whole = dots4x2, dots1x2, 2, rows&^3
			}
			pb := unsafe.Add(pb, j*size)
			if whole > 0 {
				many(unsafe.Add(pd, i*stride+4*j), unsafe.Add(pa, i*size), pb, whole, stride, size)
			}
			if whole < rows {
				one(unsafe.Add(pd, (i+whole)*stride+4*j), unsafe.Add(pa, (i+whole)*size), pb, rows-whole, stride, size)
			}
			j += cols
		}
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
			if size >= longRowBytes {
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
			wide, narrow, rows, whole := outer4x2, outer4x1, 4, size&^31
			if dst.Rows-i < 4 {
				wide, narrow, rows, whole = outer1x4, outer1x1, 1, size&^63
			}
			wide(pd, pa, pb, whole, stride, depth, down, along)
			if whole < size {
				narrow(unsafe.Add(pd, whole), pa, unsafe.Add(pb, whole), size-whole, stride, depth, down, along)
			}
			i += rows
		}
	}
	return dst
}
