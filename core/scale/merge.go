package scale

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/simd"
)

// Part is the stages of one of the models of a merge.
type Part struct {
	*Standardizer
	// From is as in learn.Part.
	From []int
}

// partColumn is a column of a part, in the conditioned units of the merged stages.
type partColumn struct {
	rows                       float64 // 0 if the column has had only gaps
	mean, std, least, greatest float64
	// The part's limited value x is offset + slope·x there.
	offset, slope float64
}

// Merge makes s, which is a widened copy of the first part, describe the rows of all the parts.
func (s *Standardizer) Merge(parts []Part) error {
	c, scaler, m := s.Conditioner, s.Scaler, s.Scaler.moments
	m.Count = 0
	within, size := 0.0, 0.0 // the parts' own sum of squares, and the largest deviation
	for _, p := range parts {
		m.Count += p.Output.Count
		unit := c.factor / p.Conditioner.factor
		within += float64(float64(p.Output.Count) * p.Scaler.moments.variance * unit * unit)
		if p.Scaler.internalScale > 0 {
			size = max(size, unit/p.Scaler.internalScale/2)
		}
		scaler.bound = max(scaler.bound, p.Scaler.bound)
	}
	m.variance = within / float64(m.Count)
	for j := range m.cols {
		for _, p := range parts {
			if at := slices.Index(c.awaited, int32(j)); at >= 0 && p.hasValues(j) {
				c.origin[j] = p.Conditioner.origin[p.From[j]]
				c.awaited = slices.Delete(c.awaited, at, at+1)
			}
		}
		s.mergeLimits(parts, j)
		size = max(size, s.mergeMoments(parts, j))
	}
	if !(size <= MaxDeviation) {
		return fault.New(fault.Input, "the models cannot be merged: their values lie too far apart to compute with")
	}
	if scaler.options.Scale == "" {
		scaler.undecided = 1
		scaler.method = scaler.chooseAgain()
	}
	scaler.setInternalScale(float32(size))
	scaler.moveOrigin()
	scaler.setRunningGain()
	scaler.adoptStatistics()
	scaler.listConstant()
	return nil
}

// hasValues reports whether the part has merged column j, and has had a value in it.
func (p Part) hasValues(j int) bool {
	return p.From[j] >= 0 && !slices.Contains(p.Conditioner.awaited, int32(p.From[j]))
}

// conditioned takes a part's conditioned value of merged column j to the units of s.
func (s *Standardizer) conditioned(p Part, j int, x float64) float64 {
	c, theirs := s.Conditioner, p.Conditioner
	return float64((theirs.origin[p.From[j]] - c.origin[j] + x/theirs.factor) * c.factor)
}

// mergeLimits gives column j bounds if some part has them. They leave alone whatever any part has left alone.
func (s *Standardizer) mergeLimits(parts []Part, j int) {
	low, high, width := math.Inf(1), math.Inf(-1), 0.0
	for _, p := range parts {
		if !p.hasValues(j) {
			continue
		}
		k, l := p.From[j], p.Limiter
		least, greatest := p.Scaler.moments.extent(k)
		if l.width != nil && l.width[k] > 0 {
			least = float64(l.low[k])
			greatest = float64(l.high[k])
			width = max(width, float64(l.width[k])*s.Conditioner.factor/p.Conditioner.factor)
		}
		low = min(low, s.conditioned(p, j, least))
		high = max(high, s.conditioned(p, j, greatest))
	}
	if width > 0 {
		s.Limiter.bound(j, float32(low), float32(high), float32(width))
	}
}

// column describes a part's share of merged column j. Where the part compresses the column in another way than
// s does, no straight line is exact, and it takes the one that is right a standard deviation from the mean.
func (s *Standardizer) column(p Part, j int) partColumn {
	rows := float64(p.Output.Count)
	if !p.hasValues(j) {
		if j < s.Conditioner.numeric {
			rows = 0
		}
		return partColumn{rows: rows}
	}
	k, m := p.From[j], p.Scaler.moments
	mean, std := m.exactMean(k), float64(m.std[k])
	convert := func(x float64) float64 { return s.Limiter.limitOne(s.conditioned(p, j, p.Limiter.unlimit(x, k)), j) }
	c := partColumn{rows: rows, mean: convert(mean), slope: s.Conditioner.factor / p.Conditioner.factor}
	if s.Limiter.width != nil && s.Limiter.width[j] > 0 && std > 0 {
		c.slope = (convert(mean+std) - convert(mean-std)) / (2 * std)
		c.mean = (convert(mean+std) + convert(mean-std)) / 2
	}
	c.std = c.slope * std
	c.offset = c.mean - float64(c.slope*mean)
	least, greatest := m.extent(k)
	c.least = convert(least)
	c.greatest = convert(greatest)
	return c
}

// mergeMoments pools the statistics of column j, and returns the largest distance between a part's mean and theirs.
func (s *Standardizer) mergeMoments(parts []Part, j int) (furthest float64) {
	m := s.Scaler.moments
	var rows, mean, within, between float64
	least, greatest := math.Inf(1), math.Inf(-1)
	for _, p := range parts {
		c := s.column(p, j)
		if c.rows == 0 {
			continue
		}
		// This is the update of Chan, Golub and LeVeque.
		deviation := c.mean - mean
		share := c.rows / (rows + c.rows)
		between += float64(deviation * deviation * rows * share)
		within += float64(c.rows * c.std * c.std)
		mean += float64(deviation * share)
		rows += c.rows
		least = min(least, c.least)
		greatest = max(greatest, c.greatest)
		furthest = max(furthest, math.Abs(deviation))
	}
	if rows > 0 {
		m.setMean(j, mean)
		m.std[j] = float32(math.Sqrt((within + between) / float64(m.Count)))
		m.variance += between / float64(m.Count)
	}
	if rows > 0 && s.Conditioner.wary {
		m.setExtent(j, least, greatest)
	}
	return furthest
}

// Conversion returns the Ratio and the Shift of learn.Part, once s has merged the part.
func (s *Standardizer) Conversion(p Part) (ratio, shift []float32) {
	simd.NewVectors(s.Output.Cols, &ratio, &shift)
	for j := range s.Output.Cols {
		c := s.column(p, j)
		if c.rows == 0 { // gaps stand for the mean
			continue
		}
		gain := float64(s.Scaler.gain[j])
		centre := c.mean
		if k := p.From[j]; k >= 0 && p.Scaler.gain[k] != 0 {
			ratio[j] = float32(c.slope * gain / float64(p.Scaler.gain[k]))
			centre = c.offset + float64(c.slope*float64(p.Scaler.mean[k]))
		}
		shift[j] = float32((centre - float64(s.Scaler.mean[j])) * gain)
	}
	return ratio, shift
}
