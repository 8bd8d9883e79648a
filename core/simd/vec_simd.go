//go:build go1.27 && goexperiment.simd && wasm

package simd

import "simd/archsimd"

// vec is four float32 lanes.
type vec = archsimd.Float32x4

func splat(x float32) vec { return archsimd.BroadcastFloat32x4(x) }

// three fills the first three lanes and leaves the last zero.
func three(a, b, c float32) vec { return splat(0).SetElem(0, a).SetElem(1, b).SetElem(2, c) }

func total(v vec) float32 { return (v.GetElem(0) + v.GetElem(1)) + (v.GetElem(2) + v.GetElem(3)) }

// ifLess picks, lane by lane, yes where a < b and no elsewhere.
func ifLess(a, b, yes, no vec) vec { return yes.IfElse(a.Less(b), no) }

// onlyIfLess is ifLess with 0 for no.
func onlyIfLess(a, b, yes vec) vec { return yes.Masked(a.Less(b)) }

// lesser is the minimum of the lanes, and a where they do not compare. In an assembled function it is one instruction.
func lesser(a, b vec) vec { return b.IfElse(b.Less(a), a) }

// greater is likewise the maximum.
func greater(a, b vec) vec { return b.IfElse(a.Less(b), a) }

// The rest treat the lanes as bits.

func and(a, b vec) vec { return a.ToBits().And(b.ToBits()).BitsToFloat32() }

func or(a, b vec) vec { return a.ToBits().Or(b.ToBits()).BitsToFloat32() }

// maxBits is the maximum of lanes whose sign is clear. NaN is above infinity.
func maxBits(a, b vec) vec {
	return a.ToBits().BitsToInt32().Max(b.ToBits().BitsToInt32()).ToBits().BitsToFloat32()
}

func toExponent(v vec) vec { return v.ToBits().ShiftAllLeft(23).BitsToFloat32() }

func fromExponent(v vec) vec { return v.ToBits().ShiftAllRight(23).BitsToFloat32() }

// bitsAbove is the bits of a less those of b, as a number.
func bitsAbove(a, b vec) vec {
	return a.ToBits().BitsToInt32().Sub(b.ToBits().BitsToInt32()).ConvertToFloat32()
}

// pair puts the low halves of a's lanes below those of b's.
func pair(a, b vec) vec {
	return a.ToBits().And(archsimd.BroadcastUint32x4(0xffff)).Or(b.ToBits().ShiftAllLeft(16)).BitsToFloat32()
}
