// Code generated from templates/clip.tmpl. DO NOT EDIT.

package simd

import "unsafe"

// Clip sets dstᵢ to xᵢ + shift, held within ±1. It does not keep the padding.
func Clip(dst, x []float32, shift float32) {
	size, pd, px, s, one, less := extent(dst), at(dst, len(dst)), at(x, len(dst)), splat(shift), splat(1), splat(-1)
	{
		o := 0
		for ; o <= size-32; o += 32 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			{
				v := (*(*vec)(unsafe.Add(px, 0))).Add(s)
				*(*vec)(unsafe.Add(pd, 0)) = ifLess(v, less, less, ifLess(one, v, one, v))
			}
			{
				v := (*(*vec)(unsafe.Add(px, 16))).Add(s)
				*(*vec)(unsafe.Add(pd, 16)) = ifLess(v, less, less, ifLess(one, v, one, v))
			}
		}
		for ; o <= size-16; o += 16 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			v := (*(*vec)(unsafe.Add(px, 0))).Add(s)
			*(*vec)(unsafe.Add(pd, 0)) = ifLess(v, less, less, ifLess(one, v, one, v))
		}
	}
}
