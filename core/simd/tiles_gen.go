// Code generated from templates/tiles.tmpl. DO NOT EDIT.

package simd

import "unsafe"

// dots2x4 stores the dot products of rows of a, 2 at a time, with cols rows of b, 4 at a time.
// Every tile sums in the same order, so a product does not depend on the tile that it falls in.
func dots2x4(dst, a, b unsafe.Pointer, rows, cols, dstStride, size int) {
	for i := 0; i < rows; i += 2 {
		for j := 0; j < cols; j += 4 {
			var s00, s01, s02, s03 vec
			var s10, s11, s12, s13 vec
			o, a, b := 0, unsafe.Add(a, i*size), unsafe.Add(b, j*size)
			for ; o <= size-256; o += 256 {
				a0 := unsafe.Add(a, o+0*size)
				a1 := unsafe.Add(a, o+1*size)
				b0 := unsafe.Add(b, o+0*size)
				b1 := unsafe.Add(b, o+1*size)
				b2 := unsafe.Add(b, o+2*size)
				b3 := unsafe.Add(b, o+3*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					x1 := (*(*vec)(unsafe.Add(a1, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 0)))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 0)))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 16)))
					x1 := (*(*vec)(unsafe.Add(a1, 16)))
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 16)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 16)))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 16)))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 32)))
					x1 := (*(*vec)(unsafe.Add(a1, 32)))
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 32)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 32)))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 32)))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 48)))
					x1 := (*(*vec)(unsafe.Add(a1, 48)))
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 48)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 48)))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 48)))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 64)))
					x1 := (*(*vec)(unsafe.Add(a1, 64)))
					y0 := (*(*vec)(unsafe.Add(b0, 64)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 64)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 64)))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 64)))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 80)))
					x1 := (*(*vec)(unsafe.Add(a1, 80)))
					y0 := (*(*vec)(unsafe.Add(b0, 80)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 80)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 80)))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 80)))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 96)))
					x1 := (*(*vec)(unsafe.Add(a1, 96)))
					y0 := (*(*vec)(unsafe.Add(b0, 96)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 96)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 96)))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 96)))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 112)))
					x1 := (*(*vec)(unsafe.Add(a1, 112)))
					y0 := (*(*vec)(unsafe.Add(b0, 112)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 112)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 112)))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 112)))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 128)))
					x1 := (*(*vec)(unsafe.Add(a1, 128)))
					y0 := (*(*vec)(unsafe.Add(b0, 128)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 128)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 128)))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 128)))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 144)))
					x1 := (*(*vec)(unsafe.Add(a1, 144)))
					y0 := (*(*vec)(unsafe.Add(b0, 144)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 144)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 144)))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 144)))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 160)))
					x1 := (*(*vec)(unsafe.Add(a1, 160)))
					y0 := (*(*vec)(unsafe.Add(b0, 160)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 160)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 160)))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 160)))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 176)))
					x1 := (*(*vec)(unsafe.Add(a1, 176)))
					y0 := (*(*vec)(unsafe.Add(b0, 176)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 176)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 176)))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 176)))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 192)))
					x1 := (*(*vec)(unsafe.Add(a1, 192)))
					y0 := (*(*vec)(unsafe.Add(b0, 192)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 192)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 192)))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 192)))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 208)))
					x1 := (*(*vec)(unsafe.Add(a1, 208)))
					y0 := (*(*vec)(unsafe.Add(b0, 208)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 208)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 208)))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 208)))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 224)))
					x1 := (*(*vec)(unsafe.Add(a1, 224)))
					y0 := (*(*vec)(unsafe.Add(b0, 224)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 224)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 224)))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 224)))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 240)))
					x1 := (*(*vec)(unsafe.Add(a1, 240)))
					y0 := (*(*vec)(unsafe.Add(b0, 240)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 240)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 240)))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 240)))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
			}
			for ; o <= size-64; o += 64 {
				a0 := unsafe.Add(a, o+0*size)
				a1 := unsafe.Add(a, o+1*size)
				b0 := unsafe.Add(b, o+0*size)
				b1 := unsafe.Add(b, o+1*size)
				b2 := unsafe.Add(b, o+2*size)
				b3 := unsafe.Add(b, o+3*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					x1 := (*(*vec)(unsafe.Add(a1, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 0)))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 0)))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 16)))
					x1 := (*(*vec)(unsafe.Add(a1, 16)))
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 16)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 16)))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 16)))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 32)))
					x1 := (*(*vec)(unsafe.Add(a1, 32)))
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 32)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 32)))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 32)))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 48)))
					x1 := (*(*vec)(unsafe.Add(a1, 48)))
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 48)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 48)))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 48)))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
			}
			for ; o <= size-16; o += 16 {
				a0 := unsafe.Add(a, o+0*size)
				a1 := unsafe.Add(a, o+1*size)
				b0 := unsafe.Add(b, o+0*size)
				b1 := unsafe.Add(b, o+1*size)
				b2 := unsafe.Add(b, o+2*size)
				b3 := unsafe.Add(b, o+3*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					x1 := (*(*vec)(unsafe.Add(a1, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 0)))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 0)))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
			}
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 0, total(s00))
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 4, total(s01))
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 8, total(s02))
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 12, total(s03))
			put(unsafe.Add(dst, (i+1)*dstStride+4*j), 0, total(s10))
			put(unsafe.Add(dst, (i+1)*dstStride+4*j), 4, total(s11))
			put(unsafe.Add(dst, (i+1)*dstStride+4*j), 8, total(s12))
			put(unsafe.Add(dst, (i+1)*dstStride+4*j), 12, total(s13))
		}
	}
}

// dots2x2 stores the dot products of rows of a, 2 at a time, with cols rows of b, 2 at a time.
// Every tile sums in the same order, so a product does not depend on the tile that it falls in.
func dots2x2(dst, a, b unsafe.Pointer, rows, cols, dstStride, size int) {
	for i := 0; i < rows; i += 2 {
		for j := 0; j < cols; j += 2 {
			var s00, s01 vec
			var s10, s11 vec
			o, a, b := 0, unsafe.Add(a, i*size), unsafe.Add(b, j*size)
			for ; o <= size-128; o += 128 {
				a0 := unsafe.Add(a, o+0*size)
				a1 := unsafe.Add(a, o+1*size)
				b0 := unsafe.Add(b, o+0*size)
				b1 := unsafe.Add(b, o+1*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					x1 := (*(*vec)(unsafe.Add(a1, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 16)))
					x1 := (*(*vec)(unsafe.Add(a1, 16)))
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 16)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 32)))
					x1 := (*(*vec)(unsafe.Add(a1, 32)))
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 32)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 48)))
					x1 := (*(*vec)(unsafe.Add(a1, 48)))
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 48)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 64)))
					x1 := (*(*vec)(unsafe.Add(a1, 64)))
					y0 := (*(*vec)(unsafe.Add(b0, 64)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 64)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 80)))
					x1 := (*(*vec)(unsafe.Add(a1, 80)))
					y0 := (*(*vec)(unsafe.Add(b0, 80)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 80)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 96)))
					x1 := (*(*vec)(unsafe.Add(a1, 96)))
					y0 := (*(*vec)(unsafe.Add(b0, 96)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 96)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 112)))
					x1 := (*(*vec)(unsafe.Add(a1, 112)))
					y0 := (*(*vec)(unsafe.Add(b0, 112)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 112)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
				}
			}
			for ; o <= size-16; o += 16 {
				a0 := unsafe.Add(a, o+0*size)
				a1 := unsafe.Add(a, o+1*size)
				b0 := unsafe.Add(b, o+0*size)
				b1 := unsafe.Add(b, o+1*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					x1 := (*(*vec)(unsafe.Add(a1, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
				}
			}
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 0, total(s00))
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 4, total(s01))
			put(unsafe.Add(dst, (i+1)*dstStride+4*j), 0, total(s10))
			put(unsafe.Add(dst, (i+1)*dstStride+4*j), 4, total(s11))
		}
	}
}

// dots1x4 stores the dot products of rows of a, 1 at a time, with cols rows of b, 4 at a time.
// Every tile sums in the same order, so a product does not depend on the tile that it falls in.
func dots1x4(dst, a, b unsafe.Pointer, rows, cols, dstStride, size int) {
	for i := 0; i < rows; i += 1 {
		for j := 0; j < cols; j += 4 {
			var s00, s01, s02, s03 vec
			o, a, b := 0, unsafe.Add(a, i*size), unsafe.Add(b, j*size)
			for ; o <= size-256; o += 256 {
				a0 := unsafe.Add(a, o+0*size)
				b0 := unsafe.Add(b, o+0*size)
				b1 := unsafe.Add(b, o+1*size)
				b2 := unsafe.Add(b, o+2*size)
				b3 := unsafe.Add(b, o+3*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					s01 = s01.Add(x0.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 0)))
					s02 = s02.Add(x0.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 0)))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 16)))
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 16)))
					s01 = s01.Add(x0.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 16)))
					s02 = s02.Add(x0.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 16)))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 32)))
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 32)))
					s01 = s01.Add(x0.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 32)))
					s02 = s02.Add(x0.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 32)))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 48)))
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 48)))
					s01 = s01.Add(x0.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 48)))
					s02 = s02.Add(x0.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 48)))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 64)))
					y0 := (*(*vec)(unsafe.Add(b0, 64)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 64)))
					s01 = s01.Add(x0.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 64)))
					s02 = s02.Add(x0.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 64)))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 80)))
					y0 := (*(*vec)(unsafe.Add(b0, 80)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 80)))
					s01 = s01.Add(x0.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 80)))
					s02 = s02.Add(x0.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 80)))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 96)))
					y0 := (*(*vec)(unsafe.Add(b0, 96)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 96)))
					s01 = s01.Add(x0.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 96)))
					s02 = s02.Add(x0.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 96)))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 112)))
					y0 := (*(*vec)(unsafe.Add(b0, 112)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 112)))
					s01 = s01.Add(x0.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 112)))
					s02 = s02.Add(x0.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 112)))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 128)))
					y0 := (*(*vec)(unsafe.Add(b0, 128)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 128)))
					s01 = s01.Add(x0.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 128)))
					s02 = s02.Add(x0.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 128)))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 144)))
					y0 := (*(*vec)(unsafe.Add(b0, 144)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 144)))
					s01 = s01.Add(x0.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 144)))
					s02 = s02.Add(x0.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 144)))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 160)))
					y0 := (*(*vec)(unsafe.Add(b0, 160)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 160)))
					s01 = s01.Add(x0.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 160)))
					s02 = s02.Add(x0.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 160)))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 176)))
					y0 := (*(*vec)(unsafe.Add(b0, 176)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 176)))
					s01 = s01.Add(x0.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 176)))
					s02 = s02.Add(x0.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 176)))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 192)))
					y0 := (*(*vec)(unsafe.Add(b0, 192)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 192)))
					s01 = s01.Add(x0.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 192)))
					s02 = s02.Add(x0.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 192)))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 208)))
					y0 := (*(*vec)(unsafe.Add(b0, 208)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 208)))
					s01 = s01.Add(x0.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 208)))
					s02 = s02.Add(x0.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 208)))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 224)))
					y0 := (*(*vec)(unsafe.Add(b0, 224)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 224)))
					s01 = s01.Add(x0.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 224)))
					s02 = s02.Add(x0.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 224)))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 240)))
					y0 := (*(*vec)(unsafe.Add(b0, 240)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 240)))
					s01 = s01.Add(x0.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 240)))
					s02 = s02.Add(x0.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 240)))
					s03 = s03.Add(x0.Mul(y3))
				}
			}
			for ; o <= size-64; o += 64 {
				a0 := unsafe.Add(a, o+0*size)
				b0 := unsafe.Add(b, o+0*size)
				b1 := unsafe.Add(b, o+1*size)
				b2 := unsafe.Add(b, o+2*size)
				b3 := unsafe.Add(b, o+3*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					s01 = s01.Add(x0.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 0)))
					s02 = s02.Add(x0.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 0)))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 16)))
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 16)))
					s01 = s01.Add(x0.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 16)))
					s02 = s02.Add(x0.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 16)))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 32)))
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 32)))
					s01 = s01.Add(x0.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 32)))
					s02 = s02.Add(x0.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 32)))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 48)))
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 48)))
					s01 = s01.Add(x0.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 48)))
					s02 = s02.Add(x0.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 48)))
					s03 = s03.Add(x0.Mul(y3))
				}
			}
			for ; o <= size-16; o += 16 {
				a0 := unsafe.Add(a, o+0*size)
				b0 := unsafe.Add(b, o+0*size)
				b1 := unsafe.Add(b, o+1*size)
				b2 := unsafe.Add(b, o+2*size)
				b3 := unsafe.Add(b, o+3*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					s01 = s01.Add(x0.Mul(y1))
					y2 := (*(*vec)(unsafe.Add(b2, 0)))
					s02 = s02.Add(x0.Mul(y2))
					y3 := (*(*vec)(unsafe.Add(b3, 0)))
					s03 = s03.Add(x0.Mul(y3))
				}
			}
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 0, total(s00))
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 4, total(s01))
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 8, total(s02))
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 12, total(s03))
		}
	}
}

// dots1x2 stores the dot products of rows of a, 1 at a time, with cols rows of b, 2 at a time.
// Every tile sums in the same order, so a product does not depend on the tile that it falls in.
func dots1x2(dst, a, b unsafe.Pointer, rows, cols, dstStride, size int) {
	for i := 0; i < rows; i += 1 {
		for j := 0; j < cols; j += 2 {
			var s00, s01 vec
			o, a, b := 0, unsafe.Add(a, i*size), unsafe.Add(b, j*size)
			for ; o <= size-64; o += 64 {
				a0 := unsafe.Add(a, o+0*size)
				b0 := unsafe.Add(b, o+0*size)
				b1 := unsafe.Add(b, o+1*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					s01 = s01.Add(x0.Mul(y1))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 16)))
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 16)))
					s01 = s01.Add(x0.Mul(y1))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 32)))
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 32)))
					s01 = s01.Add(x0.Mul(y1))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 48)))
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 48)))
					s01 = s01.Add(x0.Mul(y1))
				}
			}
			for ; o <= size-16; o += 16 {
				a0 := unsafe.Add(a, o+0*size)
				b0 := unsafe.Add(b, o+0*size)
				b1 := unsafe.Add(b, o+1*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					s00 = s00.Add(x0.Mul(y0))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					s01 = s01.Add(x0.Mul(y1))
				}
			}
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 0, total(s00))
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 4, total(s01))
		}
	}
}

// dots4x1 stores the dot products of rows of a, 4 at a time, with cols rows of b, 1 at a time.
// Every tile sums in the same order, so a product does not depend on the tile that it falls in.
func dots4x1(dst, a, b unsafe.Pointer, rows, cols, dstStride, size int) {
	for i := 0; i < rows; i += 4 {
		for j := 0; j < cols; j += 1 {
			var s00 vec
			var s10 vec
			var s20 vec
			var s30 vec
			o, a, b := 0, unsafe.Add(a, i*size), unsafe.Add(b, j*size)
			for ; o <= size-128; o += 128 {
				a0 := unsafe.Add(a, o+0*size)
				a1 := unsafe.Add(a, o+1*size)
				a2 := unsafe.Add(a, o+2*size)
				a3 := unsafe.Add(a, o+3*size)
				b0 := unsafe.Add(b, o+0*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					x1 := (*(*vec)(unsafe.Add(a1, 0)))
					x2 := (*(*vec)(unsafe.Add(a2, 0)))
					x3 := (*(*vec)(unsafe.Add(a3, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s20 = s20.Add(x2.Mul(y0))
					s30 = s30.Add(x3.Mul(y0))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 16)))
					x1 := (*(*vec)(unsafe.Add(a1, 16)))
					x2 := (*(*vec)(unsafe.Add(a2, 16)))
					x3 := (*(*vec)(unsafe.Add(a3, 16)))
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s20 = s20.Add(x2.Mul(y0))
					s30 = s30.Add(x3.Mul(y0))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 32)))
					x1 := (*(*vec)(unsafe.Add(a1, 32)))
					x2 := (*(*vec)(unsafe.Add(a2, 32)))
					x3 := (*(*vec)(unsafe.Add(a3, 32)))
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s20 = s20.Add(x2.Mul(y0))
					s30 = s30.Add(x3.Mul(y0))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 48)))
					x1 := (*(*vec)(unsafe.Add(a1, 48)))
					x2 := (*(*vec)(unsafe.Add(a2, 48)))
					x3 := (*(*vec)(unsafe.Add(a3, 48)))
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s20 = s20.Add(x2.Mul(y0))
					s30 = s30.Add(x3.Mul(y0))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 64)))
					x1 := (*(*vec)(unsafe.Add(a1, 64)))
					x2 := (*(*vec)(unsafe.Add(a2, 64)))
					x3 := (*(*vec)(unsafe.Add(a3, 64)))
					y0 := (*(*vec)(unsafe.Add(b0, 64)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s20 = s20.Add(x2.Mul(y0))
					s30 = s30.Add(x3.Mul(y0))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 80)))
					x1 := (*(*vec)(unsafe.Add(a1, 80)))
					x2 := (*(*vec)(unsafe.Add(a2, 80)))
					x3 := (*(*vec)(unsafe.Add(a3, 80)))
					y0 := (*(*vec)(unsafe.Add(b0, 80)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s20 = s20.Add(x2.Mul(y0))
					s30 = s30.Add(x3.Mul(y0))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 96)))
					x1 := (*(*vec)(unsafe.Add(a1, 96)))
					x2 := (*(*vec)(unsafe.Add(a2, 96)))
					x3 := (*(*vec)(unsafe.Add(a3, 96)))
					y0 := (*(*vec)(unsafe.Add(b0, 96)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s20 = s20.Add(x2.Mul(y0))
					s30 = s30.Add(x3.Mul(y0))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 112)))
					x1 := (*(*vec)(unsafe.Add(a1, 112)))
					x2 := (*(*vec)(unsafe.Add(a2, 112)))
					x3 := (*(*vec)(unsafe.Add(a3, 112)))
					y0 := (*(*vec)(unsafe.Add(b0, 112)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s20 = s20.Add(x2.Mul(y0))
					s30 = s30.Add(x3.Mul(y0))
				}
			}
			for ; o <= size-16; o += 16 {
				a0 := unsafe.Add(a, o+0*size)
				a1 := unsafe.Add(a, o+1*size)
				a2 := unsafe.Add(a, o+2*size)
				a3 := unsafe.Add(a, o+3*size)
				b0 := unsafe.Add(b, o+0*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					x1 := (*(*vec)(unsafe.Add(a1, 0)))
					x2 := (*(*vec)(unsafe.Add(a2, 0)))
					x3 := (*(*vec)(unsafe.Add(a3, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s20 = s20.Add(x2.Mul(y0))
					s30 = s30.Add(x3.Mul(y0))
				}
			}
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 0, total(s00))
			put(unsafe.Add(dst, (i+1)*dstStride+4*j), 0, total(s10))
			put(unsafe.Add(dst, (i+2)*dstStride+4*j), 0, total(s20))
			put(unsafe.Add(dst, (i+3)*dstStride+4*j), 0, total(s30))
		}
	}
}

// dots1x1 stores the dot products of rows of a, 1 at a time, with cols rows of b, 1 at a time.
// Every tile sums in the same order, so a product does not depend on the tile that it falls in.
func dots1x1(dst, a, b unsafe.Pointer, rows, cols, dstStride, size int) {
	for i := 0; i < rows; i += 1 {
		for j := 0; j < cols; j += 1 {
			var s00 vec
			o, a, b := 0, unsafe.Add(a, i*size), unsafe.Add(b, j*size)
			for ; o <= size-64; o += 64 {
				a0 := unsafe.Add(a, o+0*size)
				b0 := unsafe.Add(b, o+0*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					s00 = s00.Add(x0.Mul(y0))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 16)))
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					s00 = s00.Add(x0.Mul(y0))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 32)))
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					s00 = s00.Add(x0.Mul(y0))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 48)))
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					s00 = s00.Add(x0.Mul(y0))
				}
			}
			for ; o <= size-16; o += 16 {
				a0 := unsafe.Add(a, o+0*size)
				b0 := unsafe.Add(b, o+0*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					s00 = s00.Add(x0.Mul(y0))
				}
			}
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 0, total(s00))
		}
	}
}

// outer4x2 adds a·b to size bytes of each row of dst, 4 rows and 2 vectors at a time.
// dst and b share a stride.
func outer4x2(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int) {
	for i := 0; i < rows; i += 4 {
		for o := 0; o < size; o += 32 {
			var s00, s01 vec
			var s10, s11 vec
			var s20, s21 vec
			var s30, s31 vec
			ka, kb, end := i*aStride, o, depth*stride
			for last := end - 4*stride + o; kb <= last; ka, kb = ka+4*4, kb+4*stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				a1 := unsafe.Add(a0, 1*aStride)
				a2 := unsafe.Add(a0, 2*aStride)
				a3 := unsafe.Add(a0, 3*aStride)
				{
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					x1 := splat(get(a1, 0))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					x2 := splat(get(a2, 0))
					s20 = s20.Add(x2.Mul(y0))
					s21 = s21.Add(x2.Mul(y1))
					x3 := splat(get(a3, 0))
					s30 = s30.Add(x3.Mul(y0))
					s31 = s31.Add(x3.Mul(y1))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					x0 := splat(get(a0, 4))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					x1 := splat(get(a1, 4))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					x2 := splat(get(a2, 4))
					s20 = s20.Add(x2.Mul(y0))
					s21 = s21.Add(x2.Mul(y1))
					x3 := splat(get(a3, 4))
					s30 = s30.Add(x3.Mul(y0))
					s31 = s31.Add(x3.Mul(y1))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					x0 := splat(get(a0, 8))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					x1 := splat(get(a1, 8))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					x2 := splat(get(a2, 8))
					s20 = s20.Add(x2.Mul(y0))
					s21 = s21.Add(x2.Mul(y1))
					x3 := splat(get(a3, 8))
					s30 = s30.Add(x3.Mul(y0))
					s31 = s31.Add(x3.Mul(y1))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					x0 := splat(get(a0, 12))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					x1 := splat(get(a1, 12))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					x2 := splat(get(a2, 12))
					s20 = s20.Add(x2.Mul(y0))
					s21 = s21.Add(x2.Mul(y1))
					x3 := splat(get(a3, 12))
					s30 = s30.Add(x3.Mul(y0))
					s31 = s31.Add(x3.Mul(y1))
				}
			}
			for ; kb < end; ka, kb = ka+4, kb+stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				a1 := unsafe.Add(a0, 1*aStride)
				a2 := unsafe.Add(a0, 2*aStride)
				a3 := unsafe.Add(a0, 3*aStride)
				{
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					x1 := splat(get(a1, 0))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					x2 := splat(get(a2, 0))
					s20 = s20.Add(x2.Mul(y0))
					s21 = s21.Add(x2.Mul(y1))
					x3 := splat(get(a3, 0))
					s30 = s30.Add(x3.Mul(y0))
					s31 = s31.Add(x3.Mul(y1))
				}
			}
			d0 := unsafe.Add(dst, o+(i+0)*stride)
			*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(s00)
			*(*vec)(unsafe.Add(d0, 16)) = (*(*vec)(unsafe.Add(d0, 16))).Add(s01)
			d1 := unsafe.Add(dst, o+(i+1)*stride)
			*(*vec)(unsafe.Add(d1, 0)) = (*(*vec)(unsafe.Add(d1, 0))).Add(s10)
			*(*vec)(unsafe.Add(d1, 16)) = (*(*vec)(unsafe.Add(d1, 16))).Add(s11)
			d2 := unsafe.Add(dst, o+(i+2)*stride)
			*(*vec)(unsafe.Add(d2, 0)) = (*(*vec)(unsafe.Add(d2, 0))).Add(s20)
			*(*vec)(unsafe.Add(d2, 16)) = (*(*vec)(unsafe.Add(d2, 16))).Add(s21)
			d3 := unsafe.Add(dst, o+(i+3)*stride)
			*(*vec)(unsafe.Add(d3, 0)) = (*(*vec)(unsafe.Add(d3, 0))).Add(s30)
			*(*vec)(unsafe.Add(d3, 16)) = (*(*vec)(unsafe.Add(d3, 16))).Add(s31)
		}
	}
}

// outer2x4 adds a·b to size bytes of each row of dst, 2 rows and 4 vectors at a time.
// dst and b share a stride.
func outer2x4(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int) {
	for i := 0; i < rows; i += 2 {
		for o := 0; o < size; o += 64 {
			var s00, s01, s02, s03 vec
			var s10, s11, s12, s13 vec
			ka, kb, end := i*aStride, o, depth*stride
			for last := end - 8*stride + o; kb <= last; ka, kb = ka+8*4, kb+8*stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				a1 := unsafe.Add(a0, 1*aStride)
				{
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					x1 := splat(get(a1, 0))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					s12 = s12.Add(x1.Mul(y2))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 4))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					x1 := splat(get(a1, 4))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					s12 = s12.Add(x1.Mul(y2))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 8))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					x1 := splat(get(a1, 8))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					s12 = s12.Add(x1.Mul(y2))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 12))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					x1 := splat(get(a1, 12))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					s12 = s12.Add(x1.Mul(y2))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 16))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					x1 := splat(get(a1, 16))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					s12 = s12.Add(x1.Mul(y2))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 20))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					x1 := splat(get(a1, 20))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					s12 = s12.Add(x1.Mul(y2))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 24))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					x1 := splat(get(a1, 24))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					s12 = s12.Add(x1.Mul(y2))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 28))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					x1 := splat(get(a1, 28))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					s12 = s12.Add(x1.Mul(y2))
					s13 = s13.Add(x1.Mul(y3))
				}
			}
			for ; kb < end; ka, kb = ka+4, kb+stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				a1 := unsafe.Add(a0, 1*aStride)
				{
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					x1 := splat(get(a1, 0))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					s12 = s12.Add(x1.Mul(y2))
					s13 = s13.Add(x1.Mul(y3))
				}
			}
			d0 := unsafe.Add(dst, o+(i+0)*stride)
			*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(s00)
			*(*vec)(unsafe.Add(d0, 16)) = (*(*vec)(unsafe.Add(d0, 16))).Add(s01)
			*(*vec)(unsafe.Add(d0, 32)) = (*(*vec)(unsafe.Add(d0, 32))).Add(s02)
			*(*vec)(unsafe.Add(d0, 48)) = (*(*vec)(unsafe.Add(d0, 48))).Add(s03)
			d1 := unsafe.Add(dst, o+(i+1)*stride)
			*(*vec)(unsafe.Add(d1, 0)) = (*(*vec)(unsafe.Add(d1, 0))).Add(s10)
			*(*vec)(unsafe.Add(d1, 16)) = (*(*vec)(unsafe.Add(d1, 16))).Add(s11)
			*(*vec)(unsafe.Add(d1, 32)) = (*(*vec)(unsafe.Add(d1, 32))).Add(s12)
			*(*vec)(unsafe.Add(d1, 48)) = (*(*vec)(unsafe.Add(d1, 48))).Add(s13)
		}
	}
}

// outer1x4 adds a·b to size bytes of each row of dst, 1 rows and 4 vectors at a time.
// dst and b share a stride.
func outer1x4(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int) {
	for i := 0; i < rows; i += 1 {
		for o := 0; o < size; o += 64 {
			var s00, s01, s02, s03 vec
			ka, kb, end := i*aStride, o, depth*stride
			for last := end - 4*stride + o; kb <= last; ka, kb = ka+4*4, kb+4*stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 4))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 8))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 12))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
			}
			for ; kb < end; ka, kb = ka+4, kb+stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
			}
			d0 := unsafe.Add(dst, o+(i+0)*stride)
			*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(s00)
			*(*vec)(unsafe.Add(d0, 16)) = (*(*vec)(unsafe.Add(d0, 16))).Add(s01)
			*(*vec)(unsafe.Add(d0, 32)) = (*(*vec)(unsafe.Add(d0, 32))).Add(s02)
			*(*vec)(unsafe.Add(d0, 48)) = (*(*vec)(unsafe.Add(d0, 48))).Add(s03)
		}
	}
}

// outer4x1 adds a·b to size bytes of each row of dst, 4 rows and 1 vectors at a time.
// dst and b share a stride.
func outer4x1(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int) {
	for i := 0; i < rows; i += 4 {
		for o := 0; o < size; o += 16 {
			var s00 vec
			var s10 vec
			var s20 vec
			var s30 vec
			ka, kb, end := i*aStride, o, depth*stride
			for last := end - 4*stride + o; kb <= last; ka, kb = ka+4*4, kb+4*stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				a1 := unsafe.Add(a0, 1*aStride)
				a2 := unsafe.Add(a0, 2*aStride)
				a3 := unsafe.Add(a0, 3*aStride)
				{
					y0 := fetch(row, 0)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					x1 := splat(get(a1, 0))
					s10 = s10.Add(x1.Mul(y0))
					x2 := splat(get(a2, 0))
					s20 = s20.Add(x2.Mul(y0))
					x3 := splat(get(a3, 0))
					s30 = s30.Add(x3.Mul(y0))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := fetch(row, 0)
					x0 := splat(get(a0, 4))
					s00 = s00.Add(x0.Mul(y0))
					x1 := splat(get(a1, 4))
					s10 = s10.Add(x1.Mul(y0))
					x2 := splat(get(a2, 4))
					s20 = s20.Add(x2.Mul(y0))
					x3 := splat(get(a3, 4))
					s30 = s30.Add(x3.Mul(y0))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := fetch(row, 0)
					x0 := splat(get(a0, 8))
					s00 = s00.Add(x0.Mul(y0))
					x1 := splat(get(a1, 8))
					s10 = s10.Add(x1.Mul(y0))
					x2 := splat(get(a2, 8))
					s20 = s20.Add(x2.Mul(y0))
					x3 := splat(get(a3, 8))
					s30 = s30.Add(x3.Mul(y0))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := fetch(row, 0)
					x0 := splat(get(a0, 12))
					s00 = s00.Add(x0.Mul(y0))
					x1 := splat(get(a1, 12))
					s10 = s10.Add(x1.Mul(y0))
					x2 := splat(get(a2, 12))
					s20 = s20.Add(x2.Mul(y0))
					x3 := splat(get(a3, 12))
					s30 = s30.Add(x3.Mul(y0))
				}
			}
			for ; kb < end; ka, kb = ka+4, kb+stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				a1 := unsafe.Add(a0, 1*aStride)
				a2 := unsafe.Add(a0, 2*aStride)
				a3 := unsafe.Add(a0, 3*aStride)
				{
					y0 := fetch(row, 0)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					x1 := splat(get(a1, 0))
					s10 = s10.Add(x1.Mul(y0))
					x2 := splat(get(a2, 0))
					s20 = s20.Add(x2.Mul(y0))
					x3 := splat(get(a3, 0))
					s30 = s30.Add(x3.Mul(y0))
				}
			}
			d0 := unsafe.Add(dst, o+(i+0)*stride)
			*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(s00)
			d1 := unsafe.Add(dst, o+(i+1)*stride)
			*(*vec)(unsafe.Add(d1, 0)) = (*(*vec)(unsafe.Add(d1, 0))).Add(s10)
			d2 := unsafe.Add(dst, o+(i+2)*stride)
			*(*vec)(unsafe.Add(d2, 0)) = (*(*vec)(unsafe.Add(d2, 0))).Add(s20)
			d3 := unsafe.Add(dst, o+(i+3)*stride)
			*(*vec)(unsafe.Add(d3, 0)) = (*(*vec)(unsafe.Add(d3, 0))).Add(s30)
		}
	}
}

// outer1x1 adds a·b to size bytes of each row of dst, 1 rows and 1 vectors at a time.
// dst and b share a stride.
func outer1x1(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int) {
	for i := 0; i < rows; i += 1 {
		for o := 0; o < size; o += 16 {
			var s00 vec
			ka, kb, end := i*aStride, o, depth*stride
			for last := end - 4*stride + o; kb <= last; ka, kb = ka+4*4, kb+4*stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := fetch(row, 0)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := fetch(row, 0)
					x0 := splat(get(a0, 4))
					s00 = s00.Add(x0.Mul(y0))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := fetch(row, 0)
					x0 := splat(get(a0, 8))
					s00 = s00.Add(x0.Mul(y0))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := fetch(row, 0)
					x0 := splat(get(a0, 12))
					s00 = s00.Add(x0.Mul(y0))
				}
			}
			for ; kb < end; ka, kb = ka+4, kb+stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := fetch(row, 0)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
				}
			}
			d0 := unsafe.Add(dst, o+(i+0)*stride)
			*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(s00)
		}
	}
}

// outer4x2T adds aᵀ·b to size bytes of each row of dst, 4 rows and 2 vectors at a time.
// dst and b share a stride.
func outer4x2T(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int) {
	for i := 0; i < rows; i += 4 {
		for o := 0; o < size; o += 32 {
			var s00, s01 vec
			var s10, s11 vec
			var s20, s21 vec
			var s30, s31 vec
			ka, kb, end := i*4, o, depth*stride
			for last := end - 4*stride + o; kb <= last; ka, kb = ka+4*aStride, kb+4*stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					x1 := splat(get(a0, 4))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					x2 := splat(get(a0, 8))
					s20 = s20.Add(x2.Mul(y0))
					s21 = s21.Add(x2.Mul(y1))
					x3 := splat(get(a0, 12))
					s30 = s30.Add(x3.Mul(y0))
					s31 = s31.Add(x3.Mul(y1))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					x1 := splat(get(a0, 4))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					x2 := splat(get(a0, 8))
					s20 = s20.Add(x2.Mul(y0))
					s21 = s21.Add(x2.Mul(y1))
					x3 := splat(get(a0, 12))
					s30 = s30.Add(x3.Mul(y0))
					s31 = s31.Add(x3.Mul(y1))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					x1 := splat(get(a0, 4))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					x2 := splat(get(a0, 8))
					s20 = s20.Add(x2.Mul(y0))
					s21 = s21.Add(x2.Mul(y1))
					x3 := splat(get(a0, 12))
					s30 = s30.Add(x3.Mul(y0))
					s31 = s31.Add(x3.Mul(y1))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					x1 := splat(get(a0, 4))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					x2 := splat(get(a0, 8))
					s20 = s20.Add(x2.Mul(y0))
					s21 = s21.Add(x2.Mul(y1))
					x3 := splat(get(a0, 12))
					s30 = s30.Add(x3.Mul(y0))
					s31 = s31.Add(x3.Mul(y1))
				}
			}
			for ; kb < end; ka, kb = ka+aStride, kb+stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					x1 := splat(get(a0, 4))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					x2 := splat(get(a0, 8))
					s20 = s20.Add(x2.Mul(y0))
					s21 = s21.Add(x2.Mul(y1))
					x3 := splat(get(a0, 12))
					s30 = s30.Add(x3.Mul(y0))
					s31 = s31.Add(x3.Mul(y1))
				}
			}
			d0 := unsafe.Add(dst, o+(i+0)*stride)
			*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(s00)
			*(*vec)(unsafe.Add(d0, 16)) = (*(*vec)(unsafe.Add(d0, 16))).Add(s01)
			d1 := unsafe.Add(dst, o+(i+1)*stride)
			*(*vec)(unsafe.Add(d1, 0)) = (*(*vec)(unsafe.Add(d1, 0))).Add(s10)
			*(*vec)(unsafe.Add(d1, 16)) = (*(*vec)(unsafe.Add(d1, 16))).Add(s11)
			d2 := unsafe.Add(dst, o+(i+2)*stride)
			*(*vec)(unsafe.Add(d2, 0)) = (*(*vec)(unsafe.Add(d2, 0))).Add(s20)
			*(*vec)(unsafe.Add(d2, 16)) = (*(*vec)(unsafe.Add(d2, 16))).Add(s21)
			d3 := unsafe.Add(dst, o+(i+3)*stride)
			*(*vec)(unsafe.Add(d3, 0)) = (*(*vec)(unsafe.Add(d3, 0))).Add(s30)
			*(*vec)(unsafe.Add(d3, 16)) = (*(*vec)(unsafe.Add(d3, 16))).Add(s31)
		}
	}
}

// outer2x4T adds aᵀ·b to size bytes of each row of dst, 2 rows and 4 vectors at a time.
// dst and b share a stride.
func outer2x4T(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int) {
	for i := 0; i < rows; i += 2 {
		for o := 0; o < size; o += 64 {
			var s00, s01, s02, s03 vec
			var s10, s11, s12, s13 vec
			ka, kb, end := i*4, o, depth*stride
			for last := end - 8*stride + o; kb <= last; ka, kb = ka+8*aStride, kb+8*stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					x1 := splat(get(a0, 4))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					s12 = s12.Add(x1.Mul(y2))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					x1 := splat(get(a0, 4))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					s12 = s12.Add(x1.Mul(y2))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					x1 := splat(get(a0, 4))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					s12 = s12.Add(x1.Mul(y2))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					x1 := splat(get(a0, 4))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					s12 = s12.Add(x1.Mul(y2))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					x1 := splat(get(a0, 4))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					s12 = s12.Add(x1.Mul(y2))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					x1 := splat(get(a0, 4))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					s12 = s12.Add(x1.Mul(y2))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					x1 := splat(get(a0, 4))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					s12 = s12.Add(x1.Mul(y2))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					x1 := splat(get(a0, 4))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					s12 = s12.Add(x1.Mul(y2))
					s13 = s13.Add(x1.Mul(y3))
				}
			}
			for ; kb < end; ka, kb = ka+aStride, kb+stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					x1 := splat(get(a0, 4))
					s10 = s10.Add(x1.Mul(y0))
					s11 = s11.Add(x1.Mul(y1))
					s12 = s12.Add(x1.Mul(y2))
					s13 = s13.Add(x1.Mul(y3))
				}
			}
			d0 := unsafe.Add(dst, o+(i+0)*stride)
			*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(s00)
			*(*vec)(unsafe.Add(d0, 16)) = (*(*vec)(unsafe.Add(d0, 16))).Add(s01)
			*(*vec)(unsafe.Add(d0, 32)) = (*(*vec)(unsafe.Add(d0, 32))).Add(s02)
			*(*vec)(unsafe.Add(d0, 48)) = (*(*vec)(unsafe.Add(d0, 48))).Add(s03)
			d1 := unsafe.Add(dst, o+(i+1)*stride)
			*(*vec)(unsafe.Add(d1, 0)) = (*(*vec)(unsafe.Add(d1, 0))).Add(s10)
			*(*vec)(unsafe.Add(d1, 16)) = (*(*vec)(unsafe.Add(d1, 16))).Add(s11)
			*(*vec)(unsafe.Add(d1, 32)) = (*(*vec)(unsafe.Add(d1, 32))).Add(s12)
			*(*vec)(unsafe.Add(d1, 48)) = (*(*vec)(unsafe.Add(d1, 48))).Add(s13)
		}
	}
}

// outer1x4T adds aᵀ·b to size bytes of each row of dst, 1 rows and 4 vectors at a time.
// dst and b share a stride.
func outer1x4T(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int) {
	for i := 0; i < rows; i += 1 {
		for o := 0; o < size; o += 64 {
			var s00, s01, s02, s03 vec
			ka, kb, end := i*4, o, depth*stride
			for last := end - 4*stride + o; kb <= last; ka, kb = ka+4*aStride, kb+4*stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
			}
			for ; kb < end; ka, kb = ka+aStride, kb+stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := fetch(row, 0)
					y1 := fetch(row, 16)
					y2 := fetch(row, 32)
					y3 := fetch(row, 48)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
			}
			d0 := unsafe.Add(dst, o+(i+0)*stride)
			*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(s00)
			*(*vec)(unsafe.Add(d0, 16)) = (*(*vec)(unsafe.Add(d0, 16))).Add(s01)
			*(*vec)(unsafe.Add(d0, 32)) = (*(*vec)(unsafe.Add(d0, 32))).Add(s02)
			*(*vec)(unsafe.Add(d0, 48)) = (*(*vec)(unsafe.Add(d0, 48))).Add(s03)
		}
	}
}

// outer4x1T adds aᵀ·b to size bytes of each row of dst, 4 rows and 1 vectors at a time.
// dst and b share a stride.
func outer4x1T(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int) {
	for i := 0; i < rows; i += 4 {
		for o := 0; o < size; o += 16 {
			var s00 vec
			var s10 vec
			var s20 vec
			var s30 vec
			ka, kb, end := i*4, o, depth*stride
			for last := end - 4*stride + o; kb <= last; ka, kb = ka+4*aStride, kb+4*stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := fetch(row, 0)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					x1 := splat(get(a0, 4))
					s10 = s10.Add(x1.Mul(y0))
					x2 := splat(get(a0, 8))
					s20 = s20.Add(x2.Mul(y0))
					x3 := splat(get(a0, 12))
					s30 = s30.Add(x3.Mul(y0))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := fetch(row, 0)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					x1 := splat(get(a0, 4))
					s10 = s10.Add(x1.Mul(y0))
					x2 := splat(get(a0, 8))
					s20 = s20.Add(x2.Mul(y0))
					x3 := splat(get(a0, 12))
					s30 = s30.Add(x3.Mul(y0))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := fetch(row, 0)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					x1 := splat(get(a0, 4))
					s10 = s10.Add(x1.Mul(y0))
					x2 := splat(get(a0, 8))
					s20 = s20.Add(x2.Mul(y0))
					x3 := splat(get(a0, 12))
					s30 = s30.Add(x3.Mul(y0))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := fetch(row, 0)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					x1 := splat(get(a0, 4))
					s10 = s10.Add(x1.Mul(y0))
					x2 := splat(get(a0, 8))
					s20 = s20.Add(x2.Mul(y0))
					x3 := splat(get(a0, 12))
					s30 = s30.Add(x3.Mul(y0))
				}
			}
			for ; kb < end; ka, kb = ka+aStride, kb+stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := fetch(row, 0)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
					x1 := splat(get(a0, 4))
					s10 = s10.Add(x1.Mul(y0))
					x2 := splat(get(a0, 8))
					s20 = s20.Add(x2.Mul(y0))
					x3 := splat(get(a0, 12))
					s30 = s30.Add(x3.Mul(y0))
				}
			}
			d0 := unsafe.Add(dst, o+(i+0)*stride)
			*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(s00)
			d1 := unsafe.Add(dst, o+(i+1)*stride)
			*(*vec)(unsafe.Add(d1, 0)) = (*(*vec)(unsafe.Add(d1, 0))).Add(s10)
			d2 := unsafe.Add(dst, o+(i+2)*stride)
			*(*vec)(unsafe.Add(d2, 0)) = (*(*vec)(unsafe.Add(d2, 0))).Add(s20)
			d3 := unsafe.Add(dst, o+(i+3)*stride)
			*(*vec)(unsafe.Add(d3, 0)) = (*(*vec)(unsafe.Add(d3, 0))).Add(s30)
		}
	}
}

// outer1x1T adds aᵀ·b to size bytes of each row of dst, 1 rows and 1 vectors at a time.
// dst and b share a stride.
func outer1x1T(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int) {
	for i := 0; i < rows; i += 1 {
		for o := 0; o < size; o += 16 {
			var s00 vec
			ka, kb, end := i*4, o, depth*stride
			for last := end - 4*stride + o; kb <= last; ka, kb = ka+4*aStride, kb+4*stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := fetch(row, 0)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := fetch(row, 0)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := fetch(row, 0)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := fetch(row, 0)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
				}
			}
			for ; kb < end; ka, kb = ka+aStride, kb+stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := fetch(row, 0)
					x0 := splat(get(a0, 0))
					s00 = s00.Add(x0.Mul(y0))
				}
			}
			d0 := unsafe.Add(dst, o+(i+0)*stride)
			*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(s00)
		}
	}
}

// blend2x4 is the form of the outer tiles for long rows. It holds 2 × 4 entries of a in registers and
// sweeps along dst.
func blend2x4(dst, a, b unsafe.Pointer, size, stride, depth, down, along int) {
	for k := 0; k < depth; k += 4 {
		d0 := unsafe.Add(dst, 0*stride)
		x00 := splat(get(a, 0*down+(k+0)*along))
		x01 := splat(get(a, 0*down+(k+1)*along))
		x02 := splat(get(a, 0*down+(k+2)*along))
		x03 := splat(get(a, 0*down+(k+3)*along))
		d1 := unsafe.Add(dst, 1*stride)
		x10 := splat(get(a, 1*down+(k+0)*along))
		x11 := splat(get(a, 1*down+(k+1)*along))
		x12 := splat(get(a, 1*down+(k+2)*along))
		x13 := splat(get(a, 1*down+(k+3)*along))
		b0 := unsafe.Add(b, (k+0)*stride)
		b1 := unsafe.Add(b, (k+1)*stride)
		b2 := unsafe.Add(b, (k+2)*stride)
		b3 := unsafe.Add(b, (k+3)*stride)
		{
			o := 0
			for ; o <= size-256; o += 256 {
				b0 := unsafe.Add(b0, o)
				b1 := unsafe.Add(b1, o)
				b2 := unsafe.Add(b2, o)
				b3 := unsafe.Add(b3, o)
				d0 := unsafe.Add(d0, o)
				d1 := unsafe.Add(d1, o)
				{
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					y2 := (*(*vec)(unsafe.Add(b2, 0)))
					y3 := (*(*vec)(unsafe.Add(b3, 0)))
					*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 0)) = (*(*vec)(unsafe.Add(d1, 0))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					y1 := (*(*vec)(unsafe.Add(b1, 16)))
					y2 := (*(*vec)(unsafe.Add(b2, 16)))
					y3 := (*(*vec)(unsafe.Add(b3, 16)))
					*(*vec)(unsafe.Add(d0, 16)) = (*(*vec)(unsafe.Add(d0, 16))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 16)) = (*(*vec)(unsafe.Add(d1, 16))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					y1 := (*(*vec)(unsafe.Add(b1, 32)))
					y2 := (*(*vec)(unsafe.Add(b2, 32)))
					y3 := (*(*vec)(unsafe.Add(b3, 32)))
					*(*vec)(unsafe.Add(d0, 32)) = (*(*vec)(unsafe.Add(d0, 32))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 32)) = (*(*vec)(unsafe.Add(d1, 32))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					y1 := (*(*vec)(unsafe.Add(b1, 48)))
					y2 := (*(*vec)(unsafe.Add(b2, 48)))
					y3 := (*(*vec)(unsafe.Add(b3, 48)))
					*(*vec)(unsafe.Add(d0, 48)) = (*(*vec)(unsafe.Add(d0, 48))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 48)) = (*(*vec)(unsafe.Add(d1, 48))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 64)))
					y1 := (*(*vec)(unsafe.Add(b1, 64)))
					y2 := (*(*vec)(unsafe.Add(b2, 64)))
					y3 := (*(*vec)(unsafe.Add(b3, 64)))
					*(*vec)(unsafe.Add(d0, 64)) = (*(*vec)(unsafe.Add(d0, 64))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 64)) = (*(*vec)(unsafe.Add(d1, 64))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 80)))
					y1 := (*(*vec)(unsafe.Add(b1, 80)))
					y2 := (*(*vec)(unsafe.Add(b2, 80)))
					y3 := (*(*vec)(unsafe.Add(b3, 80)))
					*(*vec)(unsafe.Add(d0, 80)) = (*(*vec)(unsafe.Add(d0, 80))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 80)) = (*(*vec)(unsafe.Add(d1, 80))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 96)))
					y1 := (*(*vec)(unsafe.Add(b1, 96)))
					y2 := (*(*vec)(unsafe.Add(b2, 96)))
					y3 := (*(*vec)(unsafe.Add(b3, 96)))
					*(*vec)(unsafe.Add(d0, 96)) = (*(*vec)(unsafe.Add(d0, 96))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 96)) = (*(*vec)(unsafe.Add(d1, 96))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 112)))
					y1 := (*(*vec)(unsafe.Add(b1, 112)))
					y2 := (*(*vec)(unsafe.Add(b2, 112)))
					y3 := (*(*vec)(unsafe.Add(b3, 112)))
					*(*vec)(unsafe.Add(d0, 112)) = (*(*vec)(unsafe.Add(d0, 112))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 112)) = (*(*vec)(unsafe.Add(d1, 112))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 128)))
					y1 := (*(*vec)(unsafe.Add(b1, 128)))
					y2 := (*(*vec)(unsafe.Add(b2, 128)))
					y3 := (*(*vec)(unsafe.Add(b3, 128)))
					*(*vec)(unsafe.Add(d0, 128)) = (*(*vec)(unsafe.Add(d0, 128))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 128)) = (*(*vec)(unsafe.Add(d1, 128))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 144)))
					y1 := (*(*vec)(unsafe.Add(b1, 144)))
					y2 := (*(*vec)(unsafe.Add(b2, 144)))
					y3 := (*(*vec)(unsafe.Add(b3, 144)))
					*(*vec)(unsafe.Add(d0, 144)) = (*(*vec)(unsafe.Add(d0, 144))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 144)) = (*(*vec)(unsafe.Add(d1, 144))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 160)))
					y1 := (*(*vec)(unsafe.Add(b1, 160)))
					y2 := (*(*vec)(unsafe.Add(b2, 160)))
					y3 := (*(*vec)(unsafe.Add(b3, 160)))
					*(*vec)(unsafe.Add(d0, 160)) = (*(*vec)(unsafe.Add(d0, 160))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 160)) = (*(*vec)(unsafe.Add(d1, 160))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 176)))
					y1 := (*(*vec)(unsafe.Add(b1, 176)))
					y2 := (*(*vec)(unsafe.Add(b2, 176)))
					y3 := (*(*vec)(unsafe.Add(b3, 176)))
					*(*vec)(unsafe.Add(d0, 176)) = (*(*vec)(unsafe.Add(d0, 176))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 176)) = (*(*vec)(unsafe.Add(d1, 176))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 192)))
					y1 := (*(*vec)(unsafe.Add(b1, 192)))
					y2 := (*(*vec)(unsafe.Add(b2, 192)))
					y3 := (*(*vec)(unsafe.Add(b3, 192)))
					*(*vec)(unsafe.Add(d0, 192)) = (*(*vec)(unsafe.Add(d0, 192))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 192)) = (*(*vec)(unsafe.Add(d1, 192))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 208)))
					y1 := (*(*vec)(unsafe.Add(b1, 208)))
					y2 := (*(*vec)(unsafe.Add(b2, 208)))
					y3 := (*(*vec)(unsafe.Add(b3, 208)))
					*(*vec)(unsafe.Add(d0, 208)) = (*(*vec)(unsafe.Add(d0, 208))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 208)) = (*(*vec)(unsafe.Add(d1, 208))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 224)))
					y1 := (*(*vec)(unsafe.Add(b1, 224)))
					y2 := (*(*vec)(unsafe.Add(b2, 224)))
					y3 := (*(*vec)(unsafe.Add(b3, 224)))
					*(*vec)(unsafe.Add(d0, 224)) = (*(*vec)(unsafe.Add(d0, 224))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 224)) = (*(*vec)(unsafe.Add(d1, 224))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 240)))
					y1 := (*(*vec)(unsafe.Add(b1, 240)))
					y2 := (*(*vec)(unsafe.Add(b2, 240)))
					y3 := (*(*vec)(unsafe.Add(b3, 240)))
					*(*vec)(unsafe.Add(d0, 240)) = (*(*vec)(unsafe.Add(d0, 240))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 240)) = (*(*vec)(unsafe.Add(d1, 240))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
			}
			for ; o <= size-64; o += 64 {
				b0 := unsafe.Add(b0, o)
				b1 := unsafe.Add(b1, o)
				b2 := unsafe.Add(b2, o)
				b3 := unsafe.Add(b3, o)
				d0 := unsafe.Add(d0, o)
				d1 := unsafe.Add(d1, o)
				{
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					y2 := (*(*vec)(unsafe.Add(b2, 0)))
					y3 := (*(*vec)(unsafe.Add(b3, 0)))
					*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 0)) = (*(*vec)(unsafe.Add(d1, 0))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					y1 := (*(*vec)(unsafe.Add(b1, 16)))
					y2 := (*(*vec)(unsafe.Add(b2, 16)))
					y3 := (*(*vec)(unsafe.Add(b3, 16)))
					*(*vec)(unsafe.Add(d0, 16)) = (*(*vec)(unsafe.Add(d0, 16))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 16)) = (*(*vec)(unsafe.Add(d1, 16))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					y1 := (*(*vec)(unsafe.Add(b1, 32)))
					y2 := (*(*vec)(unsafe.Add(b2, 32)))
					y3 := (*(*vec)(unsafe.Add(b3, 32)))
					*(*vec)(unsafe.Add(d0, 32)) = (*(*vec)(unsafe.Add(d0, 32))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 32)) = (*(*vec)(unsafe.Add(d1, 32))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					y1 := (*(*vec)(unsafe.Add(b1, 48)))
					y2 := (*(*vec)(unsafe.Add(b2, 48)))
					y3 := (*(*vec)(unsafe.Add(b3, 48)))
					*(*vec)(unsafe.Add(d0, 48)) = (*(*vec)(unsafe.Add(d0, 48))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 48)) = (*(*vec)(unsafe.Add(d1, 48))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
			}
			for ; o <= size-16; o += 16 {
				b0 := unsafe.Add(b0, o)
				b1 := unsafe.Add(b1, o)
				b2 := unsafe.Add(b2, o)
				b3 := unsafe.Add(b3, o)
				d0 := unsafe.Add(d0, o)
				d1 := unsafe.Add(d1, o)
				y0 := (*(*vec)(unsafe.Add(b0, 0)))
				y1 := (*(*vec)(unsafe.Add(b1, 0)))
				y2 := (*(*vec)(unsafe.Add(b2, 0)))
				y3 := (*(*vec)(unsafe.Add(b3, 0)))
				*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
				*(*vec)(unsafe.Add(d1, 0)) = (*(*vec)(unsafe.Add(d1, 0))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
			}
		}
	}
}

// blend1x4 is the form of the outer tiles for long rows. It holds 1 × 4 entries of a in registers and
// sweeps along dst.
func blend1x4(dst, a, b unsafe.Pointer, size, stride, depth, down, along int) {
	for k := 0; k < depth; k += 4 {
		d0 := unsafe.Add(dst, 0*stride)
		x00 := splat(get(a, 0*down+(k+0)*along))
		x01 := splat(get(a, 0*down+(k+1)*along))
		x02 := splat(get(a, 0*down+(k+2)*along))
		x03 := splat(get(a, 0*down+(k+3)*along))
		b0 := unsafe.Add(b, (k+0)*stride)
		b1 := unsafe.Add(b, (k+1)*stride)
		b2 := unsafe.Add(b, (k+2)*stride)
		b3 := unsafe.Add(b, (k+3)*stride)
		{
			o := 0
			for ; o <= size-64; o += 64 {
				b0 := unsafe.Add(b0, o)
				b1 := unsafe.Add(b1, o)
				b2 := unsafe.Add(b2, o)
				b3 := unsafe.Add(b3, o)
				d0 := unsafe.Add(d0, o)
				{
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					y2 := (*(*vec)(unsafe.Add(b2, 0)))
					y3 := (*(*vec)(unsafe.Add(b3, 0)))
					*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					y1 := (*(*vec)(unsafe.Add(b1, 16)))
					y2 := (*(*vec)(unsafe.Add(b2, 16)))
					y3 := (*(*vec)(unsafe.Add(b3, 16)))
					*(*vec)(unsafe.Add(d0, 16)) = (*(*vec)(unsafe.Add(d0, 16))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					y1 := (*(*vec)(unsafe.Add(b1, 32)))
					y2 := (*(*vec)(unsafe.Add(b2, 32)))
					y3 := (*(*vec)(unsafe.Add(b3, 32)))
					*(*vec)(unsafe.Add(d0, 32)) = (*(*vec)(unsafe.Add(d0, 32))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					y1 := (*(*vec)(unsafe.Add(b1, 48)))
					y2 := (*(*vec)(unsafe.Add(b2, 48)))
					y3 := (*(*vec)(unsafe.Add(b3, 48)))
					*(*vec)(unsafe.Add(d0, 48)) = (*(*vec)(unsafe.Add(d0, 48))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
				}
			}
			for ; o <= size-16; o += 16 {
				b0 := unsafe.Add(b0, o)
				b1 := unsafe.Add(b1, o)
				b2 := unsafe.Add(b2, o)
				b3 := unsafe.Add(b3, o)
				d0 := unsafe.Add(d0, o)
				y0 := (*(*vec)(unsafe.Add(b0, 0)))
				y1 := (*(*vec)(unsafe.Add(b1, 0)))
				y2 := (*(*vec)(unsafe.Add(b2, 0)))
				y3 := (*(*vec)(unsafe.Add(b3, 0)))
				*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
			}
		}
	}
}

// blend2x1 is the form of the outer tiles for long rows. It holds 2 × 1 entries of a in registers and
// sweeps along dst.
func blend2x1(dst, a, b unsafe.Pointer, size, stride, depth, down, along int) {
	for k := 0; k < depth; k += 1 {
		d0 := unsafe.Add(dst, 0*stride)
		x00 := splat(get(a, 0*down+(k+0)*along))
		d1 := unsafe.Add(dst, 1*stride)
		x10 := splat(get(a, 1*down+(k+0)*along))
		b0 := unsafe.Add(b, (k+0)*stride)
		{
			o := 0
			for ; o <= size-64; o += 64 {
				b0 := unsafe.Add(b0, o)
				d0 := unsafe.Add(d0, o)
				d1 := unsafe.Add(d1, o)
				{
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(x00.Mul(y0))
					*(*vec)(unsafe.Add(d1, 0)) = (*(*vec)(unsafe.Add(d1, 0))).Add(x10.Mul(y0))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					*(*vec)(unsafe.Add(d0, 16)) = (*(*vec)(unsafe.Add(d0, 16))).Add(x00.Mul(y0))
					*(*vec)(unsafe.Add(d1, 16)) = (*(*vec)(unsafe.Add(d1, 16))).Add(x10.Mul(y0))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					*(*vec)(unsafe.Add(d0, 32)) = (*(*vec)(unsafe.Add(d0, 32))).Add(x00.Mul(y0))
					*(*vec)(unsafe.Add(d1, 32)) = (*(*vec)(unsafe.Add(d1, 32))).Add(x10.Mul(y0))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					*(*vec)(unsafe.Add(d0, 48)) = (*(*vec)(unsafe.Add(d0, 48))).Add(x00.Mul(y0))
					*(*vec)(unsafe.Add(d1, 48)) = (*(*vec)(unsafe.Add(d1, 48))).Add(x10.Mul(y0))
				}
			}
			for ; o <= size-16; o += 16 {
				b0 := unsafe.Add(b0, o)
				d0 := unsafe.Add(d0, o)
				d1 := unsafe.Add(d1, o)
				y0 := (*(*vec)(unsafe.Add(b0, 0)))
				*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(x00.Mul(y0))
				*(*vec)(unsafe.Add(d1, 0)) = (*(*vec)(unsafe.Add(d1, 0))).Add(x10.Mul(y0))
			}
		}
	}
}

// blend1x1 is the form of the outer tiles for long rows. It holds 1 × 1 entries of a in registers and
// sweeps along dst.
func blend1x1(dst, a, b unsafe.Pointer, size, stride, depth, down, along int) {
	for k := 0; k < depth; k += 1 {
		d0 := unsafe.Add(dst, 0*stride)
		x00 := splat(get(a, 0*down+(k+0)*along))
		b0 := unsafe.Add(b, (k+0)*stride)
		{
			o := 0
			for ; o <= size-64; o += 64 {
				b0 := unsafe.Add(b0, o)
				d0 := unsafe.Add(d0, o)
				{
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(x00.Mul(y0))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					*(*vec)(unsafe.Add(d0, 16)) = (*(*vec)(unsafe.Add(d0, 16))).Add(x00.Mul(y0))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					*(*vec)(unsafe.Add(d0, 32)) = (*(*vec)(unsafe.Add(d0, 32))).Add(x00.Mul(y0))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					*(*vec)(unsafe.Add(d0, 48)) = (*(*vec)(unsafe.Add(d0, 48))).Add(x00.Mul(y0))
				}
			}
			for ; o <= size-16; o += 16 {
				b0 := unsafe.Add(b0, o)
				d0 := unsafe.Add(d0, o)
				y0 := (*(*vec)(unsafe.Add(b0, 0)))
				*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(x00.Mul(y0))
			}
		}
	}
}
