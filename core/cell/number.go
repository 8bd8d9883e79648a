package cell

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Notation is how a file writes its numbers.
type Notation struct {
	Decimal byte
	group   rune // the other of point and comma, where it is known to group thousands
}

// The notations. Plain groups no thousands with a point or a comma.
var (
	Plain        = Notation{Decimal: '.'}
	DecimalPoint = Notation{Decimal: '.', group: ','}
	DecimalComma = Notation{Decimal: ',', group: '.'}
)

// Read returns the finite number in a cell. It takes a sign, an exponent, and thousands in groups of three.
func (n Notation) Read(cell []byte) (float64, bool) {
	var buffer [32]byte
	clean := buffer[:0]
	if rest, ok := bytes.CutPrefix(cell, []byte("−")); ok {
		clean = append(clean, '-')
		cell = rest
	} else if len(cell) > 0 && (cell[0] == '-' || cell[0] == '+') {
		clean = append(clean, cell[0])
		cell = cell[1:]
	}
	digits := LeadingDigits(cell)
	mayGroup := digits >= 1 && digits <= 3 && cell[0] != '0'
	clean = append(clean, cell[:digits]...)
	cell = cell[digits:]
	for mayGroup && len(cell) > 3 && cell[0] != n.Decimal {
		mark, size := utf8.DecodeRune(cell)
		if mark != n.group && !strings.ContainsRune("'’\u00a0\u202f ", mark) || mark == 0 || LeadingDigits(cell[size:]) != 3 {
			break
		}
		clean = append(clean, cell[size:size+3]...)
		cell = cell[size+3:]
	}
	if len(cell) > 0 && cell[0] == n.Decimal {
		places := LeadingDigits(cell[1:])
		clean = append(append(clean, '.'), cell[1:1+places]...)
		cell = cell[1+places:]
		digits += places
	}
	if digits == 0 || len(cell) > 0 && (cell[0]|0x20 != 'e' || bytes.IndexByte(cell, '_') >= 0) {
		return 0, false
	}
	value, err := strconv.ParseFloat(string(append(clean, cell...)), 64)
	return value, err == nil
}

// LeadingDigits counts the digits that text starts with.
func LeadingDigits(text []byte) int {
	n := 0
	if len(text) >= 8 {
		if n = int(DigitCount(binary.LittleEndian.Uint64(text))); n < 8 {
			return n
		}
	}
	for n < len(text) && text[n]-'0' <= 9 {
		n++
	}
	return n
}

// DigitCount is the number of digits that a little-endian word starts with.
func DigitCount(word uint64) uint64 {
	const eachByte = 0x0101010101010101
	word ^= '0' * eachByte
	return uint64(bits.TrailingZeros64((word+0x76*eachByte|word)&(0x80*eachByte))) / 8
}

// CutUnit takes the sign of a currency or of percent from either end of a cell, and moves a minus to the front
// from where accounts put it, as in (5.20) or 5.20-. Without a sign, unit is 0.
func CutUnit(cell []byte) (bare []byte, unit rune) {
	const units, spaces, maxLength = "$€£¥%", " \u00a0\u202f", 64
	if len(cell) < 2 || len(cell) > maxLength {
		return cell, 0
	}
	bare, negative := cutMinus(cell)
	if last, size := utf8.DecodeLastRune(bare); strings.ContainsRune(units, last) {
		unit = last
		bare = bytes.TrimRight(bare[:len(bare)-size], spaces)
	} else if first, size := utf8.DecodeRune(bare); strings.ContainsRune(units, first) {
		unit = first
		bare = bytes.TrimLeft(bare[size:], spaces)
	}
	if negative {
		bare = append([]byte("-"), bare...)
	}
	return bare, unit
}

// cutMinus leaves a short cell such as 2- alone, since that is a grade.
func cutMinus(cell []byte) (unsigned []byte, negative bool) {
	switch last := len(cell) - 1; {
	case cell[0] == '(' && cell[last] == ')':
		return cell[1:last], true
	case cell[last] == '-' && last > 2:
		return cell[:last], true
	}
	return bytes.CutPrefix(cell, []byte("-"))
}

// ParseNumber reads a number with either decimal mark, or the number in an amount: 5% is 5. It takes 1.234 in
// its usual meaning, and declines 1,234, which has two.
func ParseNumber(word string) (float64, bool) {
	bare, _ := CutUnit([]byte(strings.TrimSpace(word)))
	switch FormOf(bare) {
	case Whole, EitherMark:
		return Plain.Read(bare)
	case PointNumber:
		return DecimalPoint.Read(bare)
	case CommaNumber:
		return DecimalComma.Read(bare)
	default:
		return 0, false
	}
}
