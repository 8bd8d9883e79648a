package scale

import (
	"math"

	"github.com/hebb-ml/hebb/core/simd"
)

// The stages take their origin, extents and bounds from single cells. They keep them only on coarse grids, so
// that a saved model holds none of those cells.

// gridAbove returns the least power of two above size.
func gridAbove(size float64) float64 { return 1 / reciprocalPower(size) }

// roundUp rounds a positive size up to four binary digits.
func roundUp(size float64) float64 {
	grid := gridAbove(size) / 16
	return float64(math.Ceil(size/grid) * grid)
}

// roundOutward widens an interval to a grid of at most a sixteenth of its length.
func roundOutward(low, high float64) (float64, float64) {
	if low == high {
		return low, high
	}
	grid := gridAbove(high-low) / 32
	return float64(math.Floor(low/grid) * grid), float64(math.Ceil(high/grid) * grid)
}

// extent returns an interval that holds the values of column j. A stream keeps it up only for a classifier.
func (m *moments) extent(j int) (least, greatest float64) {
	centre, radius := float64(m.centre[j]), float64(m.maxAbs[j])
	return centre - radius, centre + radius
}

func (m *moments) setExtent(j int, least, greatest float64) {
	least, greatest = roundOutward(least, greatest)
	m.centre[j] = float32((least + greatest) / 2)
	m.maxAbs[j] = float32((greatest - least) / 2)
	m.invertRadius(j)
}

func (m *moments) invertRadius(j int) { m.inverseRadius[j] = min(1/m.maxAbs[j], math.MaxFloat32) }

func (m *moments) invertRadii() {
	for j := range m.cols {
		m.invertRadius(j)
	}
}

// reach is the distance from the mean of column j to the further end of its extent.
func (m *moments) reach(j int) float32 { return m.maxAbs[j] + abs(m.mean[j]-m.centre[j]) }

func (m *moments) exactMean(j int) float64 { return float64(m.mean[j]) + float64(m.meanRest[j]) }

func (m *moments) setMean(j int, mean float64) {
	m.mean[j] = float32(mean)
	m.meanRest[j] = float32(mean - float64(m.mean[j]))
}

// moveOrigin makes each column's origin its mean, rounded to about its standard deviation. Standardised values
// stay as they are, but for rounding.
func (s *Scaler) moveOrigin() {
	c, l, m := s.conditioner, s.limiter, s.moments
	for j, old := range c.origin[:c.numeric] {
		drift, spread := m.exactMean(j), float64(m.std[j])
		w := s.watchOf(j)
		if w != nil && w.rows > 1 { // the values that count are those beside the suspect cell
			drift = w.mean
			spread = max(math.Sqrt(w.squares/w.rows), rounding32*math.Abs(drift))
		}
		if spread == 0 { // a stream of unscaled rows does not keep it up
			spread = math.Abs(drift)
		}
		mean, grid := c.restore(drift, j), gridAbove(spread/c.factor)
		origin := float64(math.Round(mean/grid) * grid)
		if spread == 0 || !simd.Finite(origin) {
			continue
		}
		// Rows of float32 are read fastest with an origin of that type.
		if narrow := float64(float32(origin)); math.Abs(narrow-mean) <= max(grid, math.Abs(old-mean)) {
			origin = narrow
		}
		c.origin[j] = origin
		shift := float64((origin - old) * c.factor)
		m.setMean(j, m.exactMean(j)-shift)
		s.mean[j] = float32(float64(s.mean[j]) - shift)
		switch least, greatest := m.extent(j); {
		case least == greatest:
		case c.wary:
			m.setExtent(j, least-shift, greatest-shift)
		default: // only robust stages keep a centre
			m.maxAbs[j] = float32(min(roundUp(greatest+math.Abs(shift)), MaxDeviation))
		}
		if w != nil && w.rows > 0 {
			w.mean -= shift
		}
		if l.width != nil && l.width[j] > 0 {
			l.low[j] = float32(float64(l.low[j]) - shift)
			l.high[j] = float32(float64(l.high[j]) - shift)
		}
	}
	c.narrowOrigin()
}

// tame gives column j the bounds that lie reach from its median, or a little further.
func (s *Standardizer) tame(j int, median, reach, width float32) {
	c := s.Conditioner
	// The grid is one of true values, since the origin is still a cell.
	low, high := roundOutward(c.restore(float64(median-reach), j), c.restore(float64(median+reach), j))
	s.Limiter.bound(j, float32((low-c.origin[j])*c.factor), float32((high-c.origin[j])*c.factor), float32(roundUp(float64(width))))
}
