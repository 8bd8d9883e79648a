//go:build !(go1.27 && goexperiment.simd && wasm)

package simd

import "math"

// vec is four float32 lanes. It mirrors vec_simd.go, which documents each operation.
type vec struct{ a, b, c, d float32 }

func splat(x float32) vec { return vec{x, x, x, x} }

func three(a, b, c float32) vec { return vec{a, b, c, 0} }

// four is only for assembled functions, so vec_simd.go lacks it.
func four(a, b, c, d float32) vec { return vec{a, b, c, d} }

func total(v vec) float32 { return (v.a + v.b) + (v.c + v.d) }

func (v vec) Add(w vec) vec { return vec{v.a + w.a, v.b + w.b, v.c + w.c, v.d + w.d} }

func (v vec) Sub(w vec) vec { return vec{v.a - w.a, v.b - w.b, v.c - w.c, v.d - w.d} }

// Mul rounds each product outright, which forbids the compiler to fuse it with an addition.
func (v vec) Mul(w vec) vec {
	return vec{float32(v.a * w.a), float32(v.b * w.b), float32(v.c * w.c), float32(v.d * w.d)}
}

func (v vec) Div(w vec) vec { return vec{v.a / w.a, v.b / w.b, v.c / w.c, v.d / w.d} }

func (v vec) Sqrt() vec { return vec{sqrt(v.a), sqrt(v.b), sqrt(v.c), sqrt(v.d)} }

func (v vec) Abs() vec { return vec{abs(v.a), abs(v.b), abs(v.c), abs(v.d)} }

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

func ifLess(a, b, yes, no vec) vec {
	if a.a < b.a {
		no.a = yes.a
	}
	if a.b < b.b {
		no.b = yes.b
	}
	if a.c < b.c {
		no.c = yes.c
	}
	if a.d < b.d {
		no.d = yes.d
	}
	return no
}

func onlyIfLess(a, b, yes vec) vec { return ifLess(a, b, yes, vec{}) }

func lesser(a, b vec) vec { return ifLess(b, a, b, a) }

func greater(a, b vec) vec { return ifLess(a, b, b, a) }

func (v vec) bits() (a, b, c, d uint32) {
	return math.Float32bits(v.a), math.Float32bits(v.b), math.Float32bits(v.c), math.Float32bits(v.d)
}

func fromBits(a, b, c, d uint32) vec {
	return vec{math.Float32frombits(a), math.Float32frombits(b), math.Float32frombits(c), math.Float32frombits(d)}
}

func and(v, w vec) vec {
	a, b, c, d := v.bits()
	e, f, g, h := w.bits()
	return fromBits(a&e, b&f, c&g, d&h)
}

func or(v, w vec) vec {
	a, b, c, d := v.bits()
	e, f, g, h := w.bits()
	return fromBits(a|e, b|f, c|g, d|h)
}

func maxBits(v, w vec) vec {
	a, b, c, d := v.bits()
	e, f, g, h := w.bits()
	return fromBits(max(a, e), max(b, f), max(c, g), max(d, h))
}

func toExponent(v vec) vec {
	a, b, c, d := v.bits()
	return fromBits(a<<23, b<<23, c<<23, d<<23)
}

func fromExponent(v vec) vec {
	a, b, c, d := v.bits()
	return fromBits(a>>23, b>>23, c>>23, d>>23)
}

func bitsAbove(v, w vec) vec {
	a, b, c, d := v.bits()
	e, f, g, h := w.bits()
	return vec{float32(int32(a - e)), float32(int32(b - f)), float32(int32(c - g)), float32(int32(d - h))}
}

func pair(v, w vec) vec {
	a, b, c, d := v.bits()
	e, f, g, h := w.bits()
	return fromBits(a&0xffff|e<<16, b&0xffff|f<<16, c&0xffff|g<<16, d&0xffff|h<<16)
}
