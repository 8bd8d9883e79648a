// Code generated from templates/distance.tmpl. DO NOT EDIT.

package kernel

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
