package report

import (
	"fmt"
	"strings"
	"unicode"
)

const (
	letterWidth = 7.6 // of a usual letter in a plot, in pixels
	// The most characters of a name in a table or a legend, and of one within a plot.
	longestName, longestCaption = 40, 18
)

// truncate cuts a text to at most n characters.
func truncate(n int, text string) string {
	if runes := []rune(text); len(runes) > n {
		return string(runes[:n-1]) + "…"
	}
	return text
}

// abbreviate cuts names to about n characters, and keeps the parts in which they differ.
// Different names that still look alike get a number.
func abbreviate(n int, names []string) []string {
	spelt := map[string][]rune{}
	for _, name := range names {
		spelt[name] = []rune(name)
	}
	short := map[string]string{}
	counts := map[string]int{}
	texts := make([]string, len(names))
	for i, name := range names {
		if _, done := short[name]; !done {
			text := name
			if letters := spelt[name]; len(letters) > n {
				text = cut(letters, forks(letters, spelt), n)
			}
			counts[text]++
			if counts[text] > 1 {
				text = fmt.Sprint(text, "#", counts[text])
			}
			short[name] = text
		}
		texts[i] = short[name]
	}
	return texts
}

// forks lists in order the positions at which another name parts from this one.
func forks(letters []rune, names map[string][]rune) (positions []int) {
	parts := make([]bool, len(letters)+1)
	for _, other := range names {
		i := 0
		for i < min(len(letters), len(other)) && letters[i] == other[i] {
			i++
		}
		parts[i] = parts[i] || i < max(len(letters), len(other))
	}
	for i, isFork := range parts {
		if isFork {
			positions = append(positions, i)
		}
	}
	return positions
}

// cut gives the longest excerpt that fits. If none does, it gives up the earliest forks.
func cut(letters []rune, forks []int, n int) string {
	for reach := n; reach > 0; reach-- {
		if text := excerpt(letters, forks, reach); len([]rune(text)) <= n {
			return text
		}
	}
	return cut(letters, forks[1:], n)
}

// excerpt keeps reach letters at the start and from each fork, with as many before a fork as belong to its word.
func excerpt(letters []rune, forks []int, reach int) string {
	kept := make([]bool, len(letters))
	for _, fork := range append([]int{0}, forks...) {
		start := fork
		for start > max(0, fork-reach+1) && unicode.In(letters[start-1], unicode.Letter, unicode.Number) {
			start--
		}
		for i := start; i < min(len(letters), fork+reach); i++ {
			kept[i] = true
		}
	}
	var text []rune
	for i, letter := range letters {
		if kept[i] {
			text = append(text, letter)
		} else if kept[i-1] {
			text = append(text, '…')
		}
	}
	return strings.NewReplacer(" … ", "…", " …", "…", "… ", "…").Replace(string(text))
}
