package table

import (
	"bytes"
	"encoding/binary"
	"math/bits"
)

// The layout is judged from this many lines, or from fewer that fill this many bytes.
const (
	sampleLines    = 128
	sampleBytes    = 1 << 20
	minSampleLines = 4
)

// firstLines returns the sample that the layout is judged from, and whether more text would leave it the same.
func firstLines(text []byte) (sample []byte, enough bool) {
	lines := 0
	if isJSON(text) { // its rows need not be lines, so jsonLayout counts them itself
		head := text[:min(len(text), sampleBytes)]
		rows := max(countParts(head, '}'), countParts(head, ']')) - 1
		return text[:0], rows >= sampleLines || len(head) == sampleBytes
	}
	for i := 0; i < len(text); i++ {
		if text[i] > ' ' { // blank lines do not count
			i += lineLength(text[i:])
			if i == len(text) {
				break
			}
			lines++
		}
		if isLineEnd(text[i]) && (lines == sampleLines || i >= sampleBytes && lines >= minSampleLines) {
			return text[:i+1], true
		}
	}
	return text, false
}

// lineLength is the offset of the first line end, or the length of a text without one.
func lineLength(text []byte) int {
	n := 0
	for ; n+8 <= len(text); n += 8 {
		word := binary.LittleEndian.Uint64(text[n:])
		if ends := bytesEqual(word, '\n') | bytesEqual(word, '\r'); ends != 0 {
			return n + bits.TrailingZeros64(ends)/8
		}
	}
	for n < len(text) && !isLineEnd(text[n]) {
		n++
	}
	return n
}

// bytesEqual sets the top bit of each byte of word that is c, and no other bit.
func bytesEqual(word uint64, c byte) uint64 {
	word ^= uint64(c) * eachByte
	return ^(word&(0x7f*eachByte) + 0x7f*eachByte | word) & (0x80 * eachByte)
}

func isLineEnd(c byte) bool { return c == '\n' || c == '\r' }

// countParts is one more than the count of a separator. It takes eight bytes at a time, since
// bytes.Count goes byte by byte in wasm.
func countParts(text []byte, separator byte) int {
	parts := 1
	for ; len(text) >= 8; text = text[8:] {
		parts += bits.OnesCount64(bytesEqual(binary.LittleEndian.Uint64(text), separator))
	}
	return parts + bytes.Count(text, []byte{separator})
}
