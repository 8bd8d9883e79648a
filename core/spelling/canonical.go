package spelling

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// The tables come from golang.org/x/text/unicode/norm, which would itself add 49 kB to the gzipped module.
//
//go:generate go run ./gen
var (
	decompositions   = lazyTable(decompositionTable)
	combiningClasses = lazyTable(combiningClassTable)
	usualWidths      = lazyTable(widthTable)
)

// lazyTable unpacks a generated table when it is first needed.
func lazyTable(entries string) func() map[rune]string {
	return sync.OnceValue(func() map[rune]string {
		table := map[rune]string{}
		r := rune(0)
		for rest := entries; rest != ""; {
			distance, size := utf8.DecodeRuneInString(rest)
			r += distance
			table[r], rest, _ = strings.Cut(rest[size:], "\x00")
		}
		return table
	})
}

// Hangul syllables are numbered by their leading consonant, vowel and optional trailing consonant.
const (
	firstSyllable  = 0xAC00
	lastSyllable   = 0xD7A3
	firstLeading   = 0x1100
	firstVowel     = 0x1161
	beforeTrailing = 0x11A7
	vowels         = 21
	trailings      = 28
)

// Canonical returns Unicode's normalization form D, which is equal for canonically equivalent strings.
// It is a key to compare by, not a spelling to show. ASCII and invalid UTF-8 come back as they are.
func Canonical(s string) string {
	if isASCII(s) || !utf8.ValidString(s) {
		return s
	}
	runes := make([]rune, 0, len(s))
	for _, r := range s {
		runes = appendDecomposed(runes, r)
	}
	orderMarks(runes)
	return string(runes)
}

func isASCII(s string) bool {
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

func appendDecomposed(runes []rune, r rune) []rune {
	if firstSyllable <= r && r <= lastSyllable {
		n := r - firstSyllable
		runes = append(runes, firstLeading+n/(vowels*trailings), firstVowel+n/trailings%vowels)
		if n%trailings != 0 {
			runes = append(runes, beforeTrailing+n%trailings)
		}
		return runes
	}
	if parts, found := decompositions()[r]; found {
		return append(runes, []rune(parts)...)
	}
	return append(runes, r)
}

// orderMarks sorts each run of combining marks by their combining classes.
func orderMarks(runes []rune) {
	classes := combiningClasses()
	for from := 0; from < len(runes); from++ {
		to := from
		for to < len(runes) && classes[runes[to]] != "" {
			to++
		}
		slices.SortStableFunc(runes[from:to], func(a, b rune) int { return cmp.Compare(classes[a], classes[b]) })
		from = to
	}
}
