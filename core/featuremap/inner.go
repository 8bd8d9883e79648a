package featuremap

import (
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/scale"
	"github.com/hebb-ml/hebb/core/simd"
)

// blockRows is how many rows are lifted at a time, which keeps their features in the cache.
const blockRows = 64

var errFar = fault.New(fault.Input, "a row is too far from the others to compute its features")

// stage is a frame for rows that a learner computes, as the model has one for the user's.
type stage struct {
	options option.Set
	frame   *learn.Input
	// unit times the rows given is their true size.
	unit float64

	z      simd.Matrix
	batch  data.Batch
	narrow []float32
	wide   []float64
}

func newStage(options option.Set, cols int) *stage {
	s := &stage{options: options, unit: 1}
	s.frame = scale.New(cols, &s.options)
	return s
}

// pack returns rows at their true size, which float32 may not hold.
func (s *stage) pack(x *simd.Matrix) *data.Batch {
	n := x.Rows * x.Cols
	if s.batch = (data.Batch{Rows: x.Rows, Cols: x.Cols}); s.unit != 1 {
		s.batch.Float64 = s.widened(n)
		simd.Widen(s.batch.Float64, x, s.unit)
		return &s.batch
	}
	if len(s.narrow) < n {
		s.narrow = simd.Make[float32](n)
	}
	s.batch.Float32 = s.narrow[:n]
	simd.Unpad(s.narrow, x, 1)
	return &s.batch
}

func (s *stage) widened(n int) []float64 {
	if len(s.wide) < n {
		s.wide = simd.Make[float64](n)
	}
	return s.wide[:n]
}

// fill fits the frame to the lifted rows of x, and returns them standardised. Lifting one costs flops.
func (s *stage) fill(x *simd.Matrix, lift func(*simd.Matrix) *simd.Matrix, flops int, run *learn.Run) (*simd.Matrix, error) {
	if cols := s.frame.Cols; x.Rows*simd.Pad(cols) > data.MaxValues {
		return nil, fault.New(fault.Limit, "%d rows of %d features are past the limit of %d values in one fit: use step", x.Rows, cols, data.MaxValues)
	}
	intake, done := s.frame.Begin(x.Rows), run.Done
	for from := 0; from < x.Rows; from += blockRows {
		to := min(from+blockRows, x.Rows)
		if intake.Add(s.pack(lift(x.Slice(from, to)))) != nil {
			return nil, errFar
		}
		run.Done = done + (1-done)*float64(to)/float64(2*x.Rows)
		run.AddWork((to - from) * flops)
	}
	return intake.Finish(run.AddWork)
}

// observe adds one row to the frame, and leaves it in z, standardised.
func (s *stage) observe(row *simd.Matrix) error {
	if s.frame.Observe(&s.z, s.pack(row)) != nil {
		return errFar
	}
	return nil
}

func (s *stage) standardize(x *simd.Matrix) *simd.Matrix {
	if s.frame.Standardize(&s.z, s.pack(x)) != nil {
		panic(errFar)
	}
	return &s.z
}

// inner is a linear learner of features, behind a frame that centres them.
type inner struct {
	*stage
	learner learn.Learner
	outer   *option.Set
}

func newInner(outer *option.Set, cols int, linear Maker) (in inner, err error) {
	in = inner{stage: newStage(linearOptions(outer), cols), outer: outer}
	in.learner, err = linear(learn.Setup{Options: &in.options, Input: in.frame})
	return in, err
}

func (in *inner) train(features *simd.Matrix, run *learn.Run) (learn.Status, error) {
	defer writeBack(in.outer, &in.options)
	return in.learner.Train(features, nil, run)
}

func (in *inner) step(features *simd.Matrix) error {
	if err := in.observe(features); err != nil {
		return err
	}
	defer writeBack(in.outer, &in.options)
	return in.learner.Step(in.z.Data, 0)
}

// writeBack passes on the options that a linear learner may set itself.
func writeBack(to, from *option.Set) {
	to.Lambda, to.Mu, to.Nonlinearity = from.Lambda, from.Mu, from.Nonlinearity
}

func (in *inner) score(features *simd.Matrix) learn.Answer {
	scorer, ok := in.learner.(learn.Scorer)
	if !ok {
		panic(lacks("score"))
	}
	return in.unscaled(scorer.Score(in.standardize(features)))
}

// unscaled takes the features' internal scale out of the linear learner's answer.
func (in *inner) unscaled(answer learn.Answer) learn.Answer {
	for range answer.Degree {
		answer.Unit /= in.frame.InternalScale()
	}
	answer.Degree = 0
	return answer
}

// properties lists the linear learner's, with the features' internal scale taken out.
func (in *inner) properties() (properties []learn.Property) {
	for _, property := range in.learner.Properties() {
		properties = append(properties, learn.Property{Name: property.Name, Get: func() learn.Values {
			values := property.Get()
			unit := in.unscaled(learn.Answer{Unit: 1, Degree: property.Degree}).Unit
			for i := range values.Data {
				values.Data[i] *= unit
			}
			return values
		}})
	}
	return properties
}

// Report gives the nonlinearity that the linear learner uses.
func (in *inner) Report(o *option.Set) {
	if reporter, ok := in.learner.(learn.Reporter); ok {
		linear := in.options
		reporter.Report(&linear)
		o.Nonlinearity = linear.Nonlinearity
	}
}

func (in *inner) serialize(a *archive.Archive) {
	writeBack(in.outer, &in.options)
	a.Prefix = "features."
	in.frame.Serialize(a)
	in.learner.Serialize(a)
	a.Prefix = ""
}
