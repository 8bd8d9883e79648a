// Code generated from templates/distance.tmpl. DO NOT EDIT.

package simd

import "unsafe"

// AbsDistances sets dstᵢ to the l1 distance between x and row i of m.
func AbsDistances(dst, x []float32, m *Matrix) {
	size, pd, px, pm := 4*m.Stride, at(dst, m.Rows), at(x, m.Stride), m.base()
	for i := range m.Rows {
		pm := unsafe.Add(pm, i*size)
		var s0, s1, s2, s3 vec
		{
			o := 0
			for ; o <= size-128; o += 128 {
				px := unsafe.Add(px, o)
				pm := unsafe.Add(pm, o)
				s0 = s0.Add((*(*vec)(unsafe.Add(px, 0))).Sub((*(*vec)(unsafe.Add(pm, 0)))).Abs())
				s1 = s1.Add((*(*vec)(unsafe.Add(px, 16))).Sub((*(*vec)(unsafe.Add(pm, 16)))).Abs())
				s2 = s2.Add((*(*vec)(unsafe.Add(px, 32))).Sub((*(*vec)(unsafe.Add(pm, 32)))).Abs())
				s3 = s3.Add((*(*vec)(unsafe.Add(px, 48))).Sub((*(*vec)(unsafe.Add(pm, 48)))).Abs())
				s0 = s0.Add((*(*vec)(unsafe.Add(px, 64))).Sub((*(*vec)(unsafe.Add(pm, 64)))).Abs())
				s1 = s1.Add((*(*vec)(unsafe.Add(px, 80))).Sub((*(*vec)(unsafe.Add(pm, 80)))).Abs())
				s2 = s2.Add((*(*vec)(unsafe.Add(px, 96))).Sub((*(*vec)(unsafe.Add(pm, 96)))).Abs())
				s3 = s3.Add((*(*vec)(unsafe.Add(px, 112))).Sub((*(*vec)(unsafe.Add(pm, 112)))).Abs())
			}
			for ; o <= size-16; o += 16 {
				px := unsafe.Add(px, o)
				pm := unsafe.Add(pm, o)
				s0 = s0.Add((*(*vec)(unsafe.Add(px, 0))).Sub((*(*vec)(unsafe.Add(pm, 0)))).Abs())
			}
		}
		put(pd, 4*i, total(s0.Add(s1).Add(s2.Add(s3))))
	}
}

// Abs sets dstᵢ = |xᵢ|.
func Abs(dst, x []float32) {
	size, pd, px := extent(dst), at(dst, len(dst)), at(x, len(dst))
	{
		o := 0
		for ; o <= size-64; o += 64 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			*(*vec)(unsafe.Add(pd, 0)) = (*(*vec)(unsafe.Add(px, 0))).Abs()
			*(*vec)(unsafe.Add(pd, 16)) = (*(*vec)(unsafe.Add(px, 16))).Abs()
			*(*vec)(unsafe.Add(pd, 32)) = (*(*vec)(unsafe.Add(px, 32))).Abs()
			*(*vec)(unsafe.Add(pd, 48)) = (*(*vec)(unsafe.Add(px, 48))).Abs()
		}
		for ; o <= size-16; o += 16 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			*(*vec)(unsafe.Add(pd, 0)) = (*(*vec)(unsafe.Add(px, 0))).Abs()
		}
	}
}

// AddTriangles adds to areasᵢ the area under a line from xᵢ to yᵢ, on the side of xᵢ: h·|xᵢ|, times
// |xᵢ|/(|xᵢ| + |yᵢ|) if the line crosses 0. It adds the derivative in xᵢ to inX, and sets inY to that in yᵢ.
func AddTriangles(areas, inX, inY, x, y []float32, h float32) {
	n := len(x)
	size, pa, pu, pv, px, py := extent(x), at(areas, n), at(inX, n), at(inY, n), at(x, n), at(y, n)
	zero, one, two, vh, less := splat(0), splat(1), splat(2), splat(h), splat(-h)
	for o := 0; o < size; o += 16 {
		a, b := (*(*vec)(unsafe.Add(px, o))), (*(*vec)(unsafe.Add(py, o)))
		signed, crossing := ifLess(a, zero, less, ifLess(zero, a, vh, zero)), a.Mul(b)
		fraction := ifLess(crossing, zero, a.Div(a.Sub(b)), one)
		*(*vec)(unsafe.Add(pa, o)) = (*(*vec)(unsafe.Add(pa, o))).Add(signed.Mul(a).Mul(fraction))
		*(*vec)(unsafe.Add(pu, o)) = (*(*vec)(unsafe.Add(pu, o))).Add(signed.Mul(fraction).Mul(two.Sub(fraction)))
		*(*vec)(unsafe.Add(pv, o)) = ifLess(crossing, zero, signed.Mul(fraction).Mul(fraction), zero)
	}
}
