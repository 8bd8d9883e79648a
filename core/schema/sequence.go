package schema

import "math"

// sequence describes how the numbers in a column follow one another, to tell ids and clocks from measurements.
type sequence struct {
	count           int
	last, low, high float64
	sum             float64 // of the distances from the first number
	first           float64
	fractional      bool

	// These count steps from one number to the next: those up, those down, those up by exactly 1, and
	// those of about the size of the step before.
	ups, downs, units, evens int
	lastStep                 float64
}

func (s *sequence) add(x float64) {
	s.fractional = s.fractional || x != math.Trunc(x)
	s.count++
	if s.count == 1 {
		s.first = x
		s.last = x
		s.low = x
		s.high = x
		return
	}
	if x < s.low {
		s.low = x
	} else if x > s.high {
		s.high = x
	}
	step := x - s.last
	if step > 0 {
		s.ups++
	} else if step < 0 {
		s.downs++
	}
	if step == 1 {
		s.units++
	}
	if math.Abs(step-s.lastStep) < math.Abs(step)/3 {
		s.evens++
	}
	s.sum += x - s.first
	s.last = x
	s.lastStep = step
}

// worthFollowing is false once the numbers can no longer pass for a counter or a clock without a hint.
func (s *sequence) worthFollowing() bool {
	const trialRows = 8
	return s.count < trialRows || 2*s.units >= s.count || s.inEpochRange()
}

// nearlyAll reports that a count covers nine in ten of the steps. The rest allows for dropped rows, for
// a counter that wraps, and for recordings that were joined.
func (s *sequence) nearlyAll(steps int) bool { return s.count > 1 && 10*steps >= 9*(s.count-1) }

// runsOneWay reports numbers that advance in one direction, perhaps with repeats.
func (s *sequence) runsOneWay() bool {
	const leastMoves = 2
	forward, back := max(s.ups, s.downs), min(s.ups, s.downs)
	return forward >= leastMoves && forward >= 9*back
}

func (s *sequence) neverRepeats() bool { return s.nearlyAll(max(s.ups, s.downs)) }

func (s *sequence) evenlySpaced() bool { return s.neverRepeats() && 4*(s.evens+1) >= 3*(s.count-1) }

// isPermutation reports whole numbers that fill their range once each, in any order.
func (s *sequence) isPermutation() bool {
	n := float64(s.count)
	return !s.fractional && s.high-s.low+1 == n && s.sum == n*((s.low+s.high)/2-s.first)
}

// inEpochRange reports Unix times between 1990 and 2100, in seconds or in a smaller unit.
func (s *sequence) inEpochRange() bool {
	for unit := 1.0; unit <= 1e9; unit *= 1000 {
		if s.low >= 6.3e8*unit && s.high <= 4.1e9*unit {
			return true
		}
	}
	return false
}

// isCounter reports row numbers, whatever the column's name. They rise by 1 from 0 or 1. Short cycles, such
// as hours or the positions in a grid, are measurements.
func (s *sequence) isCounter() bool {
	const leastRows, leastPeriod = 20, 64
	long := s.downs == 0 && s.count >= leastRows || s.high-s.low+1 >= leastPeriod
	return !s.fractional && s.nearlyAll(s.units) && (s.low == 0 || s.low == 1) && long
}

// isID reports whole numbers that name or count the rows. Repeated says that a few values fill the column.
func (s *sequence) isID(h hint, repeated bool) bool {
	const leastRows = 5
	switch {
	case s.fractional:
		return false
	case h == idHint, h == indexHint:
		return !repeated
	case h == counterHint && s.count >= leastRows:
		return s.nearlyAll(s.units) || s.isPermutation() || s.evenlySpaced()
	}
	return s.isCounter()
}

// isTime reports the readings of a clock. In a single row, the name and the size of the number must decide.
func (s *sequence) isTime(h hint, repeated bool) bool {
	switch h {
	case stampHint:
		return !repeated || s.inEpochRange()
	case clockHint:
		return s.inEpochRange() || s.runsOneWay() && !repeated || s.count == 1 && s.first == 0
	case durationHint:
		return s.inEpochRange() || s.evenlySpaced() && s.count > 2
	case calendarHint:
		return s.count > 2 && max(s.ups, s.downs) == s.count-1
	}
	const leastRows = 8
	return s.count >= leastRows && s.inEpochRange() && s.runsOneWay() && s.high-s.low < s.high/100
}
