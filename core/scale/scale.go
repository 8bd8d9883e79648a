package scale

import "github.com/hebb-ml/hebb/core/simd"

// chooseScale picks common for columns that share a unit, as pixels and spectra do, and otherwise
// standard. Standard scaling would blow a rarely lit pixel up into the largest value of its row.
// What gives such data away is that nearly all of many columns reach about the same distance from
// their typical value, however seldom. But one that varies all the time within a far shorter reach
// has a unit of its own, and a common scale would hide it.
func (f *Frame) chooseScale() string {
	const manyColumns, reach, nearlyAll = 32, 8, 0.8
	if o := f.options; o.Shape != nil || o.Norm == "sobolev" || o.Norm == "lts" {
		return Common // the values of one matrix or curve
	}
	seldom := max(1.0/32, 4/float32(f.Count)) // as a share of the rows
	top := simd.MaxAbs(f.peak)
	varying, alike := 0, 0
	for j, peak := range f.peak {
		if peak > 0 {
			varying++
		}
		if peak*reach > top {
			alike++
		}
		if drift := max(f.high[j], -f.high[j]); peak*reach*reach < top && seldom*peak < drift && drift < nearlyAll*peak {
			return Standard
		}
	}
	if f.Cols >= manyColumns && float64(alike) >= nearlyAll*float64(varying) {
		return Common
	}
	return Standard
}

// measure sets the ruler from the largest deviation, unless that is zero.
func (f *Frame) measure(peak float32) {
	if peak <= simd.Tiny {
		return
	}
	// A rate is stated in the user's units, so the rule must see those.
	if f.ruler = reciprocalPower(float64(peak)); f.options.Scale == None && f.options.Literal() {
		f.ruler = 1 / f.unit
	}
}

// uniformGain is the gain of every column under the scales that have but one.
func (f *Frame) uniformGain() float32 {
	if f.options.Scale == Common && f.variance > 0 {
		return float32(simd.Pow64(float64(f.Cols)/f.variance, 0.5))
	}
	return float32(f.ruler)
}
