// Code generated from templates/vector.tmpl. DO NOT EDIT.

package simd

import "unsafe"

// Dot returns Σ xᵢyᵢ.
func Dot(x, y []float32) float32 {
	size, px, py := extent(x), at(x, len(x)), at(y, len(x))
	var s0, s1, s2, s3 vec
	{
		o := 0
		for ; o <= size-128; o += 128 {
			px := unsafe.Add(px, o)
			py := unsafe.Add(py, o)
			s0 = s0.Add((*(*vec)(unsafe.Add(px, 0))).Mul((*(*vec)(unsafe.Add(py, 0)))))
			s1 = s1.Add((*(*vec)(unsafe.Add(px, 16))).Mul((*(*vec)(unsafe.Add(py, 16)))))
			s2 = s2.Add((*(*vec)(unsafe.Add(px, 32))).Mul((*(*vec)(unsafe.Add(py, 32)))))
			s3 = s3.Add((*(*vec)(unsafe.Add(px, 48))).Mul((*(*vec)(unsafe.Add(py, 48)))))
			s0 = s0.Add((*(*vec)(unsafe.Add(px, 64))).Mul((*(*vec)(unsafe.Add(py, 64)))))
			s1 = s1.Add((*(*vec)(unsafe.Add(px, 80))).Mul((*(*vec)(unsafe.Add(py, 80)))))
			s2 = s2.Add((*(*vec)(unsafe.Add(px, 96))).Mul((*(*vec)(unsafe.Add(py, 96)))))
			s3 = s3.Add((*(*vec)(unsafe.Add(px, 112))).Mul((*(*vec)(unsafe.Add(py, 112)))))
		}
		for ; o <= size-16; o += 16 {
			px := unsafe.Add(px, o)
			py := unsafe.Add(py, o)
			s0 = s0.Add((*(*vec)(unsafe.Add(px, 0))).Mul((*(*vec)(unsafe.Add(py, 0)))))
		}
	}
	return total(s0.Add(s1).Add(s2.Add(s3)))
}

// Sum returns Σ xᵢ.
func Sum(x []float32) float32 {
	size, px := extent(x), at(x, len(x))
	var s0, s1, s2, s3 vec
	{
		o := 0
		for ; o <= size-128; o += 128 {
			px := unsafe.Add(px, o)
			s0 = s0.Add((*(*vec)(unsafe.Add(px, 0))))
			s1 = s1.Add((*(*vec)(unsafe.Add(px, 16))))
			s2 = s2.Add((*(*vec)(unsafe.Add(px, 32))))
			s3 = s3.Add((*(*vec)(unsafe.Add(px, 48))))
			s0 = s0.Add((*(*vec)(unsafe.Add(px, 64))))
			s1 = s1.Add((*(*vec)(unsafe.Add(px, 80))))
			s2 = s2.Add((*(*vec)(unsafe.Add(px, 96))))
			s3 = s3.Add((*(*vec)(unsafe.Add(px, 112))))
		}
		for ; o <= size-16; o += 16 {
			px := unsafe.Add(px, o)
			s0 = s0.Add((*(*vec)(unsafe.Add(px, 0))))
		}
	}
	return total(s0.Add(s1).Add(s2.Add(s3)))
}

// MaxAbs returns the largest |xᵢ|. It is NaN if any value is.
func MaxAbs(x []float32) float32 {
	size, px := extent(x), at(x, len(x))
	var maxAbs vec
	{
		o := 0
		for ; o <= size-128; o += 128 {
			px := unsafe.Add(px, o)
			maxAbs = maxBits(maxAbs, (*(*vec)(unsafe.Add(px, 0))).Abs())
			maxAbs = maxBits(maxAbs, (*(*vec)(unsafe.Add(px, 16))).Abs())
			maxAbs = maxBits(maxAbs, (*(*vec)(unsafe.Add(px, 32))).Abs())
			maxAbs = maxBits(maxAbs, (*(*vec)(unsafe.Add(px, 48))).Abs())
			maxAbs = maxBits(maxAbs, (*(*vec)(unsafe.Add(px, 64))).Abs())
			maxAbs = maxBits(maxAbs, (*(*vec)(unsafe.Add(px, 80))).Abs())
			maxAbs = maxBits(maxAbs, (*(*vec)(unsafe.Add(px, 96))).Abs())
			maxAbs = maxBits(maxAbs, (*(*vec)(unsafe.Add(px, 112))).Abs())
		}
		for ; o <= size-16; o += 16 {
			px := unsafe.Add(px, o)
			maxAbs = maxBits(maxAbs, (*(*vec)(unsafe.Add(px, 0))).Abs())
		}
	}
	return largest(maxAbs)
}

// Scale sets dst = a·x.
func Scale(dst []float32, a float32, x []float32) {
	size, pd, px, va := extent(dst), at(dst, len(dst)), at(x, len(dst)), splat(a)
	{
		o := 0
		for ; o <= size-128; o += 128 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			*(*vec)(unsafe.Add(pd, 0)) = (*(*vec)(unsafe.Add(px, 0))).Mul(va)
			*(*vec)(unsafe.Add(pd, 16)) = (*(*vec)(unsafe.Add(px, 16))).Mul(va)
			*(*vec)(unsafe.Add(pd, 32)) = (*(*vec)(unsafe.Add(px, 32))).Mul(va)
			*(*vec)(unsafe.Add(pd, 48)) = (*(*vec)(unsafe.Add(px, 48))).Mul(va)
			*(*vec)(unsafe.Add(pd, 64)) = (*(*vec)(unsafe.Add(px, 64))).Mul(va)
			*(*vec)(unsafe.Add(pd, 80)) = (*(*vec)(unsafe.Add(px, 80))).Mul(va)
			*(*vec)(unsafe.Add(pd, 96)) = (*(*vec)(unsafe.Add(px, 96))).Mul(va)
			*(*vec)(unsafe.Add(pd, 112)) = (*(*vec)(unsafe.Add(px, 112))).Mul(va)
		}
		for ; o <= size-16; o += 16 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			*(*vec)(unsafe.Add(pd, 0)) = (*(*vec)(unsafe.Add(px, 0))).Mul(va)
		}
	}
}

// AddScaled adds a·x to dst.
func AddScaled(dst []float32, a float32, x []float32) {
	size, pd, px, va := extent(dst), at(dst, len(dst)), at(x, len(dst)), splat(a)
	{
		o := 0
		for ; o <= size-128; o += 128 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			*(*vec)(unsafe.Add(pd, 0)) = (*(*vec)(unsafe.Add(pd, 0))).Add((*(*vec)(unsafe.Add(px, 0))).Mul(va))
			*(*vec)(unsafe.Add(pd, 16)) = (*(*vec)(unsafe.Add(pd, 16))).Add((*(*vec)(unsafe.Add(px, 16))).Mul(va))
			*(*vec)(unsafe.Add(pd, 32)) = (*(*vec)(unsafe.Add(pd, 32))).Add((*(*vec)(unsafe.Add(px, 32))).Mul(va))
			*(*vec)(unsafe.Add(pd, 48)) = (*(*vec)(unsafe.Add(pd, 48))).Add((*(*vec)(unsafe.Add(px, 48))).Mul(va))
			*(*vec)(unsafe.Add(pd, 64)) = (*(*vec)(unsafe.Add(pd, 64))).Add((*(*vec)(unsafe.Add(px, 64))).Mul(va))
			*(*vec)(unsafe.Add(pd, 80)) = (*(*vec)(unsafe.Add(pd, 80))).Add((*(*vec)(unsafe.Add(px, 80))).Mul(va))
			*(*vec)(unsafe.Add(pd, 96)) = (*(*vec)(unsafe.Add(pd, 96))).Add((*(*vec)(unsafe.Add(px, 96))).Mul(va))
			*(*vec)(unsafe.Add(pd, 112)) = (*(*vec)(unsafe.Add(pd, 112))).Add((*(*vec)(unsafe.Add(px, 112))).Mul(va))
		}
		for ; o <= size-16; o += 16 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			*(*vec)(unsafe.Add(pd, 0)) = (*(*vec)(unsafe.Add(pd, 0))).Add((*(*vec)(unsafe.Add(px, 0))).Mul(va))
		}
	}
}

// Axpby sets dst = a·x + b·y.
func Axpby(dst []float32, a float32, x []float32, b float32, y []float32) {
	size, pd, px, py := extent(dst), at(dst, len(dst)), at(x, len(dst)), at(y, len(dst))
	va, vb := splat(a), splat(b)
	{
		o := 0
		for ; o <= size-128; o += 128 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			py := unsafe.Add(py, o)
			*(*vec)(unsafe.Add(pd, 0)) = (*(*vec)(unsafe.Add(px, 0))).Mul(va).Add((*(*vec)(unsafe.Add(py, 0))).Mul(vb))
			*(*vec)(unsafe.Add(pd, 16)) = (*(*vec)(unsafe.Add(px, 16))).Mul(va).Add((*(*vec)(unsafe.Add(py, 16))).Mul(vb))
			*(*vec)(unsafe.Add(pd, 32)) = (*(*vec)(unsafe.Add(px, 32))).Mul(va).Add((*(*vec)(unsafe.Add(py, 32))).Mul(vb))
			*(*vec)(unsafe.Add(pd, 48)) = (*(*vec)(unsafe.Add(px, 48))).Mul(va).Add((*(*vec)(unsafe.Add(py, 48))).Mul(vb))
			*(*vec)(unsafe.Add(pd, 64)) = (*(*vec)(unsafe.Add(px, 64))).Mul(va).Add((*(*vec)(unsafe.Add(py, 64))).Mul(vb))
			*(*vec)(unsafe.Add(pd, 80)) = (*(*vec)(unsafe.Add(px, 80))).Mul(va).Add((*(*vec)(unsafe.Add(py, 80))).Mul(vb))
			*(*vec)(unsafe.Add(pd, 96)) = (*(*vec)(unsafe.Add(px, 96))).Mul(va).Add((*(*vec)(unsafe.Add(py, 96))).Mul(vb))
			*(*vec)(unsafe.Add(pd, 112)) = (*(*vec)(unsafe.Add(px, 112))).Mul(va).Add((*(*vec)(unsafe.Add(py, 112))).Mul(vb))
		}
		for ; o <= size-16; o += 16 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			py := unsafe.Add(py, o)
			*(*vec)(unsafe.Add(pd, 0)) = (*(*vec)(unsafe.Add(px, 0))).Mul(va).Add((*(*vec)(unsafe.Add(py, 0))).Mul(vb))
		}
	}
}

// AddAxpby adds a·x + b·y to dst.
func AddAxpby(dst []float32, a float32, x []float32, b float32, y []float32) {
	size, pd, px, py := extent(dst), at(dst, len(dst)), at(x, len(dst)), at(y, len(dst))
	va, vb := splat(a), splat(b)
	{
		o := 0
		for ; o <= size-64; o += 64 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			py := unsafe.Add(py, o)
			*(*vec)(unsafe.Add(pd, 0)) = (*(*vec)(unsafe.Add(pd, 0))).Add((*(*vec)(unsafe.Add(px, 0))).Mul(va).Add((*(*vec)(unsafe.Add(py, 0))).Mul(vb)))
			*(*vec)(unsafe.Add(pd, 16)) = (*(*vec)(unsafe.Add(pd, 16))).Add((*(*vec)(unsafe.Add(px, 16))).Mul(va).Add((*(*vec)(unsafe.Add(py, 16))).Mul(vb)))
			*(*vec)(unsafe.Add(pd, 32)) = (*(*vec)(unsafe.Add(pd, 32))).Add((*(*vec)(unsafe.Add(px, 32))).Mul(va).Add((*(*vec)(unsafe.Add(py, 32))).Mul(vb)))
			*(*vec)(unsafe.Add(pd, 48)) = (*(*vec)(unsafe.Add(pd, 48))).Add((*(*vec)(unsafe.Add(px, 48))).Mul(va).Add((*(*vec)(unsafe.Add(py, 48))).Mul(vb)))
		}
		for ; o <= size-16; o += 16 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			py := unsafe.Add(py, o)
			*(*vec)(unsafe.Add(pd, 0)) = (*(*vec)(unsafe.Add(pd, 0))).Add((*(*vec)(unsafe.Add(px, 0))).Mul(va).Add((*(*vec)(unsafe.Add(py, 0))).Mul(vb)))
		}
	}
}

// Rotate replaces x and y by c·x − s·y and s·x + c·y.
func Rotate(x, y []float32, c, s float32) {
	size, px, py, vc, vs := extent(x), at(x, len(x)), at(y, len(x)), splat(c), splat(s)
	{
		o := 0
		for ; o <= size-64; o += 64 {
			px := unsafe.Add(px, o)
			py := unsafe.Add(py, o)
			{
				u, v := (*(*vec)(unsafe.Add(px, 0))), (*(*vec)(unsafe.Add(py, 0)))
				*(*vec)(unsafe.Add(px, 0)) = u.Mul(vc).Sub(v.Mul(vs))
				*(*vec)(unsafe.Add(py, 0)) = u.Mul(vs).Add(v.Mul(vc))
			}
			{
				u, v := (*(*vec)(unsafe.Add(px, 16))), (*(*vec)(unsafe.Add(py, 16)))
				*(*vec)(unsafe.Add(px, 16)) = u.Mul(vc).Sub(v.Mul(vs))
				*(*vec)(unsafe.Add(py, 16)) = u.Mul(vs).Add(v.Mul(vc))
			}
			{
				u, v := (*(*vec)(unsafe.Add(px, 32))), (*(*vec)(unsafe.Add(py, 32)))
				*(*vec)(unsafe.Add(px, 32)) = u.Mul(vc).Sub(v.Mul(vs))
				*(*vec)(unsafe.Add(py, 32)) = u.Mul(vs).Add(v.Mul(vc))
			}
			{
				u, v := (*(*vec)(unsafe.Add(px, 48))), (*(*vec)(unsafe.Add(py, 48)))
				*(*vec)(unsafe.Add(px, 48)) = u.Mul(vc).Sub(v.Mul(vs))
				*(*vec)(unsafe.Add(py, 48)) = u.Mul(vs).Add(v.Mul(vc))
			}
		}
		for ; o <= size-16; o += 16 {
			px := unsafe.Add(px, o)
			py := unsafe.Add(py, o)
			u, v := (*(*vec)(unsafe.Add(px, 0))), (*(*vec)(unsafe.Add(py, 0)))
			*(*vec)(unsafe.Add(px, 0)) = u.Mul(vc).Sub(v.Mul(vs))
			*(*vec)(unsafe.Add(py, 0)) = u.Mul(vs).Add(v.Mul(vc))
		}
	}
}

// MulElem sets dstᵢ = xᵢyᵢ.
func MulElem(dst, x, y []float32) {
	size, pd, px, py := extent(dst), at(dst, len(dst)), at(x, len(dst)), at(y, len(dst))
	{
		o := 0
		for ; o <= size-128; o += 128 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			py := unsafe.Add(py, o)
			*(*vec)(unsafe.Add(pd, 0)) = (*(*vec)(unsafe.Add(px, 0))).Mul((*(*vec)(unsafe.Add(py, 0))))
			*(*vec)(unsafe.Add(pd, 16)) = (*(*vec)(unsafe.Add(px, 16))).Mul((*(*vec)(unsafe.Add(py, 16))))
			*(*vec)(unsafe.Add(pd, 32)) = (*(*vec)(unsafe.Add(px, 32))).Mul((*(*vec)(unsafe.Add(py, 32))))
			*(*vec)(unsafe.Add(pd, 48)) = (*(*vec)(unsafe.Add(px, 48))).Mul((*(*vec)(unsafe.Add(py, 48))))
			*(*vec)(unsafe.Add(pd, 64)) = (*(*vec)(unsafe.Add(px, 64))).Mul((*(*vec)(unsafe.Add(py, 64))))
			*(*vec)(unsafe.Add(pd, 80)) = (*(*vec)(unsafe.Add(px, 80))).Mul((*(*vec)(unsafe.Add(py, 80))))
			*(*vec)(unsafe.Add(pd, 96)) = (*(*vec)(unsafe.Add(px, 96))).Mul((*(*vec)(unsafe.Add(py, 96))))
			*(*vec)(unsafe.Add(pd, 112)) = (*(*vec)(unsafe.Add(px, 112))).Mul((*(*vec)(unsafe.Add(py, 112))))
		}
		for ; o <= size-16; o += 16 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			py := unsafe.Add(py, o)
			*(*vec)(unsafe.Add(pd, 0)) = (*(*vec)(unsafe.Add(px, 0))).Mul((*(*vec)(unsafe.Add(py, 0))))
		}
	}
}

// Deflate updates one row of a sketch, in one pass. It sets w ← a·w + b·v, then v ← v − c·w, and
// returns the next unit's response, next·v.
func Deflate(w, v, next []float32, a, b, c float32) float32 {
	size, pw, pv, pn := extent(w), at(w, len(w)), at(v, len(w)), at(next, len(w))
	va, vb, vc := splat(a), splat(b), splat(c)
	var s0, s1, s2, s3 vec
	{
		o := 0
		for ; o <= size-256; o += 256 {
			pw := unsafe.Add(pw, o)
			pv := unsafe.Add(pv, o)
			pn := unsafe.Add(pn, o)
			{
				x := (*(*vec)(unsafe.Add(pv, 0)))
				u := (*(*vec)(unsafe.Add(pw, 0))).Mul(va).Add(x.Mul(vb))
				*(*vec)(unsafe.Add(pw, 0)) = u
				x = x.Sub(u.Mul(vc))
				*(*vec)(unsafe.Add(pv, 0)) = x
				s0 = s0.Add(x.Mul((*(*vec)(unsafe.Add(pn, 0)))))
			}
			{
				x := (*(*vec)(unsafe.Add(pv, 16)))
				u := (*(*vec)(unsafe.Add(pw, 16))).Mul(va).Add(x.Mul(vb))
				*(*vec)(unsafe.Add(pw, 16)) = u
				x = x.Sub(u.Mul(vc))
				*(*vec)(unsafe.Add(pv, 16)) = x
				s1 = s1.Add(x.Mul((*(*vec)(unsafe.Add(pn, 16)))))
			}
			{
				x := (*(*vec)(unsafe.Add(pv, 32)))
				u := (*(*vec)(unsafe.Add(pw, 32))).Mul(va).Add(x.Mul(vb))
				*(*vec)(unsafe.Add(pw, 32)) = u
				x = x.Sub(u.Mul(vc))
				*(*vec)(unsafe.Add(pv, 32)) = x
				s2 = s2.Add(x.Mul((*(*vec)(unsafe.Add(pn, 32)))))
			}
			{
				x := (*(*vec)(unsafe.Add(pv, 48)))
				u := (*(*vec)(unsafe.Add(pw, 48))).Mul(va).Add(x.Mul(vb))
				*(*vec)(unsafe.Add(pw, 48)) = u
				x = x.Sub(u.Mul(vc))
				*(*vec)(unsafe.Add(pv, 48)) = x
				s3 = s3.Add(x.Mul((*(*vec)(unsafe.Add(pn, 48)))))
			}
			{
				x := (*(*vec)(unsafe.Add(pv, 64)))
				u := (*(*vec)(unsafe.Add(pw, 64))).Mul(va).Add(x.Mul(vb))
				*(*vec)(unsafe.Add(pw, 64)) = u
				x = x.Sub(u.Mul(vc))
				*(*vec)(unsafe.Add(pv, 64)) = x
				s0 = s0.Add(x.Mul((*(*vec)(unsafe.Add(pn, 64)))))
			}
			{
				x := (*(*vec)(unsafe.Add(pv, 80)))
				u := (*(*vec)(unsafe.Add(pw, 80))).Mul(va).Add(x.Mul(vb))
				*(*vec)(unsafe.Add(pw, 80)) = u
				x = x.Sub(u.Mul(vc))
				*(*vec)(unsafe.Add(pv, 80)) = x
				s1 = s1.Add(x.Mul((*(*vec)(unsafe.Add(pn, 80)))))
			}
			{
				x := (*(*vec)(unsafe.Add(pv, 96)))
				u := (*(*vec)(unsafe.Add(pw, 96))).Mul(va).Add(x.Mul(vb))
				*(*vec)(unsafe.Add(pw, 96)) = u
				x = x.Sub(u.Mul(vc))
				*(*vec)(unsafe.Add(pv, 96)) = x
				s2 = s2.Add(x.Mul((*(*vec)(unsafe.Add(pn, 96)))))
			}
			{
				x := (*(*vec)(unsafe.Add(pv, 112)))
				u := (*(*vec)(unsafe.Add(pw, 112))).Mul(va).Add(x.Mul(vb))
				*(*vec)(unsafe.Add(pw, 112)) = u
				x = x.Sub(u.Mul(vc))
				*(*vec)(unsafe.Add(pv, 112)) = x
				s3 = s3.Add(x.Mul((*(*vec)(unsafe.Add(pn, 112)))))
			}
			{
				x := (*(*vec)(unsafe.Add(pv, 128)))
				u := (*(*vec)(unsafe.Add(pw, 128))).Mul(va).Add(x.Mul(vb))
				*(*vec)(unsafe.Add(pw, 128)) = u
				x = x.Sub(u.Mul(vc))
				*(*vec)(unsafe.Add(pv, 128)) = x
				s0 = s0.Add(x.Mul((*(*vec)(unsafe.Add(pn, 128)))))
			}
			{
				x := (*(*vec)(unsafe.Add(pv, 144)))
				u := (*(*vec)(unsafe.Add(pw, 144))).Mul(va).Add(x.Mul(vb))
				*(*vec)(unsafe.Add(pw, 144)) = u
				x = x.Sub(u.Mul(vc))
				*(*vec)(unsafe.Add(pv, 144)) = x
				s1 = s1.Add(x.Mul((*(*vec)(unsafe.Add(pn, 144)))))
			}
			{
				x := (*(*vec)(unsafe.Add(pv, 160)))
				u := (*(*vec)(unsafe.Add(pw, 160))).Mul(va).Add(x.Mul(vb))
				*(*vec)(unsafe.Add(pw, 160)) = u
				x = x.Sub(u.Mul(vc))
				*(*vec)(unsafe.Add(pv, 160)) = x
				s2 = s2.Add(x.Mul((*(*vec)(unsafe.Add(pn, 160)))))
			}
			{
				x := (*(*vec)(unsafe.Add(pv, 176)))
				u := (*(*vec)(unsafe.Add(pw, 176))).Mul(va).Add(x.Mul(vb))
				*(*vec)(unsafe.Add(pw, 176)) = u
				x = x.Sub(u.Mul(vc))
				*(*vec)(unsafe.Add(pv, 176)) = x
				s3 = s3.Add(x.Mul((*(*vec)(unsafe.Add(pn, 176)))))
			}
			{
				x := (*(*vec)(unsafe.Add(pv, 192)))
				u := (*(*vec)(unsafe.Add(pw, 192))).Mul(va).Add(x.Mul(vb))
				*(*vec)(unsafe.Add(pw, 192)) = u
				x = x.Sub(u.Mul(vc))
				*(*vec)(unsafe.Add(pv, 192)) = x
				s0 = s0.Add(x.Mul((*(*vec)(unsafe.Add(pn, 192)))))
			}
			{
				x := (*(*vec)(unsafe.Add(pv, 208)))
				u := (*(*vec)(unsafe.Add(pw, 208))).Mul(va).Add(x.Mul(vb))
				*(*vec)(unsafe.Add(pw, 208)) = u
				x = x.Sub(u.Mul(vc))
				*(*vec)(unsafe.Add(pv, 208)) = x
				s1 = s1.Add(x.Mul((*(*vec)(unsafe.Add(pn, 208)))))
			}
			{
				x := (*(*vec)(unsafe.Add(pv, 224)))
				u := (*(*vec)(unsafe.Add(pw, 224))).Mul(va).Add(x.Mul(vb))
				*(*vec)(unsafe.Add(pw, 224)) = u
				x = x.Sub(u.Mul(vc))
				*(*vec)(unsafe.Add(pv, 224)) = x
				s2 = s2.Add(x.Mul((*(*vec)(unsafe.Add(pn, 224)))))
			}
			{
				x := (*(*vec)(unsafe.Add(pv, 240)))
				u := (*(*vec)(unsafe.Add(pw, 240))).Mul(va).Add(x.Mul(vb))
				*(*vec)(unsafe.Add(pw, 240)) = u
				x = x.Sub(u.Mul(vc))
				*(*vec)(unsafe.Add(pv, 240)) = x
				s3 = s3.Add(x.Mul((*(*vec)(unsafe.Add(pn, 240)))))
			}
		}
		for ; o <= size-64; o += 64 {
			pw := unsafe.Add(pw, o)
			pv := unsafe.Add(pv, o)
			pn := unsafe.Add(pn, o)
			{
				x := (*(*vec)(unsafe.Add(pv, 0)))
				u := (*(*vec)(unsafe.Add(pw, 0))).Mul(va).Add(x.Mul(vb))
				*(*vec)(unsafe.Add(pw, 0)) = u
				x = x.Sub(u.Mul(vc))
				*(*vec)(unsafe.Add(pv, 0)) = x
				s0 = s0.Add(x.Mul((*(*vec)(unsafe.Add(pn, 0)))))
			}
			{
				x := (*(*vec)(unsafe.Add(pv, 16)))
				u := (*(*vec)(unsafe.Add(pw, 16))).Mul(va).Add(x.Mul(vb))
				*(*vec)(unsafe.Add(pw, 16)) = u
				x = x.Sub(u.Mul(vc))
				*(*vec)(unsafe.Add(pv, 16)) = x
				s1 = s1.Add(x.Mul((*(*vec)(unsafe.Add(pn, 16)))))
			}
			{
				x := (*(*vec)(unsafe.Add(pv, 32)))
				u := (*(*vec)(unsafe.Add(pw, 32))).Mul(va).Add(x.Mul(vb))
				*(*vec)(unsafe.Add(pw, 32)) = u
				x = x.Sub(u.Mul(vc))
				*(*vec)(unsafe.Add(pv, 32)) = x
				s2 = s2.Add(x.Mul((*(*vec)(unsafe.Add(pn, 32)))))
			}
			{
				x := (*(*vec)(unsafe.Add(pv, 48)))
				u := (*(*vec)(unsafe.Add(pw, 48))).Mul(va).Add(x.Mul(vb))
				*(*vec)(unsafe.Add(pw, 48)) = u
				x = x.Sub(u.Mul(vc))
				*(*vec)(unsafe.Add(pv, 48)) = x
				s3 = s3.Add(x.Mul((*(*vec)(unsafe.Add(pn, 48)))))
			}
		}
		for ; o <= size-16; o += 16 {
			pw := unsafe.Add(pw, o)
			pv := unsafe.Add(pv, o)
			pn := unsafe.Add(pn, o)
			x := (*(*vec)(unsafe.Add(pv, 0)))
			u := (*(*vec)(unsafe.Add(pw, 0))).Mul(va).Add(x.Mul(vb))
			*(*vec)(unsafe.Add(pw, 0)) = u
			x = x.Sub(u.Mul(vc))
			*(*vec)(unsafe.Add(pv, 0)) = x
			s0 = s0.Add(x.Mul((*(*vec)(unsafe.Add(pn, 0)))))
		}
	}
	return total(s0.Add(s1).Add(s2.Add(s3)))
}
