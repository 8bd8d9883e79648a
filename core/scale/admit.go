package scale

import (
	"github.com/hebb-ml/hebb/core/simd"
)

// boundedFrom is the number of rows after which statistics are firm enough to judge a row by. That holds for a
// stream, and for each new class in it.
const boundedFrom = 8

// newcomer is what a stream knows of the class that it has met last.
type newcomer struct {
	rowsLeft int // until the class is judged like any other
	farCol   int // one more than the column in which its last row had its only far cell, or 0
}

// Meet tells the scaler the class of a stream's next row, and the number of classes before that row.
func (s *Scaler) Meet(class, classes int) {
	s.nextIsNew = class == classes
	s.nextIsLatest = class >= classes-1
}

// admit readies a classifier's row for the statistics. It holds back the cells that may be mistakes, and widens
// the extents to hold the others.
func (s *Scaler) admit(row *simd.Matrix) {
	m, n := s.moments, &s.newcomer
	if s.nextIsNew {
		*n = newcomer{rowsLeft: boundedFrom}
	}
	trusted := s.nextIsLatest && n.rowsLeft > 0
	if trusted {
		n.rowsLeft--
	}
	if m.Count == boundedFrom {
		s.watchFirstRows()
	}
	if len(s.watches) > 0 {
		s.updateWatches(row.Data)
	}
	positions := s.row.Resize(1, m.cols)
	if simd.Standardize(positions, row.Data, row.Stride, s.zeros, m.centre, m.inverseRadius) <= 1 {
		return
	}
	doubted := -1
	if trusted {
		doubted = s.doubtedCell(row.Data)
	}
	for j, position := range positions.Data[:m.cols] {
		if abs(position) > 1 {
			s.admitCell(row.Data, j, m.Count < boundedFrom || trusted && j != doubted)
		}
	}
}

// room returns how far from its mean a value of column j may lie without being held back. It is 0 where there is
// nothing to judge by.
func (s *Scaler) room(j int) float32 {
	if s.gain[j] == 0 {
		return 0
	}
	least := float32(minBound)
	if s.method == common { // a pixel that is seldom lit may reach as far as any other
		least = max(least, float32(s.bound))
	}
	return max(least/s.gain[j], boundMargin*s.moments.reach(j))
}

// doubtedCell returns the column of the one cell in a newcomer's row that may be a mistake, or −1. A class that
// lies elsewhere shows itself by several cells beyond their room, or by the same cell in two rows running.
func (s *Scaler) doubtedCell(row []float32) int {
	m, n := s.moments, &s.newcomer
	beyond, far := 0, -1
	for j, value := range row[:m.numeric] {
		room, distance := s.room(j), abs(value-m.mean[j])
		if room > 0 && distance > room {
			beyond++
			if distance > gapRatio*room {
				far = j
			}
		}
	}
	if beyond > 1 || n.farCol == far+1 {
		far = -1
	}
	n.farCol = far + 1
	return far
}

// admitCell takes a cell that lies outside its column's extent. Unless it is trusted, it has a limited pull on the
// statistics and on the learner. Values that keep coming still widen the scale until they fit.
func (s *Scaler) admitCell(row []float32, j int, trusted bool) {
	m := s.moments
	value := row[j]
	deviation, room := value-m.mean[j], s.room(j)
	switch {
	case room == 0:
		s.nextRescale = 0 // the learner is blind to the column until then
		if m.Count >= boundedFrom {
			s.startWatch(j, float64(m.Count), m.exactMean(j))
		}
	case abs(deviation) <= room:
	case trusted:
		s.nextRescale = 0
	default:
		row[j] = m.mean[j] + min(max(deviation, -room), room)
		// The longer the tail that a column has shown, the less a far value surprises. It widens only a long one.
		const longTail = 2
		tail := room * s.gain[j] / minBound
		if s.OnFarCell != nil && abs(deviation) > gapRatio*room*tail*tail {
			s.OnFarCell(j)
		}
		if abs(deviation) > gapRatio*m.reach(j) {
			if tail < longTail {
				return
			}
			value = row[j]
		}
	}
	least, greatest := m.extent(j)
	m.setExtent(j, min(least, float64(value)), max(greatest, float64(value)))
}
