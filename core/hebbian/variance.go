package hebbian

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/simd"
)

// Total is the variance of the data in all directions, in the layer's norm if that is quadratic.
func (l *Layer) Total() float64 {
	if l.weighted {
		return l.total
	}
	return l.Input.Variance()
}

// MeasureTotal takes the total variance from the rows of a fit.
func (l *Layer) MeasureTotal(x *simd.Matrix, run *learn.Run) {
	if !l.weighted {
		l.total = l.Input.Variance()
		return
	}
	for i := range x.Rows {
		l.total += l.Norm.Gradient(l.temp, x.Row(i)) / float64(x.Rows)
		run.AddWork(norm.Flops(l.Norm, x.Cols))
	}
}

// TotalOfRoot takes the total variance from a root of the covariance, which under a weighted norm must be whole.
func (l *Layer) TotalOfRoot(root *simd.Matrix) {
	if !l.weighted {
		l.total = l.Input.Variance()
		return
	}
	l.total = 0
	for i := range root.Rows {
		l.total += l.Norm.Gradient(l.temp, root.Row(i))
	}
}

// TrackTotal adds a row of a stream to the total variance.
// Alpha is the row's weight in the units' variances.
func (l *Layer) TrackTotal(z []float32, alpha float64) {
	square := float64(simd.Dot(z, z))
	if l.weighted {
		square = l.Norm.Gradient(l.temp, z)
	}
	l.total += alpha * (square - l.total)
}

// variance returns the variance along unit i. In a stream the units' estimates favour recent rows. Each is
// therefore divided by a total with the same weighting, and multiplied by the total over all the rows.
func (l *Layer) variance(i int) float64 {
	return max(0, l.Variance[i]) * (l.Total() / max(l.total, simd.Tiny))
}

// varianceAlpha turns a row's weight in a plain running mean into its weight in the units' variances.
// Early responses come from weights that were still wrong, so later rows count for more.
func varianceAlpha(alpha float64) float64 { return 2 * alpha / (1 + alpha) }

// trackVariance adds a squared linear response to the variance of unit i.
func (l *Layer) trackVariance(i int, power, alpha float64) {
	l.Variance[i] += varianceAlpha(alpha) * (power*float64(l.inverseSquare(i)) - l.Variance[i])
}

// MeasureVariance sets the variances from the final weights.
func (l *Layer) MeasureVariance(m *linalg.Moments, run *learn.Run) {
	l.updateDuals()
	covariance := m.ResponseCovariance(&l.dual)
	for i := range l.K {
		l.Variance[i] = covariance[i*l.K+i] * float64(l.inverseSquare(i))
	}
	run.Cost = l.Cost()
}

// explained returns the sample variance along each component, which divides by n − 1.
func (l *Layer) explained() []float64 {
	n := float64(l.Input.Count)
	variances := make([]float64, l.K)
	for i := range variances {
		variances[i] = l.variance(i) * n / max(1, n-1)
	}
	return variances
}

// ratios returns each component's fraction of the total variance. A norm without an inner product has
// no total of its own, so there it is the fraction of the Euclidean variance that the term O·w carries.
// Estimates from a stream can overlap; they are scaled to sum to no more than 1.
func (l *Layer) ratios() []float64 {
	ratios := make([]float64, l.K)
	sum := 0.0
	for i := range ratios {
		ratios[i] = l.variance(i)
		if w := l.W.Row(i); !norm.IsQuadratic(l.Norm) {
			length := max(norm.Dual(l.Norm, l.temp, w, l.scratch), simd.Tiny)
			ratios[i] *= float64(simd.Dot(w, w)) / (length * length)
		}
		sum += ratios[i]
	}
	total := max(sum*(1+1e-15*float64(l.K)), l.Total(), simd.Tiny)
	for i := range ratios {
		ratios[i] /= total
	}
	return ratios
}

// Cost is the fraction of the variance that principal components miss, or that minor ones hold.
func (l *Layer) Cost() float64 {
	sum := 0.0
	for _, ratio := range l.ratios() {
		sum += ratio
	}
	if l.Rule.Minor {
		return sum
	}
	return max(0, 1-sum)
}
