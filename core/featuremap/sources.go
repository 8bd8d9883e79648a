package featuremap

import (
	"math"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/hebbian"
	"github.com/hebb-ml/hebb/core/ica"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/pca"
	"github.com/hebb-ml/hebb/core/scale"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	// whitenedAxes is how many principal axes are whitened, unless there are more units. The rest are dropped.
	whitenedAxes = 64
	// leastVariance is the share of the first below which an axis holds only rounding.
	leastVariance = 1e-10
	// standoff is the ratio between the lengths of a weight and a row.
	standoff       = 16
	momentsPerUnit = 3
)

// sources is what units need besides to find independent components: white rows, moments,
// and outputs of unit variance. White rows are turned back into the data's columns, so that a metric
// keeps its meaning, and weights theirs while a stream's axes still turn.
type sources struct {
	axes      learn.Learner
	variances []float64 // along the axes
	moments   []float64 // of each unit's response: mean, variance and excess kurtosis
	outputs   *stage

	row  simd.Matrix
	gain []float32
}

func newSources(s learn.Setup) (*sources, error) {
	o := s.Options
	k := int(o.Components)
	n := min(s.Input.Cols, max(k, whitenedAxes))
	axes, err := pca.New(learn.Setup{Input: s.Input, Options: &option.Set{Seed: o.Seed, Rule: "auto", P: 2, Components: float64(n)}})
	return &sources{
		axes: axes, variances: make([]float64, n), moments: make([]float64, momentsPerUnit*k), gain: simd.NewVector(n),
		outputs: newStage(option.Set{Scale: scale.Standard, Forget: o.Forget}, k),
	}, err
}

// train finds the axes, and whitens x in place.
func (s *sources) train(x *simd.Matrix, run *learn.Run) error {
	if _, err := s.axes.Train(x.Clone(), nil, run); err != nil {
		return err
	}
	run.Show, run.Cost = nil, 0 // they describe the axes
	flops := 4 * len(s.variances) * x.Cols
	for i := range x.Rows {
		s.track(x.Row(i), x.Cols, 1/float64(i+1))
		run.AddWork(flops)
	}
	for from := 0; from < x.Rows; from += blockRows {
		block := x.Slice(from, min(from+blockRows, x.Rows))
		copy(block.Data, s.whiten(block).Data)
		run.AddWork(block.Rows * flops)
	}
	return nil
}

// step learns from a row, and returns it whitened.
func (s *sources) step(z []float32, cols int, share float64) ([]float32, error) {
	copy(s.row.Resize(1, cols).Data, z)
	if err := s.axes.Step(s.row.Data, 0); err != nil {
		return nil, err
	}
	s.track(z, cols, max(share, hebbian.MinAlpha))
	return s.whiten(&s.row).Data, nil
}

func (s *sources) track(z []float32, cols int, share float64) {
	copy(s.row.Resize(1, cols).Data, z)
	for i, y := range s.axes.Project(&s.row).Values.Data[:len(s.variances)] {
		s.variances[i] += share * (float64(y)*float64(y) - s.variances[i])
	}
}

func (s *sources) whiten(z *simd.Matrix) *simd.Matrix {
	for i, variance := range s.variances {
		if s.gain[i] = 0; variance > leastVariance*s.variances[0]+simd.Tiny {
			s.gain[i] = float32(1 / math.Sqrt(variance))
		}
	}
	y := s.axes.Project(z).Values
	for i := range y.Rows {
		simd.MulElem(y.Row(i), y.Row(i), s.gain)
	}
	white, err := s.axes.(learn.Reconstructor).Reconstruct(y)
	if err != nil {
		panic(err)
	}
	return white
}

func (s *sources) serialize(a *archive.Archive) {
	a.Float64s("units.moments", &s.moments, len(s.moments))
	a.Prefix = "axes."
	a.Float64s("variance", &s.variances, len(s.variances))
	s.axes.Serialize(a)
	a.Prefix = "outputs."
	s.outputs.frame.Serialize(a)
	a.Prefix = ""
}

// kurtosis sets the change to ‖w‖·σ·v·(O³ − 3·O), where σ = sgn(m₄ − 3). That is L 4.50–4.52 for a
// standardised response O, without which the cube and the sign measure only its mean. A distance
// kernel has κ(w, w) = 1, which removes the rule's constraint, so separate holds the length instead.
// On white rows the term in 3·O has its mean along w, and only takes out noise.
func (u *units) kurtosis(i int, v []float32, response, share float64) {
	moments, nu := u.sources.moments[momentsPerUnit*i:], math.Sqrt(share*math.Sqrt(share))
	mean, variance, excess := &moments[0], &moments[1], &moments[2]
	*mean += nu * (response - *mean)
	o := response - *mean
	if *variance += nu * (o*o - *variance); *variance > 0 {
		o /= math.Sqrt(*variance)
	}
	*excess += nu * (o*o*(o*o-6) + 3 - *excess) // m₄ − 3, and blind to a small error in the variance
	// A hard sign would let chance throw a nearly normal unit about.
	sign := ica.Sign(u.Options, max(-1, min(1, *excess)))
	simd.Scale(u.change, float32(u.radius()*sign*o*(o*o-3)), v)
}

// radius is the length that sets the scale of the weights. For independent components a response
// must be monotone in v·w: a distance is so from far outside the rows, and a polynomial for a short w.
func (u *units) radius() float64 {
	switch length := math.Sqrt(u.square); {
	case u.sources == nil:
		return length
	case u.function.Radial():
		return length * standoff
	default:
		return length / standoff
	}
}

// separate decorrelates the weights, and sets their length.
func (u *units) separate() {
	weights := &u.function.Points
	for i := range weights.Rows {
		w := weights.Row(i)
		for j := range i {
			earlier := weights.Row(j)
			simd.AddScaled(w, -simd.Dot(w, earlier)/max(simd.Dot(earlier, earlier), simd.Tiny), earlier)
		}
		simd.Normalize(w)
		simd.Scale(w, float32(u.radius()), w)
	}
}
