//go:build go1.27 && goexperiment.simd && wasm

package simd

import "unsafe"

// These are in pairs_gen.s, and pairs_plain.go says what they compute.

//go:noescape
func pairs4x2(sums, a, b unsafe.Pointer, size, step int)

//go:noescape
func pairs4x1(sums, a, b unsafe.Pointer, size, step int)

//go:noescape
func pairs4x2T(sums, a, b unsafe.Pointer, size, step int)

//go:noescape
func pairs4x1T(sums, a, b unsafe.Pointer, size, step int)
