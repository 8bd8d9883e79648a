package schema

import (
	"slices"
	"strings"
	"unicode"
)

// hint is what a column's name suggests. The values must bear it out.
type hint uint8

const (
	noHint       hint = iota
	idHint            // id, customer_id
	indexHint         // the names that programs give to row numbers
	counterHint       // sample, frame_no, refractive_index
	stampHint         // timestamp, start_date
	clockHint         // a name of nothing but words for time: t, time_s, seconds_elapsed
	durationHint      // a word for time among others: reaction_time, device_time
	calendarHint      // year, day
	freeTextHint      // name, comment
)

var hintOfWord = func() map[string]hint {
	hints := map[string]hint{}
	for h, words := range [...]string{
		idHint:       "id uuid guid uid rowid userid",
		counterHint:  "index idx row no nr num number n counter count seq sequence sample frame tick step serial record case obs packet key",
		stampHint:    "timestamp datetime date datum epoch unixtime uptime clock",
		clockHint:    "time t ts zeit elapsed s sec secs second seconds ms msec millis milliseconds us micros microseconds ns nanos stamp utc created updated",
		calendarHint: "year month week day hour minute",
		freeTextHint: "name surname comment comments description text note notes message email url address file filename path",
	} {
		for word := range strings.FieldsSeq(words) {
			hints[word] = hint(h)
		}
	}
	return hints
}()

// hintOf reads a column's name.
func hintOf(name string) hint {
	words := wordsOf(name)
	if len(words) == 0 {
		if strings.ContainsFunc(name, unicode.IsDigit) { // a wavelength or a year
			return noHint
		}
		return indexHint
	}
	if isIndexName(words) {
		return indexHint
	}
	strongest, clockWords := noHint, 0
	for _, word := range words {
		h := hintOfWord[word]
		if h == clockHint {
			clockWords++
		}
		if h != noHint && (strongest == noHint || h < strongest) {
			strongest = h
		}
	}
	switch {
	case strongest == counterHint && clockWords > 0, strongest == clockHint && clockWords < len(words):
		return durationHint
	case strongest == clockHint && strings.ContainsFunc(name, unicode.IsDigit): // t1 and s2 are sensors
		return noHint
	}
	return strongest
}

func isIndexName(words []string) bool {
	return slices.Contains([]string{"index", "idx", "unnamed", "index level", "row", "rownames", "row names", "row number"},
		strings.Join(words, " "))
}

// wordsOf splits a name such as PassengerId or time_s into words of lower-case letters.
func wordsOf(name string) (words []string) {
	start, afterLower := -1, false
	for at, r := range name + " " {
		if start >= 0 && (!unicode.IsLetter(r) || afterLower && unicode.IsUpper(r)) {
			words = append(words, strings.ToLower(name[start:at]))
			start = -1
		}
		if start < 0 && unicode.IsLetter(r) {
			start = at
		}
		afterLower = unicode.IsLower(r)
	}
	return words
}
