package cell

import (
	"unicode/utf8"
)

// Form is what a cell looks like before the file's notation is known.
type Form uint8

// The forms of a cell.
const (
	Blank       Form = iota // empty, or a word for that
	Word                    // not a number
	Whole                   // digits alone
	EitherMark              // a number in both notations, such as 1,234 or -5
	PointNumber             // such as 1.5
	CommaNumber             // such as 1,5
	Amount                  // such as $5, 5% or (5.20)
	FormCount
)

// IsNumber reports whether the cell is meant as a number.
func (f Form) IsNumber() bool { return f >= Whole }

// FormOf looks at a cell without the space around it.
func FormOf(cell []byte) Form {
	if len(cell) > 0 && cell[0]|0x20 >= 'a' && cell[0]|0x20 <= 'z' && cell[0]|0x20 != 'n' { // not NA, null or the like
		return Word
	}
	size, f := LeadingDecimal(cell, 0)
	if size == len(cell) {
		return f
	}
	if (f == PointNumber || f == CommaNumber) && (cell[size] == ',' || cell[size] == '.') { // as under a wrong separator
		return Word
	}
	if IsMissing(cell) {
		return Blank
	}
	for _, c := range cell {
		if c > '9' && c < utf8.RuneSelf && c|0x20 != 'e' { // no number has such a character
			return Word
		}
	}
	_, point := DecimalPoint.Read(cell)
	_, comma := DecimalComma.Read(cell)
	switch {
	case point && comma:
		return EitherMark
	case point:
		return PointNumber
	case comma:
		return CommaNumber
	}
	if bare, _ := CutUnit(cell); isBareNumber(bare) {
		return Amount
	}
	return Word
}

func isBareNumber(cell []byte) bool {
	_, point := DecimalPoint.Read(cell)
	_, comma := DecimalComma.Read(cell)
	return point || comma
}

// LeadingDecimal measures the commonest kind of number, such as 7, -12.5 or 0,25, at the start of text, and
// gives its form without reading it. The separator is no decimal mark. Without such a number, size is 0.
func LeadingDecimal(text []byte, separator byte) (size int, _ Form) {
	const maxDigits = 300 // more may overflow
	sign := 0
	if len(text) > 0 && text[0] == '-' {
		sign = 1
	}
	digits := LeadingDigits(text[sign:])
	if digits == 0 {
		return 0, Blank
	}
	size = sign + digits
	places := 0
	if size < len(text) && (text[size] == '.' || text[size] == ',') && text[size] != separator {
		places = LeadingDigits(text[size+1:])
	}
	switch {
	case places == 0 && sign == 0:
		return size, Whole
	case digits > maxDigits:
		return 0, Blank
	case places == 0:
		return size, EitherMark
	case places == 3 && digits <= 3 && text[sign] != '0': // the mark may be grouping thousands
		return size + 4, EitherMark
	case text[size] == '.':
		return size + 1 + places, PointNumber
	}
	return size + 1 + places, CommaNumber
}

// IsMissing reports whether a cell stands for no value.
func IsMissing[T string | []byte](cell T) bool {
	var buffer [4]byte
	if len(cell) > len(buffer) {
		return false
	}
	lower := buffer[:len(cell)]
	for i := range lower {
		c := cell[i]
		lower[i] = c
		if c-'A' < 26 {
			lower[i] += 'a' - 'A'
		}
	}
	switch string(lower) {
	case "", "?", "na", "n/a", "#n/a", "<na>", "nan", "-nan", "null":
		return true
	}
	return false
}
