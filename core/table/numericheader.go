package table

import (
	"math"

	"github.com/hebb-ml/hebb/core/cell"
)

// isNumericHeader recognises a header of numbers in order, such as wavelengths, years or pandas' 0, 1, 2.
// It must be unlike the rows below it, or it is data.
func (t *headerFinder) isNumericHeader(row int) bool {
	below := t.records[row+1:]
	axis := t.numbersOf(t.records[row])
	step := spacing(axis)
	if step == 0 || len(below) == 0 {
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
	if step == 1 && first == math.Trunc(first) && !alike {
		years := first >= 1800 && last <= 2200
		indexed := len(t.records[row].cells[0].text) == 0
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
