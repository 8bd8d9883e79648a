package simd

import "math"

// The functions of package math differ in their last bits from one platform to the next. These
// are built from exact operations alone, so they do not.

// Exp64 returns eˣ.
func Exp64(x float64) float64 {
	if x != x {
		return x
	}
	x = max(-1100, min(1100, x))
	n := math.Floor(x*math.Log2E + 0.5)
	r := x - n*math.Ln2
	sum := 1.0
	for term := 13.0; term > 0; term-- {
		sum = 1 + sum*r/term
	}
	return math.Ldexp(sum, int(n))
}

// Log64 returns ln x.
func Log64(x float64) float64 {
	if !(x > 0) || math.IsInf(x, 1) {
		return math.Log(x)
	}
	m, e := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m = 2 * m
		e = e - 1
	}
	t := (m - 1) / (m + 1)
	sum := 0.0
	for odd := 21.0; odd > 0; odd -= 2 {
		sum = 1/odd + sum*t*t
	}
	return 2*t*sum + float64(e)*math.Ln2
}

// Pow64 returns xᵖ for x ≥ 0.
func Pow64(x, p float64) float64 {
	switch p {
	case 0:
		return 1
	case 0.5:
		return math.Sqrt(x)
	case 1:
		return x
	}
	return Exp64(p * Log64(x))
}

// Finite reports whether x is neither infinite nor NaN.
func Finite[T float32 | float64](x T) bool { return x-x == 0 }

// Length returns the Euclidean norm of a padded vector.
func Length(x []float32) float64 { return math.Sqrt(float64(Dot(x, x))) }

// Normalize scales x to unit length, unless it is zero, and returns the length that it had.
func Normalize(x []float32) float64 {
	length := Length(x)
	if length > 0 {
		Scale(x, float32(1/length), x)
	}
	return length
}

// MulDiv returns a·b/c, rounded towards zero. The product does not overflow where an int has 32 bits.
func MulDiv(a, b, c int) int { return int(int64(a) * int64(b) / int64(c)) }
