package scale

import (
	"math"

	"github.com/hebb-ml/hebb/core/data"
)

// idleColumns lists the numeric columns that have been constant, as of some count of rows.
type idleColumns struct {
	count   int64
	columns []int32
	spread  float64 // the root mean square of the other columns' standard deviations
}

// Idle returns the numeric columns that have had one value in every row.
func (s *Standardizer) Idle() []int32 {
	m, idle := s.Scaler.moments, &s.idle
	if idle.count == m.Count {
		return idle.columns
	}
	idle.count = m.Count
	idle.columns = idle.columns[:0]
	for j := range m.numeric {
		if m.isConstant(j) {
			idle.columns = append(idle.columns, int32(j))
		}
	}
	idle.spread = math.Sqrt(m.variance / float64(max(1, m.numeric-len(idle.columns))))
	return idle.columns
}

// Jumps is the sum of Jump over the columns that Idle has returned. It is quick where they have not moved.
func (s *Standardizer) Jumps(b *data.Batch, i int) (sum float64) {
	if b.Float64 != nil {
		return sumJumps(s, b, i, b.Float64[i*b.Cols:])
	}
	return sumJumps(s, b, i, b.Float32[i*b.Cols:])
}

func sumJumps[T float32 | float64](s *Standardizer, b *data.Batch, i int, row []T) (sum float64) {
	origin := s.Conditioner.origin
	for _, j := range s.idle.columns {
		if float64(row[j]) != origin[j] {
			sum += s.Jump(b, i, int(j))
		}
	}
	return sum
}

// Jump says how far row i of b has moved in an Idle column, as a squared standardised value.
//
// Such a column has no spread of its own, so the move is measured by that of the others. Where the learner is
// blind to the column, any move also counts as much as it would if one of the learned rows had made it.
func (s *Standardizer) Jump(b *data.Batch, i, j int) float64 {
	c := s.Conditioner
	x := (b.At(i, j) - c.origin[j]) * c.factor
	if x == 0 || math.IsNaN(x) || c.isRounding(float32(x), j) {
		return 0
	}
	jump := 0.0
	if s.idle.spread > 0 {
		jump = float64(x / s.idle.spread * x / s.idle.spread)
	}
	if s.Scaler.gain[j] == 0 {
		jump += float64(s.idle.count)
	}
	return min(jump, MaxStandard)
}
