package report

import (
	"math"
	"strconv"
)

// The sides of a plot's area, in the units of its viewBox.
const plotWidth, plotLeft, plotRight, plotTop, plotFoot = 800, 84, 776, 16, 52

// extent is the range of the finite ones among some values.
type extent struct {
	low, high float64
	used      bool
}

func (e *extent) include(value float64) {
	if !finite(value) {
		return
	}
	if !e.used {
		*e = extent{value, value, true}
	}
	e.low = min(e.low, value)
	e.high = max(e.high, value)
}

func extentOf(values []float64) (e extent) {
	for _, value := range values {
		e.include(value)
	}
	return e
}

const mostTicks = 9

type tick struct {
	At   float64
	Text string
}

// axis maps values to positions between From and To.
type axis struct {
	Title            string
	From, Middle, To float64
	Ticks            []tick
	extent
	logarithmic bool // the extent is then that of the exponents
}

// newAxis leaves a margin around the values, and puts ticks at 1, 2 or 5 times a power of ten.
func newAxis(title string, e extent, from, to float64) axis {
	margin := max(0.05*(e.high-e.low), 1e-4*math.Abs(e.high))
	if margin < 1e-300 {
		margin = 1
	}
	a := axis{Title: title, From: from, Middle: (from + to) / 2, To: to, extent: extent{low: e.low - margin, high: e.high + margin}}
	step := roundStep((a.high - a.low) / (mostTicks - 1))
	for i := range mostTicks {
		if value := (math.Ceil(a.low/step) + float64(i)) * step; value <= a.high {
			a.Ticks = append(a.Ticks, tick{a.at(value), spell(value)})
		}
	}
	return a
}

// newLogAxis puts ticks at powers of ten. A value below the extent is drawn at its foot.
func newLogAxis(title string, e extent, from, to float64) axis {
	a := newAxis(title, extent{low: math.Log10(e.low), high: math.Log10(e.high)}, from, to)
	a.logarithmic = true
	a.Ticks = nil
	for power := math.Ceil(a.low); power <= a.high; power += math.Ceil((a.high - a.low) / mostTicks) {
		value := math.Pow(10, power)
		a.Ticks = append(a.Ticks, tick{a.at(value), spell(value)})
	}
	return a
}

// roundStep is the least of 1, 2 or 5 times a power of ten that is no less than rough.
func roundStep(rough float64) float64 {
	step := math.Pow(10, math.Floor(math.Log10(rough)))
	for _, factor := range []float64{2, 2.5, 2} {
		if step < rough {
			step *= factor
		}
	}
	return step
}

func spell(value float64) string { return strconv.FormatFloat(value+0, 'g', 6, 64) } // adding 0 drops the sign of −0

func (a *axis) at(value float64) float64 {
	if a.logarithmic {
		value = max(a.low, math.Log10(max(0, value)))
	}
	return math.Round(10*(a.From+(a.To-a.From)*(value-a.low)/(a.high-a.low))) / 10
}

// frame is the axes of a plot.
type frame struct {
	Width, Height float64
	X, Y          axis
}

func newFrame(height float64, xs, ys extent, xTitle, yTitle string) frame {
	return frame{plotWidth, height, newAxis(xTitle, xs, plotLeft, plotRight), newAxis(yTitle, ys, height-plotFoot, plotTop)}
}

func (f *frame) at(x, y float64) (float64, float64) { return f.X.at(x), f.Y.at(y) }
