package ica

// general is the rule for any odd nonlinearity (L 2.29):
//
//	Δw = η·(σ·v·g(O) − (‖w‖⁴ − 1)·w)
//
// A source attracts a unit if σ is the sign of E[O·g(O) − ‖w‖²·g′(O)], so that is its estimate.
func general(product, slope, square float32) (moment, threshold float32) {
	return product - square*slope, 0
}
