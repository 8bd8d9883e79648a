package featuremap

import (
	"cmp"
	"math"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/hebbian"
	"github.com/hebb-ml/hebb/core/kernel"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	// wantedRows is how many rows a fit presents by default, in whole passes.
	// Fourth moments are noisier than second ones, so sources take more.
	wantedRows, wantedSourceRows = 20000, 60000
	// choosingRows is how long a stream goes on revising a gamma that it sets from the data.
	choosingRows = 512
	// narrowing sharpens a radial kernel for Sanger's rule. Under a wide one every unit falls to the mean.
	narrowing = 4
)

// units learns weights in the space of the data, with the response O = κ(v, w).
type units struct {
	learn.Setup
	function *kernel.Function // its points are the weights
	sources  *sources         // nil for principal components

	size, square float64   // the rows' mean Size and mean squared length
	motion       []float64 // each unit's mean squared Δw/η
	choosing     int64     // rows for which a stream may still revise gamma

	row, responses simd.Matrix
	change         []float32
}

func newUnits(s learn.Setup, function *kernel.Function, independent bool) (_ learn.Learner, err error) {
	o, cols := s.Options, s.Input.Cols
	k := int(o.Components)
	if err := hebbian.CheckUnits(o, cols); err != nil {
		return nil, err
	}
	u := &units{Setup: s, function: function, motion: make([]float64, k), change: simd.NewVector(cols)}
	if function.Points.Resize(k, cols); o.Gamma == 0 {
		u.choosing = choosingRows
	}
	if independent {
		u.sources, err = newSources(s)
	}
	return u, err
}

// zoom is the size of the rows that the units see, over that in which gamma and weights are stated.
func (u *units) zoom() float64 {
	if u.sources != nil {
		return 1
	}
	return u.Input.InternalScale()
}

func (u *units) measure(v []float32, share float64) {
	u.size += share * (u.function.Size(v) - u.size)
	u.square += share * (float64(simd.Dot(v, v)) - u.square)
}

// tune sets gamma, and draws the first weights once the rows have shown their size.
func (u *units) tune() error {
	w, size := &u.function.Points, u.size
	if u.sources == nil && u.function.Radial() {
		size /= narrowing
	} else if u.function.Radial() { // the kernel must reach from the weights to the rows
		size *= simd.Pow64(standoff, u.function.Power)
	}
	if u.square > 0 && simd.MaxAbs(w.Data) == 0 {
		if initial := u.Options.Initial; initial != nil {
			simd.Scale(w.Data, float32(u.zoom()), simd.FromRows(initial).Data)
		} else {
			guess := linalg.Orthonormalize(linalg.Random(learn.Random(u.Options, learn.WeightStream), w.Rows, w.Cols))
			simd.Scale(w.Data, float32(u.radius()/2), guess.Data)
			if u.function.Radial() {
				u.bound()
			}
		}
		if u.sources != nil {
			u.separate()
		}
	}
	err := u.function.Tune(u.choosing > 0, size, u.zoom())
	u.function.Prepare()
	return err
}

func (u *units) Train(x *simd.Matrix, _ []int32, run *learn.Run) (learn.Status, error) {
	if u.sources != nil {
		if err := u.sources.train(x, run); err != nil {
			return "", err
		}
	}
	flops := u.function.Flops() + 2000*len(u.motion)
	for i := range x.Rows {
		u.measure(x.Row(i), 1/float64(i+1))
		run.AddWork(20 * x.Cols)
	}
	if err := u.tune(); err != nil {
		return "", err
	}
	wanted := wantedSourceRows
	if u.choosing = 0; u.sources == nil {
		wanted = wantedRows
		run.Show = func() {} // the weights are always fit to show
	}
	epochs, random, seen := cmp.Or(u.Options.Epochs, wanted/x.Rows+1), learn.Random(u.Options, learn.ShuffleStream), 0
	for range epochs {
		for _, i := range learn.Order(random, x.Rows) {
			seen++
			if err := u.learnRow(x.Row(int(i)), 1/float64(seen)); err != nil {
				return "", err
			}
			run.Steps, run.Done = seen, float64(seen)/float64(epochs*x.Rows)
			run.AddWork(flops)
		}
	}
	if u.sources == nil {
		return learn.Budget, nil
	}
	_, err := u.sources.outputs.fill(x, u.respond, flops, run)
	return learn.Budget, err
}

func (u *units) Step(z []float32, _ int) (err error) {
	share := u.Input.Alpha()
	if u.sources != nil {
		if z, err = u.sources.step(z, u.Input.Cols, share); err != nil {
			return err
		}
	}
	u.measure(z, share)
	if err := u.tune(); err != nil {
		return err
	}
	if u.square > 0 {
		u.choosing = max(0, u.choosing-1)
	}
	if err := u.learnRow(z, share); err != nil || u.sources == nil {
		return err
	}
	return u.sources.outputs.observe(&u.responses)
}

func (u *units) respond(v *simd.Matrix) *simd.Matrix { return u.function.Between(&u.responses, v) }

// learnRow applies the rule to v, whose weight in a running mean is share.
func (u *units) learnRow(v []float32, share float64) error {
	w, left := &u.function.Points, u.row.Resize(1, u.Input.Cols)
	copy(left.Data, v)
	share = max(share, hebbian.MinAlpha)
	for i, response := range u.respond(left).Data[:w.Rows] {
		if u.sources != nil {
			u.kurtosis(i, v, float64(response), share)
		} else {
			// Δwᵢ = η·Oᵢ·(v − Σ_{j≤i} Oⱼ·wⱼ) (L 4.23)
			simd.AddScaled(left.Data, -response, w.Row(i))
			simd.Scale(u.change, response, left.Data)
		}
		simd.AddScaled(w.Row(i), float32(u.rate(i, share)), u.change)
	}
	if peak := float64(simd.MaxAbs(w.Data)); !simd.Finite(peak) || u.Options.Rate > 0 && u.square > 0 && peak*peak > 1e12*u.square {
		return learn.Diverged(u.Options)
	}
	if u.sources != nil {
		u.separate()
	} else if u.function.Radial() && u.Options.Rate == 0 {
		u.bound()
	}
	u.function.Prepare()
	return nil
}

// bound keeps the weights among the rows. A radial response is below 1, so Sanger's rule, which
// seeks O·w = v, would push them outward for ever.
func (u *units) bound() {
	for i := range u.motion {
		w := u.function.Points.Row(i)
		excess := float64(simd.Dot(w, w)) / u.square
		if u.Options.Metric != nil { // a short weight can still be so far out that no row responds
			excess = max(excess, simd.Pow64(u.function.Size(w)/(u.size+simd.Tiny), 2/u.function.Power))
		}
		if excess > 1 {
			simd.Scale(w, float32(1/math.Sqrt(excess)), w)
		}
	}
}

// rate is η for unit i. Responses may be of any size, so by default a typical step is a falling
// share of the radius, and none is more than a quarter of it.
func (u *units) rate(i int, share float64) float64 {
	if u.Options.Rate > 0 {
		return u.Options.Rate
	}
	peak := max(simd.MaxAbs(u.change), simd.Tiny)
	simd.Scale(u.change, 1/peak, u.change) // keeps the square in range; the rate makes up for it
	length := simd.Length(u.change) * float64(peak)
	pace := math.Sqrt(share * math.Sqrt(share))
	if u.motion[i] += pace * (length*length - u.motion[i]); length == 0 {
		return 0
	}
	reach := u.radius()
	if u.sources != nil && u.function.Summed() { // its response turns faster than w, and full steps amplify rounding
		reach /= 2
	}
	return float64(peak) * reach * min(2*pace/math.Sqrt(u.motion[i]), 0.25/length)
}

func (u *units) CannotFail() bool { return false }

func (u *units) Project(z *simd.Matrix) learn.Answer {
	if u.sources == nil {
		return learn.Answer{Values: u.respond(z), Unit: 1}
	}
	return learn.Answer{Values: u.sources.outputs.standardize(u.respond(u.sources.whiten(z))), Unit: 1}
}

func (u *units) Projection() (cols, degree int) { return len(u.motion), 0 }

func (u *units) Reconstruct(*simd.Matrix) (*simd.Matrix, error) { return nil, errNoPreimage }

func (u *units) Properties() []learn.Property {
	return []learn.Property{{Name: "components", Get: func() learn.Values { return learn.Table(&u.function.Points, 1/u.zoom()) }}}
}

func (u *units) Serialize(a *archive.Archive) {
	a.Matrix("units.weights", &u.function.Points, len(u.motion), u.Input.Cols)
	a.Float64s("units.motion", &u.motion, len(u.motion))
	a.Float64("kernel.gamma", &u.function.Gamma)
	a.Float64("kernel.size", &u.size)
	a.Float64("kernel.square", &u.square)
	a.Count("kernel.choosing", &u.choosing)
	if u.sources != nil {
		u.sources.serialize(a)
	}
	if a.Loading() {
		u.function.Prepare()
	}
}
