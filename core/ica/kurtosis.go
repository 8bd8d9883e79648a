package ica

// kurtosis is the two-unit rule (L 2.31–2.33), in which a second unit learns the fourth moment:
//
//	Δw = η·(sgn(m₄ − 3‖w‖⁴)·v·O³ − (‖w‖⁴ − 1)·w)
//	m₄ ← (1 − ν)·m₄ + ν·O⁴
func kurtosis(product, _, square float32) (moment, threshold float32) {
	return product, 3 * square * square
}
