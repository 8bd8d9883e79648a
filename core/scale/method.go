package scale

import (
	"slices"

	"github.com/hebb-ml/hebb/core/simd"
)

// method is a value of option scale. Model files hold its number.
type method int

const (
	undecided method = iota
	unscaled
	standard
	common
)

// The values of option scale.
const (
	None     = "none"
	Standard = "standard"
	Common   = "common"
)

var methodNames = []string{undecided: "", unscaled: None, standard: Standard, common: Common}

func methodNamed(name string) method { return method(slices.Index(methodNames, name)) }

// indicatorGain is the gain of every indicator, where columns are scaled. Scaling a rare category to variance 1
// would make it the largest value of its row.
const indicatorGain = 1

// manyColumns is the least number of columns whose values can show that they share a unit.
const manyColumns = 32

// oneObject reports whether the options say that a row is the values of one matrix or curve.
func (s *Scaler) oneObject() bool {
	o := s.options
	return o.Shape != nil || o.Norm == "sobolev" || o.Norm == "lts"
}

// chooseMethod picks common for columns that share a unit, as pixels and spectra do, and otherwise
// standard. Standard scaling would blow a rarely lit pixel up into the largest value of its row.
// What gives such data away is that nearly all of many columns reach about the same distance from
// their typical value, however seldom. But a column that varies all the time within a far shorter
// range has a unit of its own, and a common scale would hide it.
func (s *Scaler) chooseMethod() method {
	return s.methodFor(s.moments.maxAbs, s.moments.mean)
}

// chooseAgain is chooseMethod for a stream or a merge, whose origin is no typical value. A column that leaves its
// typical value in a small fraction of the rows has a mean of that fraction of its reach, which is std²/reach.
func (s *Scaler) chooseAgain() method {
	m := s.moments
	reaches, drifts := s.runningGain, s.sum // the running gain must be set anew after a choice
	for j, std := range m.std[:m.numeric] {
		reaches[j] = m.reach(j)
		drifts[j] = min(std*(std/max(reaches[j], simd.Tiny)), reaches[j]/2)
	}
	return s.methodFor(reaches, drifts)
}

// methodFor chooses by how far each column reaches from its typical value, and how far its mean lies from that.
func (s *Scaler) methodFor(reaches, drifts []float32) method {
	const rangeRatio, nearlyAll = 8, 0.8
	if s.oneObject() {
		return common
	}
	m := s.moments
	seldom := max(1.0/32, 4/float32(m.Count)) // as a fraction of the rows
	widest := float32(0)
	for _, maxAbs := range reaches[:m.numeric] {
		widest = max(widest, maxAbs)
	}
	varying, alike := 0, 0
	for j, maxAbs := range reaches[:m.numeric] {
		if maxAbs > 0 {
			varying++
		}
		if maxAbs*rangeRatio > widest {
			alike++
		}
		drift := abs(drifts[j])
		if maxAbs*rangeRatio*rangeRatio < widest && seldom*maxAbs < drift && drift < nearlyAll*maxAbs {
			return standard
		}
	}
	if m.numeric >= manyColumns && float64(alike) >= nearlyAll*float64(varying) {
		return common
	}
	return standard
}

// setInternalScale takes the internal scale from the largest deviation, unless that is zero.
func (s *Scaler) setInternalScale(maxAbs float32) {
	switch {
	case maxAbs <= simd.Tiny:
	case s.method == unscaled && s.options.Literal(): // a rate is stated in the user's units, so the rule must see those
		s.internalScale = 1 / s.conditioner.factor
	default:
		s.internalScale = reciprocalPower(float64(maxAbs))
	}
}

// uniformGain is the gain of every column under the methods that have only one.
func (s *Scaler) uniformGain() float32 {
	m := s.moments
	if variance := m.numericVariance(); s.method == common && variance > 0 {
		return float32(simd.Pow64(float64(m.numeric)/variance, 0.5))
	}
	return float32(s.internalScale)
}
