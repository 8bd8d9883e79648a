//go:build !(go1.27 && goexperiment.simd && wasm)

package simd

import "unsafe"

// These store the 4 × 4 dot products of a panel of a with each of one or two panels of b, which lie step bytes
// apart and have size bytes. In those whose names end in T, the panel of a comes from columns.

func pairs4x2(sums, a, b unsafe.Pointer, size, step int) {
	pairs4x1(sums, a, b, size, step)
	pairs4x1(unsafe.Add(sums, 64), a, unsafe.Add(b, step), size, step)
}

func pairs4x2T(sums, a, b unsafe.Pointer, size, step int) {
	pairs4x1T(sums, a, b, size, step)
	pairs4x1T(unsafe.Add(sums, 64), a, unsafe.Add(b, step), size, step)
}

func pairs4x1(sums, a, b unsafe.Pointer, size, _ int) { panelDots(sums, a, b, size, 16, 4) }

func pairs4x1T(sums, a, b unsafe.Pointer, size, _ int) { panelDots(sums, a, b, size, 4, 16) }

// panelDots finds cell k of a's vector r at byte r·down + k·along of a group.
func panelDots(sums, a, b unsafe.Pointer, size, down, along int) {
	for r := range 4 {
		var s0, s1, s2, s3 int32
		for o := 0; o < size; o += 16 {
			x := (*[2]int16)(unsafe.Add(a, o&^63+r*down+o>>4&3*along))
			y := (*[8]int16)(unsafe.Add(b, o))
			low, high := int32(x[0]), int32(x[1])
			s0 += low*int32(y[0]) + high*int32(y[1])
			s1 += low*int32(y[2]) + high*int32(y[3])
			s2 += low*int32(y[4]) + high*int32(y[5])
			s3 += low*int32(y[6]) + high*int32(y[7])
		}
		store(sums, 16*r, vec{float32(s0), float32(s1), float32(s2), float32(s3)})
	}
}
