package table

import (
	"encoding/binary"
	"math"
	"math/bits"
)

const eachByte = 0x0101010101010101

// powersOfTen is as long as its index's mask allows, which spares a bounds check.
var powersOfTen = [16]float64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8}

// shortNumbers fills values from the cells at text[at:], for as long as they are short decimals such as
// -12.5 with a separator after them. It returns how many it read, and where it stopped.
//
// Most of a file passes through here. It takes digits eight at a time, because a branch for each is
// dear in wasm. At most 15 digits and a power of ten are both exact, so their quotient is rounded correctly.
func shortNumbers(values []float64, text []byte, at int, separator, decimal byte) (n, next int) {
	const window = 24
	fourZeros := (uint64(separator)<<8 | '0') * 0x0001000100010001
	for ; n < len(values) && at+window <= len(text); n++ {
		cell := (*[window]byte)(text[at:])
		word, size, sign := binary.LittleEndian.Uint64(cell[:]), uint64(0), uint64(0)
		if word == fourZeros && n+4 <= len(values) { // images, counts and indicators are mostly zeros
			*(*[4]float64)(values[n:]) = [4]float64{}
			n, at = n+3, at+8
			continue
		}
		if byte(word) == '-' {
			word, size, sign = binary.LittleEndian.Uint64(cell[1:]), 1, 1<<63
		}
		whole := digitCount(word) & 7 // eight digits may not be all
		if whole == 0 {
			break
		}
		value, after := digitValue(word, whole), byte(word>>(8*whole))
		size += whole
		if after == decimal {
			word = binary.LittleEndian.Uint64(cell[size+1:])
			places := digitCount(word) & 15
			if places == 0 {
				break
			}
			scale := powersOfTen[places]
			value = (value*scale + digitValue(word, places)) / scale
			size += 1 + places
			after = cell[size]
		}
		if after != separator {
			break
		}
		values[n] = math.Float64frombits(math.Float64bits(value) | sign)
		at += int(size) + 1
	}
	return n, at
}

// digitCount is the number of digits that a little-endian word starts with.
func digitCount(word uint64) uint64 {
	word ^= '0' * eachByte
	return uint64(bits.TrailingZeros64((word+0x76*eachByte|word)&(0x80*eachByte))) / 8
}

// digitValue reads the first n digits of a word, from 1 to 8, by joining pairs, then fours, then all.
func digitValue(word, n uint64) float64 {
	word = word & (0x0f * eachByte) << ((64 - 8*n) & 63)
	word = word * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	word = word * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return float64(int64(word * (10000<<32 + 1) >> 32))
}
