package scale

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// gapRatio is how many times further out than all the nearer values a value must lie to count as far.
const gapRatio = 8

// heavyKurtosis is the kurtosis above which a tail is heavy. An exponential distribution has 9.
const heavyKurtosis = 20

// magnitudes holds the least and the greatest of some magnitudes between each two powers of two. That
// shows every wide gap among them without sorting.
type magnitudes [256]struct{ least, greatest float32 }

// add takes a magnitude, and passes over NaN.
func (m *magnitudes) add(size float32) {
	bin := &m[uint8(math.Float32bits(size)>>23)]
	if size > bin.greatest {
		bin.greatest = size
	}
	if size < bin.least || bin.least == 0 {
		bin.least = size
	}
}

// beforeGap returns the greatest magnitude that can be reached from start without crossing a gap.
func (m *magnitudes) beforeGap(start float32) float32 {
	reach := start
	for _, bin := range m {
		if bin.greatest > reach && bin.least <= gapRatio*reach {
			reach = bin.greatest
		}
	}
	return reach
}

// bulk describes where most values of a column lie.
type bulk struct {
	median float32
	// deviation is the median distance from the median, among the values that differ from it.
	deviation float32
	// extent is no less than that, and is a distance within which three quarters of the values lie.
	extent float32
}

// bulkOf judges column j by a sample. It reports false if the column is constant.
func bulkOf(x *simd.Matrix, j int) (b bulk, varies bool) {
	const sampleSize, minDiffering = 63, 8
	values := sample(x, j, sampleSize, float32(math.NaN()))
	if values == nil {
		return b, false
	}
	b.median = values[len(values)/2]
	sortByDistance(values, b.median)
	b.extent = values[len(values)*3/4]
	differing := slices.DeleteFunc(values, func(distance float32) bool { return distance == 0 })
	if len(differing) < minDiffering {
		differing = sample(x, j, sampleSize, b.median)
		sortByDistance(differing, b.median)
	}
	if len(differing) == 0 {
		return b, false
	}
	b.deviation = differing[(len(differing)-1)/2]
	b.extent = max(b.extent, b.deviation)
	return b, b.deviation > simd.Tiny
}

// sample returns, sorted, up to size values from all over column j. It leaves out gaps, and the value except.
func sample(x *simd.Matrix, j, size int, except float32) (values []float32) {
	// A step that is prime to the length visits every row once, and falls in with no period of the rows.
	step := goldenStep(x.Rows)
	i := 0
	for range x.Rows {
		if value := x.At(i, j); value == value && value != except {
			values = append(values, value)
		}
		if len(values) == size {
			break
		}
		i += step
		if i >= x.Rows {
			i -= x.Rows
		}
	}
	slices.Sort(values)
	return values
}

// goldenStep returns a number near 0.618·n that has no factor in common with n.
func goldenStep(n int) int {
	for step := n * 618 / 1000; ; step++ {
		a, b := n, step
		for b != 0 {
			a, b = b, a%b
		}
		if a == 1 {
			return step
		}
	}
}

// sortByDistance replaces values by their distances from centre, in rising order.
func sortByDistance(values []float32, centre float32) {
	for k, value := range values {
		values[k] = abs(value - centre)
	}
	slices.Sort(values)
}

func abs(x float32) float32 { return float32(math.Abs(float64(x))) }

// reach returns how far from the median the values go before the first gap.
func (b bulk) reach(column []float32) float32 {
	var distances magnitudes
	for _, value := range column {
		if distance := abs(value - b.median); distance > b.extent {
			distances.add(distance)
		}
	}
	return distances.beforeGap(b.extent)
}

// rowsBeyond lists the rows whose values lie further than reach from centre.
func rowsBeyond(column []float32, centre, reach float32) (rows []int32) {
	for i, value := range column {
		if deviation := value - centre; deviation > reach || deviation < -reach {
			rows = append(rows, int32(i))
		}
	}
	return rows
}

// tail is a column whose values within reach of its median may have a heavy tail.
type tail struct {
	bulk
	col   int
	reach float32
}

// kurtoses returns the kurtosis of each of some tails, which are in the order of their columns, from one pass over x.
func kurtoses(x *simd.Matrix, tails []tail, run *learn.Run) []float64 {
	if tails == nil {
		return nil
	}
	cols := tails[len(tails)-1].col + 1
	var centre, reach, gain []float32
	simd.NewVectors(cols, &centre, &reach, &gain)
	for _, t := range tails {
		centre[t.col] = t.median
		reach[t.col] = math.Nextafter32(t.reach, math.MaxFloat32)
		gain[t.col] = 1 / t.reach
	}
	totals := make([]powerSums, len(tails))
	sums := simd.NewMatrix(len(powerSums{}), cols)
	for from := 0; from < x.Rows; from += sumRows {
		simd.PowerSums(sums, x.Slice(from, min(from+sumRows, x.Rows)), centre, reach, gain)
		for k, t := range tails {
			for power := range sums.Rows {
				totals[k][power] += float64(sums.At(power, t.col))
			}
		}
		run.AddWork(20 * sumRows * cols)
	}
	result := make([]float64, len(tails))
	for k := range totals {
		result[k] = totals[k].kurtosis()
	}
	return result
}

// powerSums holds the sums of the powers from 0 to 4 of some values' deviations from a centre.
type powerSums [5]float64

// kurtosis is 3 for a normal distribution.
func (s *powerSums) kurtosis() float64 {
	count, sum, squares, cubes, fourths := s[0], s[1], s[2], s[3], s[4]
	// The centre is near enough to the mean for these to lose few digits.
	mean := sum / count
	variance := squares/count - mean*mean
	fourthMoment := (fourths-4*mean*cubes+6*mean*mean*squares)/count - 3*mean*mean*mean*mean
	return fourthMoment / (variance * variance)
}
