package kernelica

import (
	"math"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/hebbian"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/pca"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	// whitenedAxes is how many principal axes are whitened, unless there are more units. The rest are dropped.
	whitenedAxes = 64
	// leastVariance is the fraction of the first variance below which an axis holds only rounding.
	leastVariance = 1e-10
	blockRows     = 64
)

// zca is the stage that whitens rows along their principal axes, and turns them back into the data's
// columns. Weights then keep their meaning while a stream's axes still turn.
type zca struct {
	input     *learn.Input
	axes      learn.Learner
	variances []float64 // along the axes

	row  simd.Matrix
	gain []float32
}

func newZCA(s learn.Setup) (*zca, error) {
	n := min(s.Input.Cols, max(int(s.Options.Components), whitenedAxes))
	options := &option.Set{Seed: s.Options.Seed, Rule: "auto", P: 2, Components: float64(n)}
	axes, err := pca.New(learn.Setup{Input: s.Input, Options: options})
	return &zca{input: s.Input, axes: axes, variances: make([]float64, n), gain: simd.NewVector(n)}, err
}

func (w *zca) Fit(x *simd.Matrix, run *learn.Run) (*simd.Matrix, error) {
	if _, err := w.axes.Train(x.Clone(), learn.Targets{}, run); err != nil {
		return nil, err
	}
	// What the fit has shown so far describes the axes, not the model.
	run.Show = nil
	run.Cost = 0
	flops := 4 * len(w.variances) * x.Cols
	for i := range x.Rows {
		w.trackVariances(x.Row(i), 1/float64(i+1))
		run.AddWork(flops)
	}
	for from := 0; from < x.Rows; from += blockRows {
		block := x.Slice(from, min(from+blockRows, x.Rows))
		white, err := w.Apply(block)
		if err != nil {
			return nil, err
		}
		copy(block.Data, white.Data)
		run.AddWork(block.Rows * flops)
	}
	return x, nil
}

func (w *zca) Update(row *simd.Matrix) (*simd.Matrix, error) {
	copy(w.row.Resize(1, row.Cols).Data, row.Data)
	if err := w.axes.Step(w.row.Data, learn.Target{}); err != nil {
		return nil, err
	}
	w.trackVariances(row.Data, max(w.input.Alpha(), hebbian.MinAlpha))
	return w.Apply(row)
}

func (w *zca) trackVariances(z []float32, alpha float64) {
	copy(w.row.Resize(1, w.input.Cols).Data, z)
	for i, y := range w.axes.Project(&w.row).Values.Data[:len(w.variances)] {
		w.variances[i] += alpha * (float64(y)*float64(y) - w.variances[i])
	}
}

func (w *zca) Apply(z *simd.Matrix) (*simd.Matrix, error) {
	for i, variance := range w.variances {
		w.gain[i] = 0
		if variance > leastVariance*w.variances[0]+simd.Tiny {
			w.gain[i] = float32(1 / math.Sqrt(variance))
		}
	}
	y := w.axes.Project(z).Values
	simd.MulColumns(y, y, w.gain)
	return w.axes.(learn.Reconstructor).Reconstruct(y)
}

// MapBack leaves no column, since each output mixes all the inputs.
func (w *zca) MapBack(m *learn.ColumnMap) { m.Truncate(0) }

func (w *zca) Serialize(a *archive.Archive) {
	a.Prefix = "axes."
	a.Float64s("variance", &w.variances, len(w.variances))
	w.axes.Serialize(a)
	a.Prefix = ""
}
