package spelling

import "strings"

// slipLetters is the fewest letters that the longer of two words has if one edit between them suggests
// a slip. Short words, such as cat and bat, are often that close by chance.
const slipLetters = 4

// Resembles reports whether a word may be a slip for another, both given as Fold returns them. They are
// then equal, or one letter was added, dropped, replaced or swapped with the next. Words that differ in a
// digit, such as room1 and room2, are taken to be meant.
func Resembles(a, b string) bool {
	if a == b {
		return true
	}
	x, y := []rune(a), []rune(b)
	if max(len(x), len(y)) < slipLetters {
		return false
	}
	for len(x) > 0 && len(y) > 0 && x[0] == y[0] {
		x, y = x[1:], y[1:]
	}
	for len(x) > 0 && len(y) > 0 && x[len(x)-1] == y[len(y)-1] {
		x, y = x[:len(x)-1], y[:len(y)-1]
	}
	swapped := len(x) == 2 && len(y) == 2 && x[0] == y[1] && x[1] == y[0]
	return (swapped || max(len(x), len(y)) == 1) && !strings.ContainsAny(string(x)+string(y), "0123456789")
}
