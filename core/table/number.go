package table

import (
	"bytes"
	"encoding/binary"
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
	var buffer [32]byte
	clean := buffer[:0]
	if rest, ok := bytes.CutPrefix(cell, []byte("−")); ok {
		clean = append(clean, '-')
		cell = rest
	} else if len(cell) > 0 && (cell[0] == '-' || cell[0] == '+') {
		clean = append(clean, cell[0])
		cell = cell[1:]
	}
	digits := leadingDigits(cell)
	mayGroup := digits >= 1 && digits <= 3 && cell[0] != '0'
	clean = append(clean, cell[:digits]...)
	cell = cell[digits:]
	for mayGroup && len(cell) > 3 && cell[0] != n.decimal {
		mark, size := utf8.DecodeRune(cell)
		if mark != n.group && !strings.ContainsRune("'’\u00a0\u202f ", mark) || mark == 0 || leadingDigits(cell[size:]) != 3 {
			break
		}
		clean = append(clean, cell[size:size+3]...)
		cell = cell[size+3:]
	}
	if len(cell) > 0 && cell[0] == n.decimal {
		places := leadingDigits(cell[1:])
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

// leadingDigits counts the digits that text starts with.
func leadingDigits(text []byte) int {
	n := 0
	if len(text) >= 8 {
		if n = int(digitCount(binary.LittleEndian.Uint64(text))); n < 8 {
			return n
		}
	}
	for n < len(text) && text[n]-'0' <= 9 {
		n++
	}
	return n
}
