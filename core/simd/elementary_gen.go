// Code generated from templates/elementary.tmpl. DO NOT EDIT.

package simd

import "unsafe"

// masks select the mantissa and the sign of each lane.
var masks = [2][4]uint32{{1<<23 - 1, 1<<23 - 1, 1<<23 - 1, 1<<23 - 1}, {1 << 31, 1 << 31, 1 << 31, 1 << 31}}

// Exp sets dstᵢ = exp(a·xᵢ + b), which turns the padding into exp(b). The result is 0 below
// about 1e-38, and stops growing at 1.6e38.
func Exp(dst []float32, a float32, src []float32, b float32) {
	size, pd, ps, va, vb := extent(dst), at(dst, len(dst)), at(src, len(dst)), splat(a), splat(b)
	{
		o := 0
		for ; o <= size-32; o += 32 {
			pd := unsafe.Add(pd, o)
			ps := unsafe.Add(ps, o)
			{
				x := (*(*vec)(unsafe.Add(ps, 0))).Mul(va).Add(vb)
				x = lesser(greater(x, splat(-88)), splat(88))
				n := x.Mul(splat(1.442695041)).Add(splat(0x1.8p23 + 127))
				k := n.Sub(splat(0x1.8p23 + 127))
				r := x.Sub(k.Mul(splat(0.693359375))).Add(k.Mul(splat(2.12194440e-4)))
				x = r.Mul(splat(1.0 / 720)).Add(splat(1.0 / 120)).Mul(r).Add(splat(1.0 / 24)).Mul(r).Add(splat(1.0 / 6))
				x = x.Mul(r).Add(splat(0.5)).Mul(r).Add(splat(1)).Mul(r).Add(splat(1)).Mul(toExponent(n))
				*(*vec)(unsafe.Add(pd, 0)) = x
			}
			{
				x := (*(*vec)(unsafe.Add(ps, 16))).Mul(va).Add(vb)
				x = lesser(greater(x, splat(-88)), splat(88))
				n := x.Mul(splat(1.442695041)).Add(splat(0x1.8p23 + 127))
				k := n.Sub(splat(0x1.8p23 + 127))
				r := x.Sub(k.Mul(splat(0.693359375))).Add(k.Mul(splat(2.12194440e-4)))
				x = r.Mul(splat(1.0 / 720)).Add(splat(1.0 / 120)).Mul(r).Add(splat(1.0 / 24)).Mul(r).Add(splat(1.0 / 6))
				x = x.Mul(r).Add(splat(0.5)).Mul(r).Add(splat(1)).Mul(r).Add(splat(1)).Mul(toExponent(n))
				*(*vec)(unsafe.Add(pd, 16)) = x
			}
		}
		for ; o <= size-16; o += 16 {
			pd := unsafe.Add(pd, o)
			ps := unsafe.Add(ps, o)
			x := (*(*vec)(unsafe.Add(ps, 0))).Mul(va).Add(vb)
			x = lesser(greater(x, splat(-88)), splat(88))
			n := x.Mul(splat(1.442695041)).Add(splat(0x1.8p23 + 127))
			k := n.Sub(splat(0x1.8p23 + 127))
			r := x.Sub(k.Mul(splat(0.693359375))).Add(k.Mul(splat(2.12194440e-4)))
			x = r.Mul(splat(1.0 / 720)).Add(splat(1.0 / 120)).Mul(r).Add(splat(1.0 / 24)).Mul(r).Add(splat(1.0 / 6))
			x = x.Mul(r).Add(splat(0.5)).Mul(r).Add(splat(1)).Mul(r).Add(splat(1)).Mul(toExponent(n))
			*(*vec)(unsafe.Add(pd, 0)) = x
		}
	}
}

// Log sets dstᵢ = ln|xᵢ + b|. The logarithm of 0 comes out as about −88.
func Log(dst, src []float32, b float32) {
	size, pd, ps, vb := extent(dst), at(dst, len(dst)), at(src, len(dst)), splat(b)
	mantissa := load(unsafe.Pointer(&masks), 0)
	{
		o := 0
		for ; o <= size-32; o += 32 {
			pd := unsafe.Add(pd, o)
			ps := unsafe.Add(ps, o)
			{
				x := (*(*vec)(unsafe.Add(ps, 0))).Add(vb).Abs()
				m := or(and(x, mantissa), splat(0.5))
				e := or(fromExponent(x), splat(0x1p23)).Sub(splat(0x1p23 + 126)).Sub(onlyIfLess(m, splat(1.414213562/2), splat(1)))
				m = m.Add(onlyIfLess(m, splat(1.414213562/2), m))
				t := m.Sub(splat(1)).Div(m.Add(splat(1)))
				q := t.Mul(t)
				x = q.Mul(splat(2.0 / 9)).Add(splat(2.0 / 7)).Mul(q).Add(splat(2.0 / 5)).Mul(q).Add(splat(2.0 / 3))
				x = x.Mul(q).Add(splat(2)).Mul(t).Add(e.Mul(splat(0.6931471806)))
				*(*vec)(unsafe.Add(pd, 0)) = x
			}
			{
				x := (*(*vec)(unsafe.Add(ps, 16))).Add(vb).Abs()
				m := or(and(x, mantissa), splat(0.5))
				e := or(fromExponent(x), splat(0x1p23)).Sub(splat(0x1p23 + 126)).Sub(onlyIfLess(m, splat(1.414213562/2), splat(1)))
				m = m.Add(onlyIfLess(m, splat(1.414213562/2), m))
				t := m.Sub(splat(1)).Div(m.Add(splat(1)))
				q := t.Mul(t)
				x = q.Mul(splat(2.0 / 9)).Add(splat(2.0 / 7)).Mul(q).Add(splat(2.0 / 5)).Mul(q).Add(splat(2.0 / 3))
				x = x.Mul(q).Add(splat(2)).Mul(t).Add(e.Mul(splat(0.6931471806)))
				*(*vec)(unsafe.Add(pd, 16)) = x
			}
		}
		for ; o <= size-16; o += 16 {
			pd := unsafe.Add(pd, o)
			ps := unsafe.Add(ps, o)
			x := (*(*vec)(unsafe.Add(ps, 0))).Add(vb).Abs()
			m := or(and(x, mantissa), splat(0.5))
			e := or(fromExponent(x), splat(0x1p23)).Sub(splat(0x1p23 + 126)).Sub(onlyIfLess(m, splat(1.414213562/2), splat(1)))
			m = m.Add(onlyIfLess(m, splat(1.414213562/2), m))
			t := m.Sub(splat(1)).Div(m.Add(splat(1)))
			q := t.Mul(t)
			x = q.Mul(splat(2.0 / 9)).Add(splat(2.0 / 7)).Mul(q).Add(splat(2.0 / 5)).Mul(q).Add(splat(2.0 / 3))
			x = x.Mul(q).Add(splat(2)).Mul(t).Add(e.Mul(splat(0.6931471806)))
			*(*vec)(unsafe.Add(pd, 0)) = x
		}
	}
}

// LogRatios replaces each entry d of m by ln((d + f)/(d₁ + f)), where d₁ ≤ d₂ are the two least entries of its
// column and f = share·min(d₂, 1e30) + floor. A negative entry counts as 0, and a ratio stops growing at 3e38.
func LogRatios(m *Matrix, share, floor float32) {
	logRatios(m.base(), unsafe.Pointer(&masks), 4*m.Stride, 4*m.Stride*m.Rows, share, floor)
}

// Softmax sets each column of dst to exp(a·x) for that column x of src, divided by its sum. The greatest a·x
// of a column must be near 0.
func Softmax(dst *Matrix, a float32, src *Matrix) {
	softmax(dst.Resize(src.Rows, src.Cols).base(), src.base(), 4*src.Stride, 4*src.Stride*src.Rows, a)
}

// Cauchy sets dstᵢ = 1/(1 + |xᵢ|), which turns the padding into 1.
func Cauchy(dst, src []float32) {
	size, pd, ps, one := extent(dst), at(dst, len(dst)), at(src, len(dst)), splat(1)
	{
		o := 0
		for ; o <= size-64; o += 64 {
			pd := unsafe.Add(pd, o)
			ps := unsafe.Add(ps, o)
			*(*vec)(unsafe.Add(pd, 0)) = one.Div(one.Add((*(*vec)(unsafe.Add(ps, 0))).Abs()))
			*(*vec)(unsafe.Add(pd, 16)) = one.Div(one.Add((*(*vec)(unsafe.Add(ps, 16))).Abs()))
			*(*vec)(unsafe.Add(pd, 32)) = one.Div(one.Add((*(*vec)(unsafe.Add(ps, 32))).Abs()))
			*(*vec)(unsafe.Add(pd, 48)) = one.Div(one.Add((*(*vec)(unsafe.Add(ps, 48))).Abs()))
		}
		for ; o <= size-16; o += 16 {
			pd := unsafe.Add(pd, o)
			ps := unsafe.Add(ps, o)
			*(*vec)(unsafe.Add(pd, 0)) = one.Div(one.Add((*(*vec)(unsafe.Add(ps, 0))).Abs()))
		}
	}
}

// signedPow is SignedPow for any exponent.
func signedPow(dst, src []float32, p float32) {
	size, pd, ps, vp := extent(dst), at(dst, len(dst)), at(src, len(dst)), splat(p)
	mantissa, sign := load(unsafe.Pointer(&masks), 0), load(unsafe.Pointer(&masks), 16)
	{
		o := 0
		for ; o <= size-32; o += 32 {
			pd := unsafe.Add(pd, o)
			ps := unsafe.Add(ps, o)
			{
				v := (*(*vec)(unsafe.Add(ps, 0)))
				x := v.Abs()
				m := or(and(x, mantissa), splat(0.5))
				e := or(fromExponent(x), splat(0x1p23)).Sub(splat(0x1p23 + 126)).Sub(onlyIfLess(m, splat(1.414213562/2), splat(1)))
				m = m.Add(onlyIfLess(m, splat(1.414213562/2), m))
				t := m.Sub(splat(1)).Div(m.Add(splat(1)))
				q := t.Mul(t)
				x = q.Mul(splat(2.0 / 9)).Add(splat(2.0 / 7)).Mul(q).Add(splat(2.0 / 5)).Mul(q).Add(splat(2.0 / 3))
				x = x.Mul(q).Add(splat(2)).Mul(t).Add(e.Mul(splat(0.6931471806)))
				x = x.Mul(vp)
				x = lesser(greater(x, splat(-88)), splat(88))
				n := x.Mul(splat(1.442695041)).Add(splat(0x1.8p23 + 127))
				k := n.Sub(splat(0x1.8p23 + 127))
				r := x.Sub(k.Mul(splat(0.693359375))).Add(k.Mul(splat(2.12194440e-4)))
				x = r.Mul(splat(1.0 / 720)).Add(splat(1.0 / 120)).Mul(r).Add(splat(1.0 / 24)).Mul(r).Add(splat(1.0 / 6))
				x = x.Mul(r).Add(splat(0.5)).Mul(r).Add(splat(1)).Mul(r).Add(splat(1)).Mul(toExponent(n))
				*(*vec)(unsafe.Add(pd, 0)) = ifLess(splat(0), v.Abs(), or(x, and(v, sign)), splat(0))
			}
			{
				v := (*(*vec)(unsafe.Add(ps, 16)))
				x := v.Abs()
				m := or(and(x, mantissa), splat(0.5))
				e := or(fromExponent(x), splat(0x1p23)).Sub(splat(0x1p23 + 126)).Sub(onlyIfLess(m, splat(1.414213562/2), splat(1)))
				m = m.Add(onlyIfLess(m, splat(1.414213562/2), m))
				t := m.Sub(splat(1)).Div(m.Add(splat(1)))
				q := t.Mul(t)
				x = q.Mul(splat(2.0 / 9)).Add(splat(2.0 / 7)).Mul(q).Add(splat(2.0 / 5)).Mul(q).Add(splat(2.0 / 3))
				x = x.Mul(q).Add(splat(2)).Mul(t).Add(e.Mul(splat(0.6931471806)))
				x = x.Mul(vp)
				x = lesser(greater(x, splat(-88)), splat(88))
				n := x.Mul(splat(1.442695041)).Add(splat(0x1.8p23 + 127))
				k := n.Sub(splat(0x1.8p23 + 127))
				r := x.Sub(k.Mul(splat(0.693359375))).Add(k.Mul(splat(2.12194440e-4)))
				x = r.Mul(splat(1.0 / 720)).Add(splat(1.0 / 120)).Mul(r).Add(splat(1.0 / 24)).Mul(r).Add(splat(1.0 / 6))
				x = x.Mul(r).Add(splat(0.5)).Mul(r).Add(splat(1)).Mul(r).Add(splat(1)).Mul(toExponent(n))
				*(*vec)(unsafe.Add(pd, 16)) = ifLess(splat(0), v.Abs(), or(x, and(v, sign)), splat(0))
			}
		}
		for ; o <= size-16; o += 16 {
			pd := unsafe.Add(pd, o)
			ps := unsafe.Add(ps, o)
			v := (*(*vec)(unsafe.Add(ps, 0)))
			x := v.Abs()
			m := or(and(x, mantissa), splat(0.5))
			e := or(fromExponent(x), splat(0x1p23)).Sub(splat(0x1p23 + 126)).Sub(onlyIfLess(m, splat(1.414213562/2), splat(1)))
			m = m.Add(onlyIfLess(m, splat(1.414213562/2), m))
			t := m.Sub(splat(1)).Div(m.Add(splat(1)))
			q := t.Mul(t)
			x = q.Mul(splat(2.0 / 9)).Add(splat(2.0 / 7)).Mul(q).Add(splat(2.0 / 5)).Mul(q).Add(splat(2.0 / 3))
			x = x.Mul(q).Add(splat(2)).Mul(t).Add(e.Mul(splat(0.6931471806)))
			x = x.Mul(vp)
			x = lesser(greater(x, splat(-88)), splat(88))
			n := x.Mul(splat(1.442695041)).Add(splat(0x1.8p23 + 127))
			k := n.Sub(splat(0x1.8p23 + 127))
			r := x.Sub(k.Mul(splat(0.693359375))).Add(k.Mul(splat(2.12194440e-4)))
			x = r.Mul(splat(1.0 / 720)).Add(splat(1.0 / 120)).Mul(r).Add(splat(1.0 / 24)).Mul(r).Add(splat(1.0 / 6))
			x = x.Mul(r).Add(splat(0.5)).Mul(r).Add(splat(1)).Mul(r).Add(splat(1)).Mul(toExponent(n))
			*(*vec)(unsafe.Add(pd, 0)) = ifLess(splat(0), v.Abs(), or(x, and(v, sign)), splat(0))
		}
	}
}

// SignedPow sets dstᵢ = sgn(xᵢ)·|xᵢ|ᵖ, and 0 where xᵢ is 0.
func SignedPow(dst, src []float32, p float32) {
	size, pd, ps := extent(dst), at(dst, len(dst)), at(src, len(dst))
	sign := load(unsafe.Pointer(&masks), 16)
	switch p {
	case 0:
		{
			o := 0
			for ; o <= size-64; o += 64 {
				pd := unsafe.Add(pd, o)
				ps := unsafe.Add(ps, o)
				{
					x := (*(*vec)(unsafe.Add(ps, 0)))
					*(*vec)(unsafe.Add(pd, 0)) = ifLess(splat(0), x.Abs(), or(splat(1), and(x, sign)), splat(0))
				}
				{
					x := (*(*vec)(unsafe.Add(ps, 16)))
					*(*vec)(unsafe.Add(pd, 16)) = ifLess(splat(0), x.Abs(), or(splat(1), and(x, sign)), splat(0))
				}
				{
					x := (*(*vec)(unsafe.Add(ps, 32)))
					*(*vec)(unsafe.Add(pd, 32)) = ifLess(splat(0), x.Abs(), or(splat(1), and(x, sign)), splat(0))
				}
				{
					x := (*(*vec)(unsafe.Add(ps, 48)))
					*(*vec)(unsafe.Add(pd, 48)) = ifLess(splat(0), x.Abs(), or(splat(1), and(x, sign)), splat(0))
				}
			}
			for ; o <= size-16; o += 16 {
				pd := unsafe.Add(pd, o)
				ps := unsafe.Add(ps, o)
				x := (*(*vec)(unsafe.Add(ps, 0)))
				*(*vec)(unsafe.Add(pd, 0)) = ifLess(splat(0), x.Abs(), or(splat(1), and(x, sign)), splat(0))
			}
		}
	case 0.25:
		{
			o := 0
			for ; o <= size-32; o += 32 {
				pd := unsafe.Add(pd, o)
				ps := unsafe.Add(ps, o)
				{
					x := (*(*vec)(unsafe.Add(ps, 0)))
					*(*vec)(unsafe.Add(pd, 0)) = or(x.Abs().Sqrt().Sqrt(), and(x, sign))
				}
				{
					x := (*(*vec)(unsafe.Add(ps, 16)))
					*(*vec)(unsafe.Add(pd, 16)) = or(x.Abs().Sqrt().Sqrt(), and(x, sign))
				}
			}
			for ; o <= size-16; o += 16 {
				pd := unsafe.Add(pd, o)
				ps := unsafe.Add(ps, o)
				x := (*(*vec)(unsafe.Add(ps, 0)))
				*(*vec)(unsafe.Add(pd, 0)) = or(x.Abs().Sqrt().Sqrt(), and(x, sign))
			}
		}
	case 0.5:
		{
			o := 0
			for ; o <= size-64; o += 64 {
				pd := unsafe.Add(pd, o)
				ps := unsafe.Add(ps, o)
				{
					x := (*(*vec)(unsafe.Add(ps, 0)))
					*(*vec)(unsafe.Add(pd, 0)) = or(x.Abs().Sqrt(), and(x, sign))
				}
				{
					x := (*(*vec)(unsafe.Add(ps, 16)))
					*(*vec)(unsafe.Add(pd, 16)) = or(x.Abs().Sqrt(), and(x, sign))
				}
				{
					x := (*(*vec)(unsafe.Add(ps, 32)))
					*(*vec)(unsafe.Add(pd, 32)) = or(x.Abs().Sqrt(), and(x, sign))
				}
				{
					x := (*(*vec)(unsafe.Add(ps, 48)))
					*(*vec)(unsafe.Add(pd, 48)) = or(x.Abs().Sqrt(), and(x, sign))
				}
			}
			for ; o <= size-16; o += 16 {
				pd := unsafe.Add(pd, o)
				ps := unsafe.Add(ps, o)
				x := (*(*vec)(unsafe.Add(ps, 0)))
				*(*vec)(unsafe.Add(pd, 0)) = or(x.Abs().Sqrt(), and(x, sign))
			}
		}
	case 0.75:
		{
			o := 0
			for ; o <= size-32; o += 32 {
				pd := unsafe.Add(pd, o)
				ps := unsafe.Add(ps, o)
				{
					x := (*(*vec)(unsafe.Add(ps, 0)))
					root := x.Abs().Sqrt()
					*(*vec)(unsafe.Add(pd, 0)) = or(root.Mul(root.Sqrt()), and(x, sign))
				}
				{
					x := (*(*vec)(unsafe.Add(ps, 16)))
					root := x.Abs().Sqrt()
					*(*vec)(unsafe.Add(pd, 16)) = or(root.Mul(root.Sqrt()), and(x, sign))
				}
			}
			for ; o <= size-16; o += 16 {
				pd := unsafe.Add(pd, o)
				ps := unsafe.Add(ps, o)
				x := (*(*vec)(unsafe.Add(ps, 0)))
				root := x.Abs().Sqrt()
				*(*vec)(unsafe.Add(pd, 0)) = or(root.Mul(root.Sqrt()), and(x, sign))
			}
		}
	case 1:
		copy(dst, src)
	case 1.5:
		{
			o := 0
			for ; o <= size-64; o += 64 {
				pd := unsafe.Add(pd, o)
				ps := unsafe.Add(ps, o)
				{
					x := (*(*vec)(unsafe.Add(ps, 0)))
					*(*vec)(unsafe.Add(pd, 0)) = x.Mul(x.Abs().Sqrt())
				}
				{
					x := (*(*vec)(unsafe.Add(ps, 16)))
					*(*vec)(unsafe.Add(pd, 16)) = x.Mul(x.Abs().Sqrt())
				}
				{
					x := (*(*vec)(unsafe.Add(ps, 32)))
					*(*vec)(unsafe.Add(pd, 32)) = x.Mul(x.Abs().Sqrt())
				}
				{
					x := (*(*vec)(unsafe.Add(ps, 48)))
					*(*vec)(unsafe.Add(pd, 48)) = x.Mul(x.Abs().Sqrt())
				}
			}
			for ; o <= size-16; o += 16 {
				pd := unsafe.Add(pd, o)
				ps := unsafe.Add(ps, o)
				x := (*(*vec)(unsafe.Add(ps, 0)))
				*(*vec)(unsafe.Add(pd, 0)) = x.Mul(x.Abs().Sqrt())
			}
		}
	case 2:
		{
			o := 0
			for ; o <= size-64; o += 64 {
				pd := unsafe.Add(pd, o)
				ps := unsafe.Add(ps, o)
				{
					x := (*(*vec)(unsafe.Add(ps, 0)))
					*(*vec)(unsafe.Add(pd, 0)) = x.Mul(x.Abs())
				}
				{
					x := (*(*vec)(unsafe.Add(ps, 16)))
					*(*vec)(unsafe.Add(pd, 16)) = x.Mul(x.Abs())
				}
				{
					x := (*(*vec)(unsafe.Add(ps, 32)))
					*(*vec)(unsafe.Add(pd, 32)) = x.Mul(x.Abs())
				}
				{
					x := (*(*vec)(unsafe.Add(ps, 48)))
					*(*vec)(unsafe.Add(pd, 48)) = x.Mul(x.Abs())
				}
			}
			for ; o <= size-16; o += 16 {
				pd := unsafe.Add(pd, o)
				ps := unsafe.Add(ps, o)
				x := (*(*vec)(unsafe.Add(ps, 0)))
				*(*vec)(unsafe.Add(pd, 0)) = x.Mul(x.Abs())
			}
		}
	case 3:
		{
			o := 0
			for ; o <= size-64; o += 64 {
				pd := unsafe.Add(pd, o)
				ps := unsafe.Add(ps, o)
				{
					x := (*(*vec)(unsafe.Add(ps, 0)))
					*(*vec)(unsafe.Add(pd, 0)) = x.Mul(x).Mul(x)
				}
				{
					x := (*(*vec)(unsafe.Add(ps, 16)))
					*(*vec)(unsafe.Add(pd, 16)) = x.Mul(x).Mul(x)
				}
				{
					x := (*(*vec)(unsafe.Add(ps, 32)))
					*(*vec)(unsafe.Add(pd, 32)) = x.Mul(x).Mul(x)
				}
				{
					x := (*(*vec)(unsafe.Add(ps, 48)))
					*(*vec)(unsafe.Add(pd, 48)) = x.Mul(x).Mul(x)
				}
			}
			for ; o <= size-16; o += 16 {
				pd := unsafe.Add(pd, o)
				ps := unsafe.Add(ps, o)
				x := (*(*vec)(unsafe.Add(ps, 0)))
				*(*vec)(unsafe.Add(pd, 0)) = x.Mul(x).Mul(x)
			}
		}
	default:
		signedPow(dst, src, p)
	}
}

// Tanh sets dstᵢ = tanh(a·xᵢ). It is a ratio of polynomials, from Lambert's continued fraction at
// half the argument, followed by the doubling formula.
func Tanh(dst []float32, a float32, src []float32) {
	size, pd, ps, half := extent(dst), at(dst, len(dst)), at(src, len(dst)), splat(a/2)
	{
		o := 0
		for ; o <= size-64; o += 64 {
			pd := unsafe.Add(pd, o)
			ps := unsafe.Add(ps, o)
			{
				x := (*(*vec)(unsafe.Add(ps, 0))).Mul(half)
				x = ifLess(x, splat(-4.5), splat(-4.5), ifLess(splat(4.5), x, splat(4.5), x))
				q := x.Mul(x)
				n := q.Mul(splat(1.0 / 135135)).Add(splat(378.0 / 135135)).Mul(q).Add(splat(17325.0 / 135135)).Mul(q).Add(splat(1)).Mul(x)
				d := q.Mul(splat(28.0 / 135135)).Add(splat(3150.0 / 135135)).Mul(q).Add(splat(62370.0 / 135135)).Mul(q).Add(splat(1))
				nd := n.Mul(d)
				*(*vec)(unsafe.Add(pd, 0)) = nd.Add(nd).Div(n.Mul(n).Add(d.Mul(d)))
			}
			{
				x := (*(*vec)(unsafe.Add(ps, 16))).Mul(half)
				x = ifLess(x, splat(-4.5), splat(-4.5), ifLess(splat(4.5), x, splat(4.5), x))
				q := x.Mul(x)
				n := q.Mul(splat(1.0 / 135135)).Add(splat(378.0 / 135135)).Mul(q).Add(splat(17325.0 / 135135)).Mul(q).Add(splat(1)).Mul(x)
				d := q.Mul(splat(28.0 / 135135)).Add(splat(3150.0 / 135135)).Mul(q).Add(splat(62370.0 / 135135)).Mul(q).Add(splat(1))
				nd := n.Mul(d)
				*(*vec)(unsafe.Add(pd, 16)) = nd.Add(nd).Div(n.Mul(n).Add(d.Mul(d)))
			}
			{
				x := (*(*vec)(unsafe.Add(ps, 32))).Mul(half)
				x = ifLess(x, splat(-4.5), splat(-4.5), ifLess(splat(4.5), x, splat(4.5), x))
				q := x.Mul(x)
				n := q.Mul(splat(1.0 / 135135)).Add(splat(378.0 / 135135)).Mul(q).Add(splat(17325.0 / 135135)).Mul(q).Add(splat(1)).Mul(x)
				d := q.Mul(splat(28.0 / 135135)).Add(splat(3150.0 / 135135)).Mul(q).Add(splat(62370.0 / 135135)).Mul(q).Add(splat(1))
				nd := n.Mul(d)
				*(*vec)(unsafe.Add(pd, 32)) = nd.Add(nd).Div(n.Mul(n).Add(d.Mul(d)))
			}
			{
				x := (*(*vec)(unsafe.Add(ps, 48))).Mul(half)
				x = ifLess(x, splat(-4.5), splat(-4.5), ifLess(splat(4.5), x, splat(4.5), x))
				q := x.Mul(x)
				n := q.Mul(splat(1.0 / 135135)).Add(splat(378.0 / 135135)).Mul(q).Add(splat(17325.0 / 135135)).Mul(q).Add(splat(1)).Mul(x)
				d := q.Mul(splat(28.0 / 135135)).Add(splat(3150.0 / 135135)).Mul(q).Add(splat(62370.0 / 135135)).Mul(q).Add(splat(1))
				nd := n.Mul(d)
				*(*vec)(unsafe.Add(pd, 48)) = nd.Add(nd).Div(n.Mul(n).Add(d.Mul(d)))
			}
		}
		for ; o <= size-16; o += 16 {
			pd := unsafe.Add(pd, o)
			ps := unsafe.Add(ps, o)
			x := (*(*vec)(unsafe.Add(ps, 0))).Mul(half)
			x = ifLess(x, splat(-4.5), splat(-4.5), ifLess(splat(4.5), x, splat(4.5), x))
			q := x.Mul(x)
			n := q.Mul(splat(1.0 / 135135)).Add(splat(378.0 / 135135)).Mul(q).Add(splat(17325.0 / 135135)).Mul(q).Add(splat(1)).Mul(x)
			d := q.Mul(splat(28.0 / 135135)).Add(splat(3150.0 / 135135)).Mul(q).Add(splat(62370.0 / 135135)).Mul(q).Add(splat(1))
			nd := n.Mul(d)
			*(*vec)(unsafe.Add(pd, 0)) = nd.Add(nd).Div(n.Mul(n).Add(d.Mul(d)))
		}
	}
}
