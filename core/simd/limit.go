package simd

import "math"

// Limit compresses, in place, what lies outside each column's bounds. A value at a distance e beyond a
// bound moves to the distance width·L(1 + e/width). L is the logarithm to base 2 with straight lines
// between the powers of two, which can be read off the bits of a float32. NaN stays NaN. A column of
// width 0 must have bounds that no value passes.
func Limit(m *Matrix, low, high, width []float32) {
	size, px := 4*m.Stride, m.base()
	pl, ph, pw := at(low, m.Stride), at(high, m.Stride), at(width, m.Stride)
	one, sign := splat(1), splat(math.Float32frombits(1<<31))
	for j := 0; j < size; j += 16 {
		from, to, w := load(pl, j), load(ph, j), load(pw, j)
		if total(w) == 0 {
			continue
		}
		inverse, step := one.Div(maxBits(w, splat(Tiny))), w.Mul(splat(0x1p-23))
		for o, end := j, size*m.Rows; o < end; o += size {
			x := load(px, o)
			inside := ifLess(x, from, from, ifLess(to, x, to, x))
			excess := x.Sub(inside)
			distance := bitsAbove(excess.Abs().Mul(inverse).Add(one), one).Mul(step)
			store(px, o, inside.Add(or(distance, and(excess, sign))))
		}
	}
}

// Unlimit is the inverse of Limit for one value.
func Unlimit(y float64, low, high, width float32) float64 {
	inside := min(max(y, float64(low)), float64(high))
	if y == inside {
		return y
	}
	doublings, fraction := math.Modf(min(math.Abs(y-inside)/float64(width), 128))
	excess := float64(float64(width) * (math.Ldexp(1+fraction, int(doublings)) - 1))
	return inside + math.Copysign(excess, y-inside)
}
