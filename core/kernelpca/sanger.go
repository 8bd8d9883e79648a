package kernelpca

import (
	"math"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	// defaultRows is about how many rows a fit presents.
	defaultRows = 20000
	// narrowing sharpens a radial kernel. Under a wide one every unit falls to the mean.
	narrowing = 4
)

// sangerLayer learns principal components in the space of the data, by Sanger's rule with a kernel as
// the response: Δwᵢ = η·Oᵢ·(v − Σ_{j≤i} Oⱼ·wⱼ) (L 4.23).
type sangerLayer struct {
	*Layer
	residual []float32 // what the units so far leave of the row
}

func newSangerLayer(s learn.Setup) (learn.Learner, error) {
	layer, err := NewLayer(s)
	if err != nil {
		return nil, err
	}
	l := &sangerLayer{Layer: layer, residual: simd.NewVector(s.Input.Cols)}
	layer.Rule = l
	return l, nil
}

func (l *sangerLayer) Change(dst []float32, i int, v []float32, response float32, _ float64) {
	if i == 0 {
		copy(l.residual, v)
	}
	simd.AddScaled(l.residual, -response, l.Kernel.Points.Row(i))
	simd.Scale(dst, response, l.residual)
}

func (l *sangerLayer) Start() {}

// Constrain holds the weights back. A radial response is below 1, so the rule, which seeks O·w = v,
// would push them outward for ever.
func (l *sangerLayer) Constrain() {
	if l.Kernel.Radial() && l.Options.Rate == 0 {
		l.keepAmongRows()
	}
}

func (l *sangerLayer) Radius() float64 { return math.Sqrt(l.MeanSquare) }

func (l *sangerLayer) Stride() float64 { return l.Radius() }

func (l *sangerLayer) Bandwidth(meanSize float64) (size, internalScale float64) {
	if l.Kernel.Radial() {
		meanSize /= narrowing
	}
	return meanSize, l.Input.InternalScale()
}

func (l *sangerLayer) Train(x *simd.Matrix, _ learn.Targets, run *learn.Run) (learn.Status, error) {
	if err := l.Prepare(x, run); err != nil {
		return "", err
	}
	run.Show = func() {} // the weights are always fit to show
	return learn.Budget, l.Present(x, defaultRows, run)
}

func (l *sangerLayer) Project(z *simd.Matrix) learn.Answer {
	return learn.Answer{Values: l.Respond(z), Unit: 1}
}

func (l *sangerLayer) Properties() []learn.Property {
	return []learn.Property{{Name: "components", Get: l.Weights, Degree: 1}}
}
