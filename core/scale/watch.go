package scale

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/simd"
)

// A stream cannot judge a cell of its first rows, or the first change in a constant column. Where such a cell
// holds most of its column's variance, the stream watches the values that follow. If they all lie close together
// and far from it, the cell was wild, and their statistics replace those of the column.
const (
	watchedTurns = 6  // how often they must cross their mean before the verdict, which rounding never makes them do
	watchRatio   = 32 // the column's extent over the furthest that they may lie from their mean
)

// watch is the statistics of a column without its suspect cell.
type watch struct {
	col, turns          int
	rows, mean, squares float64
}

// startWatch watches column j, given what is known of its other values.
func (s *Scaler) startWatch(j int, rows, mean float64) {
	if j < s.moments.numeric && s.watchOf(j) == nil {
		s.watches = append(s.watches, watch{col: j, rows: rows, mean: mean})
	}
}

// watchFirstRows watches the columns in which one of the rows so far stands alone.
func (s *Scaler) watchFirstRows() {
	m := s.moments
	for j, std := range m.std[:m.numeric] {
		// One value beside n − 1 equal ones has the reach √(n − 1)·std, and two have at most 0.71 times that.
		alone := float64(m.reach(j)) > 0.9*math.Sqrt(float64(m.Count-1))*float64(std)
		// Under a common scale it matters only if it outweighs all the other columns.
		matters := s.method == standard || 2*float64(std)*float64(std) > m.variance
		if std > 0 && alone && matters {
			s.startWatch(j, 0, 0)
		}
	}
}

func (s *Scaler) watchOf(j int) *watch {
	for i := range s.watches {
		if s.watches[i].col == j {
			return &s.watches[i]
		}
	}
	return nil
}

// updateWatches shows a row to the watches, and ends those that have their verdict.
func (s *Scaler) updateWatches(row []float32) {
	m := s.moments
	kept, wild := s.watches[:0], 0
	for _, w := range s.watches {
		if row[w.col] == m.mean[w.col] { // a gap, filled with the very mean that is in doubt
			kept = append(kept, w)
			continue
		}
		deviation := float64(row[w.col]) - w.mean
		if w.rows > 0 && watchRatio*math.Abs(deviation) > 2*float64(m.maxAbs[w.col]) {
			continue
		}
		if w.turns%2 == 0 && deviation > 0 || w.turns%2 == 1 && deviation < 0 {
			w.turns++
		}
		w.rows++
		w.mean += deviation / w.rows
		w.squares += float64(deviation * deviation * (1 - 1/w.rows))
		if w.turns == watchedTurns {
			wild++
		}
		kept = append(kept, w)
	}
	s.watches = kept
	if wild == 0 {
		return
	}
	for _, w := range s.watches {
		// A row that stands alone in most columns is the one example of its kind.
		if w.turns == watchedTurns && wild <= max(1, m.numeric/2) {
			s.restart(w)
		}
	}
	s.watches = slices.DeleteFunc(s.watches, func(w watch) bool { return w.turns == watchedTurns })
}

// restart gives a column the statistics of its watch. The learner forgets what it has seen there.
func (s *Scaler) restart(w watch) {
	m, j := s.moments, w.col
	std := math.Sqrt(w.squares / w.rows)
	m.setMean(j, w.mean)
	m.std[j] = float32(std)
	// The watch's values lie within this of their mean.
	reach := math.Sqrt(w.squares)
	m.setExtent(j, w.mean-reach, w.mean+reach)
	m.variance = 0
	for _, std := range m.std {
		m.variance += float64(float64(std) * float64(std))
	}
	s.mean[j] = m.mean[j]
	s.gain[j] = 0
	s.nextRescale = 0
}

// serializeWatches saves or loads the watches, as five numbers each.
func (s *Scaler) serializeWatches(a *archive.Archive) {
	const size = 5
	s.packed = s.packed[:0]
	for _, w := range s.watches {
		s.packed = append(s.packed, float64(w.col), float64(w.turns), w.rows, w.mean, w.squares)
	}
	a.Float64s("frame.watched", &s.packed, archive.Any)
	if !a.Loading() {
		return
	}
	s.watches = nil
	for v := range slices.Chunk(s.packed, size) {
		a.Require(len(v) == size && v[0] >= 0 && v[0] < float64(s.moments.numeric) && min(v[2], v[4]) >= 0 && simd.Finite(float32(v[3])), "frame.watched")
		s.watches = append(s.watches, watch{int(v[0]), int(v[1]), v[2], v[3], v[4]})
	}
}
