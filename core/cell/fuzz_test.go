package cell

import (
	"math"
	"strconv"
	"testing"
)

// FuzzCell holds the readings of a cell to one another, and plain numbers to strconv.
func FuzzCell(f *testing.F) {
	for _, seed := range []string{"-1.5e3", "1.234,5", "(2)", "4,25 €", "5%", "2024-02-29T10:30:00.5+01:00", "NA", "1 000"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, word string) {
		text := []byte(word)
		FormOf(text)
		CutUnit(text)
		ParseNumber(word)
		DecimalComma.Read(text)
		DecimalPoint.Read(text)
		Judge([]string{word, "1"}, []int{1, 3})
		if date, ok := ParseDate(word); ok && (math.IsNaN(date) || math.IsInf(date, 0)) {
			t.Errorf("%q is the date %v", word, date)
		}
		got, ok := Plain.Read(text)
		if want, err := strconv.ParseFloat(word, 64); ok && err == nil && got != want {
			t.Errorf("%q is read as %v, not %v", word, got, want)
		}
	})
}
