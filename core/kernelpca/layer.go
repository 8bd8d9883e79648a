package kernelpca

import (
	"cmp"
	"math"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/hebbian"
	"github.com/hebb-ml/hebb/core/kernel"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// Rule is how the units of a Layer learn.
type Rule interface {
	// Change sets dst to Δw/η for unit i, whose response to the row v is given. Units come in their order,
	// and alpha is the row's weight in a running mean.
	Change(dst []float32, i int, v []float32, response float32, alpha float64)
	// Start adjusts the first weights, and Constrain those after each row.
	Start()
	Constrain()
	// Radius is the length that sets the scale of the weights, and Stride that of their steps.
	Radius() float64
	Stride() float64
	// Bandwidth returns the arguments of kernel.Function.Tune, given the rows' mean Size.
	Bandwidth(meanSize float64) (size, internalScale float64)
}

// Layer is units whose weights lie in the space of the data, with the response O = κ(v, w).
type Layer struct {
	learn.Setup
	Rule   Rule
	Kernel *kernel.Function // its points are the weights
	// MeanSquare is the rows' mean squared length.
	MeanSquare float64
	// Responses holds those to the latest rows.
	Responses simd.Matrix

	meanSize   float64   // of the rows, as the kernel measures it
	meanChange []float64 // each unit's mean squared Δw/η
	gammaRows  int64     // rows for which a stream may still revise gamma

	row    simd.Matrix
	change []float32
}

// NewLayer returns a layer whose Rule is still to be set.
func NewLayer(s learn.Setup) (*Layer, error) {
	o, cols := s.Options, s.Input.Cols
	function, err := kernel.New(o, cols)
	if err != nil {
		return nil, err
	}
	if err := hebbian.CheckUnits(o, cols); err != nil {
		return nil, err
	}
	k := int(o.Components)
	function.Points.Resize(k, cols)
	l := &Layer{Setup: s, Kernel: function, meanChange: make([]float64, k), change: simd.NewVector(cols)}
	if o.Gamma == 0 {
		l.gammaRows = learn.WarmUpRows
	}
	return l, nil
}

func (l *Layer) measure(v []float32, alpha float64) {
	l.meanSize += alpha * (l.Kernel.Size(v) - l.meanSize)
	l.MeanSquare += alpha * (float64(simd.Dot(v, v)) - l.MeanSquare)
}

// tune sets gamma, and draws the first weights once the rows have shown their size.
func (l *Layer) tune() error {
	size, internalScale := l.Rule.Bandwidth(l.meanSize)
	if l.MeanSquare > 0 && simd.MaxAbs(l.Kernel.Points.Data) == 0 {
		l.initialize(internalScale)
		l.Rule.Start()
	}
	err := l.Kernel.Tune(l.gammaRows > 0, size, internalScale)
	l.Kernel.Prepare()
	return err
}

func (l *Layer) initialize(internalScale float64) {
	w := &l.Kernel.Points
	if initial := l.Options.Initial; initial != nil {
		simd.Scale(w.Data, float32(internalScale), simd.FromRows(initial).Data)
		return
	}
	guess := linalg.Orthonormalize(linalg.Random(learn.Random(l.Options, learn.WeightStream), w.Rows, w.Cols))
	simd.Scale(w.Data, float32(l.Rule.Radius()/2), guess.Data)
	if l.Kernel.Radial() {
		l.keepAmongRows()
	}
}

// keepAmongRows shortens any weight that is longer than the root mean square of the rows.
func (l *Layer) keepAmongRows() {
	for i := range l.Kernel.Points.Rows {
		w := l.Kernel.Points.Row(i)
		excess := float64(simd.Dot(w, w)) / l.MeanSquare
		if l.Options.Metric != nil { // a short weight can still be so far out that no row responds
			excess = max(excess, simd.Pow64(l.Kernel.Size(w)/(l.meanSize+simd.Tiny), 2/l.Kernel.Power))
		}
		if excess > 1 {
			simd.Scale(w, float32(1/math.Sqrt(excess)), w)
		}
	}
}

// RowFlops is the work of learning from one row.
func (l *Layer) RowFlops() int { return l.Kernel.Flops() + 2000*len(l.meanChange) }

// Prepare measures the rows of a fit, and sets gamma and the first weights from them.
func (l *Layer) Prepare(x *simd.Matrix, run *learn.Run) error {
	for i := range x.Rows {
		l.measure(x.Row(i), 1/float64(i+1))
		run.AddWork(20 * x.Cols)
	}
	err := l.tune()
	l.gammaRows = 0
	return err
}

// Present feeds the units the shuffled rows of x in whole passes: by default, about so many rows.
func (l *Layer) Present(x *simd.Matrix, defaultRows int, run *learn.Run) error {
	epochs := cmp.Or(l.Options.Epochs, defaultRows/x.Rows+1)
	random := learn.Random(l.Options, learn.ShuffleStream)
	flops := l.RowFlops()
	seen := 0
	for range epochs {
		for _, i := range learn.Order(random, x.Rows) {
			seen++
			if err := l.learnRow(x.Row(int(i)), 1/float64(seen)); err != nil {
				return err
			}
			run.Steps = seen
			run.Done = float64(seen) / (float64(epochs) * float64(x.Rows))
			run.AddWork(flops)
		}
	}
	return nil
}

// Step learns from one row of a stream.
func (l *Layer) Step(v []float32, _ learn.Target) error {
	alpha := l.Input.Alpha()
	l.measure(v, alpha)
	if err := l.tune(); err != nil {
		return err
	}
	if l.MeanSquare > 0 {
		l.gammaRows = max(0, l.gammaRows-1)
	}
	return l.learnRow(v, alpha)
}

// CannotFail is false, since the rule may diverge.
func (l *Layer) CannotFail() bool { return false }

// Respond returns the responses to some rows.
func (l *Layer) Respond(v *simd.Matrix) *simd.Matrix { return l.Kernel.Between(&l.Responses, v) }

// learnRow applies the rule to v, whose weight in a running mean is alpha.
func (l *Layer) learnRow(v []float32, alpha float64) error {
	w := &l.Kernel.Points
	l.row = simd.AsRow(v, w.Cols)
	alpha = max(alpha, hebbian.MinAlpha)
	for i, response := range l.Respond(&l.row).Data[:w.Rows] {
		l.Rule.Change(l.change, i, v, response, alpha)
		simd.AddScaled(w.Row(i), float32(l.rate(i, alpha)), l.change)
	}
	largest := float64(simd.MaxAbs(w.Data))
	if !simd.Finite(largest) || l.Options.Rate > 0 && l.MeanSquare > 0 && largest*largest > 1e12*l.MeanSquare {
		return learn.Diverged(l.Options)
	}
	l.Rule.Constrain()
	l.Kernel.Prepare()
	return nil
}

// SlowAlpha is alpha^¾, a weight that falls more slowly than that of a plain mean.
func SlowAlpha(alpha float64) float64 { return math.Sqrt(alpha * math.Sqrt(alpha)) }

// rate is η for unit i. Responses may be of any size, so by default a typical step is a falling
// fraction of the rule's stride, and none is more than a quarter of it.
func (l *Layer) rate(i int, alpha float64) float64 {
	if l.Options.Rate > 0 {
		return l.Options.Rate
	}
	largest := max(simd.MaxAbs(l.change), simd.Tiny)
	simd.Scale(l.change, 1/largest, l.change) // keeps the square in range; the rate makes up for it
	length := simd.Length(l.change) * float64(largest)
	alpha = SlowAlpha(alpha)
	l.meanChange[i] += alpha * (length*length - l.meanChange[i])
	if length == 0 {
		return 0
	}
	return float64(largest) * l.Rule.Stride() * min(2*alpha/math.Sqrt(l.meanChange[i]), 0.25/length)
}

// Weights returns the units' weights, for a property.
func (l *Layer) Weights() learn.Values { return learn.Table(&l.Kernel.Points, 1) }

// Report gives the kernel's options and the number of units.
func (l *Layer) Report(o *option.Set) {
	l.Kernel.Report(o)
	o.Components = float64(len(l.meanChange))
}

// Serialize saves or loads the layer.
func (l *Layer) Serialize(a *archive.Archive) {
	k := len(l.meanChange)
	a.Matrix("units.weights", &l.Kernel.Points, k, l.Input.Cols)
	a.Float64s("units.motion", &l.meanChange, k)
	a.Float64("kernel.size", &l.meanSize)
	a.Float64("kernel.square", &l.MeanSquare)
	a.Count("kernel.choosing", &l.gammaRows)
	l.Kernel.Serialize(a)
	if a.Loading() {
		l.Kernel.Prepare()
	}
}
