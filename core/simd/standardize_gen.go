// Code generated from templates/standardize.tmpl. DO NOT EDIT.

package simd

import "unsafe"

// unsigned keeps all but the sign of each lane. V8 would make this mask afresh for each Abs.
var unsigned = [4]int32{1<<31 - 1, 1<<31 - 1, 1<<31 - 1, 1<<31 - 1}

// Standardize sets each row of dst to ((row of src − origin) − mean) ∘ scale, and returns the
// largest magnitude among them, or NaN. Rows of src lie stride apart and need no padding.
func Standardize(dst *Matrix, src []float32, stride int, origin, mean, scale []float32) float32 {
	pd, ps := dst.base(), at(src, dst.Rows*stride)
	po, pm, pg := at(origin, dst.Stride), at(mean, dst.Stride), at(scale, dst.Stride)
	found := unsigned
	pf := unsafe.Pointer(&found)
	switch {
	case dst.Cols >= 4:
		standardizeRows(pd, ps, po, pm, pg, pf, dst.Rows, 4*dst.Cols, 4*dst.Stride, 4*stride)
	case dst.Cols > 0:
		standardizeTiny(pd, ps, po, pm, pg, pf, unsafe.Pointer(&tailMasks[dst.Cols]), dst.Rows, dst.Cols, 4*(dst.Cols/2), 4*stride)
	default:
		return 0
	}
	return largest((*(*vec)(unsafe.Add(pf, 0))))
}
