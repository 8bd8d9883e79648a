package schema

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/spelling"
)

// The limits that keep a model's size bounded, whatever a column holds.
const (
	MaxCategories    = 128 // of one column
	maxCategoryBytes = 256
)

// categories is the words of one column, and the feature of each.
type categories struct {
	words    []string
	features []int
	// byKey finds a word's index by its key. byLooseKey does so for a word that is none of them, and holds
	// none where two would fit.
	byKey, byLooseKey map[string]int
}

func (c *categories) add(word string, feature int) {
	if c.byKey == nil {
		c.byKey = map[string]int{}
		c.byLooseKey = map[string]int{}
	}
	index := len(c.words)
	c.words = append(c.words, word)
	c.features = append(c.features, feature)
	c.byKey[keyOf(word)] = index
	loose := looseKeyOf(word)
	if _, taken := c.byLooseKey[loose]; taken {
		index = none
	}
	c.byLooseKey[loose] = index
}

func (c *categories) clone() categories {
	return categories{slices.Clip(c.words), slices.Clip(c.features), maps.Clone(c.byKey), maps.Clone(c.byLooseKey)}
}

func (c *categories) has(word string) bool {
	_, known := c.byKey[keyOf(word)]
	return known
}

// find returns the feature of the category that a word stands for, or none.
func (c *categories) find(word string) int {
	index, known := c.byKey[keyOf(word)]
	if !known {
		index, known = c.byLooseKey[looseKeyOf(word)]
	}
	if !known || index == none {
		return none
	}
	return c.features[index]
}

// normalize gives the spelling in which a model keeps a word. Sources differ in how they write truth
// values and whole numbers.
func normalize(word string) string {
	word = strings.TrimSpace(word)
	for _, truth := range [...]string{"true", "false"} {
		if strings.EqualFold(word, truth) {
			return truth
		}
	}
	whole, fraction, _ := strings.Cut(word, ".")
	if fraction != "" && strings.Trim(fraction, "0") == "" && whole != "" && strings.Trim(whole, "-0123456789") == "" {
		return whole
	}
	return word
}

// keyOf is the same for the spellings of one category. Short codes, such as a and A or the genotypes Aa
// and aa, differ on purpose.
func keyOf(word string) string {
	const shortCode = 2
	word = normalize(word)
	folded := spelling.Fold(word)
	if utf8.RuneCountInString(folded) > shortCode || folded == "no" {
		return folded
	}
	return spelling.Canonical(word)
}

// looseKeyOf also drops the letter case of a short code, and the zeros around a number such as 02134.
func looseKeyOf(word string) string {
	word = normalize(word)
	if word != "" && strings.Trim(word, "-.0123456789") == "" {
		if number, err := strconv.ParseFloat(word, 64); err == nil {
			return spell(number)
		}
	}
	return spelling.Fold(word)
}

// spell is the word for a number in a column of categories.
func spell(number float64) string { return data.Number(number).String() }
