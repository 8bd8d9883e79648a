// Package cell spells the cells of a CSV answer, so that users' text stays text in a spreadsheet.
package cell

import (
	"strconv"
	"strings"

	"github.com/hebb-ml/hebb/core/data"
)

// Number spells a number so that it reads back exactly.
func Number(number float64) string { return strconv.FormatFloat(number, 'g', -1, 64) }

// Label spells a label. A negative number is no formula, and stays as it is.
func Label(label data.Label) string {
	if _, isNumber := label.Number(); isNumber {
		return label.String()
	}
	return Text(label.String())
}

// Text puts an apostrophe before text that a spreadsheet would run as a formula.
func Text(text string) string {
	if strings.IndexAny(strings.TrimLeft(text, " "), "=+-@\t\r\n") == 0 {
		return "'" + text
	}
	return text
}
