package schema

import (
	"math"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/data"
)

// fewValues is the most distinct numbers that count as a few.
const fewValues = 32

// profile is what a survey has seen of one column.
type profile struct {
	data.Field
	hint
	ignored, kept, categorical bool // by the user's selection

	empties int   // cells that are NaN
	counts  []int // of each of the Words
	// numbers counts each number. It is nil where that is not needed, or once they are more than a few
	// in a column that is not categorical.
	numbers map[float64]int

	following bool // the sequence is kept up
	sequence  sequence
	leak      *leak
}

// needsRows reports whether the column must be read even where it has no empty cells.
func (p *profile) needsRows() bool {
	return !p.ignored && (p.Words != nil || p.following || p.numbers != nil || p.leak != nil)
}

// add reads column j of some rows. The tests are usually settled by the first few, and the rest are only counted.
func (p *profile) add(b *data.Batch, j int) {
	const testedRows = 64
	from := 0
	for ; from < b.Rows && (p.following || p.numbers != nil || p.leak != nil); from += testedRows {
		p.addWithTests(b, j, from, min(from+testedRows, b.Rows))
	}
	switch {
	case from >= b.Rows:
	case b.Float64 != nil:
		count(p, b.Float64[from*b.Cols+j:], b.Cols)
	default:
		count(p, b.Float32[from*b.Cols+j:], b.Cols)
	}
}

// addWithTests counts the rows from to to−1, and also runs the tests that are still open on them.
func (p *profile) addWithTests(b *data.Batch, j, from, to int) {
	for i := from; i < to; i++ {
		value := b.At(i, j)
		switch {
		case value != value || p.Words != nil && !(value >= 0 && value < float64(len(p.Words))):
			p.empties++
		case p.Words == nil:
			p.addNumber(value)
			if p.leak != nil {
				p.leak.addNumber(value, b.Codes[i])
			}
		default:
			p.addWord(int(value))
			if p.leak != nil {
				p.leak.addWord(int(value), b.Codes[i])
			}
		}
	}
	if p.leak != nil && p.leak.refuted() {
		p.leak = nil
	}
}

// count is add for a column in which only the words and the empty cells still matter, as is soon so for most.
// Its cells are every stride-th value.
func count[T float32 | float64](p *profile, values []T, stride int) {
	if p.Words == nil {
		for at := 0; at < len(values); at += stride {
			if value := values[at]; value != value {
				p.empties++
			}
		}
		return
	}
	counts, words := p.counts, float64(len(p.counts))
	for at := 0; at < len(values); at += stride {
		if index := float64(values[at]); index >= 0 && index < words {
			counts[int(index)]++
		} else {
			p.empties++
		}
	}
}

func (p *profile) addNumber(value float64) {
	if p.numbers != nil {
		p.numbers[value]++
		if len(p.numbers) > fewValues && !p.categorical {
			p.numbers = nil
		}
	}
	if p.following {
		p.sequence.add(value)
		p.following = p.hint != noHint || p.sequence.worthFollowing()
	}
}

// addWord follows the numbers that are spelt as words too, since some sources give only text.
func (p *profile) addWord(index int) {
	p.counts[index]++
	if !p.following {
		return
	}
	word := p.Words[index]
	if number, ok := cell.ParseNumber(word); ok {
		p.addNumber(number)
	} else if !cell.IsMissing(word) {
		p.following = false
	}
}

// missing is the number of cells without a value.
func (p *profile) missing() int {
	missing := p.empties
	for i, count := range p.counts {
		if count > 0 && cell.IsMissing(p.Words[i]) {
			missing += count
		}
	}
	return missing
}

// repeated reports that a few numbers fill the column, as the numbers of some shops or subjects do.
func (p *profile) repeated() bool {
	const leastRepeats = 3
	return p.numbers != nil && p.sequence.count >= leastRepeats*len(p.numbers)
}

// vocabulary counts the column's cells as categories.
func (p *profile) vocabulary() vocabulary {
	if p.Words != nil {
		return newVocabulary(p.Words, p.counts)
	}
	var words []string
	var counts []int
	for number, count := range p.numbers { // each number has a key of its own, so the order does not matter
		if !math.IsInf(number, 0) {
			words = append(words, spell(number))
			counts = append(counts, count)
		}
	}
	return newVocabulary(words, counts)
}

// example returns the first word that is neither empty nor a number.
func (p *profile) example() string {
	for i, word := range p.Words {
		if p.counts[i] == 0 || cell.IsMissing(word) {
			continue
		}
		if _, isNumber := cell.ParseNumber(word); !isNumber {
			return word
		}
	}
	return ""
}
