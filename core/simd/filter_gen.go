// Code generated from templates/filter.tmpl. DO NOT EDIT.

package simd

import "unsafe"

// Taps is the length of the filters of PoolResponses, and Pools is the number of values that it gathers for each.
const Taps, Pools = 9, 6

// Broadcast sets the four lanes of element i of dst to (src[i·stride] − origin)·scale, for as many as dst holds.
func Broadcast(dst []float32, src []float64, stride int, origin, scale float64) {
	n := extent(dst) / 16
	pd, ps := at(dst, len(dst)), unsafe.Pointer(unsafe.SliceData(src[:(n-1)*stride+1]))
	i := 0
	for ; i <= n-4; i += 4 {
		pd := unsafe.Add(pd, 16*i)
		*(*vec)(unsafe.Add(pd, 0)) = splat(float32((*(*float64)(unsafe.Add(ps, 8*stride*(i+0))) - origin) * scale))
		*(*vec)(unsafe.Add(pd, 16)) = splat(float32((*(*float64)(unsafe.Add(ps, 8*stride*(i+1))) - origin) * scale))
		*(*vec)(unsafe.Add(pd, 32)) = splat(float32((*(*float64)(unsafe.Add(ps, 8*stride*(i+2))) - origin) * scale))
		*(*vec)(unsafe.Add(pd, 48)) = splat(float32((*(*float64)(unsafe.Add(ps, 8*stride*(i+3))) - origin) * scale))
	}
	for ; i <= n-1; i += 1 {
		pd := unsafe.Add(pd, 16*i)
		*(*vec)(unsafe.Add(pd, 0)) = splat(float32((*(*float64)(unsafe.Add(ps, 8*stride*(i+0))) - origin) * scale))
	}
}

// PoolResponses runs four filters along a signal that Broadcast has written. Filters holds each tap's four weights, and
// the taps lie dilation samples apart. It takes the first count responses r, and sets pools to four
// values each of: the maxima of 2r and −2r, the sums of the squares of their positive parts, and the sums of √|r|
// and of sgn(r)·√|r|.
func PoolResponses(pools, filters, signal []float32, dilation, count int) {
	pf, ps := at(filters, 4*Taps), at(signal, 4*(count+(Taps-1)*dilation))
	sign := load(unsafe.Pointer(&masks), 16)
	var high, low, above, below, roots, signedRoots vec
	gap := 16 * dilation
	i := 0
	for ; i <= count-4; i += 4 {
		{
			p0 := unsafe.Add(ps, 16*(i+0))
			p1 := unsafe.Add(p0, gap)
			p2 := unsafe.Add(p1, gap)
			p3 := unsafe.Add(p2, gap)
			p4 := unsafe.Add(p3, gap)
			p5 := unsafe.Add(p4, gap)
			p6 := unsafe.Add(p5, gap)
			p7 := unsafe.Add(p6, gap)
			p8 := unsafe.Add(p7, gap)
			first := (*(*vec)(unsafe.Add(p0, 0))).Mul((*(*vec)(unsafe.Add(pf, 0)))).Add((*(*vec)(unsafe.Add(p1, 0))).Mul((*(*vec)(unsafe.Add(pf, 16))))).Add((*(*vec)(unsafe.Add(p2, 0))).Mul((*(*vec)(unsafe.Add(pf, 32)))))
			second := (*(*vec)(unsafe.Add(p3, 0))).Mul((*(*vec)(unsafe.Add(pf, 48)))).Add((*(*vec)(unsafe.Add(p4, 0))).Mul((*(*vec)(unsafe.Add(pf, 64))))).Add((*(*vec)(unsafe.Add(p5, 0))).Mul((*(*vec)(unsafe.Add(pf, 80)))))
			third := (*(*vec)(unsafe.Add(p6, 0))).Mul((*(*vec)(unsafe.Add(pf, 96)))).Add((*(*vec)(unsafe.Add(p7, 0))).Mul((*(*vec)(unsafe.Add(pf, 112))))).Add((*(*vec)(unsafe.Add(p8, 0))).Mul((*(*vec)(unsafe.Add(pf, 128)))))
			r := first.Add(second).Add(third)
			size := r.Abs()
			positive := size.Add(r)
			negative := size.Sub(r)
			high = maxBits(high, positive)
			low = maxBits(low, negative)
			above = above.Add(positive.Mul(positive))
			below = below.Add(negative.Mul(negative))
			root := size.Sqrt()
			roots = roots.Add(root)
			signedRoots = signedRoots.Add(or(root, and(r, sign)))
		}
		{
			p0 := unsafe.Add(ps, 16*(i+1))
			p1 := unsafe.Add(p0, gap)
			p2 := unsafe.Add(p1, gap)
			p3 := unsafe.Add(p2, gap)
			p4 := unsafe.Add(p3, gap)
			p5 := unsafe.Add(p4, gap)
			p6 := unsafe.Add(p5, gap)
			p7 := unsafe.Add(p6, gap)
			p8 := unsafe.Add(p7, gap)
			first := (*(*vec)(unsafe.Add(p0, 0))).Mul((*(*vec)(unsafe.Add(pf, 0)))).Add((*(*vec)(unsafe.Add(p1, 0))).Mul((*(*vec)(unsafe.Add(pf, 16))))).Add((*(*vec)(unsafe.Add(p2, 0))).Mul((*(*vec)(unsafe.Add(pf, 32)))))
			second := (*(*vec)(unsafe.Add(p3, 0))).Mul((*(*vec)(unsafe.Add(pf, 48)))).Add((*(*vec)(unsafe.Add(p4, 0))).Mul((*(*vec)(unsafe.Add(pf, 64))))).Add((*(*vec)(unsafe.Add(p5, 0))).Mul((*(*vec)(unsafe.Add(pf, 80)))))
			third := (*(*vec)(unsafe.Add(p6, 0))).Mul((*(*vec)(unsafe.Add(pf, 96)))).Add((*(*vec)(unsafe.Add(p7, 0))).Mul((*(*vec)(unsafe.Add(pf, 112))))).Add((*(*vec)(unsafe.Add(p8, 0))).Mul((*(*vec)(unsafe.Add(pf, 128)))))
			r := first.Add(second).Add(third)
			size := r.Abs()
			positive := size.Add(r)
			negative := size.Sub(r)
			high = maxBits(high, positive)
			low = maxBits(low, negative)
			above = above.Add(positive.Mul(positive))
			below = below.Add(negative.Mul(negative))
			root := size.Sqrt()
			roots = roots.Add(root)
			signedRoots = signedRoots.Add(or(root, and(r, sign)))
		}
		{
			p0 := unsafe.Add(ps, 16*(i+2))
			p1 := unsafe.Add(p0, gap)
			p2 := unsafe.Add(p1, gap)
			p3 := unsafe.Add(p2, gap)
			p4 := unsafe.Add(p3, gap)
			p5 := unsafe.Add(p4, gap)
			p6 := unsafe.Add(p5, gap)
			p7 := unsafe.Add(p6, gap)
			p8 := unsafe.Add(p7, gap)
			first := (*(*vec)(unsafe.Add(p0, 0))).Mul((*(*vec)(unsafe.Add(pf, 0)))).Add((*(*vec)(unsafe.Add(p1, 0))).Mul((*(*vec)(unsafe.Add(pf, 16))))).Add((*(*vec)(unsafe.Add(p2, 0))).Mul((*(*vec)(unsafe.Add(pf, 32)))))
			second := (*(*vec)(unsafe.Add(p3, 0))).Mul((*(*vec)(unsafe.Add(pf, 48)))).Add((*(*vec)(unsafe.Add(p4, 0))).Mul((*(*vec)(unsafe.Add(pf, 64))))).Add((*(*vec)(unsafe.Add(p5, 0))).Mul((*(*vec)(unsafe.Add(pf, 80)))))
			third := (*(*vec)(unsafe.Add(p6, 0))).Mul((*(*vec)(unsafe.Add(pf, 96)))).Add((*(*vec)(unsafe.Add(p7, 0))).Mul((*(*vec)(unsafe.Add(pf, 112))))).Add((*(*vec)(unsafe.Add(p8, 0))).Mul((*(*vec)(unsafe.Add(pf, 128)))))
			r := first.Add(second).Add(third)
			size := r.Abs()
			positive := size.Add(r)
			negative := size.Sub(r)
			high = maxBits(high, positive)
			low = maxBits(low, negative)
			above = above.Add(positive.Mul(positive))
			below = below.Add(negative.Mul(negative))
			root := size.Sqrt()
			roots = roots.Add(root)
			signedRoots = signedRoots.Add(or(root, and(r, sign)))
		}
		{
			p0 := unsafe.Add(ps, 16*(i+3))
			p1 := unsafe.Add(p0, gap)
			p2 := unsafe.Add(p1, gap)
			p3 := unsafe.Add(p2, gap)
			p4 := unsafe.Add(p3, gap)
			p5 := unsafe.Add(p4, gap)
			p6 := unsafe.Add(p5, gap)
			p7 := unsafe.Add(p6, gap)
			p8 := unsafe.Add(p7, gap)
			first := (*(*vec)(unsafe.Add(p0, 0))).Mul((*(*vec)(unsafe.Add(pf, 0)))).Add((*(*vec)(unsafe.Add(p1, 0))).Mul((*(*vec)(unsafe.Add(pf, 16))))).Add((*(*vec)(unsafe.Add(p2, 0))).Mul((*(*vec)(unsafe.Add(pf, 32)))))
			second := (*(*vec)(unsafe.Add(p3, 0))).Mul((*(*vec)(unsafe.Add(pf, 48)))).Add((*(*vec)(unsafe.Add(p4, 0))).Mul((*(*vec)(unsafe.Add(pf, 64))))).Add((*(*vec)(unsafe.Add(p5, 0))).Mul((*(*vec)(unsafe.Add(pf, 80)))))
			third := (*(*vec)(unsafe.Add(p6, 0))).Mul((*(*vec)(unsafe.Add(pf, 96)))).Add((*(*vec)(unsafe.Add(p7, 0))).Mul((*(*vec)(unsafe.Add(pf, 112))))).Add((*(*vec)(unsafe.Add(p8, 0))).Mul((*(*vec)(unsafe.Add(pf, 128)))))
			r := first.Add(second).Add(third)
			size := r.Abs()
			positive := size.Add(r)
			negative := size.Sub(r)
			high = maxBits(high, positive)
			low = maxBits(low, negative)
			above = above.Add(positive.Mul(positive))
			below = below.Add(negative.Mul(negative))
			root := size.Sqrt()
			roots = roots.Add(root)
			signedRoots = signedRoots.Add(or(root, and(r, sign)))
		}
	}
	for ; i <= count-1; i += 1 {
		{
			p0 := unsafe.Add(ps, 16*(i+0))
			p1 := unsafe.Add(p0, gap)
			p2 := unsafe.Add(p1, gap)
			p3 := unsafe.Add(p2, gap)
			p4 := unsafe.Add(p3, gap)
			p5 := unsafe.Add(p4, gap)
			p6 := unsafe.Add(p5, gap)
			p7 := unsafe.Add(p6, gap)
			p8 := unsafe.Add(p7, gap)
			first := (*(*vec)(unsafe.Add(p0, 0))).Mul((*(*vec)(unsafe.Add(pf, 0)))).Add((*(*vec)(unsafe.Add(p1, 0))).Mul((*(*vec)(unsafe.Add(pf, 16))))).Add((*(*vec)(unsafe.Add(p2, 0))).Mul((*(*vec)(unsafe.Add(pf, 32)))))
			second := (*(*vec)(unsafe.Add(p3, 0))).Mul((*(*vec)(unsafe.Add(pf, 48)))).Add((*(*vec)(unsafe.Add(p4, 0))).Mul((*(*vec)(unsafe.Add(pf, 64))))).Add((*(*vec)(unsafe.Add(p5, 0))).Mul((*(*vec)(unsafe.Add(pf, 80)))))
			third := (*(*vec)(unsafe.Add(p6, 0))).Mul((*(*vec)(unsafe.Add(pf, 96)))).Add((*(*vec)(unsafe.Add(p7, 0))).Mul((*(*vec)(unsafe.Add(pf, 112))))).Add((*(*vec)(unsafe.Add(p8, 0))).Mul((*(*vec)(unsafe.Add(pf, 128)))))
			r := first.Add(second).Add(third)
			size := r.Abs()
			positive := size.Add(r)
			negative := size.Sub(r)
			high = maxBits(high, positive)
			low = maxBits(low, negative)
			above = above.Add(positive.Mul(positive))
			below = below.Add(negative.Mul(negative))
			root := size.Sqrt()
			roots = roots.Add(root)
			signedRoots = signedRoots.Add(or(root, and(r, sign)))
		}
	}
	pd := at(pools, 4*Pools)
	*(*vec)(unsafe.Add(pd, 0)) = high
	*(*vec)(unsafe.Add(pd, 16)) = low
	*(*vec)(unsafe.Add(pd, 32)) = above
	*(*vec)(unsafe.Add(pd, 48)) = below
	*(*vec)(unsafe.Add(pd, 64)) = roots
	*(*vec)(unsafe.Add(pd, 80)) = signedRoots
}

// FinishPools turns the results of PoolResponses, whose sums it multiplies by weight, into values that all grow
// with the root of the signal: the roots of the maxima, the fourth roots of the squares, and the sums of the roots
// of the positive and of the negative responses, doubled.
func FinishPools(pools []float32, weight float32) {
	p, w := at(pools, 4*Pools), splat(weight)
	*(*vec)(unsafe.Add(p, 0)) = (*(*vec)(unsafe.Add(p, 0))).Sqrt()
	*(*vec)(unsafe.Add(p, 16)) = (*(*vec)(unsafe.Add(p, 16))).Sqrt()
	*(*vec)(unsafe.Add(p, 32)) = (*(*vec)(unsafe.Add(p, 32))).Mul(w).Sqrt().Sqrt()
	*(*vec)(unsafe.Add(p, 48)) = (*(*vec)(unsafe.Add(p, 48))).Mul(w).Sqrt().Sqrt()
	roots := (*(*vec)(unsafe.Add(p, 64))).Mul(w)
	signedRoots := (*(*vec)(unsafe.Add(p, 80))).Mul(w)
	*(*vec)(unsafe.Add(p, 64)) = roots.Add(signedRoots)
	*(*vec)(unsafe.Add(p, 80)) = roots.Sub(signedRoots)
}
