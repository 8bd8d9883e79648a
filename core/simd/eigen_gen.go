// Code generated from templates/eigen.tmpl. DO NOT EDIT.

package simd

import "unsafe"

// CornerMul sets the first n values of dst to the product of v with the n × n corner of m. The padding of v must be zero.
func CornerMul(dst []float32, m *Matrix, v []float32, n int) {
	size, step, pd, pv := 4*Pad(n), 4*m.Stride, at(dst, n), at(v, Pad(n))
	i := 0
	for ; i <= n-4; i += 4 {
		m0 := unsafe.Add(m.base(), (i+0)*step)
		var s0 vec
		m1 := unsafe.Add(m.base(), (i+1)*step)
		var s1 vec
		m2 := unsafe.Add(m.base(), (i+2)*step)
		var s2 vec
		m3 := unsafe.Add(m.base(), (i+3)*step)
		var s3 vec
		{
			o := 0
			for ; o <= size-64; o += 64 {
				m0 := unsafe.Add(m0, o)
				m1 := unsafe.Add(m1, o)
				m2 := unsafe.Add(m2, o)
				m3 := unsafe.Add(m3, o)
				pv := unsafe.Add(pv, o)
				{
					x := (*(*vec)(unsafe.Add(pv, 0)))
					s0 = s0.Add(x.Mul((*(*vec)(unsafe.Add(m0, 0)))))
					s1 = s1.Add(x.Mul((*(*vec)(unsafe.Add(m1, 0)))))
					s2 = s2.Add(x.Mul((*(*vec)(unsafe.Add(m2, 0)))))
					s3 = s3.Add(x.Mul((*(*vec)(unsafe.Add(m3, 0)))))
				}
				{
					x := (*(*vec)(unsafe.Add(pv, 16)))
					s0 = s0.Add(x.Mul((*(*vec)(unsafe.Add(m0, 16)))))
					s1 = s1.Add(x.Mul((*(*vec)(unsafe.Add(m1, 16)))))
					s2 = s2.Add(x.Mul((*(*vec)(unsafe.Add(m2, 16)))))
					s3 = s3.Add(x.Mul((*(*vec)(unsafe.Add(m3, 16)))))
				}
				{
					x := (*(*vec)(unsafe.Add(pv, 32)))
					s0 = s0.Add(x.Mul((*(*vec)(unsafe.Add(m0, 32)))))
					s1 = s1.Add(x.Mul((*(*vec)(unsafe.Add(m1, 32)))))
					s2 = s2.Add(x.Mul((*(*vec)(unsafe.Add(m2, 32)))))
					s3 = s3.Add(x.Mul((*(*vec)(unsafe.Add(m3, 32)))))
				}
				{
					x := (*(*vec)(unsafe.Add(pv, 48)))
					s0 = s0.Add(x.Mul((*(*vec)(unsafe.Add(m0, 48)))))
					s1 = s1.Add(x.Mul((*(*vec)(unsafe.Add(m1, 48)))))
					s2 = s2.Add(x.Mul((*(*vec)(unsafe.Add(m2, 48)))))
					s3 = s3.Add(x.Mul((*(*vec)(unsafe.Add(m3, 48)))))
				}
			}
			for ; o <= size-16; o += 16 {
				m0 := unsafe.Add(m0, o)
				m1 := unsafe.Add(m1, o)
				m2 := unsafe.Add(m2, o)
				m3 := unsafe.Add(m3, o)
				pv := unsafe.Add(pv, o)
				x := (*(*vec)(unsafe.Add(pv, 0)))
				s0 = s0.Add(x.Mul((*(*vec)(unsafe.Add(m0, 0)))))
				s1 = s1.Add(x.Mul((*(*vec)(unsafe.Add(m1, 0)))))
				s2 = s2.Add(x.Mul((*(*vec)(unsafe.Add(m2, 0)))))
				s3 = s3.Add(x.Mul((*(*vec)(unsafe.Add(m3, 0)))))
			}
		}
		put(pd, 4*(i+0), total(s0))
		put(pd, 4*(i+1), total(s1))
		put(pd, 4*(i+2), total(s2))
		put(pd, 4*(i+3), total(s3))

	}
	for ; i <= n-1; i += 1 {
		m0 := unsafe.Add(m.base(), (i+0)*step)
		var s0 vec
		{
			o := 0
			for ; o <= size-64; o += 64 {
				m0 := unsafe.Add(m0, o)
				pv := unsafe.Add(pv, o)
				{
					x := (*(*vec)(unsafe.Add(pv, 0)))
					s0 = s0.Add(x.Mul((*(*vec)(unsafe.Add(m0, 0)))))
				}
				{
					x := (*(*vec)(unsafe.Add(pv, 16)))
					s0 = s0.Add(x.Mul((*(*vec)(unsafe.Add(m0, 16)))))
				}
				{
					x := (*(*vec)(unsafe.Add(pv, 32)))
					s0 = s0.Add(x.Mul((*(*vec)(unsafe.Add(m0, 32)))))
				}
				{
					x := (*(*vec)(unsafe.Add(pv, 48)))
					s0 = s0.Add(x.Mul((*(*vec)(unsafe.Add(m0, 48)))))
				}
			}
			for ; o <= size-16; o += 16 {
				m0 := unsafe.Add(m0, o)
				pv := unsafe.Add(pv, o)
				x := (*(*vec)(unsafe.Add(pv, 0)))
				s0 = s0.Add(x.Mul((*(*vec)(unsafe.Add(m0, 0)))))
			}
		}
		put(pd, 4*(i+0), total(s0))

	}
}

// CornerUpdate subtracts u·vᵀ + v·uᵀ from the n × n corner of m. The padding of both vectors must be zero.
func CornerUpdate(m *Matrix, u, v []float32, n int) {
	size, step, pu, pv := 4*Pad(n), 4*m.Stride, at(u, Pad(n)), at(v, Pad(n))
	i := 0
	for ; i <= n-2; i += 2 {
		m0, u0, v0 := unsafe.Add(m.base(), (i+0)*step), splat(get(pu, 4*(i+0))), splat(get(pv, 4*(i+0)))
		m1, u1, v1 := unsafe.Add(m.base(), (i+1)*step), splat(get(pu, 4*(i+1))), splat(get(pv, 4*(i+1)))
		{
			o := 0
			for ; o <= size-64; o += 64 {
				m0 := unsafe.Add(m0, o)
				m1 := unsafe.Add(m1, o)
				pu := unsafe.Add(pu, o)
				pv := unsafe.Add(pv, o)
				{
					x, y := (*(*vec)(unsafe.Add(pu, 0))), (*(*vec)(unsafe.Add(pv, 0)))
					*(*vec)(unsafe.Add(m0, 0)) = (*(*vec)(unsafe.Add(m0, 0))).Sub(y.Mul(u0).Add(x.Mul(v0)))
					*(*vec)(unsafe.Add(m1, 0)) = (*(*vec)(unsafe.Add(m1, 0))).Sub(y.Mul(u1).Add(x.Mul(v1)))
				}
				{
					x, y := (*(*vec)(unsafe.Add(pu, 16))), (*(*vec)(unsafe.Add(pv, 16)))
					*(*vec)(unsafe.Add(m0, 16)) = (*(*vec)(unsafe.Add(m0, 16))).Sub(y.Mul(u0).Add(x.Mul(v0)))
					*(*vec)(unsafe.Add(m1, 16)) = (*(*vec)(unsafe.Add(m1, 16))).Sub(y.Mul(u1).Add(x.Mul(v1)))
				}
				{
					x, y := (*(*vec)(unsafe.Add(pu, 32))), (*(*vec)(unsafe.Add(pv, 32)))
					*(*vec)(unsafe.Add(m0, 32)) = (*(*vec)(unsafe.Add(m0, 32))).Sub(y.Mul(u0).Add(x.Mul(v0)))
					*(*vec)(unsafe.Add(m1, 32)) = (*(*vec)(unsafe.Add(m1, 32))).Sub(y.Mul(u1).Add(x.Mul(v1)))
				}
				{
					x, y := (*(*vec)(unsafe.Add(pu, 48))), (*(*vec)(unsafe.Add(pv, 48)))
					*(*vec)(unsafe.Add(m0, 48)) = (*(*vec)(unsafe.Add(m0, 48))).Sub(y.Mul(u0).Add(x.Mul(v0)))
					*(*vec)(unsafe.Add(m1, 48)) = (*(*vec)(unsafe.Add(m1, 48))).Sub(y.Mul(u1).Add(x.Mul(v1)))
				}
			}
			for ; o <= size-16; o += 16 {
				m0 := unsafe.Add(m0, o)
				m1 := unsafe.Add(m1, o)
				pu := unsafe.Add(pu, o)
				pv := unsafe.Add(pv, o)
				x, y := (*(*vec)(unsafe.Add(pu, 0))), (*(*vec)(unsafe.Add(pv, 0)))
				*(*vec)(unsafe.Add(m0, 0)) = (*(*vec)(unsafe.Add(m0, 0))).Sub(y.Mul(u0).Add(x.Mul(v0)))
				*(*vec)(unsafe.Add(m1, 0)) = (*(*vec)(unsafe.Add(m1, 0))).Sub(y.Mul(u1).Add(x.Mul(v1)))
			}
		}
	}
	for ; i <= n-1; i += 1 {
		m0, u0, v0 := unsafe.Add(m.base(), (i+0)*step), splat(get(pu, 4*(i+0))), splat(get(pv, 4*(i+0)))
		{
			o := 0
			for ; o <= size-64; o += 64 {
				m0 := unsafe.Add(m0, o)
				pu := unsafe.Add(pu, o)
				pv := unsafe.Add(pv, o)
				{
					x, y := (*(*vec)(unsafe.Add(pu, 0))), (*(*vec)(unsafe.Add(pv, 0)))
					*(*vec)(unsafe.Add(m0, 0)) = (*(*vec)(unsafe.Add(m0, 0))).Sub(y.Mul(u0).Add(x.Mul(v0)))
				}
				{
					x, y := (*(*vec)(unsafe.Add(pu, 16))), (*(*vec)(unsafe.Add(pv, 16)))
					*(*vec)(unsafe.Add(m0, 16)) = (*(*vec)(unsafe.Add(m0, 16))).Sub(y.Mul(u0).Add(x.Mul(v0)))
				}
				{
					x, y := (*(*vec)(unsafe.Add(pu, 32))), (*(*vec)(unsafe.Add(pv, 32)))
					*(*vec)(unsafe.Add(m0, 32)) = (*(*vec)(unsafe.Add(m0, 32))).Sub(y.Mul(u0).Add(x.Mul(v0)))
				}
				{
					x, y := (*(*vec)(unsafe.Add(pu, 48))), (*(*vec)(unsafe.Add(pv, 48)))
					*(*vec)(unsafe.Add(m0, 48)) = (*(*vec)(unsafe.Add(m0, 48))).Sub(y.Mul(u0).Add(x.Mul(v0)))
				}
			}
			for ; o <= size-16; o += 16 {
				m0 := unsafe.Add(m0, o)
				pu := unsafe.Add(pu, o)
				pv := unsafe.Add(pv, o)
				x, y := (*(*vec)(unsafe.Add(pu, 0))), (*(*vec)(unsafe.Add(pv, 0)))
				*(*vec)(unsafe.Add(m0, 0)) = (*(*vec)(unsafe.Add(m0, 0))).Sub(y.Mul(u0).Add(x.Mul(v0)))
			}
		}
	}
}

// RotateRows turns row first of m with the next, that with its next, and so on. Each rotation is a cosine c and a sine s, and
// replaces x and y by c·x + s·y and c·y − s·x.
func RotateRows(m *Matrix, first int, rotations []float32) {
	step, end, pr := 4*m.Stride, 4*len(rotations), at(rotations, len(rotations))
	rows := m.Slice(first, first+len(rotations)/2+1).base()
	o := 0
	for ; o <= step-64; o += 64 {
		px := unsafe.Add(rows, o)
		x0 := (*(*vec)(unsafe.Add(px, 0)))
		x1 := (*(*vec)(unsafe.Add(px, 16)))
		x2 := (*(*vec)(unsafe.Add(px, 32)))
		x3 := (*(*vec)(unsafe.Add(px, 48)))
		row := 0
		for k := 0; k < end; k, row = k+8, row+step {
			px, py := unsafe.Add(px, row), unsafe.Add(px, row+step)
			c, s := splat(get(pr, k)), splat(get(pr, k+4))
			y0 := (*(*vec)(unsafe.Add(py, 0)))
			*(*vec)(unsafe.Add(px, 0)) = x0.Mul(c).Add(y0.Mul(s))
			x0 = y0.Mul(c).Sub(x0.Mul(s))
			y1 := (*(*vec)(unsafe.Add(py, 16)))
			*(*vec)(unsafe.Add(px, 16)) = x1.Mul(c).Add(y1.Mul(s))
			x1 = y1.Mul(c).Sub(x1.Mul(s))
			y2 := (*(*vec)(unsafe.Add(py, 32)))
			*(*vec)(unsafe.Add(px, 32)) = x2.Mul(c).Add(y2.Mul(s))
			x2 = y2.Mul(c).Sub(x2.Mul(s))
			y3 := (*(*vec)(unsafe.Add(py, 48)))
			*(*vec)(unsafe.Add(px, 48)) = x3.Mul(c).Add(y3.Mul(s))
			x3 = y3.Mul(c).Sub(x3.Mul(s))
		}
		px = unsafe.Add(px, row)
		*(*vec)(unsafe.Add(px, 0)) = x0
		*(*vec)(unsafe.Add(px, 16)) = x1
		*(*vec)(unsafe.Add(px, 32)) = x2
		*(*vec)(unsafe.Add(px, 48)) = x3
	}
	for ; o <= step-16; o += 16 {
		px := unsafe.Add(rows, o)
		x0 := (*(*vec)(unsafe.Add(px, 0)))
		row := 0
		for k := 0; k < end; k, row = k+8, row+step {
			px, py := unsafe.Add(px, row), unsafe.Add(px, row+step)
			c, s := splat(get(pr, k)), splat(get(pr, k+4))
			y0 := (*(*vec)(unsafe.Add(py, 0)))
			*(*vec)(unsafe.Add(px, 0)) = x0.Mul(c).Add(y0.Mul(s))
			x0 = y0.Mul(c).Sub(x0.Mul(s))
		}
		px = unsafe.Add(px, row)
		*(*vec)(unsafe.Add(px, 0)) = x0
	}
}
