// Code generated from the functions in templates/ that are marked //simd:assemble. DO NOT EDIT.

//go:build go1.27 && goexperiment.simd && wasm

package simd

import "unsafe"

//go:noescape
func logRatios(table, masks unsafe.Pointer, stride, size int, share, floor float32)

//go:noescape
func softmax(dst, src unsafe.Pointer, stride, size int, a float32)

//go:noescape
func rowSquares(dst, m unsafe.Pointer, end, size int)

//go:noescape
func distancesToRows(dst, a, b, pick unsafe.Pointer, end, size int)

//go:noescape
func lowerToDistances(least, m, x unsafe.Pointer, size, end int)

//go:noescape
func squaredDistances(squares, dst, a, b, pick unsafe.Pointer, end, size int)

//go:noescape
func scatterGradients(dst, a, b, x, y, pickA, pickB unsafe.Pointer, end, size int)

//go:noescape
func gatherRows(dst, src, pick unsafe.Pointer, end, size int)

//go:noescape
func winners(correct, incorrect, least, table, groups, labels unsafe.Pointer, size, end int, infinity float32)

//go:noescape
func unpadStrips(dst, src unsafe.Pointer, size, dstStride, srcStride int, factor float32)

//go:noescape
func mulColumns(dst, src, factors unsafe.Pointer, end, size int)

//go:noescape
func standardizeRows(dst, src, origin, mean, scale, found unsafe.Pointer, rows, size, dstStride, srcStride int)

//go:noescape
func standardizeTiny(dst, src, origin, mean, scale, found, columns unsafe.Pointer, rows, cols, middle, srcStride int)

//go:noescape
func table2x4(dst, a, b, rowTerms, colTerms unsafe.Pointer, first, last, from, to, stride, depth, aStride int)

//go:noescape
func table1x4(dst, a, b, rowTerms, colTerms unsafe.Pointer, first, last, from, to, stride, depth, aStride int)

//go:noescape
func table4x1(dst, a, b, rowTerms, colTerms unsafe.Pointer, first, last, from, to, stride, depth, aStride int)

//go:noescape
func table1x1(dst, a, b, rowTerms, colTerms unsafe.Pointer, first, last, from, to, stride, depth, aStride int)

//go:noescape
func short2x4(dst, a, b unsafe.Pointer, first, last, from, to, stride, depth, aStride int)

//go:noescape
func short2x3(dst, a, b unsafe.Pointer, first, last, from, to, stride, depth, aStride int)

//go:noescape
func short4x2(dst, a, b unsafe.Pointer, first, last, from, to, stride, depth, aStride int)

//go:noescape
func short4x1(dst, a, b unsafe.Pointer, first, last, from, to, stride, depth, aStride int)

//go:noescape
func argMin(best, row, table unsafe.Pointer, stride, size int)

//go:noescape
func lowerTo(dst, table unsafe.Pointer, size, from, to, stride int)

//go:noescape
func transpose(dst, src unsafe.Pointer, rows, cols, srcStride, dstStride int, factor float32)

//go:noescape
func dots2x4(dst, a, b unsafe.Pointer, rows, cols, dstStride, size int)

//go:noescape
func dots2x2(dst, a, b unsafe.Pointer, rows, cols, dstStride, size int)

//go:noescape
func dots1x4(dst, a, b unsafe.Pointer, rows, cols, dstStride, size int)

//go:noescape
func dots1x2(dst, a, b unsafe.Pointer, rows, cols, dstStride, size int)

//go:noescape
func dots4x1(dst, a, b unsafe.Pointer, rows, cols, dstStride, size int)

//go:noescape
func dots1x1(dst, a, b unsafe.Pointer, rows, cols, dstStride, size int)

//go:noescape
func outer4x2(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int)

//go:noescape
func outer2x4(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int)

//go:noescape
func outer1x4(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int)

//go:noescape
func outer4x1(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int)

//go:noescape
func outer1x1(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int)

//go:noescape
func outer4x2T(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int)

//go:noescape
func outer2x4T(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int)

//go:noescape
func outer1x4T(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int)

//go:noescape
func outer4x1T(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int)

//go:noescape
func outer1x1T(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int)

//go:noescape
func blend2x4(dst, a, b unsafe.Pointer, size, stride, depth, down, along int)

//go:noescape
func blend1x4(dst, a, b unsafe.Pointer, size, stride, depth, down, along int)

//go:noescape
func blend2x1(dst, a, b unsafe.Pointer, size, stride, depth, down, along int)

//go:noescape
func blend1x1(dst, a, b unsafe.Pointer, size, stride, depth, down, along int)

//go:noescape
func tinyDots(dst, a, b unsafe.Pointer, end, size int)
