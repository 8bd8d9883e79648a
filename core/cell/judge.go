// Package cell says what the text of a table's cell means, and what a column of such cells holds. Every source
// of rows is judged by these rules.
package cell

import "strings"

// Kind is what a column holds.
type Kind uint8

// The kinds of a column.
const (
	Empty Kind = iota
	Numbers
	Dates
	Text
)

const (
	maxLevels    = 12 // distinct numbers that may be the levels of a category
	levelShare   = 20 // a word is one more level if it has one row in this many
	strayShare   = 10 // cells are strays if the others outnumber them by this factor
	minCodeWords = 5  // distinct words that make codes of the whole numbers beside them
)

// tally counts the cells of one form.
type tally struct{ rows, distinct, commonest int }

func (t *tally) add(rows int) {
	t.rows += rows
	t.distinct++
	t.commonest = max(t.commonest, rows)
}

// Judge says what a column holds, given its distinct cells and the number of rows that have each. A column of
// Numbers may have cells that are none, such as a slip or "<LOD", which the caller should refuse.
func Judge(words []string, counts []int) Kind {
	var numbers, others tally
	dates := 0
	allWhole := true
	for i, word := range words {
		word = strings.TrimSpace(word)
		switch form := FormOf([]byte(word)); {
		case counts[i] == 0 || form == Blank:
		case form.IsNumber():
			numbers.add(counts[i])
			allWhole = allWhole && form == Whole
		default:
			others.add(counts[i])
			if _, found := scanDate(word); found != noDate {
				dates += counts[i]
			}
		}
	}
	filled := numbers.rows + others.rows
	// The repeats of one word count once, so that measurements with many a "<LOD" are not taken for text.
	varied := others.rows - others.commonest
	few := numbers.distinct <= maxLevels
	areLevels := few && numbers.rows >= 2*numbers.distinct && others.commonest > 1 && levelShare*others.commonest >= filled
	areStrays := few && strayShare*numbers.rows <= others.rows
	areCodes := allWhole && others.distinct >= minCodeWords && strayShare*varied >= filled
	switch {
	case filled == 0:
		return Empty
	case 2*dates > filled:
		return Dates
	case numbers.rows <= varied || areLevels || areStrays || areCodes:
		return Text
	}
	return Numbers
}
