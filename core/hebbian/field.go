package hebbian

import (
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/simd"
)

// field is the mean effect of a batch on the units: what couple gives for one row.
type field struct {
	hebb     simd.Matrix // E[Oᵢ·vᵢ], where vᵢ is what unit i sees
	products simd.Matrix // E[Oᵢ·Oⱼ]
	power    []float64   // E[Oᵢ²]
	linear   []float64   // the same without Squash

	filters, feedback, squares simd.Matrix
}

// measure computes the field of a batch. Linear responses depend on it only through its covariance.
func (l *Layer) measure(f *field, m *linalg.Moments) {
	l.refresh()
	k := l.W.Rows
	filters := l.filters(f)
	f.power, f.linear = f.power[:0], f.linear[:0]
	if l.Rule.Squash != nil {
		l.measureSquashed(f, m)
	} else {
		simd.MulT(&f.products, m.Mul(&f.hebb, filters), filters)
	}
	if l.Rule.Coupling == Lateral && l.Options.Rate == 0 {
		l.settleLateral(f)
	}
	for i := range k {
		f.power = append(f.power, max(0, float64(f.products.At(i, i))))
	}
	if l.Rule.Squash == nil {
		f.linear = append(f.linear, f.power...)
	}
	switch l.Rule.Coupling {
	case Deflation:
		for i := range k {
			l.deflate(f.hebb.Row(i), i)
		}
	case Ordered, Symmetric:
		simd.Scale(f.feedback.Resize(k, k).Data, -1, f.products.Data)
		for i := range k {
			if f.feedback.Set(i, i, 0); l.Rule.Coupling == Ordered {
				clear(f.feedback.Row(i)[i:])
			}
		}
		simd.AddMul(&f.hebb, &f.feedback, &l.W)
	}
	m.AddWork(k * (6*k*l.W.Cols + 10000))
}

// filters returns the vectors whose products with a row are the coupled responses.
func (l *Layer) filters(f *field) *simd.Matrix {
	if l.Rule.Coupling != Deflation && l.Rule.Coupling != Lateral {
		return &l.dual
	}
	copy(f.filters.Resize(l.W.Rows, l.W.Cols).Data, l.dual.Data)
	for i := range l.W.Rows {
		filter := f.filters.Row(i)
		for j := i - 1; j >= 0; j-- {
			if l.Rule.Coupling == Lateral {
				simd.AddScaled(filter, l.lateral.At(i, j), f.filters.Row(j))
			} else { // the transpose of deflate
				simd.AddScaled(filter, -simd.Dot(filter, l.W.Row(j))*l.inverseSquare(j), l.dual.Row(j))
			}
		}
	}
	return &f.filters
}

// measureSquashed fills in the field of nonlinear responses, which takes a pass over the rows.
func (l *Layer) measureSquashed(f *field, m *linalg.Moments) {
	const blockRows = 64
	k, n := l.W.Rows, m.X.Rows
	clear(f.hebb.Resize(k, l.W.Cols).Data)
	clear(f.products.Resize(k, k).Data)
	clear(f.squares.Resize(k, k).Data)
	for from := 0; from < n; from += blockRows {
		block := m.X.Slice(from, min(from+blockRows, n))
		responses := simd.MulT(&l.responses, block, &l.dual)
		simd.AddGram(&f.squares, responses)
		l.Rule.Squash(l, responses)
		simd.AddTMul(&f.hebb, responses, block)
		simd.AddTMul(&f.products, responses, responses)
		m.AddWork(4 * k * block.Rows * (block.Cols + k + 16))
	}
	simd.Scale(f.hebb.Data, 1/float32(n), f.hebb.Data)
	simd.Scale(f.products.Data, 1/float32(n), f.products.Data)
	for i := range k {
		f.linear = append(f.linear, float64(f.squares.At(i, i))/float64(n))
	}
}

// settleLateral applies Δuᵢⱼ = −γ·E[yᵢyⱼ] at γ = 1/E[yⱼ²], which decorrelates the responses in one
// step, and updates the field to match. Each forward rate can then suit its own unit's variance.
func (l *Layer) settleLateral(f *field) {
	for i := range l.W.Rows {
		hebb, filter := f.hebb.Row(i), f.filters.Row(i)
		for j := range i {
			if power := f.products.At(j, j); power > 1e-12*f.products.At(0, 0) {
				change := -simd.Dot(hebb, f.filters.Row(j)) / power
				l.lateral.Row(i)[j] += change
				simd.AddScaled(hebb, change, f.hebb.Row(j))
				simd.AddScaled(filter, change, f.filters.Row(j))
			}
		}
		f.products.Set(i, i, simd.Dot(hebb, filter))
	}
}
