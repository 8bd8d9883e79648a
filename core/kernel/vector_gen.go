// Code generated from templates/vector.tmpl. DO NOT EDIT.

package kernel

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
			s0 = s0.Add(load(px, 0).Mul(load(py, 0)))
			s1 = s1.Add(load(px, 16).Mul(load(py, 16)))
			s2 = s2.Add(load(px, 32).Mul(load(py, 32)))
			s3 = s3.Add(load(px, 48).Mul(load(py, 48)))
			s0 = s0.Add(load(px, 64).Mul(load(py, 64)))
			s1 = s1.Add(load(px, 80).Mul(load(py, 80)))
			s2 = s2.Add(load(px, 96).Mul(load(py, 96)))
			s3 = s3.Add(load(px, 112).Mul(load(py, 112)))
		}
		for ; o <= size-16; o += 16 {
			px := unsafe.Add(px, o)
			py := unsafe.Add(py, o)
			s0 = s0.Add(load(px, 0).Mul(load(py, 0)))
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
			s0 = s0.Add(load(px, 0))
			s1 = s1.Add(load(px, 16))
			s2 = s2.Add(load(px, 32))
			s3 = s3.Add(load(px, 48))
			s0 = s0.Add(load(px, 64))
			s1 = s1.Add(load(px, 80))
			s2 = s2.Add(load(px, 96))
			s3 = s3.Add(load(px, 112))
		}
		for ; o <= size-16; o += 16 {
			px := unsafe.Add(px, o)
			s0 = s0.Add(load(px, 0))
		}
	}
	return total(s0.Add(s1).Add(s2.Add(s3)))
}

// Peak returns the largest |xᵢ|. It is NaN if any value is.
func Peak(x []float32) float32 {
	size, px := extent(x), at(x, len(x))
	var peak vec
	{
		o := 0
		for ; o <= size-128; o += 128 {
			px := unsafe.Add(px, o)
			peak = maxBits(peak, load(px, 0).Abs())
			peak = maxBits(peak, load(px, 16).Abs())
			peak = maxBits(peak, load(px, 32).Abs())
			peak = maxBits(peak, load(px, 48).Abs())
			peak = maxBits(peak, load(px, 64).Abs())
			peak = maxBits(peak, load(px, 80).Abs())
			peak = maxBits(peak, load(px, 96).Abs())
			peak = maxBits(peak, load(px, 112).Abs())
		}
		for ; o <= size-16; o += 16 {
			px := unsafe.Add(px, o)
			peak = maxBits(peak, load(px, 0).Abs())
		}
	}
	return largest(peak)
}

// Scale sets dst = a·x.
func Scale(dst []float32, a float32, x []float32) {
	size, pd, px, va := extent(dst), at(dst, len(dst)), at(x, len(dst)), splat(a)
	{
		o := 0
		for ; o <= size-128; o += 128 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			store(pd, 0, load(px, 0).Mul(va))
			store(pd, 16, load(px, 16).Mul(va))
			store(pd, 32, load(px, 32).Mul(va))
			store(pd, 48, load(px, 48).Mul(va))
			store(pd, 64, load(px, 64).Mul(va))
			store(pd, 80, load(px, 80).Mul(va))
			store(pd, 96, load(px, 96).Mul(va))
			store(pd, 112, load(px, 112).Mul(va))
		}
		for ; o <= size-16; o += 16 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			store(pd, 0, load(px, 0).Mul(va))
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
			store(pd, 0, load(pd, 0).Add(load(px, 0).Mul(va)))
			store(pd, 16, load(pd, 16).Add(load(px, 16).Mul(va)))
			store(pd, 32, load(pd, 32).Add(load(px, 32).Mul(va)))
			store(pd, 48, load(pd, 48).Add(load(px, 48).Mul(va)))
			store(pd, 64, load(pd, 64).Add(load(px, 64).Mul(va)))
			store(pd, 80, load(pd, 80).Add(load(px, 80).Mul(va)))
			store(pd, 96, load(pd, 96).Add(load(px, 96).Mul(va)))
			store(pd, 112, load(pd, 112).Add(load(px, 112).Mul(va)))
		}
		for ; o <= size-16; o += 16 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			store(pd, 0, load(pd, 0).Add(load(px, 0).Mul(va)))
		}
	}
}

// Combine sets dst = a·x + b·y.
func Combine(dst []float32, a float32, x []float32, b float32, y []float32) {
	size, pd, px, py := extent(dst), at(dst, len(dst)), at(x, len(dst)), at(y, len(dst))
	va, vb := splat(a), splat(b)
	{
		o := 0
		for ; o <= size-128; o += 128 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			py := unsafe.Add(py, o)
			store(pd, 0, load(px, 0).Mul(va).Add(load(py, 0).Mul(vb)))
			store(pd, 16, load(px, 16).Mul(va).Add(load(py, 16).Mul(vb)))
			store(pd, 32, load(px, 32).Mul(va).Add(load(py, 32).Mul(vb)))
			store(pd, 48, load(px, 48).Mul(va).Add(load(py, 48).Mul(vb)))
			store(pd, 64, load(px, 64).Mul(va).Add(load(py, 64).Mul(vb)))
			store(pd, 80, load(px, 80).Mul(va).Add(load(py, 80).Mul(vb)))
			store(pd, 96, load(px, 96).Mul(va).Add(load(py, 96).Mul(vb)))
			store(pd, 112, load(px, 112).Mul(va).Add(load(py, 112).Mul(vb)))
		}
		for ; o <= size-16; o += 16 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			py := unsafe.Add(py, o)
			store(pd, 0, load(px, 0).Mul(va).Add(load(py, 0).Mul(vb)))
		}
	}
}

// AddCombined adds a·x + b·y to dst.
func AddCombined(dst []float32, a float32, x []float32, b float32, y []float32) {
	size, pd, px, py := extent(dst), at(dst, len(dst)), at(x, len(dst)), at(y, len(dst))
	va, vb := splat(a), splat(b)
	{
		o := 0
		for ; o <= size-64; o += 64 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			py := unsafe.Add(py, o)
			store(pd, 0, load(pd, 0).Add(load(px, 0).Mul(va).Add(load(py, 0).Mul(vb))))
			store(pd, 16, load(pd, 16).Add(load(px, 16).Mul(va).Add(load(py, 16).Mul(vb))))
			store(pd, 32, load(pd, 32).Add(load(px, 32).Mul(va).Add(load(py, 32).Mul(vb))))
			store(pd, 48, load(pd, 48).Add(load(px, 48).Mul(va).Add(load(py, 48).Mul(vb))))
		}
		for ; o <= size-16; o += 16 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			py := unsafe.Add(py, o)
			store(pd, 0, load(pd, 0).Add(load(px, 0).Mul(va).Add(load(py, 0).Mul(vb))))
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
				u, v := load(px, 0), load(py, 0)
				store(px, 0, u.Mul(vc).Sub(v.Mul(vs)))
				store(py, 0, u.Mul(vs).Add(v.Mul(vc)))
			}
			{
				u, v := load(px, 16), load(py, 16)
				store(px, 16, u.Mul(vc).Sub(v.Mul(vs)))
				store(py, 16, u.Mul(vs).Add(v.Mul(vc)))
			}
			{
				u, v := load(px, 32), load(py, 32)
				store(px, 32, u.Mul(vc).Sub(v.Mul(vs)))
				store(py, 32, u.Mul(vs).Add(v.Mul(vc)))
			}
			{
				u, v := load(px, 48), load(py, 48)
				store(px, 48, u.Mul(vc).Sub(v.Mul(vs)))
				store(py, 48, u.Mul(vs).Add(v.Mul(vc)))
			}
		}
		for ; o <= size-16; o += 16 {
			px := unsafe.Add(px, o)
			py := unsafe.Add(py, o)
			u, v := load(px, 0), load(py, 0)
			store(px, 0, u.Mul(vc).Sub(v.Mul(vs)))
			store(py, 0, u.Mul(vs).Add(v.Mul(vc)))
		}
	}
}

// Times sets dstᵢ = xᵢyᵢ.
func Times(dst, x, y []float32) {
	size, pd, px, py := extent(dst), at(dst, len(dst)), at(x, len(dst)), at(y, len(dst))
	{
		o := 0
		for ; o <= size-128; o += 128 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			py := unsafe.Add(py, o)
			store(pd, 0, load(px, 0).Mul(load(py, 0)))
			store(pd, 16, load(px, 16).Mul(load(py, 16)))
			store(pd, 32, load(px, 32).Mul(load(py, 32)))
			store(pd, 48, load(px, 48).Mul(load(py, 48)))
			store(pd, 64, load(px, 64).Mul(load(py, 64)))
			store(pd, 80, load(px, 80).Mul(load(py, 80)))
			store(pd, 96, load(px, 96).Mul(load(py, 96)))
			store(pd, 112, load(px, 112).Mul(load(py, 112)))
		}
		for ; o <= size-16; o += 16 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			py := unsafe.Add(py, o)
			store(pd, 0, load(px, 0).Mul(load(py, 0)))
		}
	}
}

// Deflate is one link in a chain of Hebbian units. It sets w ← a·w + b·v, then v ← v − c·w, and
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
				x := load(pv, 0)
				u := load(pw, 0).Mul(va).Add(x.Mul(vb))
				store(pw, 0, u)
				x = x.Sub(u.Mul(vc))
				store(pv, 0, x)
				s0 = s0.Add(x.Mul(load(pn, 0)))
			}
			{
				x := load(pv, 16)
				u := load(pw, 16).Mul(va).Add(x.Mul(vb))
				store(pw, 16, u)
				x = x.Sub(u.Mul(vc))
				store(pv, 16, x)
				s1 = s1.Add(x.Mul(load(pn, 16)))
			}
			{
				x := load(pv, 32)
				u := load(pw, 32).Mul(va).Add(x.Mul(vb))
				store(pw, 32, u)
				x = x.Sub(u.Mul(vc))
				store(pv, 32, x)
				s2 = s2.Add(x.Mul(load(pn, 32)))
			}
			{
				x := load(pv, 48)
				u := load(pw, 48).Mul(va).Add(x.Mul(vb))
				store(pw, 48, u)
				x = x.Sub(u.Mul(vc))
				store(pv, 48, x)
				s3 = s3.Add(x.Mul(load(pn, 48)))
			}
			{
				x := load(pv, 64)
				u := load(pw, 64).Mul(va).Add(x.Mul(vb))
				store(pw, 64, u)
				x = x.Sub(u.Mul(vc))
				store(pv, 64, x)
				s0 = s0.Add(x.Mul(load(pn, 64)))
			}
			{
				x := load(pv, 80)
				u := load(pw, 80).Mul(va).Add(x.Mul(vb))
				store(pw, 80, u)
				x = x.Sub(u.Mul(vc))
				store(pv, 80, x)
				s1 = s1.Add(x.Mul(load(pn, 80)))
			}
			{
				x := load(pv, 96)
				u := load(pw, 96).Mul(va).Add(x.Mul(vb))
				store(pw, 96, u)
				x = x.Sub(u.Mul(vc))
				store(pv, 96, x)
				s2 = s2.Add(x.Mul(load(pn, 96)))
			}
			{
				x := load(pv, 112)
				u := load(pw, 112).Mul(va).Add(x.Mul(vb))
				store(pw, 112, u)
				x = x.Sub(u.Mul(vc))
				store(pv, 112, x)
				s3 = s3.Add(x.Mul(load(pn, 112)))
			}
			{
				x := load(pv, 128)
				u := load(pw, 128).Mul(va).Add(x.Mul(vb))
				store(pw, 128, u)
				x = x.Sub(u.Mul(vc))
				store(pv, 128, x)
				s0 = s0.Add(x.Mul(load(pn, 128)))
			}
			{
				x := load(pv, 144)
				u := load(pw, 144).Mul(va).Add(x.Mul(vb))
				store(pw, 144, u)
				x = x.Sub(u.Mul(vc))
				store(pv, 144, x)
				s1 = s1.Add(x.Mul(load(pn, 144)))
			}
			{
				x := load(pv, 160)
				u := load(pw, 160).Mul(va).Add(x.Mul(vb))
				store(pw, 160, u)
				x = x.Sub(u.Mul(vc))
				store(pv, 160, x)
				s2 = s2.Add(x.Mul(load(pn, 160)))
			}
			{
				x := load(pv, 176)
				u := load(pw, 176).Mul(va).Add(x.Mul(vb))
				store(pw, 176, u)
				x = x.Sub(u.Mul(vc))
				store(pv, 176, x)
				s3 = s3.Add(x.Mul(load(pn, 176)))
			}
			{
				x := load(pv, 192)
				u := load(pw, 192).Mul(va).Add(x.Mul(vb))
				store(pw, 192, u)
				x = x.Sub(u.Mul(vc))
				store(pv, 192, x)
				s0 = s0.Add(x.Mul(load(pn, 192)))
			}
			{
				x := load(pv, 208)
				u := load(pw, 208).Mul(va).Add(x.Mul(vb))
				store(pw, 208, u)
				x = x.Sub(u.Mul(vc))
				store(pv, 208, x)
				s1 = s1.Add(x.Mul(load(pn, 208)))
			}
			{
				x := load(pv, 224)
				u := load(pw, 224).Mul(va).Add(x.Mul(vb))
				store(pw, 224, u)
				x = x.Sub(u.Mul(vc))
				store(pv, 224, x)
				s2 = s2.Add(x.Mul(load(pn, 224)))
			}
			{
				x := load(pv, 240)
				u := load(pw, 240).Mul(va).Add(x.Mul(vb))
				store(pw, 240, u)
				x = x.Sub(u.Mul(vc))
				store(pv, 240, x)
				s3 = s3.Add(x.Mul(load(pn, 240)))
			}
		}
		for ; o <= size-16; o += 16 {
			pw := unsafe.Add(pw, o)
			pv := unsafe.Add(pv, o)
			pn := unsafe.Add(pn, o)
			x := load(pv, 0)
			u := load(pw, 0).Mul(va).Add(x.Mul(vb))
			store(pw, 0, u)
			x = x.Sub(u.Mul(vc))
			store(pv, 0, x)
			s0 = s0.Add(x.Mul(load(pn, 0)))
		}
	}
	return total(s0.Add(s1).Add(s2.Add(s3)))
}
