package scale

import (
	"github.com/hebb-ml/hebb/core/simd"
)

// DominantCells returns the largest few cells that hold over half of the variance of their columns, and lie
// far from the rest of them. The scaler has just fitted the rows of z.
func (s *Standardizer) DominantCells(z *simd.Matrix) (cells []Cell) {
	const maxCells, minRows, minDeviations = 8, 10, 6
	m, gain := s.Scaler.moments, s.Scaler.gain
	if z.Rows < minRows || m.numeric == 0 {
		return nil
	}
	rows := float64(z.Rows)
	// A cell dominates if its square is this many times the variance.
	ratio := max(rows/2, rows*minDeviations*minDeviations/(rows+minDeviations*minDeviations))
	spreads := make([]float32, m.numeric)
	for j := range spreads {
		if furthest := float64(m.reach(j)) / float64(m.std[j]); furthest*furthest > ratio {
			spreads[j] = m.std[j] * gain[j]
		}
	}
	for range maxCells {
		j := largestAt(spreads, 1)
		spread := float64(spreads[j])
		if !(spread > 0) {
			break
		}
		spreads[j] = 0
		i := largestAt(z.Data[j:], z.Stride)
		if value := float64(z.At(i, j)); value*value > ratio*spread*spread {
			x := float64(s.Scaler.mean[j]) + value/float64(gain[j])
			cells = append(cells, Cell{Row: i, Col: j, Value: s.Conditioner.restore(x, j)})
		}
	}
	return cells
}

// largestAt says which of every stride-th value has the largest magnitude.
func largestAt(values []float32, stride int) int {
	best, largest := 0, float32(0)
	for at := 0; at < len(values); at += stride {
		if size := abs(values[at]); size > largest {
			best = at
			largest = size
		}
	}
	return best / stride
}
