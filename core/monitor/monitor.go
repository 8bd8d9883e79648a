package monitor

import (
	"slices"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/internal/abi"
)

// Monitor scores splits. Like factor analysis, it judges each column's rest by the size that is usual in that
// column. Matrices that it returns are valid until its next call. Its methods overwrite the split's Rest.
type Monitor struct {
	// profile is in proportion to each column's mean squared rest. While it is empty, all columns are alike.
	profile []float32
	weights simd.Matrix // of the squared rests, or no rows if the profile has changed

	scales
	hotellings             []float32
	y, rests, answer, pull simd.Matrix
}

// weigh sets the weights from a profile. With them, a rest of usual size and shape keeps its squared length.
func (m *Monitor) weigh(profile []float32, cols int) {
	// The sample behind a profile may have missed a column's rare values, so none is trusted to be very small.
	const floor = 0.1
	weights := m.weights.Resize(1, cols).Data
	mean := float64(simd.Sum(profile)) / float64(cols)
	if mean < simd.Tiny {
		for j := range cols {
			weights[j] = 1
		}
		return
	}
	usual := 0.0
	for j, square := range profile[:cols] {
		weight := mean / (float64(square) + float64(floor*mean))
		weights[j] = float32(weight)
		usual += float64(weight * float64(square))
	}
	simd.Scale(weights, float32(mean*float64(cols)/usual), weights)
}

func (m *Monitor) needWeights(cols int) {
	if m.weights.Rows == 0 || m.weights.Cols != cols {
		m.weigh(m.profile, cols)
	}
}

// measure finds each row's T², and leaves in y the coordinates in standard deviations.
func (m *Monitor) measure(s *Split) {
	m.scales.set(s)
	simd.MulColumns(&m.y, s.Y, m.inverse.Data)
	m.hotellings = slices.Grow(m.hotellings[:0], s.Y.Rows)[:s.Y.Rows]
	simd.RowSquares(m.hotellings, &m.y)
}

// Hotelling returns each row's T².
func (m *Monitor) Hotelling(s *Split) *simd.Matrix {
	m.measure(s)
	m.answer.Resize(s.Y.Rows, 1)
	for i, hotelling := range m.hotellings {
		m.answer.Set(i, 0, min(hotelling, maxScore))
	}
	return &m.answer
}

// Score returns each row's score, and leaves the rests squared.
func (m *Monitor) Score(s *Split) *simd.Matrix {
	m.measure(s)
	m.needWeights(s.Rest.Cols)
	simd.MulElem(s.Rest.Data, s.Rest.Data, s.Rest.Data)
	simd.MulT(&m.answer, s.Rest, &m.weights)
	weight := s.restWeight()
	scores, stride := m.answer.Data, m.answer.Stride
	for i, hotelling := range m.hotellings {
		rest := float64(scores[i*stride]) + s.outside(i)
		scores[i*stride] = float32(s.join(float64(hotelling), rest/m.rest, weight))
	}
	return &m.answer
}

// Explain gives each column its part of the score of the rows z, which are those of the split.
// Its part of T² is its value times the slope of T²/2 in that value.
func (m *Monitor) Explain(s *Split, z *simd.Matrix) *simd.Matrix {
	m.Score(s)
	simd.MulColumns(&m.y, &m.y, m.inverse.Data)
	simd.Mul(&m.pull, &m.y, s.Filters)
	m.answer.Resize(z.Rows, abi.ExplainShares+z.Cols)
	restWeight := s.restWeight() / m.rest
	parts := make([]float64, z.Cols)
	for i := range z.Rows {
		for j := range parts {
			rest := float64(s.Rest.At(i, j)) * float64(m.weights.Data[j])
			parts[j] = float64(float64(z.At(i, j))*float64(m.pull.At(i, j))) + float64(rest*restWeight)
		}
		SetExplanation(m.answer.Row(i), parts)
	}
	return &m.answer
}

// SetExplanation writes an explanation without prototypes, whose shares are in proportion to the parts.
func SetExplanation(dst []float32, parts []float64) {
	clear(dst)
	for _, contender := range [...]int{abi.ExplainWinner, abi.ExplainRival} {
		dst[contender+abi.ContenderPrototype] = -1
		dst[contender+abi.ContenderClass] = -1
	}
	sum := 0.0
	for _, part := range parts {
		sum += part
	}
	for j, part := range parts {
		share := part / sum
		if !(sum > 0 && simd.Finite(sum)) {
			share = 1 / float64(len(parts))
		}
		dst[abi.ExplainShares+j] = float32(share)
	}
}

// Hold returns the score of the one row of a stream that is in the split, and keeps its rest for Follow.
func (m *Monitor) Hold(s *Split) float64 {
	score := m.Score(s).Data[0]
	m.rests.Rows = 0
	if s.Outside == nil {
		simd.Scale(m.rests.Resize(1, s.Rest.Cols).Data, m.profileScale(s.Rest.Data), s.Rest.Data)
	}
	return float64(score)
}

// profileScale takes a row's squared rests to the units of the profile, and keeps an outlier from dominating it.
func (m *Monitor) profileScale(squares []float32) float32 {
	const maxRows = 16
	if part := float64(simd.Sum(squares)) / maxRows; !(part <= m.rest) {
		return float32(1 / part)
	}
	return float32(1 / m.rest)
}

// Follow adds the row of the last Hold to the profile, which stands for so many rows.
func (m *Monitor) Follow(rows float64) {
	const priorRows = 16
	if m.rests.Rows == 0 {
		return
	}
	if len(m.profile) == 0 {
		m.profile = simd.Ones(m.rests.Cols)
		simd.Scale(m.profile, 1/float32(m.rests.Cols), m.profile)
	}
	alpha := float32(1 / (rows + priorRows))
	simd.Axpby(m.profile, 1-alpha, m.profile, alpha, m.rests.Data)
	m.weights.Rows = 0
}

// Merge makes the profile the mean of those of some monitors, one of which may be m, by their numbers of rows.
func (m *Monitor) Merge(parts []*Monitor, rows []int64) {
	var profile []float32
	total := 0.0
	for i, part := range parts {
		if len(part.profile) == 0 {
			continue
		}
		if profile == nil {
			profile = slices.Clone(part.profile)
		}
		total += float64(rows[i])
		alpha := float32(float64(rows[i]) / total)
		simd.Axpby(profile, 1-alpha, profile, alpha, part.profile)
	}
	m.profile = profile
	m.weights.Rows = 0
}

// Serialize saves or loads the profile of rows of so many columns.
func (m *Monitor) Serialize(a *archive.Archive, cols int) {
	profiled := len(m.profile) > 0
	a.Bool("alarm.profiled", &profiled)
	if profiled {
		a.Vector("alarm.profile", &m.profile, cols)
		a.Require(!a.Loading() || slices.Min(m.profile) >= 0, "alarm.profile")
	}
}
