// Code generated from templates/rows.tmpl. DO NOT EDIT.

package simd

import "unsafe"

// scatter copies n values to every stride-th byte of dst.
func scatter(dst unsafe.Pointer, stride int, src unsafe.Pointer, n int) {
	i := 0
	for ; i <= n-8; i += 8 {
		put(dst, (i+0)*stride, get(src, 4*i+0))
		put(dst, (i+1)*stride, get(src, 4*i+4))
		put(dst, (i+2)*stride, get(src, 4*i+8))
		put(dst, (i+3)*stride, get(src, 4*i+12))
		put(dst, (i+4)*stride, get(src, 4*i+16))
		put(dst, (i+5)*stride, get(src, 4*i+20))
		put(dst, (i+6)*stride, get(src, 4*i+24))
		put(dst, (i+7)*stride, get(src, 4*i+28))
	}
	for ; i < n; i++ {
		put(dst, i*stride, get(src, 4*i))
	}
}

// Join sets each row of dst to that of left followed by that of right.
func Join(dst, left, right *Matrix) {
	if left.Cols == 0 {
		copy(dst.Data, right.Data)
		return
	}
	for i := range dst.Rows {
		row := dst.Row(i)
		scatter(at(row, left.Cols), 4, at(left.Row(i), left.Cols), left.Cols)
		scatter(at(row[left.Cols:], right.Cols), 4, at(right.Row(i), right.Cols), right.Cols)
	}
}

// Widen writes the entries of src times factor to dst, without padding.
func Widen(dst []float64, src *Matrix, factor float64) {
	cols, pd, ps := src.Cols, unsafe.Pointer(unsafe.SliceData(dst[:src.Rows*src.Cols:len(dst)])), src.base()
	for i := range src.Rows {
		j, pd, ps := 0, unsafe.Add(pd, 8*i*cols), unsafe.Add(ps, 4*i*src.Stride)
		for ; j <= cols-8; j += 8 {
			*(*float64)(unsafe.Add(pd, 8*j+0)) = float64(get(ps, 4*j+0)) * factor
			*(*float64)(unsafe.Add(pd, 8*j+8)) = float64(get(ps, 4*j+4)) * factor
			*(*float64)(unsafe.Add(pd, 8*j+16)) = float64(get(ps, 4*j+8)) * factor
			*(*float64)(unsafe.Add(pd, 8*j+24)) = float64(get(ps, 4*j+12)) * factor
			*(*float64)(unsafe.Add(pd, 8*j+32)) = float64(get(ps, 4*j+16)) * factor
			*(*float64)(unsafe.Add(pd, 8*j+40)) = float64(get(ps, 4*j+20)) * factor
			*(*float64)(unsafe.Add(pd, 8*j+48)) = float64(get(ps, 4*j+24)) * factor
			*(*float64)(unsafe.Add(pd, 8*j+56)) = float64(get(ps, 4*j+28)) * factor
		}
		for ; j < cols; j++ {
			*(*float64)(unsafe.Add(pd, 8*j)) = float64(get(ps, 4*j)) * factor
		}
	}
}

// Unpad writes the entries of src times factor to dst, without padding.
func Unpad(dst []float32, src *Matrix, factor float32) {
	cols, pd, ps, f := src.Cols, at(dst, src.Rows*src.Cols), src.base(), splat(factor)
	i := 0
	if src.Stride <= ShortRow && src.Rows >= 8 {
		i = (src.Rows - 3) &^ 3 // the last rows may not be written as whole vectors
		unpadStrips(pd, ps, 4*i*src.Stride, 4*cols, 4*src.Stride, factor)
	}
	for ; i < src.Rows; i++ {
		j, pd, ps := 0, unsafe.Add(pd, 4*i*cols), unsafe.Add(ps, 4*i*src.Stride)
		for ; j <= cols-16; j += 16 {
			pd, ps := unsafe.Add(pd, 4*j), unsafe.Add(ps, 4*j)
			*(*vec)(unsafe.Add(pd, 0)) = (*(*vec)(unsafe.Add(ps, 0))).Mul(f)
			*(*vec)(unsafe.Add(pd, 16)) = (*(*vec)(unsafe.Add(ps, 16))).Mul(f)
			*(*vec)(unsafe.Add(pd, 32)) = (*(*vec)(unsafe.Add(ps, 32))).Mul(f)
			*(*vec)(unsafe.Add(pd, 48)) = (*(*vec)(unsafe.Add(ps, 48))).Mul(f)
		}
		for ; j <= cols-4; j += 4 {
			*(*vec)(unsafe.Add(pd, 4*j)) = (*(*vec)(unsafe.Add(ps, 4*j))).Mul(f)
		}
		for ; j < cols; j++ {
			put(pd, 4*j, get(ps, 4*j)*factor)
		}
	}
}

// Narrow sets each row of dst to (row of src − origin)·scale, rounding only the result.
func Narrow(dst *Matrix, src, origin []float64, scale float64) {
	cols, pd := dst.Cols, dst.base()
	ps := unsafe.Pointer(unsafe.SliceData(src[: dst.Rows*cols : len(src)]))
	po := unsafe.Pointer(unsafe.SliceData(origin[:cols:len(origin)]))
	for i := range dst.Rows {
		j, pd, ps := 0, unsafe.Add(pd, 4*i*dst.Stride), unsafe.Add(ps, 8*i*cols)
		for ; j <= cols-16; j += 16 {
			pd, ps, po := unsafe.Add(pd, 4*j), unsafe.Add(ps, 8*j), unsafe.Add(po, 8*j)
			*(*float32)(unsafe.Add(pd, 0)) = float32((*(*float64)(unsafe.Add(ps, 0)) - *(*float64)(unsafe.Add(po, 0))) * scale)
			*(*float32)(unsafe.Add(pd, 4)) = float32((*(*float64)(unsafe.Add(ps, 8)) - *(*float64)(unsafe.Add(po, 8))) * scale)
			*(*float32)(unsafe.Add(pd, 8)) = float32((*(*float64)(unsafe.Add(ps, 16)) - *(*float64)(unsafe.Add(po, 16))) * scale)
			*(*float32)(unsafe.Add(pd, 12)) = float32((*(*float64)(unsafe.Add(ps, 24)) - *(*float64)(unsafe.Add(po, 24))) * scale)
			*(*float32)(unsafe.Add(pd, 16)) = float32((*(*float64)(unsafe.Add(ps, 32)) - *(*float64)(unsafe.Add(po, 32))) * scale)
			*(*float32)(unsafe.Add(pd, 20)) = float32((*(*float64)(unsafe.Add(ps, 40)) - *(*float64)(unsafe.Add(po, 40))) * scale)
			*(*float32)(unsafe.Add(pd, 24)) = float32((*(*float64)(unsafe.Add(ps, 48)) - *(*float64)(unsafe.Add(po, 48))) * scale)
			*(*float32)(unsafe.Add(pd, 28)) = float32((*(*float64)(unsafe.Add(ps, 56)) - *(*float64)(unsafe.Add(po, 56))) * scale)
			*(*float32)(unsafe.Add(pd, 32)) = float32((*(*float64)(unsafe.Add(ps, 64)) - *(*float64)(unsafe.Add(po, 64))) * scale)
			*(*float32)(unsafe.Add(pd, 36)) = float32((*(*float64)(unsafe.Add(ps, 72)) - *(*float64)(unsafe.Add(po, 72))) * scale)
			*(*float32)(unsafe.Add(pd, 40)) = float32((*(*float64)(unsafe.Add(ps, 80)) - *(*float64)(unsafe.Add(po, 80))) * scale)
			*(*float32)(unsafe.Add(pd, 44)) = float32((*(*float64)(unsafe.Add(ps, 88)) - *(*float64)(unsafe.Add(po, 88))) * scale)
			*(*float32)(unsafe.Add(pd, 48)) = float32((*(*float64)(unsafe.Add(ps, 96)) - *(*float64)(unsafe.Add(po, 96))) * scale)
			*(*float32)(unsafe.Add(pd, 52)) = float32((*(*float64)(unsafe.Add(ps, 104)) - *(*float64)(unsafe.Add(po, 104))) * scale)
			*(*float32)(unsafe.Add(pd, 56)) = float32((*(*float64)(unsafe.Add(ps, 112)) - *(*float64)(unsafe.Add(po, 112))) * scale)
			*(*float32)(unsafe.Add(pd, 60)) = float32((*(*float64)(unsafe.Add(ps, 120)) - *(*float64)(unsafe.Add(po, 120))) * scale)
		}
		for ; j <= cols-4; j += 4 {
			pd, ps, po := unsafe.Add(pd, 4*j), unsafe.Add(ps, 8*j), unsafe.Add(po, 8*j)
			*(*float32)(unsafe.Add(pd, 0)) = float32((*(*float64)(unsafe.Add(ps, 0)) - *(*float64)(unsafe.Add(po, 0))) * scale)
			*(*float32)(unsafe.Add(pd, 4)) = float32((*(*float64)(unsafe.Add(ps, 8)) - *(*float64)(unsafe.Add(po, 8))) * scale)
			*(*float32)(unsafe.Add(pd, 8)) = float32((*(*float64)(unsafe.Add(ps, 16)) - *(*float64)(unsafe.Add(po, 16))) * scale)
			*(*float32)(unsafe.Add(pd, 12)) = float32((*(*float64)(unsafe.Add(ps, 24)) - *(*float64)(unsafe.Add(po, 24))) * scale)
		}
		for ; j <= cols-1; j += 1 {
			pd, ps, po := unsafe.Add(pd, 4*j), unsafe.Add(ps, 8*j), unsafe.Add(po, 8*j)
			*(*float32)(unsafe.Add(pd, 0)) = float32((*(*float64)(unsafe.Add(ps, 0)) - *(*float64)(unsafe.Add(po, 0))) * scale)
		}
	}
}

// tailMasks keep the first so many lanes.
var tailMasks = [5][4]int32{{}, {-1}, {-1, -1}, {-1, -1, -1}, {-1, -1, -1, -1}}

// Up to narrowStride, rows are swept a strip of four columns at a time. The strip's constants and
// sums then stay in registers, where short rows would wait for each other's stores.
const narrowStride = 28

// ShiftAndSum sets each row of dst to the row of src less origin, adds it to sum, and raises maxAbs to its
// magnitudes. Rows of src lie stride apart and need no padding.
func ShiftAndSum(dst *Matrix, src []float32, stride int, origin, sum, maxAbs []float32) {
	size, rest, pd, ps := 4*(dst.Cols&^3), dst.Cols&3, dst.base(), at(src, dst.Rows*stride)
	po, pt, pp := at(origin, dst.Stride), at(sum, dst.Stride), at(maxAbs, dst.Stride)
	i := 0
	if dst.Stride <= narrowStride && dst.Rows > 3 {
		i = dst.Rows - 3 // the last rows may not be read as whole vectors
		step := 4 * dst.Stride
		for j := 0; j < step; j += 16 {
			mask, from, total, top := load(unsafe.Pointer(&tailMasks), min(64, 16*dst.Cols-4*j)), (*(*vec)(unsafe.Add(po, j))), (*(*vec)(unsafe.Add(pt, j))), (*(*vec)(unsafe.Add(pp, j)))
			for in, out, end := j, j, i*step; out < end; in, out = in+4*stride, out+step {
				x := and((*(*vec)(unsafe.Add(ps, in))), mask).Sub(from)
				*(*vec)(unsafe.Add(pd, out)) = x
				total, top = total.Add(x), maxBits(top, x.Abs())
			}
			*(*vec)(unsafe.Add(pt, j)) = total
			*(*vec)(unsafe.Add(pp, j)) = top
		}
	}
	swept := i
	for ; i <= dst.Rows-4; i += 4 {
		d0, s0 := unsafe.Add(pd, 4*(i+0)*dst.Stride), unsafe.Add(ps, 4*(i+0)*stride)
		d1, s1 := unsafe.Add(pd, 4*(i+1)*dst.Stride), unsafe.Add(ps, 4*(i+1)*stride)
		d2, s2 := unsafe.Add(pd, 4*(i+2)*dst.Stride), unsafe.Add(ps, 4*(i+2)*stride)
		d3, s3 := unsafe.Add(pd, 4*(i+3)*dst.Stride), unsafe.Add(ps, 4*(i+3)*stride)
		{
			o := 0
			for ; o <= size-64; o += 64 {
				d0 := unsafe.Add(d0, o)
				s0 := unsafe.Add(s0, o)
				d1 := unsafe.Add(d1, o)
				s1 := unsafe.Add(s1, o)
				d2 := unsafe.Add(d2, o)
				s2 := unsafe.Add(s2, o)
				d3 := unsafe.Add(d3, o)
				s3 := unsafe.Add(s3, o)
				po := unsafe.Add(po, o)
				pt := unsafe.Add(pt, o)
				pp := unsafe.Add(pp, o)
				{
					from, total, top := (*(*vec)(unsafe.Add(po, 0))), (*(*vec)(unsafe.Add(pt, 0))), (*(*vec)(unsafe.Add(pp, 0)))
					x0 := (*(*vec)(unsafe.Add(s0, 0))).Sub(from)
					*(*vec)(unsafe.Add(d0, 0)) = x0
					total, top = total.Add(x0), maxBits(top, x0.Abs())
					x1 := (*(*vec)(unsafe.Add(s1, 0))).Sub(from)
					*(*vec)(unsafe.Add(d1, 0)) = x1
					total, top = total.Add(x1), maxBits(top, x1.Abs())
					x2 := (*(*vec)(unsafe.Add(s2, 0))).Sub(from)
					*(*vec)(unsafe.Add(d2, 0)) = x2
					total, top = total.Add(x2), maxBits(top, x2.Abs())
					x3 := (*(*vec)(unsafe.Add(s3, 0))).Sub(from)
					*(*vec)(unsafe.Add(d3, 0)) = x3
					total, top = total.Add(x3), maxBits(top, x3.Abs())
					*(*vec)(unsafe.Add(pt, 0)) = total
					*(*vec)(unsafe.Add(pp, 0)) = top
				}
				{
					from, total, top := (*(*vec)(unsafe.Add(po, 16))), (*(*vec)(unsafe.Add(pt, 16))), (*(*vec)(unsafe.Add(pp, 16)))
					x0 := (*(*vec)(unsafe.Add(s0, 16))).Sub(from)
					*(*vec)(unsafe.Add(d0, 16)) = x0
					total, top = total.Add(x0), maxBits(top, x0.Abs())
					x1 := (*(*vec)(unsafe.Add(s1, 16))).Sub(from)
					*(*vec)(unsafe.Add(d1, 16)) = x1
					total, top = total.Add(x1), maxBits(top, x1.Abs())
					x2 := (*(*vec)(unsafe.Add(s2, 16))).Sub(from)
					*(*vec)(unsafe.Add(d2, 16)) = x2
					total, top = total.Add(x2), maxBits(top, x2.Abs())
					x3 := (*(*vec)(unsafe.Add(s3, 16))).Sub(from)
					*(*vec)(unsafe.Add(d3, 16)) = x3
					total, top = total.Add(x3), maxBits(top, x3.Abs())
					*(*vec)(unsafe.Add(pt, 16)) = total
					*(*vec)(unsafe.Add(pp, 16)) = top
				}
				{
					from, total, top := (*(*vec)(unsafe.Add(po, 32))), (*(*vec)(unsafe.Add(pt, 32))), (*(*vec)(unsafe.Add(pp, 32)))
					x0 := (*(*vec)(unsafe.Add(s0, 32))).Sub(from)
					*(*vec)(unsafe.Add(d0, 32)) = x0
					total, top = total.Add(x0), maxBits(top, x0.Abs())
					x1 := (*(*vec)(unsafe.Add(s1, 32))).Sub(from)
					*(*vec)(unsafe.Add(d1, 32)) = x1
					total, top = total.Add(x1), maxBits(top, x1.Abs())
					x2 := (*(*vec)(unsafe.Add(s2, 32))).Sub(from)
					*(*vec)(unsafe.Add(d2, 32)) = x2
					total, top = total.Add(x2), maxBits(top, x2.Abs())
					x3 := (*(*vec)(unsafe.Add(s3, 32))).Sub(from)
					*(*vec)(unsafe.Add(d3, 32)) = x3
					total, top = total.Add(x3), maxBits(top, x3.Abs())
					*(*vec)(unsafe.Add(pt, 32)) = total
					*(*vec)(unsafe.Add(pp, 32)) = top
				}
				{
					from, total, top := (*(*vec)(unsafe.Add(po, 48))), (*(*vec)(unsafe.Add(pt, 48))), (*(*vec)(unsafe.Add(pp, 48)))
					x0 := (*(*vec)(unsafe.Add(s0, 48))).Sub(from)
					*(*vec)(unsafe.Add(d0, 48)) = x0
					total, top = total.Add(x0), maxBits(top, x0.Abs())
					x1 := (*(*vec)(unsafe.Add(s1, 48))).Sub(from)
					*(*vec)(unsafe.Add(d1, 48)) = x1
					total, top = total.Add(x1), maxBits(top, x1.Abs())
					x2 := (*(*vec)(unsafe.Add(s2, 48))).Sub(from)
					*(*vec)(unsafe.Add(d2, 48)) = x2
					total, top = total.Add(x2), maxBits(top, x2.Abs())
					x3 := (*(*vec)(unsafe.Add(s3, 48))).Sub(from)
					*(*vec)(unsafe.Add(d3, 48)) = x3
					total, top = total.Add(x3), maxBits(top, x3.Abs())
					*(*vec)(unsafe.Add(pt, 48)) = total
					*(*vec)(unsafe.Add(pp, 48)) = top
				}
			}
			for ; o <= size-16; o += 16 {
				d0 := unsafe.Add(d0, o)
				s0 := unsafe.Add(s0, o)
				d1 := unsafe.Add(d1, o)
				s1 := unsafe.Add(s1, o)
				d2 := unsafe.Add(d2, o)
				s2 := unsafe.Add(s2, o)
				d3 := unsafe.Add(d3, o)
				s3 := unsafe.Add(s3, o)
				po := unsafe.Add(po, o)
				pt := unsafe.Add(pt, o)
				pp := unsafe.Add(pp, o)
				from, total, top := (*(*vec)(unsafe.Add(po, 0))), (*(*vec)(unsafe.Add(pt, 0))), (*(*vec)(unsafe.Add(pp, 0)))
				x0 := (*(*vec)(unsafe.Add(s0, 0))).Sub(from)
				*(*vec)(unsafe.Add(d0, 0)) = x0
				total, top = total.Add(x0), maxBits(top, x0.Abs())
				x1 := (*(*vec)(unsafe.Add(s1, 0))).Sub(from)
				*(*vec)(unsafe.Add(d1, 0)) = x1
				total, top = total.Add(x1), maxBits(top, x1.Abs())
				x2 := (*(*vec)(unsafe.Add(s2, 0))).Sub(from)
				*(*vec)(unsafe.Add(d2, 0)) = x2
				total, top = total.Add(x2), maxBits(top, x2.Abs())
				x3 := (*(*vec)(unsafe.Add(s3, 0))).Sub(from)
				*(*vec)(unsafe.Add(d3, 0)) = x3
				total, top = total.Add(x3), maxBits(top, x3.Abs())
				*(*vec)(unsafe.Add(pt, 0)) = total
				*(*vec)(unsafe.Add(pp, 0)) = top
			}
		}
	}
	for ; i <= dst.Rows-1; i += 1 {
		d0, s0 := unsafe.Add(pd, 4*(i+0)*dst.Stride), unsafe.Add(ps, 4*(i+0)*stride)
		{
			o := 0
			for ; o <= size-64; o += 64 {
				d0 := unsafe.Add(d0, o)
				s0 := unsafe.Add(s0, o)
				po := unsafe.Add(po, o)
				pt := unsafe.Add(pt, o)
				pp := unsafe.Add(pp, o)
				{
					from, total, top := (*(*vec)(unsafe.Add(po, 0))), (*(*vec)(unsafe.Add(pt, 0))), (*(*vec)(unsafe.Add(pp, 0)))
					x0 := (*(*vec)(unsafe.Add(s0, 0))).Sub(from)
					*(*vec)(unsafe.Add(d0, 0)) = x0
					total, top = total.Add(x0), maxBits(top, x0.Abs())
					*(*vec)(unsafe.Add(pt, 0)) = total
					*(*vec)(unsafe.Add(pp, 0)) = top
				}
				{
					from, total, top := (*(*vec)(unsafe.Add(po, 16))), (*(*vec)(unsafe.Add(pt, 16))), (*(*vec)(unsafe.Add(pp, 16)))
					x0 := (*(*vec)(unsafe.Add(s0, 16))).Sub(from)
					*(*vec)(unsafe.Add(d0, 16)) = x0
					total, top = total.Add(x0), maxBits(top, x0.Abs())
					*(*vec)(unsafe.Add(pt, 16)) = total
					*(*vec)(unsafe.Add(pp, 16)) = top
				}
				{
					from, total, top := (*(*vec)(unsafe.Add(po, 32))), (*(*vec)(unsafe.Add(pt, 32))), (*(*vec)(unsafe.Add(pp, 32)))
					x0 := (*(*vec)(unsafe.Add(s0, 32))).Sub(from)
					*(*vec)(unsafe.Add(d0, 32)) = x0
					total, top = total.Add(x0), maxBits(top, x0.Abs())
					*(*vec)(unsafe.Add(pt, 32)) = total
					*(*vec)(unsafe.Add(pp, 32)) = top
				}
				{
					from, total, top := (*(*vec)(unsafe.Add(po, 48))), (*(*vec)(unsafe.Add(pt, 48))), (*(*vec)(unsafe.Add(pp, 48)))
					x0 := (*(*vec)(unsafe.Add(s0, 48))).Sub(from)
					*(*vec)(unsafe.Add(d0, 48)) = x0
					total, top = total.Add(x0), maxBits(top, x0.Abs())
					*(*vec)(unsafe.Add(pt, 48)) = total
					*(*vec)(unsafe.Add(pp, 48)) = top
				}
			}
			for ; o <= size-16; o += 16 {
				d0 := unsafe.Add(d0, o)
				s0 := unsafe.Add(s0, o)
				po := unsafe.Add(po, o)
				pt := unsafe.Add(pt, o)
				pp := unsafe.Add(pp, o)
				from, total, top := (*(*vec)(unsafe.Add(po, 0))), (*(*vec)(unsafe.Add(pt, 0))), (*(*vec)(unsafe.Add(pp, 0)))
				x0 := (*(*vec)(unsafe.Add(s0, 0))).Sub(from)
				*(*vec)(unsafe.Add(d0, 0)) = x0
				total, top = total.Add(x0), maxBits(top, x0.Abs())
				*(*vec)(unsafe.Add(pt, 0)) = total
				*(*vec)(unsafe.Add(pp, 0)) = top
			}
		}
	}
	for i = swept; i < dst.Rows && rest > 0; i++ {
		pd, ps := unsafe.Add(pd, 4*i*dst.Stride), unsafe.Add(ps, 4*i*stride)
		x := and(three(get(ps, size), get(ps, size+4*(rest>>1)), get(ps, size+4*rest-4)), load(unsafe.Pointer(&tailMasks), 16*rest)).Sub((*(*vec)(unsafe.Add(po, size))))
		*(*vec)(unsafe.Add(pd, size)) = x
		*(*vec)(unsafe.Add(pt, size)) = (*(*vec)(unsafe.Add(pt, size))).Add(x)
		*(*vec)(unsafe.Add(pp, size)) = maxBits((*(*vec)(unsafe.Add(pp, size))), x.Abs())
	}
}

// MulColumns sets dst to src, with column j multiplied by factorsⱼ. It resizes dst, which may be src.
func MulColumns(dst, src *Matrix, factors []float32) {
	dst.Resize(src.Rows, src.Cols)
	mulColumns(dst.base(), src.base(), at(factors, src.Stride), 4*src.Rows*src.Stride, 4*src.Stride)
}

// Center sets each row of m to (row − mean) ∘ scale, and adds the squares of the results to squares.
func Center(m *Matrix, mean, scale, squares []float32) {
	size, px := 4*m.Stride, m.base()
	pm, pg, pq := at(mean, m.Stride), at(scale, m.Stride), at(squares, m.Stride)
	if m.Stride <= narrowStride {
		for j := 0; j < size; j += 16 {
			centre, factor, total := (*(*vec)(unsafe.Add(pm, j))), (*(*vec)(unsafe.Add(pg, j))), (*(*vec)(unsafe.Add(pq, j)))
			for o, end := j, size*m.Rows; o < end; o += size {
				z := (*(*vec)(unsafe.Add(px, o))).Sub(centre).Mul(factor)
				*(*vec)(unsafe.Add(px, o)) = z
				total = total.Add(z.Mul(z))
			}
			*(*vec)(unsafe.Add(pq, j)) = total
		}
		return
	}
	i := 0
	for ; i <= m.Rows-4; i += 4 {
		x0 := unsafe.Add(px, (i+0)*size)
		x1 := unsafe.Add(px, (i+1)*size)
		x2 := unsafe.Add(px, (i+2)*size)
		x3 := unsafe.Add(px, (i+3)*size)
		{
			o := 0
			for ; o <= size-64; o += 64 {
				x0 := unsafe.Add(x0, o)
				x1 := unsafe.Add(x1, o)
				x2 := unsafe.Add(x2, o)
				x3 := unsafe.Add(x3, o)
				pm := unsafe.Add(pm, o)
				pg := unsafe.Add(pg, o)
				pq := unsafe.Add(pq, o)
				{
					centre, factor, total := (*(*vec)(unsafe.Add(pm, 0))), (*(*vec)(unsafe.Add(pg, 0))), (*(*vec)(unsafe.Add(pq, 0)))
					z0 := (*(*vec)(unsafe.Add(x0, 0))).Sub(centre).Mul(factor)
					*(*vec)(unsafe.Add(x0, 0)) = z0
					total = total.Add(z0.Mul(z0))
					z1 := (*(*vec)(unsafe.Add(x1, 0))).Sub(centre).Mul(factor)
					*(*vec)(unsafe.Add(x1, 0)) = z1
					total = total.Add(z1.Mul(z1))
					z2 := (*(*vec)(unsafe.Add(x2, 0))).Sub(centre).Mul(factor)
					*(*vec)(unsafe.Add(x2, 0)) = z2
					total = total.Add(z2.Mul(z2))
					z3 := (*(*vec)(unsafe.Add(x3, 0))).Sub(centre).Mul(factor)
					*(*vec)(unsafe.Add(x3, 0)) = z3
					total = total.Add(z3.Mul(z3))
					*(*vec)(unsafe.Add(pq, 0)) = total
				}
				{
					centre, factor, total := (*(*vec)(unsafe.Add(pm, 16))), (*(*vec)(unsafe.Add(pg, 16))), (*(*vec)(unsafe.Add(pq, 16)))
					z0 := (*(*vec)(unsafe.Add(x0, 16))).Sub(centre).Mul(factor)
					*(*vec)(unsafe.Add(x0, 16)) = z0
					total = total.Add(z0.Mul(z0))
					z1 := (*(*vec)(unsafe.Add(x1, 16))).Sub(centre).Mul(factor)
					*(*vec)(unsafe.Add(x1, 16)) = z1
					total = total.Add(z1.Mul(z1))
					z2 := (*(*vec)(unsafe.Add(x2, 16))).Sub(centre).Mul(factor)
					*(*vec)(unsafe.Add(x2, 16)) = z2
					total = total.Add(z2.Mul(z2))
					z3 := (*(*vec)(unsafe.Add(x3, 16))).Sub(centre).Mul(factor)
					*(*vec)(unsafe.Add(x3, 16)) = z3
					total = total.Add(z3.Mul(z3))
					*(*vec)(unsafe.Add(pq, 16)) = total
				}
				{
					centre, factor, total := (*(*vec)(unsafe.Add(pm, 32))), (*(*vec)(unsafe.Add(pg, 32))), (*(*vec)(unsafe.Add(pq, 32)))
					z0 := (*(*vec)(unsafe.Add(x0, 32))).Sub(centre).Mul(factor)
					*(*vec)(unsafe.Add(x0, 32)) = z0
					total = total.Add(z0.Mul(z0))
					z1 := (*(*vec)(unsafe.Add(x1, 32))).Sub(centre).Mul(factor)
					*(*vec)(unsafe.Add(x1, 32)) = z1
					total = total.Add(z1.Mul(z1))
					z2 := (*(*vec)(unsafe.Add(x2, 32))).Sub(centre).Mul(factor)
					*(*vec)(unsafe.Add(x2, 32)) = z2
					total = total.Add(z2.Mul(z2))
					z3 := (*(*vec)(unsafe.Add(x3, 32))).Sub(centre).Mul(factor)
					*(*vec)(unsafe.Add(x3, 32)) = z3
					total = total.Add(z3.Mul(z3))
					*(*vec)(unsafe.Add(pq, 32)) = total
				}
				{
					centre, factor, total := (*(*vec)(unsafe.Add(pm, 48))), (*(*vec)(unsafe.Add(pg, 48))), (*(*vec)(unsafe.Add(pq, 48)))
					z0 := (*(*vec)(unsafe.Add(x0, 48))).Sub(centre).Mul(factor)
					*(*vec)(unsafe.Add(x0, 48)) = z0
					total = total.Add(z0.Mul(z0))
					z1 := (*(*vec)(unsafe.Add(x1, 48))).Sub(centre).Mul(factor)
					*(*vec)(unsafe.Add(x1, 48)) = z1
					total = total.Add(z1.Mul(z1))
					z2 := (*(*vec)(unsafe.Add(x2, 48))).Sub(centre).Mul(factor)
					*(*vec)(unsafe.Add(x2, 48)) = z2
					total = total.Add(z2.Mul(z2))
					z3 := (*(*vec)(unsafe.Add(x3, 48))).Sub(centre).Mul(factor)
					*(*vec)(unsafe.Add(x3, 48)) = z3
					total = total.Add(z3.Mul(z3))
					*(*vec)(unsafe.Add(pq, 48)) = total
				}
			}
			for ; o <= size-16; o += 16 {
				x0 := unsafe.Add(x0, o)
				x1 := unsafe.Add(x1, o)
				x2 := unsafe.Add(x2, o)
				x3 := unsafe.Add(x3, o)
				pm := unsafe.Add(pm, o)
				pg := unsafe.Add(pg, o)
				pq := unsafe.Add(pq, o)
				centre, factor, total := (*(*vec)(unsafe.Add(pm, 0))), (*(*vec)(unsafe.Add(pg, 0))), (*(*vec)(unsafe.Add(pq, 0)))
				z0 := (*(*vec)(unsafe.Add(x0, 0))).Sub(centre).Mul(factor)
				*(*vec)(unsafe.Add(x0, 0)) = z0
				total = total.Add(z0.Mul(z0))
				z1 := (*(*vec)(unsafe.Add(x1, 0))).Sub(centre).Mul(factor)
				*(*vec)(unsafe.Add(x1, 0)) = z1
				total = total.Add(z1.Mul(z1))
				z2 := (*(*vec)(unsafe.Add(x2, 0))).Sub(centre).Mul(factor)
				*(*vec)(unsafe.Add(x2, 0)) = z2
				total = total.Add(z2.Mul(z2))
				z3 := (*(*vec)(unsafe.Add(x3, 0))).Sub(centre).Mul(factor)
				*(*vec)(unsafe.Add(x3, 0)) = z3
				total = total.Add(z3.Mul(z3))
				*(*vec)(unsafe.Add(pq, 0)) = total
			}
		}
	}
	for ; i <= m.Rows-1; i += 1 {
		x0 := unsafe.Add(px, (i+0)*size)
		{
			o := 0
			for ; o <= size-64; o += 64 {
				x0 := unsafe.Add(x0, o)
				pm := unsafe.Add(pm, o)
				pg := unsafe.Add(pg, o)
				pq := unsafe.Add(pq, o)
				{
					centre, factor, total := (*(*vec)(unsafe.Add(pm, 0))), (*(*vec)(unsafe.Add(pg, 0))), (*(*vec)(unsafe.Add(pq, 0)))
					z0 := (*(*vec)(unsafe.Add(x0, 0))).Sub(centre).Mul(factor)
					*(*vec)(unsafe.Add(x0, 0)) = z0
					total = total.Add(z0.Mul(z0))
					*(*vec)(unsafe.Add(pq, 0)) = total
				}
				{
					centre, factor, total := (*(*vec)(unsafe.Add(pm, 16))), (*(*vec)(unsafe.Add(pg, 16))), (*(*vec)(unsafe.Add(pq, 16)))
					z0 := (*(*vec)(unsafe.Add(x0, 16))).Sub(centre).Mul(factor)
					*(*vec)(unsafe.Add(x0, 16)) = z0
					total = total.Add(z0.Mul(z0))
					*(*vec)(unsafe.Add(pq, 16)) = total
				}
				{
					centre, factor, total := (*(*vec)(unsafe.Add(pm, 32))), (*(*vec)(unsafe.Add(pg, 32))), (*(*vec)(unsafe.Add(pq, 32)))
					z0 := (*(*vec)(unsafe.Add(x0, 32))).Sub(centre).Mul(factor)
					*(*vec)(unsafe.Add(x0, 32)) = z0
					total = total.Add(z0.Mul(z0))
					*(*vec)(unsafe.Add(pq, 32)) = total
				}
				{
					centre, factor, total := (*(*vec)(unsafe.Add(pm, 48))), (*(*vec)(unsafe.Add(pg, 48))), (*(*vec)(unsafe.Add(pq, 48)))
					z0 := (*(*vec)(unsafe.Add(x0, 48))).Sub(centre).Mul(factor)
					*(*vec)(unsafe.Add(x0, 48)) = z0
					total = total.Add(z0.Mul(z0))
					*(*vec)(unsafe.Add(pq, 48)) = total
				}
			}
			for ; o <= size-16; o += 16 {
				x0 := unsafe.Add(x0, o)
				pm := unsafe.Add(pm, o)
				pg := unsafe.Add(pg, o)
				pq := unsafe.Add(pq, o)
				centre, factor, total := (*(*vec)(unsafe.Add(pm, 0))), (*(*vec)(unsafe.Add(pg, 0))), (*(*vec)(unsafe.Add(pq, 0)))
				z0 := (*(*vec)(unsafe.Add(x0, 0))).Sub(centre).Mul(factor)
				*(*vec)(unsafe.Add(x0, 0)) = z0
				total = total.Add(z0.Mul(z0))
				*(*vec)(unsafe.Add(pq, 0)) = total
			}
		}
	}
}

// TrackMean moves a running mean a fraction alpha of the way to x, and replaces x by its deviation from the
// old mean. The mean is high + low, where low keeps what rounding drops from high.
func TrackMean(x, high, low []float32, alpha float32) {
	size, px, ph, pl, a := extent(x), at(x, len(x)), at(high, len(x)), at(low, len(x)), splat(alpha)
	{
		o := 0
		for ; o <= size-64; o += 64 {
			px := unsafe.Add(px, o)
			ph := unsafe.Add(ph, o)
			pl := unsafe.Add(pl, o)
			{
				h, l := (*(*vec)(unsafe.Add(ph, 0))), (*(*vec)(unsafe.Add(pl, 0)))
				d := (*(*vec)(unsafe.Add(px, 0))).Sub(h).Sub(l)
				l = l.Add(d.Mul(a))
				sum := h.Add(l)
				*(*vec)(unsafe.Add(px, 0)) = d
				*(*vec)(unsafe.Add(ph, 0)) = sum
				*(*vec)(unsafe.Add(pl, 0)) = l.Sub(sum.Sub(h))
			}
			{
				h, l := (*(*vec)(unsafe.Add(ph, 16))), (*(*vec)(unsafe.Add(pl, 16)))
				d := (*(*vec)(unsafe.Add(px, 16))).Sub(h).Sub(l)
				l = l.Add(d.Mul(a))
				sum := h.Add(l)
				*(*vec)(unsafe.Add(px, 16)) = d
				*(*vec)(unsafe.Add(ph, 16)) = sum
				*(*vec)(unsafe.Add(pl, 16)) = l.Sub(sum.Sub(h))
			}
			{
				h, l := (*(*vec)(unsafe.Add(ph, 32))), (*(*vec)(unsafe.Add(pl, 32)))
				d := (*(*vec)(unsafe.Add(px, 32))).Sub(h).Sub(l)
				l = l.Add(d.Mul(a))
				sum := h.Add(l)
				*(*vec)(unsafe.Add(px, 32)) = d
				*(*vec)(unsafe.Add(ph, 32)) = sum
				*(*vec)(unsafe.Add(pl, 32)) = l.Sub(sum.Sub(h))
			}
			{
				h, l := (*(*vec)(unsafe.Add(ph, 48))), (*(*vec)(unsafe.Add(pl, 48)))
				d := (*(*vec)(unsafe.Add(px, 48))).Sub(h).Sub(l)
				l = l.Add(d.Mul(a))
				sum := h.Add(l)
				*(*vec)(unsafe.Add(px, 48)) = d
				*(*vec)(unsafe.Add(ph, 48)) = sum
				*(*vec)(unsafe.Add(pl, 48)) = l.Sub(sum.Sub(h))
			}
		}
		for ; o <= size-16; o += 16 {
			px := unsafe.Add(px, o)
			ph := unsafe.Add(ph, o)
			pl := unsafe.Add(pl, o)
			h, l := (*(*vec)(unsafe.Add(ph, 0))), (*(*vec)(unsafe.Add(pl, 0)))
			d := (*(*vec)(unsafe.Add(px, 0))).Sub(h).Sub(l)
			l = l.Add(d.Mul(a))
			sum := h.Add(l)
			*(*vec)(unsafe.Add(px, 0)) = d
			*(*vec)(unsafe.Add(ph, 0)) = sum
			*(*vec)(unsafe.Add(pl, 0)) = l.Sub(sum.Sub(h))
		}
	}
}

// TrackStd updates running standard deviations, s² ← keep·s² + take·d², and sets scale to 1/s,
// or to 0 where s is. It divides by the larger of s and |d| first, so no square leaves float32.
func TrackStd(std, scale, deviation []float32, keep, take float32) {
	size, ps, pg, pd := extent(std), at(std, len(std)), at(scale, len(std)), at(deviation, len(std))
	k, t, one, tiny := splat(keep), splat(take), splat(1), splat(Tiny)
	{
		o := 0
		for ; o <= size-32; o += 32 {
			ps := unsafe.Add(ps, o)
			pg := unsafe.Add(pg, o)
			pd := unsafe.Add(pd, o)
			{
				s, d := (*(*vec)(unsafe.Add(ps, 0))), (*(*vec)(unsafe.Add(pd, 0)))
				top := maxBits(maxBits(s, d.Abs()), tiny)
				inverse := one.Div(top)
				s, d = s.Mul(inverse), d.Mul(inverse)
				s = s.Mul(s).Mul(k).Add(d.Mul(d).Mul(t)).Sqrt().Mul(top)
				*(*vec)(unsafe.Add(ps, 0)) = s
				*(*vec)(unsafe.Add(pg, 0)) = ifLess(tiny, s, one.Div(s), splat(0))
			}
			{
				s, d := (*(*vec)(unsafe.Add(ps, 16))), (*(*vec)(unsafe.Add(pd, 16)))
				top := maxBits(maxBits(s, d.Abs()), tiny)
				inverse := one.Div(top)
				s, d = s.Mul(inverse), d.Mul(inverse)
				s = s.Mul(s).Mul(k).Add(d.Mul(d).Mul(t)).Sqrt().Mul(top)
				*(*vec)(unsafe.Add(ps, 16)) = s
				*(*vec)(unsafe.Add(pg, 16)) = ifLess(tiny, s, one.Div(s), splat(0))
			}
		}
		for ; o <= size-16; o += 16 {
			ps := unsafe.Add(ps, o)
			pg := unsafe.Add(pg, o)
			pd := unsafe.Add(pd, o)
			s, d := (*(*vec)(unsafe.Add(ps, 0))), (*(*vec)(unsafe.Add(pd, 0)))
			top := maxBits(maxBits(s, d.Abs()), tiny)
			inverse := one.Div(top)
			s, d = s.Mul(inverse), d.Mul(inverse)
			s = s.Mul(s).Mul(k).Add(d.Mul(d).Mul(t)).Sqrt().Mul(top)
			*(*vec)(unsafe.Add(ps, 0)) = s
			*(*vec)(unsafe.Add(pg, 0)) = ifLess(tiny, s, one.Div(s), splat(0))
		}
	}
}

// Tiny is a standard deviation so small that its column counts as constant. Its reciprocal is still finite.
const Tiny = 0x1p-120
