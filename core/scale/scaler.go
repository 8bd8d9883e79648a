package scale

import (
	"math"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// MaxStandard bounds a standardised value, so that sums of its squares stay within float32.
const MaxStandard = 0x1p50

// Scaler is the stage that centres the columns, and scales them as option scale says.
type Scaler struct {
	// Follower, if set, makes a stream update the mean and the gain at intervals, not with every row.
	Follower learn.Follower
	// OnFarCell, if set, is told the column of a cell of a stream that lies far beyond the bound.
	OnFarCell func(col int)

	options     *option.Set
	conditioner *Conditioner
	limiter     *Limiter
	moments     *moments

	method     method
	mean, gain []float32
	// internalScale is a power of two that brings x near 1, or 0 while every row has been the same.
	internalScale float64
	nextRescale   int64 // the count at which the Follower is next rescaled
	undecided     int64 // above 0 where a stream revises the method, as it does unless a fit has chosen it

	bound     float64 // on standardised values, or 0 for none
	passable  float32 // the largest standardised magnitude that needs neither compressing nor refusing
	low, high []float32

	newcomer                newcomer
	nextIsNew, nextIsLatest bool // as Meet was told
	watches                 []watch
	packed                  []float64 // the watches, as they are saved

	ignoresRounding bool
	constant        []int32 // the columns in which a stream has seen nothing but rounding

	zeros, ones      []float32
	runningGain, sum []float32
	row              simd.Matrix
}

func newScaler(options *option.Set, conditioner *Conditioner, moments *moments) *Scaler {
	s := &Scaler{options: options, conditioner: conditioner, moments: moments, method: methodNamed(options.Scale)}
	s.passable = MaxStandard
	s.zeros = conditioner.zeros
	s.ones = conditioner.ones
	simd.NewVectors(moments.cols, &s.mean, &s.gain, &s.runningGain, &s.sum)
	return s
}

func (s *Scaler) addIndicator() {
	m := s.moments
	m.cols++
	widen(m.cols, &m.mean, &m.meanRest, &m.std, &m.maxAbs, &m.centre, &m.inverseRadius, &s.mean, &s.gain, &s.runningGain, &s.sum)
	m.invertRadius(m.cols - 1)
	s.zeros = s.conditioner.zeros
	s.ones = s.conditioner.ones
	s.setBound(s.bound)
	s.gain[m.cols-1] = indicatorGain
	if s.method == unscaled {
		s.gain[m.cols-1] = float32(s.internalScale)
	}
}

// InternalScale is as in learn.Statistics.
func (s *Scaler) InternalScale() float64 {
	if s.method != unscaled || s.internalScale == 0 {
		return 1
	}
	return s.internalScale * s.conditioner.factor
}

// Gain is as in learn.Statistics.
func (s *Scaler) Gain() []float32 { return s.gain }

// Uniform is as in learn.Statistics.
func (s *Scaler) Uniform() bool {
	return s.method == unscaled || s.method == common && s.moments.numeric == s.moments.cols
}

// Variance is as in learn.Statistics.
func (s *Scaler) Variance() float64 {
	if s.method == unscaled {
		return s.moments.variance * s.internalScale * s.internalScale
	}
	simd.MulElem(s.sum, s.moments.std, s.gain)
	return float64(simd.Dot(s.sum, s.sum))
}

// Variances is as in learn.Statistics.
func (s *Scaler) Variances() []float32 {
	variances := simd.NewVector(s.moments.cols)
	simd.MulElem(variances, s.moments.std, s.gain)
	simd.MulElem(variances, variances, variances)
	return variances
}

// Fit sets the mean and the gain, and standardises x in place.
func (s *Scaler) Fit(x *simd.Matrix, run *learn.Run) (*simd.Matrix, error) {
	m := s.moments
	if m.Count == 0 { // no imputer has found the means
		if _, err := m.fitMeans(x, run); err != nil {
			return nil, err
		}
	}
	if s.method == undecided {
		s.method = s.chooseMethod()
	}
	s.setInternalScale(simd.MaxAbs(m.maxAbs))
	// The first gain only keeps the squares in range. Unscaled data needs no other.
	for j, maxAbs := range m.maxAbs[:m.cols] {
		s.gain[j] = float32(s.internalScale)
		if s.method == standard && maxAbs > simd.Tiny {
			s.gain[j] = float32(reciprocalPower(float64(maxAbs)))
		}
	}
	copy(s.mean, m.mean)
	for j, squares := range center(x, s.mean, s.gain, run) {
		if s.gain[j] != 0 {
			std := math.Sqrt(squares/float64(x.Rows)) / float64(s.gain[j])
			m.std[j] = float32(std)
			m.variance += std * std
		}
	}
	if !simd.Finite(m.variance) {
		return nil, fault.New(fault.Input, "the values are too large to square: set option scale, or leave out the options that are in the data's units")
	}
	if s.method != unscaled {
		s.applyFinalGain(x, run)
	}
	s.fitBound(x)
	m.invertRadii()
	s.moveOrigin()
	s.listConstant()
	s.scheduleRescale()
	return x, nil
}

// applyFinalGain takes the centred rows from the first gain to the final one.
func (s *Scaler) applyFinalGain(x *simd.Matrix, run *learn.Run) {
	s.setRunningGain()
	ratio := simd.NewVector(x.Cols)
	for j, first := range s.gain[:x.Cols] {
		if first != 0 {
			ratio[j] = s.runningGain[j] / first
		}
	}
	center(x, s.zeros, ratio, run)
	copy(s.gain, s.runningGain)
}

// center standardises x in place, and returns each column's sum of squares.
func center(x *simd.Matrix, mean, gain []float32, run *learn.Run) []float64 {
	squares := newColumnSums(x.Cols)
	for from := 0; from < x.Rows; from += sumRows {
		block := x.Slice(from, min(from+sumRows, x.Rows))
		simd.Center(block, mean, gain, squares.recent)
		squares.flush()
		run.AddWork(10 * len(block.Data))
	}
	return squares.total
}

// Apply standardises x in place.
func (s *Scaler) Apply(x *simd.Matrix) (*simd.Matrix, error) {
	if s.compress(x, simd.Standardize(x, x.Data, x.Stride, s.zeros, s.mean, s.gain)) {
		return x, nil
	}
	return nil, firstBeyond(x, MaxStandard)
}

// firstBeyond names the first value whose magnitude is not within bound.
func firstBeyond(x *simd.Matrix, bound float32) error {
	for at, value := range x.Data {
		if !(-bound <= value && value <= bound) {
			return learn.CellError{Row: at / x.Stride, Col: at % x.Stride}
		}
	}
	return nil
}

// MapBack undoes the gain and the centring.
func (s *Scaler) MapBack(m *learn.ColumnMap) {
	for j := range s.moments.cols {
		m.Prepend(j, float64(s.mean[j]), float64(s.gain[j]))
	}
}

// Report gives the method, which may have been chosen from the data.
func (s *Scaler) Report(options *option.Set) { options.Scale = methodNames[s.method] }

// Serialize saves or loads the scaler and the running statistics.
func (s *Scaler) Serialize(a *archive.Archive) {
	s.moments.serialize(a)
	a.Count("frame.next_move", &s.nextRescale)
	a.Count("frame.undecided", &s.undecided)
	a.Float64("frame.ruler", &s.internalScale)
	a.Vector("frame.mean", &s.mean, s.moments.cols)
	a.Vector("frame.gain", &s.gain, s.moments.cols)
	if s.options.Scale == "" {
		a.Int("frame.scale", (*int)(&s.method))
	}
	a.Require(s.internalScale >= 0 && s.method > undecided && s.method <= common, "the scaler")
}
