package schema

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hebb-ml/hebb/core/cell"
)

// category is the cells of a column that share a key.
type category struct {
	key, word string // the word is the commonest spelling
	rows      int
	wordRows  int
}

// vocabulary is what a survey has counted in a column of categories.
type vocabulary struct {
	categories []category
	filled     int    // cells
	respelt    string // a spelling that was joined to another, if any
}

func newVocabulary(words []string, counts []int) vocabulary {
	var v vocabulary
	byKey := map[string]int{}
	for i, word := range words {
		if counts[i] == 0 || cell.IsMissing(word) {
			continue
		}
		v.filled += counts[i]
		word = normalize(word)
		key := keyOf(word)
		at, seen := byKey[key]
		if !seen {
			at = len(v.categories)
			byKey[key] = at
			v.categories = append(v.categories, category{key: key, word: word})
		}
		c := &v.categories[at]
		c.rows += counts[i]
		rarer := word
		if counts[i] > c.wordRows || counts[i] == c.wordRows && word < c.word {
			rarer = c.word
			c.word = word
			c.wordRows = counts[i]
		}
		if rarer != c.word {
			v.respelt = rarer
		}
	}
	return v
}

// common returns the categories that get a feature of their own, in the order of their keys, and the
// number of rows in them. The others are pooled.
func (v *vocabulary) common() (kept []category, rows int) {
	const fewRows, rarity = 50, 2000
	least := max(2, v.filled/rarity)
	if v.filled < fewRows { // here one example is all that there may be of a category
		least = 1
	}
	for _, c := range v.categories {
		if c.rows >= least && len(c.word) <= maxCategoryBytes {
			kept = append(kept, c)
		}
	}
	byKey := func(a, b category) int { return strings.Compare(a.key, b.key) }
	if len(kept) > MaxCategories {
		slices.SortFunc(kept, func(a, b category) int { return cmp.Or(b.rows-a.rows, byKey(a, b)) })
		kept = kept[:MaxCategories]
	}
	slices.SortFunc(kept, byKey)
	for _, c := range kept {
		rows += c.rows
	}
	return kept, rows
}

// isFreeText reports words that seldom recur, such as names and comments. A few rows cannot show that,
// so there the column's name and the length of its cells decide.
func (v *vocabulary) isFreeText(h hint) bool {
	const enoughRows, sentenceWords = 8, 5
	if v.filled >= enoughRows {
		_, rows := v.common()
		return mostlyDistinct(len(v.categories), v.filled) || 10*rows < v.filled
	}
	isSentence := func(c category) bool { return len(strings.Fields(c.word)) >= sentenceWords }
	return len(v.categories) == v.filled && (h == idHint || h == freeTextHint || slices.ContainsFunc(v.categories, isSentence))
}

func mostlyDistinct(distinct, cells int) bool { return 5*distinct > 4*cells }
