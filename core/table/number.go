package table

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf8"
)

// notation is how a file writes its numbers.
type notation struct {
	decimal byte
	group   rune // the other of point and comma, where it is known to group thousands
}

var (
	plain        = notation{decimal: '.'}
	decimalPoint = notation{decimal: '.', group: ','}
	decimalComma = notation{decimal: ',', group: '.'}
)

// read returns the finite number in a cell. It takes a sign, an exponent, and thousands in groups of three.
func (n notation) read(cell []byte) (float64, bool) {
	var room [32]byte
	clean := room[:0]
	if rest, ok := bytes.CutPrefix(cell, []byte("−")); ok {
		clean, cell = append(clean, '-'), rest
	} else if len(cell) > 0 && (cell[0] == '-' || cell[0] == '+') {
		clean, cell = append(clean, cell[0]), cell[1:]
	}
	digits := leadingDigits(cell)
	mayGroup := digits >= 1 && digits <= 3 && cell[0] != '0'
	clean, cell = append(clean, cell[:digits]...), cell[digits:]
	for mayGroup && len(cell) > 3 && cell[0] != n.decimal {
		mark, size := utf8.DecodeRune(cell)
		if mark != n.group && !strings.ContainsRune("'’\u00a0\u202f ", mark) || mark == 0 || leadingDigits(cell[size:]) != 3 {
			break
		}
		clean, cell = append(clean, cell[size:size+3]...), cell[size+3:]
	}
	if len(cell) > 0 && cell[0] == n.decimal {
		places := leadingDigits(cell[1:])
		clean, cell = append(append(clean, '.'), cell[1:1+places]...), cell[1+places:]
		digits += places
	}
	if digits == 0 || len(cell) > 0 && (cell[0]|0x20 != 'e' || bytes.IndexByte(cell, '_') >= 0) {
		return 0, false
	}
	value, err := strconv.ParseFloat(string(append(clean, cell...)), 64)
	return value, err == nil
}

func leadingDigits(text []byte) int {
	for i, c := range text {
		if c-'0' > 9 {
			return i
		}
	}
	return len(text)
}

// form is what a cell looks like before the file's notation is known.
type form uint8

const (
	blank       form = iota // empty, or a word for that
	word                    // not a number
	whole                   // digits alone
	eitherMark              // a number in both notations, such as 1,234
	pointNumber             // such as 1.5
	commaNumber             // such as 1,5
	amount                  // such as $5 or 5%, which is meant as a number but is not read as one
	formCount
)

func (f form) isNumber() bool { return f >= whole }

func formOf(cell []byte) form {
	if len(cell) > 0 && leadingDigits(cell) == len(cell) {
		return whole
	}
	if hasPlainPoint(cell) {
		return pointNumber
	}
	if isMissing(cell) {
		return blank
	}
	_, point := decimalPoint.read(cell)
	_, comma := decimalComma.read(cell)
	switch {
	case point && comma:
		return eitherMark
	case point:
		return pointNumber
	case comma:
		return commaNumber
	}
	if bare := bytes.Trim(cell, "$€£¥% \u00a0"); len(bare) < len(cell) && formOf(bare).isNumber() {
		return amount
	}
	return word
}

// hasPlainPoint reports the commonest form of cell, which then needs no reading: a number such as
// -12.5, whose point cannot be grouping thousands.
func hasPlainPoint(cell []byte) bool {
	if len(cell) > 0 && cell[0] == '-' {
		cell = cell[1:]
	}
	point := leadingDigits(cell)
	if point == 0 || point > 16 || point+1 >= len(cell) || cell[point] != '.' {
		return false
	}
	places := len(cell) - point - 1
	return leadingDigits(cell[point+1:]) == places && (places != 3 || cell[0] == '0' || point > 3)
}

// isMissing reports whether a cell stands for no value.
func isMissing(cell []byte) bool {
	var room [4]byte
	if len(cell) > len(room) {
		return false
	}
	lower := room[:len(cell)]
	for i, c := range cell {
		if lower[i] = c; c-'A' < 26 {
			lower[i] += 'a' - 'A'
		}
	}
	switch string(lower) {
	case "", "?", "na", "n/a", "#n/a", "<na>", "nan", "-nan", "null":
		return true
	}
	return false
}

// tally counts the forms of one column's cells.
type tally struct {
	forms      [formCount]int
	numbers    int
	firstWord  []byte
	otherWords int
}

func (t *tally) add(cell []byte) {
	f := formOf(cell)
	t.forms[f]++
	switch {
	case f.isNumber():
		t.numbers++
	case f == word && t.firstWord == nil:
		t.firstWord = cell
	case f == word && !bytes.Equal(cell, t.firstWord):
		t.otherWords++
	}
}

// numeric counts the repeats of a word once, so that a column of measurements with many a "<LOD"
// is refused by the cell rather than left out as text.
func (t *tally) numeric() bool { return t.numbers > t.otherWords }

func (t *tally) empty() bool { return t.numbers+t.forms[word] == 0 }

type tallies []tally

func (t tallies) add(cells [][]byte) {
	for i, cell := range cells[:min(len(cells), len(t))] {
		t[i].add(cell)
	}
}
