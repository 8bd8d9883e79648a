package table

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/cell"
)

const (
	maxAxes = 3
	// minLaterAxis is the fewest numbers in an axis below a header. A shorter row may be even by chance.
	minLaterAxis = 5
)

// countAxes counts the rows from this one on that are axes, such as wavelengths and then wavenumbers. The first
// of them may be the header itself.
func (t *headerFinder) countAxes(row int, isHeader bool) int {
	var axes [][]float64
	for _, r := range t.records[row:min(row+maxAxes, len(t.records))] {
		axis := t.numbersOf(r)
		if len(axis) < minLaterAxis && (!isHeader || axes != nil) || spacing(axis) == 0 {
			break
		}
		axes = append(axes, axis)
	}
	for ; len(axes) > 0; axes = axes[:len(axes)-1] {
		below := t.records[row+len(axes):]
		alone := isHeader && len(axes) == 1
		if !slices.ContainsFunc(axes, func(axis []float64) bool { return !t.isAxis(axis, t.records[row], below, alone) }) {
			break
		}
	}
	return len(axes)
}

// isAxis recognises a header of numbers in order, such as wavelengths, years or pandas' 0, 1, 2. It must be
// unlike the rows below the header, or it is data. Merely to count is enough only if mayCount is set.
func (t *headerFinder) isAxis(axis []float64, top record, below []record, mayCount bool) bool {
	step := spacing(axis)
	if len(below) == 0 {
		return false
	}
	low, high := math.Inf(1), math.Inf(-1)
	var fractional, alike bool
	for _, r := range below {
		numbers := t.numbersOf(r)
		for _, x := range numbers {
			low = min(low, x)
			high = max(high, x)
			fractional = fractional || x != math.Trunc(x)
		}
		alike = alike || spacing(numbers) == step
	}
	first, last := axis[0], axis[len(axis)-1]
	if step == 1 && first == math.Trunc(first) && !alike && mayCount {
		years := first >= 1800 && last <= 2200
		indexed := len(top.cells[0].text) == 0
		fromZero := first == 0 && (indexed || len(axis) >= 5 || fractional && len(axis) >= 3)
		if years || fromZero || first == 1 && len(axis) >= 10 {
			return true
		}
	}
	// A row of anomalies may be far from the others too, but it is not evenly spaced.
	return len(axis) >= 3 && len(below) >= 3 && (min(first, last) > 2*high-low || max(first, last) < 2*low-high)
}

// numbersOf lists a row's numbers, before the file's notation is known.
func (t *headerFinder) numbersOf(r record) []float64 {
	var numbers []float64
	for i, c := range r.cells[:min(len(r.cells), t.width)] {
		x, ok := cell.Plain.Read(c.text)
		if !ok {
			x, ok = cell.DecimalComma.Read(c.text)
		}
		if ok && t.body[i].numeric() {
			numbers = append(numbers, x)
		}
	}
	return numbers
}

// spacing is the mean step between numbers, or 0 if they are less even than an instrument would make them.
func spacing(numbers []float64) float64 {
	last := len(numbers) - 1
	if last < 1 {
		return 0
	}
	step := (numbers[last] - numbers[0]) / float64(last)
	for i := range last {
		if math.Abs(numbers[i+1]-numbers[i]-step) >= math.Abs(step)/2 {
			return 0
		}
	}
	return step
}
