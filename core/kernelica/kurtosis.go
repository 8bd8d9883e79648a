package kernelica

import (
	"math"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/featuremap"
	"github.com/hebb-ml/hebb/core/ica"
	"github.com/hebb-ml/hebb/core/kernelpca"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/scale"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	// defaultRows is about how many rows a fit presents. Fourth moments are noisy, so it is many.
	defaultRows = 60000
	// lengthRatio is the ratio between the lengths of a weight and a row.
	lengthRatio    = 16
	momentsPerUnit = 3
)

// kurtosisLayer learns independent components in the space of the data. Its units see white rows, and
// their responses are standardised.
type kurtosisLayer struct {
	*kernelpca.Layer
	whitening learn.Stage
	outputs   learn.Stage
	moments   []float64 // of each unit's response: mean, variance and excess kurtosis

	row simd.Matrix
}

func newKurtosisLayer(s learn.Setup) (learn.Learner, error) {
	layer, err := kernelpca.NewLayer(s)
	if err != nil {
		return nil, err
	}
	whitening, err := newZCA(s)
	k := int(s.Options.Components)
	outputs := scale.New(k, &option.Set{Scale: scale.Standard, Forget: s.Options.Forget})
	l := &kurtosisLayer{
		Layer:     layer,
		whitening: whitening,
		outputs:   learn.Chain{outputs.Conditioner, outputs.Scaler},
		moments:   make([]float64, momentsPerUnit*k),
	}
	layer.Rule = l
	return l, err
}

// Change is ‖w‖·σ·v·(O³ − 3·O), where σ = sgn(m₄ − 3). That is L 4.50–4.52 for a standardised response
// O, without which the cube and the sign measure only its mean. A distance kernel has κ(w, w) = 1, which
// removes the rule's constraint, so Constrain holds the length instead. On white rows the term in 3·O has
// its mean along w, and only takes out noise.
func (l *kurtosisLayer) Change(dst []float32, i int, v []float32, response float32, alpha float64) {
	moments := l.moments[momentsPerUnit*i:]
	mean, variance, excess := &moments[0], &moments[1], &moments[2]
	nu := kernelpca.SlowAlpha(alpha)
	*mean += nu * (float64(response) - *mean)
	o := float64(response) - *mean
	*variance += nu * (o*o - *variance)
	if *variance > 0 {
		o /= math.Sqrt(*variance)
	}
	*excess += nu * (o*o*(o*o-6) + 3 - *excess) // m₄ − 3, and blind to a small error in the variance
	// A hard sign would let chance throw a nearly normal unit about.
	sign := ica.Sign(l.Options, max(-1, min(1, *excess)))
	simd.Scale(dst, float32(l.Radius()*sign*o*(o*o-3)), v)
}

func (l *kurtosisLayer) Start() { l.Constrain() }

// Constrain makes the weights orthogonal, and sets their length.
func (l *kurtosisLayer) Constrain() {
	weights := &l.Kernel.Points
	for i := range weights.Rows {
		w := weights.Row(i)
		for j := range i {
			earlier := weights.Row(j)
			simd.AddScaled(w, -simd.Dot(w, earlier)/max(simd.Dot(earlier, earlier), simd.Tiny), earlier)
		}
		simd.Normalize(w)
		simd.Scale(w, float32(l.Radius()), w)
	}
}

// Radius makes the response monotone in v·w. A distance is so from far outside the rows, and a
// polynomial for a short w.
func (l *kurtosisLayer) Radius() float64 {
	if l.Kernel.Radial() {
		return math.Sqrt(l.MeanSquare) * lengthRatio
	}
	return math.Sqrt(l.MeanSquare) / lengthRatio
}

func (l *kurtosisLayer) Stride() float64 {
	if l.Kernel.Summed() { // its response turns faster than w, and full steps amplify rounding
		return l.Radius() / 2
	}
	return l.Radius()
}

// Bandwidth lets a radial kernel reach from the weights to the rows. White rows have no internal scale.
func (l *kurtosisLayer) Bandwidth(meanSize float64) (size, internalScale float64) {
	if l.Kernel.Radial() {
		meanSize *= simd.Pow64(lengthRatio, l.Kernel.Power)
	}
	return meanSize, 1
}

func (l *kurtosisLayer) Train(x *simd.Matrix, _ learn.Targets, run *learn.Run) (learn.Status, error) {
	white, err := l.whitening.Fit(x, run)
	if err != nil {
		return "", err
	}
	if err := l.Prepare(white, run); err != nil {
		return "", err
	}
	if err := l.Present(white, defaultRows, run); err != nil {
		return "", err
	}
	responses, err := featuremap.MapRows(white, l.Kernel.Points.Rows, l.RowFlops(), run, l.Respond)
	if err != nil {
		return "", err
	}
	_, err = l.outputs.Fit(responses, run)
	return learn.Budget, err
}

func (l *kurtosisLayer) Step(z []float32, _ learn.Target) error {
	l.row = simd.AsRow(z, l.Input.Cols)
	white, err := l.whitening.Update(&l.row)
	if err != nil {
		return err
	}
	if err := l.Layer.Step(white.Data, learn.Target{}); err != nil {
		return err
	}
	_, err = l.outputs.Update(&l.Responses)
	return err
}

// Project panics with a stage's error, which the model returns.
func (l *kurtosisLayer) Project(z *simd.Matrix) learn.Answer {
	y, err := l.whitening.Apply(z)
	if err == nil {
		y, err = l.outputs.Apply(l.Respond(y))
	}
	if err != nil {
		panic(err)
	}
	return learn.Answer{Values: y, Unit: 1}
}

func (l *kurtosisLayer) Properties() []learn.Property {
	return []learn.Property{{Name: "components", Get: l.Weights}}
}

func (l *kurtosisLayer) Serialize(a *archive.Archive) {
	l.Layer.Serialize(a)
	a.Float64s("units.moments", &l.moments, len(l.moments))
	l.whitening.Serialize(a)
	a.Prefix = "outputs."
	l.outputs.Serialize(a)
	a.Prefix = ""
}
