package schema

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/data"
)

// dictionary remembers what the words of one column of a batch mean.
type dictionary struct {
	words    []string
	meanings []float64 // a number or a feature; unread until the word is met
}

// unread is no word's meaning, since a cell holds a finite number.
var unread = math.Inf(1)

// dictionary returns that of column j, or nil if the batch holds numbers there.
func (e *Encoder) dictionary(b *data.Batch, j int) *dictionary {
	words := b.Field(e.source(j)).Words
	if words == nil {
		return nil
	}
	if e.dictionaries == nil {
		e.dictionaries = make([]dictionary, e.Cols)
	}
	d := &e.dictionaries[j]
	if len(words) != len(d.words) || len(words) > 0 && &words[0] != &d.words[0] {
		d.words = words
		d.meanings = slices.Repeat([]float64{unread}, len(words))
	}
	return d
}

// holds reports whether a value is the index of a word. Any other value is an empty cell.
func (d *dictionary) holds(value float64) bool { return value >= 0 && value < float64(len(d.words)) }

// number returns the number that a word spells, or NaN for an empty cell.
func (d *dictionary) number(index float64, t columnType) (_ float64, ok bool) {
	if !d.holds(index) {
		return math.NaN(), true
	}
	meaning := &d.meanings[int(index)]
	if *meaning != unread {
		return *meaning, true
	}
	word := d.words[int(index)]
	parse := cell.ParseNumber
	if t == dateType {
		parse = cell.ParseDate
	}
	number, ok := parse(word)
	switch {
	case ok:
		*meaning = number
	case cell.IsMissing(word):
		*meaning = math.NaN()
	}
	return *meaning, *meaning != unread
}

// feature returns that of a word's category, none for an unknown word, or NaN for an empty cell.
func (d *dictionary) feature(index float64, c *column) float64 {
	if !d.holds(index) {
		return math.NaN()
	}
	meaning := &d.meanings[int(index)]
	if *meaning != unread {
		return *meaning
	}
	if word := d.words[int(index)]; cell.IsMissing(word) {
		*meaning = math.NaN()
	} else {
		*meaning = float64(c.find(word))
	}
	return *meaning
}
