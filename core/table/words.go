package table

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hebb-ml/hebb/core/cell"
)

// stringPool copies cells out of a file into strings that share a few allocations.
type stringPool struct{ block strings.Builder }

func (p *stringPool) copyOf(text []byte) string {
	const maxBlock = 64 << 10
	if size := p.block.Cap(); p.block.Len()+len(text) > size {
		p.block.Reset()
		p.block.Grow(max(len(text), min(2*size+64, maxBlock)))
	}
	p.block.Write(text)
	return p.block.String()[p.block.Len()-len(text):]
}

// dictionary numbers the distinct cells of a column in the order of their first rows.
type dictionary struct {
	words []string
	index map[string]int32
	pool  stringPool
	// recent has the codes of some cells by slotOf. It spares the few words of a category the map's hashing.
	recent [1 << slotBits]int32
}

const slotBits = 7

// slotOf is a hash of the length and the ends of a cell that is not empty.
func slotOf(text []byte) uint32 {
	last := len(text) - 1
	key := uint32(text[0]) | uint32(text[last/2])<<8 | uint32(text[max(last-1, 0)])<<16 | uint32(text[last])<<24
	return (key + uint32(last)) * 0x9e3779b1 >> (32 - slotBits)
}

// code returns a cell's index, and adds the cell if it is new.
func (d *dictionary) code(text []byte) int32 {
	code, seen := d.index[string(text)]
	if seen {
		return code
	}
	if d.index == nil {
		d.index = map[string]int32{}
	}
	code = int32(len(d.words))
	d.words = append(d.words, d.pool.copyOf(text))
	d.index[d.words[code]] = code
	return code
}

// value is a cell as a batch holds it in a column of words.
func (d *dictionary) value(text []byte) float64 {
	if cell.IsMissing(text) {
		return math.NaN()
	}
	code := &d.recent[slotOf(text)]
	if int(*code) >= len(d.words) || d.words[*code] != string(text) {
		*code = d.code(text)
	}
	return float64(*code)
}

// take hands over the words, never as nil, and starts afresh.
func (d *dictionary) take() []string {
	words := d.words
	*d = dictionary{}
	if words == nil {
		return []string{}
	}
	return words
}

// escapeInvalid spells out the bytes that are not UTF-8, so that the words stay distinct on their way through
// JSON. It returns the first word that had any.
func escapeInvalid(words []string) (first string) {
	for i, word := range words {
		if utf8.ValidString(word) {
			continue
		}
		quoted := strconv.Quote(word)
		words[i] = quoted[1 : len(quoted)-1]
		if first == "" {
			first = word
		}
	}
	return first
}

// truncate forgets all but the first n words.
func (d *dictionary) truncate(n int) {
	for _, word := range d.words[n:] {
		delete(d.index, word)
	}
	d.words = d.words[:n]
}
