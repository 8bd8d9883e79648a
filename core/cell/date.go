package cell

import "strings"

// certainty is how well a text is understood as a date.
type certainty uint8

const (
	noDate certainty = iota
	ambiguous
	certain
)

const (
	second = 1000.0
	day    = 24 * 60 * 60 * second
)

// ParseDate reads a date, a date with a time, or a time of day, as milliseconds since 1970 or since midnight.
// A time without a zone is UTC. It declines a date with two readings, such as 01/02/2024.
func ParseDate(word string) (milliseconds float64, ok bool) {
	milliseconds, found := scanDate(strings.TrimSpace(word))
	if found != certain {
		return 0, false
	}
	return milliseconds, true
}

func scanDate(word string) (milliseconds float64, _ certainty) {
	if word == "" || word[0]-'0' > 9 {
		return 0, noDate
	}
	if clock, ok := cursor(word).clock(); ok && !strings.Contains(word, "-") { // 08:00-12:00 is a span
		return clock, certain
	}
	c := cursor(word)
	days, found := c.calendar()
	if c == "" {
		return float64(days) * day, found
	}
	if c.skip("T") || c.skip(" ") || c.skip(", ") {
		if clock, ok := c.clock(); ok {
			return float64(days)*day + clock, found
		}
	}
	return 0, noDate
}

// cursor is the text that is still to be read.
type cursor string

func (c *cursor) skip(prefix string) bool {
	rest, found := strings.CutPrefix(string(*c), prefix)
	*c = cursor(rest)
	return found
}

// number reads at most limit digits.
func (c *cursor) number(limit int) (value, digits int) {
	for ; digits < min(limit, len(*c)) && (*c)[digits]-'0' <= 9; digits++ {
		value = 10*value + int((*c)[digits]-'0')
	}
	*c = (*c)[digits:]
	return value, digits
}

// calendar reads a date as days since 1970.
func (c *cursor) calendar() (days int, _ certainty) {
	first, firstDigits := c.number(4)
	if *c == "" || !strings.Contains("-/.", string((*c)[:1])) {
		return 0, noDate
	}
	mark := string((*c)[:1])
	c.skip(mark)
	middle, middleDigits := c.number(2)
	if *c == "" && firstDigits == 4 && middleDigits == 2 && mark == "-" {
		return civilDays(first, middle, 1)
	}
	if !c.skip(mark) {
		return 0, noDate
	}
	last, lastDigits := c.number(4)
	if firstDigits == 4 {
		return civilDays(first, middle, last)
	}
	// A year of two digits needs the others in full, or a slash, since 1.2.10 is a version.
	shortYear := lastDigits == 2 && (mark == "/" || firstDigits == 2 && middleDigits == 2)
	if lastDigits != 4 && !shortYear {
		return 0, noDate
	}
	days, found := civilDays(last, middle, first)
	if swapped, alsoFound := civilDays(last, first, middle); mark != "." && alsoFound == certain {
		if found == certain && swapped != days {
			return 0, ambiguous
		}
		days, found = swapped, certain
	}
	if shortYear {
		found = min(found, ambiguous)
	}
	return days, found
}

// civilDays counts the days since 1970 in the Gregorian calendar.
func civilDays(year, month, dayOfMonth int) (int, certainty) {
	if month < 1 || month > 12 || dayOfMonth < 1 || dayOfMonth > monthStart(year, month+1)-monthStart(year, month) {
		return 0, noDate
	}
	return monthStart(year, month) - monthStart(1970, 1) + dayOfMonth - 1, certain
}

// monthStart counts days from a distant first of March. A year that starts in March ends with its leap day.
func monthStart(year, month int) int {
	months := 12*(year+400) + month - 3
	years := months / 12
	return 365*years + years/4 - years/100 + years/400 + (153*(months%12)+2)/5
}

// clock reads all that is left as a time of day, with its zone.
func (c cursor) clock() (milliseconds float64, ok bool) {
	hours, _ := c.number(2)
	if !c.skip(":") {
		return 0, false
	}
	minutes, digits := c.number(2)
	seconds := 0
	if digits == 2 && c.skip(":") {
		seconds, digits = c.number(2)
	}
	if digits != 2 || hours > 24 || minutes > 59 || seconds > 60 {
		return 0, false
	}
	if c.skip(".") || c.skip(",") {
		nanoseconds, places := c.number(9)
		for range 9 - places {
			nanoseconds *= 10
		}
		milliseconds = float64(nanoseconds) / 1e6
	}
	c.skip(" ")
	if c.skip("AM") || c.skip("am") {
		hours %= 12
	} else if c.skip("PM") || c.skip("pm") {
		hours = hours%12 + 12
	}
	minutes += 60*hours - c.zone()
	return milliseconds + float64(60*minutes+seconds)*second, c == ""
}

// zone reads an offset from UTC, in minutes.
func (c *cursor) zone() int {
	sign := 1
	if c.skip("-") {
		sign = -1
	} else if c.skip("Z") || c.skip("UTC") || !c.skip("+") {
		return 0
	}
	hours, _ := c.number(2)
	c.skip(":")
	minutes, _ := c.number(2)
	return sign * (60*hours + minutes)
}
