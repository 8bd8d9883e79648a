package monitor

import (
	"math"

	"github.com/hebb-ml/hebb/core/alarm"
	"github.com/hebb-ml/hebb/core/simd"
)

// Fit learns the profile from a sample, and adds to unseen the scores that its rows would have as new rows.
// They were among so many learned rows, which is 0 if the model has not seen them.
func (m *Monitor) Fit(s *Split, learned int, unseen *alarm.Sketch) {
	// The rows of each fold are weighed by the profile of the other folds.
	const folds = 4
	m.measure(s)
	others := restOverlap(s.Rest, learned)
	squares := s.Rest
	simd.MulElem(squares.Data, squares.Data, squares.Data)
	sums := simd.NewMatrix(folds+1, squares.Cols)
	all := sums.Row(folds)
	for i := 0; i < squares.Rows && s.Outside == nil; i++ {
		simd.AddScaled(sums.Row(i%folds), m.profileScale(squares.Row(i)), squares.Row(i))
	}
	for fold := range folds {
		simd.AddScaled(all, 1, sums.Row(fold))
	}
	scores := make([]float64, squares.Rows)
	d := newDowndate(learned, m.variances)
	for fold := range folds {
		simd.Axpby(sums.Row(fold), 1, all, -1, sums.Row(fold))
		m.weigh(sums.Row(fold), squares.Cols)
		for i := fold; i < squares.Rows; i += folds {
			hotelling, rest := float64(m.hotellings[i]), float64(simd.Sum(squares.Row(i)))
			weighted := float64(simd.Dot(squares.Row(i), m.weights.Data))
			if learned > 1 && s.Principal && s.Y.Cols < squares.Cols {
				shape := (weighted + simd.Tiny) / (rest + simd.Tiny)
				hotelling, rest = d.turned(s.Y.Row(i), hotelling, rest, others)
				weighted = float64(rest * shape)
			} else if learned > 1 {
				hotelling = d.hotelling(hotelling)
				weighted *= d.stretch()
			}
			scores[i] = s.join(hotelling, (weighted+s.outside(i))/m.rest, s.restWeight())
		}
	}
	unseen.AddAll(scores)
	m.weights.Rows = 0
	if s.Outside == nil {
		m.profile = simd.NewVector(squares.Cols)
		simd.Scale(m.profile, 1/float32(squares.Rows), all)
	}
}

// restOverlap estimates the variance that the other learned rows have along the rest of a typical one.
func restOverlap(rests *simd.Matrix, learned int) float64 {
	const probes = 24
	some := rests.Slice(0, min(probes, rests.Rows))
	products := simd.MulT(new(simd.Matrix), some, some)
	var own, others float64
	for i := range some.Rows {
		own += float64(products.At(i, i))
		products.Set(i, i, 0)
		others += float64(simd.Dot(products.Row(i), products.Row(i)))
	}
	return others / (float64(own*float64(max(1, some.Rows-1))) + simd.Tiny) * (1 - 1/float64(max(1, learned)))
}

// downdate takes one row z out of a covariance C of n rows. That leaves a multiple of C − zzᵀ/(n − 1).
type downdate struct {
	learned float64
	least   float64 // of the components' variances
	// These have a value for each component, and a last one for the direction of the row's rest.
	variances, squares []float64
}

func newDowndate(learned int, variances []float64) *downdate {
	d := &downdate{learned: float64(learned), least: math.MaxFloat64, variances: append(variances, 0)}
	d.squares = make([]float64, len(d.variances))
	for _, variance := range variances {
		d.least = min(d.least, variance)
	}
	return d
}

// stretch is the factor by which a row's squared distance from the mean grows when the mean leaves it out.
func (d *downdate) stretch() float64 {
	ratio := d.learned / (d.learned - 1)
	return ratio * ratio
}

// hotelling returns a row's T² under the covariance of the other rows, by the formula of Sherman and Morrison.
func (d *downdate) hotelling(own float64) float64 {
	const leastRemainder = 1e-6
	remainder := 1 - own/(d.learned-1)
	if remainder < leastRemainder {
		remainder = leastRemainder
	}
	return own * d.learned / (d.learned - 1) / remainder
}

// turned returns a row's T² and squared rest under the principal components of the other rows. It looks for
// those within the span of the components and the row's rest, where they are all but the least eigenvector.
// The row has the coordinates y and the T² own, and the other rows have the variance others along its rest.
func (d *downdate) turned(y []float32, own, rest, others float64) (hotelling, newRest float64) {
	const maxSteps, tolerance = 30, 1e-5
	k := len(d.squares) - 1
	c := 1 / (d.learned - 1)
	least := d.least
	// Where the row weighs little beside the least component, the first order in c is enough.
	if c*own < 0.02 && c*rest < 0.01*least {
		return d.hotelling(own), rest * d.stretch() * (1 + float64(2*c*own))
	}
	for i, value := range y[:k] {
		d.squares[i] = float64(value) * float64(value)
	}
	d.squares[k] = max(rest, 1e-9*least)
	d.variances[k] = min(least, d.squares[k]/d.learned+others)
	if c*own > 0.999 { // the row alone holds up a direction among the components, which would become its rest
		d.squares[k] = 0
		d.variances[k] = least
	}

	// The least eigenvalue solves the secular equation c·Σ zᵢ²/(λᵢ − μ) = 1. Newton's method on the
	// reciprocal reaches it from above.
	eigenvalue := math.MaxFloat64
	for i, variance := range d.variances {
		if bound := variance - float64(c*d.squares[i]) - float64(1e-12*variance); bound < eigenvalue {
			eigenvalue = bound
		}
	}
	sum, slope := d.resolvent(eigenvalue)
	for step := 0; step < maxSteps && c*sum > 1+tolerance; step++ {
		eigenvalue -= (float64(c*sum) - 1) * sum / slope
		sum, slope = d.resolvent(eigenvalue)
	}
	newRest = sum * sum / slope

	// T² is the whole Mahalanobis distance less the part along that eigenvector. A ridge keeps both finite.
	shift := min(eigenvalue, 0) - float64(0.01*least)
	sum, _ = d.resolvent(shift)
	hotelling = sum/(1-float64(c*sum)) - newRest/(eigenvalue-shift)
	return max(0, hotelling) * d.learned * c, newRest * d.stretch()
}

// resolvent returns Σ zᵢ²/(λᵢ − μ), and its derivative in μ.
func (d *downdate) resolvent(mu float64) (sum, slope float64) {
	for i, variance := range d.variances {
		inverse := 1 / (variance - mu)
		term := float64(d.squares[i] * inverse)
		sum += term
		slope += float64(term * inverse)
	}
	return sum, slope
}
