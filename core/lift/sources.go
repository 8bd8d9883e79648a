package lift

import (
	"math"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/frame"
	"github.com/hebb-ml/hebb/core/hebbian"
	"github.com/hebb-ml/hebb/core/kernel"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/pca"
)

const (
	// whitenedAxes is how many principal axes are whitened, unless there are more units. The rest are dropped.
	whitenedAxes = 64
	// leastVariance is the share of the first below which an axis holds only rounding.
	leastVariance = 1e-10
)

// sources is what units need besides to find independent components: white rows, fourth moments,
// and outputs of unit variance. White rows are turned back into the data's columns, so that a metric
// keeps its meaning, and weights theirs while a stream's axes still turn.
type sources struct {
	axes      learn.Learner
	variances []float64 // along the axes
	fourth    []float64 // each unit's mean κ⁴
	outputs   *stage

	row  kernel.Matrix
	gain []float32
}

func newSources(s learn.Setup) (*sources, error) {
	o := s.Options
	k := int(o.Components)
	n := min(s.Frame.Cols, max(k, whitenedAxes))
	axes, err := pca.New(learn.Setup{Frame: s.Frame, Options: &option.Set{Seed: o.Seed, Rule: "auto", P: 2, Components: float64(n)}})
	return &sources{
		axes: axes, variances: make([]float64, n), fourth: make([]float64, k), gain: kernel.NewVector(n),
		outputs: newStage(option.Set{Scale: frame.Standard, Forget: o.Forget}, k),
	}, err
}

// train finds the axes, and whitens x in place.
func (s *sources) train(x *kernel.Matrix, run *learn.Run) error {
	if _, err := s.axes.Train(x.Clone(), nil, run); err != nil {
		return err
	}
	run.Show, run.Cost = nil, 0 // they describe the axes
	flops := 4 * len(s.variances) * x.Cols
	for i := range x.Rows {
		s.track(x.Row(i), x.Cols, 1/float64(i+1))
		run.Spend(flops)
	}
	for from := 0; from < x.Rows; from += blockRows {
		block := x.Slice(from, min(from+blockRows, x.Rows))
		copy(block.Data, s.whiten(block).Data)
		run.Spend(block.Rows * flops)
	}
	return nil
}

// step learns from a row, and returns it whitened.
func (s *sources) step(z []float32, cols int, share float64) ([]float32, error) {
	copy(s.row.Resize(1, cols).Data, z)
	if err := s.axes.Step(s.row.Data, 0); err != nil {
		return nil, err
	}
	s.track(z, cols, max(share, hebbian.MinShare))
	return s.whiten(&s.row).Data, nil
}

func (s *sources) track(z []float32, cols int, share float64) {
	copy(s.row.Resize(1, cols).Data, z)
	for i, y := range s.axes.Project(&s.row).Values.Data[:len(s.variances)] {
		s.variances[i] += share * (float64(y)*float64(y) - s.variances[i])
	}
}

func (s *sources) whiten(z *kernel.Matrix) *kernel.Matrix {
	for i, variance := range s.variances {
		if s.gain[i] = 0; variance > leastVariance*s.variances[0]+kernel.Tiny {
			s.gain[i] = float32(1 / math.Sqrt(variance))
		}
	}
	y := s.axes.Project(z).Values
	for i := range y.Rows {
		kernel.Times(y.Row(i), y.Row(i), s.gain)
	}
	white, err := s.axes.(learn.Reconstructor).Reconstruct(y)
	if err != nil {
		panic(err)
	}
	return white
}

func (s *sources) visit(a *archive.Archive) {
	a.Float64s("units.fourth_moment", &s.fourth, len(s.fourth))
	a.Prefix = "axes."
	a.Float64s("variance", &s.variances, len(s.variances))
	s.axes.Visit(a)
	a.Prefix = "outputs."
	s.outputs.frame.Visit(a)
	a.Prefix = ""
}

// kurtosis sets the change to σ·v·O³ − (κ(w, w)² − 1)·w, where σ = sgn(m₄ − 3·κ(w, w)²) (L 4.50–4.52).
func (u *units) kurtosis(i int, v []float32, response, share float64) {
	w, fourth, cube := u.function.Points.Row(i), &u.sources.fourth[i], response*response*response
	self := u.function.Self(w)
	*fourth += math.Sqrt(share*math.Sqrt(share)) * (cube*response - *fourth)
	if sign := u.Options.Sign; sign == "negative" || sign != "positive" && *fourth < 3*self*self {
		cube = -cube
	}
	kernel.Combine(u.change, float32(cube), v, float32(1-self*self), w)
}

// separate decorrelates the weights, and holds their lengths near that of a row. A radial kernel
// has κ(w, w) = 1, which leaves the rule no constraint of its own.
func (u *units) separate() {
	weights, radius := &u.function.Points, math.Sqrt(u.square)
	for i := range weights.Rows {
		w := weights.Row(i)
		length := min(max(kernel.Length(w), radius/16), 2*radius)
		for j := range i {
			earlier := weights.Row(j)
			kernel.AddScaled(w, -kernel.Dot(w, earlier)/max(kernel.Dot(earlier, earlier), kernel.Tiny), earlier)
		}
		kernel.Normalize(w)
		kernel.Scale(w, float32(length), w)
	}
}
