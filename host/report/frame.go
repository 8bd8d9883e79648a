package report

import "math"

// plotWidth is that of a plot's area, in the units of its viewBox. The area shrinks with the page, but its texts do not.
const plotWidth = 800

// The least widths of the page's column, in pixels, on a phone and on a screen that shows the texts of class "wide".
const narrowPage, widePage = 328, 668

// extent is the range of the finite ones among some values.
type extent struct {
	low, high float64
	used      bool
	whole     bool // the values count something, so ticks are whole numbers
}

func (e *extent) include(value float64) {
	if !finite(value) {
		return
	}
	if !e.used {
		e.low = value
		e.high = value
		e.used = true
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

// counting is the extent of the numbers from 1 to n.
func counting(n int) extent { return extent{low: 1, high: float64(n), used: true, whole: true} }

const mostTicks = 9

// tick has its place as a percentage of the area.
type tick struct {
	At   float64
	Text string
	Room room
}

// room is the class that hides a text on the screens where it would cover another.
type room string

const (
	roomAlways room = ""
	roomIfWide room = "wide"
	roomNever  room = "crowded"
)

// axis maps values to positions between From and To.
type axis struct {
	Title    string
	From, To float64
	Ticks    []tick
	extent
	logarithmic bool // the extent is then that of the exponents
}

// newAxis leaves a margin around the values, and puts ticks at 1, 2 or 5 times a power of ten.
func newAxis(title string, e extent, from, to float64) axis {
	margin := max(0.05*(e.high-e.low), 1e-11*math.Abs(e.high))
	if e.low == e.high {
		margin = 0.05 * math.Abs(e.high)
	}
	if margin < 1e-300 {
		margin = 1
	}
	a := axis{Title: title, From: from, To: to, extent: extent{low: e.low - margin, high: e.high + margin}}
	step := roundStep((a.high - a.low) / (mostTicks - 1))
	if e.whole {
		step = max(1, step)
	}
	for i := range mostTicks {
		if value := (math.Ceil(a.low/step) + float64(i)) * step; value <= a.high {
			a.addTick(value, a.spell(value))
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
		a.addTick(value, extent{high: value}.spell(value))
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

func (a *axis) addTick(value float64, text string) {
	a.Ticks = append(a.Ticks, tick{At: percentOf(a.at(value), max(a.From, a.To)), Text: text})
}

func percentOf(part, whole float64) float64 { return math.Round(1e4*part/whole) / 100 }

// tickWidth is that of the longest tick with a gap beside it, in pixels.
func (a *axis) tickWidth() float64 {
	letters := 0
	for _, t := range a.Ticks {
		letters = max(letters, len(t.Text))
	}
	return math.Ceil(10 + letterWidth*float64(letters))
}

// stride is how many ticks apart those lie that have room on an axis of so many pixels. At least two ticks are left.
func (a *axis) stride(pixels float64) int {
	if len(a.Ticks) < 2 {
		return 1
	}
	gap := (a.Ticks[1].At - a.Ticks[0].At) / 100 * pixels
	return min(len(a.Ticks)-1, int(math.Ceil(a.tickWidth()/gap)))
}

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
	return frame{plotWidth, height, newAxis(xTitle, xs, 0, plotWidth), newAxis(yTitle, ys, height, 0)}
}

// Left and Right are the margins that hold the ticks, in pixels.
func (f frame) Left() float64  { return max(f.Y.tickWidth(), f.Right()) }
func (f frame) Right() float64 { return math.Ceil(f.X.tickWidth() / 2) }

// pixels is the width of the area on a page of some width.
func (f frame) pixels(page float64) float64 { return page - f.Left() - f.Right() }

// Across gives the ticks of the horizontal axis, each with the room that it has.
func (f frame) Across() (ticks []tick) {
	wide := f.X.stride(f.pixels(widePage))
	narrow := f.X.stride(f.pixels(narrowPage))
	if multiple := (narrow + wide - 1) / wide * wide; multiple < len(f.X.Ticks) {
		narrow = multiple
	} else {
		wide = narrow
	}
	for i, t := range f.X.Ticks {
		switch {
		case i%wide != 0:
			t.Room = roomNever
		case i%narrow != 0:
			t.Room = roomIfWide
		}
		ticks = append(ticks, t)
	}
	return ticks
}

func (f *frame) at(x, y float64) (float64, float64) { return f.X.at(x), f.Y.at(y) }
