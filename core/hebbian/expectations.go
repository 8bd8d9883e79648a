package hebbian

import (
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/simd"
)

// expectations holds the means over a batch that an update needs. For a single row, couple gives the
// same terms.
type expectations struct {
	hebb     simd.Matrix // E[Oᵢ·vᵢ], where vᵢ is what unit i sees
	products simd.Matrix // E[Oᵢ·Oⱼ]
	power    []float64   // E[Oᵢ²]
	linear   []float64   // the same, before the nonlinearity

	filters, feedback, squares simd.Matrix
}

// expect computes the expectations over a batch. Linear responses need only its covariance.
func (l *Layer) expect(e *expectations, m *linalg.Moments) {
	l.updateDuals()
	k := l.W.Rows
	filters := l.filters(e)
	e.power = e.power[:0]
	e.linear = e.linear[:0]
	if l.Rule.Nonlinearity != nil {
		l.expectNonlinear(e, m)
	} else {
		simd.MulT(&e.products, m.Mul(&e.hebb, filters), filters)
	}
	if l.Rule.Coupling == Lateral && l.Options.Rate == 0 {
		l.decorrelateLateral(e)
	}
	for i := range k {
		e.power = append(e.power, max(0, float64(e.products.At(i, i))))
	}
	if l.Rule.Nonlinearity == nil {
		e.linear = append(e.linear, e.power...)
	}
	if l.Rule.Coupling == Ordered || l.Rule.Coupling == Symmetric {
		simd.Scale(e.feedback.Resize(k, k).Data, -1, e.products.Data)
		for i := range k {
			e.feedback.Set(i, i, 0)
			if l.Rule.Coupling == Ordered {
				clear(e.feedback.Row(i)[i:])
			}
		}
		simd.AddMul(&e.hebb, &e.feedback, &l.W)
	}
	if l.Rule.Coupling == Deflation || l.Rule.Coupling == Ordered && l.separated {
		for i := range k {
			l.deflate(e.hebb.Row(i), i)
		}
	}
	m.AddWork(k * (6*k*l.W.Cols + 10000))
}

// filters returns the vectors whose products with a row are the coupled responses.
func (l *Layer) filters(e *expectations) *simd.Matrix {
	if l.Rule.Coupling != Deflation && l.Rule.Coupling != Lateral {
		return &l.dual
	}
	copy(e.filters.Resize(l.W.Rows, l.W.Cols).Data, l.dual.Data)
	for i := range l.W.Rows {
		filter := e.filters.Row(i)
		for j := i - 1; j >= 0; j-- {
			if l.Rule.Coupling == Lateral {
				simd.AddScaled(filter, l.lateral.At(i, j), e.filters.Row(j))
			} else { // the transpose of deflate
				simd.AddScaled(filter, -simd.Dot(filter, l.W.Row(j))*l.inverseSquare(j), l.dual.Row(j))
			}
		}
	}
	return &e.filters
}

// expectNonlinear computes the expectations of nonlinear responses, which takes a pass over the rows.
func (l *Layer) expectNonlinear(e *expectations, m *linalg.Moments) {
	const blockRows = 64
	k := l.W.Rows
	n := m.X.Rows
	clear(e.hebb.Resize(k, l.W.Cols).Data)
	clear(e.products.Resize(k, k).Data)
	clear(e.squares.Resize(k, k).Data)
	for from := 0; from < n; from += blockRows {
		block := m.X.Slice(from, min(from+blockRows, n))
		responses := simd.MulT(&l.responses, block, &l.dual)
		simd.AddGram(&e.squares, responses)
		l.Rule.Nonlinearity(l, responses)
		simd.AddTMul(&e.hebb, responses, block)
		simd.AddTMul(&e.products, responses, responses)
		m.AddWork(4 * k * block.Rows * (block.Cols + k + 16))
	}
	simd.Scale(e.hebb.Data, 1/float32(n), e.hebb.Data)
	simd.Scale(e.products.Data, 1/float32(n), e.products.Data)
	for i := range k {
		e.linear = append(e.linear, float64(e.squares.At(i, i))/float64(n))
	}
}

// decorrelateLateral applies Δuᵢⱼ = −γ·E[yᵢyⱼ] at γ = 1/E[yⱼ²], which decorrelates the responses in one
// step, and updates the expectations to match. Each forward rate can then suit its own unit's variance.
func (l *Layer) decorrelateLateral(e *expectations) {
	for i := range l.W.Rows {
		hebb := e.hebb.Row(i)
		filter := e.filters.Row(i)
		for j := range i {
			if power := e.products.At(j, j); power > 1e-12*e.products.At(0, 0) {
				change := -simd.Dot(hebb, e.filters.Row(j)) / power
				l.lateral.Row(i)[j] += change
				simd.AddScaled(hebb, change, e.hebb.Row(j))
				simd.AddScaled(filter, change, e.filters.Row(j))
			}
		}
		e.products.Set(i, i, simd.Dot(hebb, filter))
	}
}
