package simd

import "unsafe"

// Number is a type whose slices Bytes and View convert.
type Number interface {
	float32 | float64 | int32 | int64
}

// Bytes returns the memory of x. Every platform that Hebb builds for is little-endian.
func Bytes[T Number](x []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(x))), len(x)*int(unsafe.Sizeof(x[0])))
}

// View returns the first n numbers held in b, which must be aligned for them.
func View[T Number](b []byte, n int) []T {
	var one T
	return unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(b[:n*int(unsafe.Sizeof(one)):len(b)]))), n)
}
