package tablewriter

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
	"strconv"

	"github.com/hebb-ml/hebb/core/jsonval"
)

// appendCSVNumber gives the text of strconv's format 'g'.
func appendCSVNumber(dst []byte, number float64) []byte {
	if isOrdinary(number) {
		return appendOrdinary(dst, number)
	}
	return strconv.AppendFloat(dst, number, 'g', -1, 64)
}

func appendJSONNumber(dst []byte, number float64) []byte {
	if isOrdinary(number) {
		return appendOrdinary(dst, number)
	}
	return jsonval.Append(dst, number)
}

// isOrdinary reports a number that both formats spell without an exponent. It leaves out the powers of two, whose
// neighbours are not equally far.
func isOrdinary(number float64) bool {
	size := math.Abs(number)
	return size >= 1e-4 && size < 1e6 && math.Float64bits(number)<<12 != 0
}

// powersOfFive is as long as the smallest ordinary number needs.
var powersOfFive = func() (powers [21]uint64) {
	powers[0] = 1
	for i := 1; i < len(powers); i++ {
		powers[i] = 5 * powers[i-1]
	}
	return powers
}()

// shortestDecimal returns the decimal digits × 10^−places with the fewest digits that reads back as an ordinary number,
// and of those the nearest. The digits may end in zeros.
//
// It scales the number so that the reals which round to it span from 1 to 10 units. They then hold a whole number, and
// at most one multiple of ten. For ordinary numbers all of this is exact in 128 bits, and no end of the span is whole.
func shortestDecimal(number float64) (digits uint64, places int) {
	const log10Of2 = 78913 // times 2^18
	raw := math.Float64bits(number)
	mantissa := raw&(1<<52-1) | 1<<52
	exponent := 1075 - int(raw>>52&0x7ff) // the number is mantissa × 2^−exponent
	places = exponent*log10Of2>>18 + 1
	scale := powersOfFive[places]
	shift := uint(exponent-places) & 63
	high, low := bits.Mul64(mantissa, scale)
	whole := high<<((64-shift)&63) | low>>shift
	// The distances below are in units of 2^−shift, in which the span is as wide as scale.
	unit := uint64(1) << shift
	fraction := low & (unit - 1)
	last := whole % 10
	below := last<<shift + fraction
	digits = whole + isLess(unit, 2*fraction+whole&1) // a tie goes to the even digit
	roundsDown, roundsUp := isLess(2*below, scale), isLess(2*(10*unit-below), scale)
	return digits + (roundsDown|roundsUp)*(whole-last+10*roundsUp-digits), places
}

// isLess is 1 or 0, for numbers below 2⁶³. A branch on random digits would be mispredicted half the time.
func isLess(a, b uint64) uint64 { return (a - b) >> 63 }

// appendOrdinary spells a number as strconv does, but faster. Spelling is much of the work of a wide answer.
func appendOrdinary(dst []byte, number float64) []byte {
	const width = 24 // digits, with zeros in front
	order := binary.LittleEndian
	digits, places := shortestDecimal(number)
	var text [2 * width]byte
	order.PutUint64(text[0:], digits/1e16<<56|eightZeros)
	order.PutUint64(text[8:], eightDigits(digits/1e8%1e8))
	order.PutUint64(text[16:], eightDigits(digits%1e8))
	point := width - places
	start := min(width-17+int(isLess(digits, 1e16)), point-1)
	end := width - bits.LeadingZeros64(order.Uint64(text[16:])^eightZeros)/8
	for end > point && text[end-1] == '0' {
		end--
	}
	// Copies of a fixed size need no call. What they write past the number is never part of dst.
	dst = slices.Grow(dst, 2*width)
	room := dst[len(dst):][:2*width]
	room[0] = '-'
	size := int(math.Float64bits(number) >> 63)
	*(*[8]byte)(room[size:]) = [8]byte(text[start:])
	size += point - start
	if end > point {
		room[size] = '.'
		*(*[width]byte)(room[size+1:]) = [width]byte(text[point:])
		size += 1 + end - point
	}
	return dst[:len(dst)+size]
}

const eightZeros = 0x3030303030303030

// eightDigits spells a number below 10⁸ with the first digit in the lowest byte, by splitting it into fours, pairs and ones.
func eightDigits(number uint64) uint64 {
	fours := number/1e4 | number%1e4<<32
	hundreds := fours * 10486 >> 20 & 0x0000007f0000007f
	pairs := hundreds | (fours-100*hundreds)<<16
	tens := pairs * 103 >> 10 & 0x000f000f000f000f
	return tens | (pairs-10*tens)<<8 | eightZeros
}
