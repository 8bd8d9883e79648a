// Package spelling decides which spellings of a label or a category stand for the same word.
package spelling

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// strayRatio is how many times as frequent as a stray spelling the usual one is, at least.
	strayRatio = 5
	// codeLetters is the most letters that a code has. In a code, such as the genotype Aa, case carries meaning.
	codeLetters = 2
)

// Fold returns a key that is equal for words that look alike: those that differ only in their Unicode
// form, letter case, width, outer space or a closing period.
func Fold(s string) string {
	if !utf8.ValidString(s) {
		return s
	}
	return strings.Map(func(r rune) rune { return unicode.ToLower(unicode.ToUpper(r)) }, trim(s))
}

// trim is Fold without the change of case.
func trim(s string) string {
	if !isASCII(s) {
		var plain strings.Builder
		for _, r := range s {
			if usual, found := usualWidths()[r]; found {
				plain.WriteString(usual)
			} else {
				plain.WriteRune(r)
			}
		}
		s = Canonical(plain.String())
	}
	s = strings.TrimSpace(s)
	if len(s) > 1 {
		return strings.TrimSuffix(s, ".")
	}
	return s
}

// strayKey is equal for words of which one may be a slip for the other.
func strayKey(s string) string {
	if !utf8.ValidString(s) {
		return s
	}
	trimmed := trim(s)
	letters := 0
	for _, r := range trimmed {
		if unicode.IsLetter(r) {
			letters++
		}
	}
	// "No" is as short as a code, but it is a word, and a common label.
	if letters <= codeLetters && !strings.EqualFold(trimmed, "no") {
		return trimmed
	}
	return Fold(s)
}

// JoinStrays returns for each word the index of the word that it stands for, given how often each occurs.
// Canonically equivalent words are always one, in their most frequent form. A word also joins the most
// frequent one that looks like it, if that is at least five times as frequent. Codes of one or two letters
// that differ in case stay apart. Ties go by the words' bytes, so the order of the words has no bearing.
func JoinStrays(words []string, counts []int) (meant []int) {
	meant = mostFrequent(words, counts, Canonical)
	totals := make([]int, len(words))
	for i, form := range meant {
		totals[form] += counts[i]
	}
	usual := mostFrequent(words, totals, strayKey)
	for i, form := range meant {
		if total := totals[usual[form]]; total > 0 && total/strayRatio >= totals[form] {
			meant[i] = usual[form]
		}
	}
	return meant
}

// mostFrequent returns for each word the index of the most frequent word that has the same key.
func mostFrequent(words []string, counts []int, key func(string) string) []int {
	keys := make([]string, len(words))
	best := make(map[string]int, len(words))
	for i, word := range words {
		keys[i] = key(word)
		j, seen := best[keys[i]]
		if !seen || counts[i] > counts[j] || counts[i] == counts[j] && word < words[j] {
			best[keys[i]] = i
		}
	}
	indices := make([]int, len(words))
	for i := range words {
		indices[i] = best[keys[i]]
	}
	return indices
}
