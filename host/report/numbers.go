package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// spell writes a round value of the extent, such as a tick. All its values share a notation.
func (e extent) spell(value float64) string {
	size := max(-e.low, e.high)
	// Values that differ only in their last digits, as times do, gain nothing from an exponent.
	offset := size > 1 && size < 1e14 && e.high-e.low < size/1000
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value+0, 'e', 13, 64), 64) // adding 0 drops the sign of −0
	if value != 0 && !offset && (size >= 1e8 || size < 1e-3) {
		digits, power, _ := strings.Cut(strconv.FormatFloat(value, 'e', -1, 64), "e")
		exponent, _ := strconv.Atoi(power)
		return fmt.Sprint(digits, "e", exponent)
	}
	text := strconv.FormatFloat(value, 'f', -1, 64)
	whole, _, _ := strings.Cut(text, ".")
	for i := len(whole) - 3; i > strings.Count(whole, "-"); i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// format gives the values of one column the same decimals: enough for three digits of the largest,
// and for all of a large offset, such as a timestamp's.
func (e extent) format(value float64) string {
	size := max(-e.low, e.high)
	switch {
	case size == 0:
		return "0"
	case size < 1e-4 || size >= 1e13:
		return strconv.FormatFloat(value, 'e', 2, 64)
	}
	decimals := max(0, 2-int(math.Floor(math.Log10(size))))
	if math.Abs(value) <= 0.5*math.Pow10(-decimals) {
		value = 0 // and not −0
	}
	return strconv.FormatFloat(value, 'f', decimals, 64)
}

func brief(value float64) string { return extent{low: value, high: value}.format(value) }

func percent(share float64) string {
	if share < 0.01 {
		return fmt.Sprintf("%.2g%%", 100*share)
	}
	return fmt.Sprintf("%.1f%%", 100*share)
}
