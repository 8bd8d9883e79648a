package table

import (
	"encoding/binary"
	"math"
	"math/bits"

	"github.com/hebb-ml/hebb/core/cell"
)

const eachByte = 0x0101010101010101

// powersOfTen is as long as its index's mask allows, which spares a bounds check.
var powersOfTen = [16]float64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8}

// plainNumbers fills values from the cells at text[at:], for as long as they are plain decimals such as
// -12.5 with a separator or a line end after them. It returns how many it read, and where it stopped: at the
// next cell, or at the line end that closes the last.
//
// Most of a file passes through here. It takes digits eight at a time, because a branch for each is
// dear in wasm. At most 15 digits and a power of ten are both exact, so their quotient is rounded correctly.
func plainNumbers(values []float64, text []byte, at int, separator, decimal byte) (n, next int, atLineEnd bool) {
	const window = 24
	fourZeros := (uint64(separator)<<8 | '0') * 0x0001000100010001
	for ; n < len(values) && at+window <= len(text); n++ {
		ahead := (*[window]byte)(text[at:])
		word := binary.LittleEndian.Uint64(ahead[:])
		size := uint64(0)
		sign := uint64(0)
		if word == fourZeros && n+4 <= len(values) { // images, counts and indicators are mostly zeros
			*(*[4]float64)(values[n:]) = [4]float64{}
			n += 3
			at += 8
			continue
		}
		if byte(word) == '-' {
			word = binary.LittleEndian.Uint64(ahead[1:])
			size = 1
			sign = 1 << 63
		}
		whole := cell.DigitCount(word) & 7 // eight digits may not be all
		if whole == 0 {
			if ahead[0] != ' ' {
				break
			}
			n--
			at++
			continue
		}
		value := float64(digitValue(word, whole))
		after := byte(word >> (8 * whole))
		size += whole
		if after == decimal {
			word = binary.LittleEndian.Uint64(ahead[size+1:])
			places := cell.DigitCount(word) & 15
			if places == 0 {
				break
			}
			if after = ahead[size+1+places]; after-'0' > 9 {
				scale := powersOfTen[places]
				value = (value*scale + float64(digitValue(word, places))) / scale
			} else if value, places, after = longFraction(uint64(value), text[at+int(size)+1:]); places == 0 {
				break
			}
			size += 1 + places
		}
		values[n] = math.Float64frombits(math.Float64bits(value) | sign)
		if after != separator {
			if isLineEnd(after) {
				return n + 1, at + int(size), true
			}
			break
		}
		at += int(size) + 1
	}
	return n, at, false
}

// longFraction joins a whole number to the decimals that text starts with, as many as programs print in full,
// and returns the byte after them. It gives no places if the digits overflow 64 bits or the text is about to end.
func longFraction(digits uint64, text []byte) (value float64, places uint64, after byte) {
	scale := uint64(1)
	for n := uint64(8); n == 8; places += n {
		if len(text) < int(places)+8 {
			return 0, 0, 0
		}
		word := binary.LittleEndian.Uint64(text[places:])
		if n = cell.DigitCount(word); n == 0 {
			break
		}
		power := uint64(int64(powersOfTen[n]))
		if max(digits+1, scale) > math.MaxUint64/power {
			return 0, 0, 0
		}
		digits = digits*power + uint64(digitValue(word, n))
		scale *= power
	}
	return quotient(digits, scale), places, text[places]
}

// quotient is a / b, correctly rounded. It divides to more bits than a float has, and sets the last
// if anything remains, so that a near tie is not taken for a tie.
func quotient(a, b uint64) float64 {
	shiftA, shiftB := bits.LeadingZeros64(a), bits.LeadingZeros64(b)
	a, b = a<<shiftA, b<<shiftB
	q, rest := bits.Div64(a>>2, a<<62, b)
	return float64(int64(q|min(rest, 1))) * math.Float64frombits(uint64(1023-62+shiftB-shiftA)<<52)
}

// digitValue reads the first n digits of a word, from 1 to 8, by joining pairs, then fours, then all.
func digitValue(word, n uint64) int64 {
	word = word & (0x0f * eachByte) << ((64 - 8*n) & 63)
	word = word * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	word = word * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return int64(word * (10000<<32 + 1) >> 32)
}
