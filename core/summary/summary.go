// Package summary keeps a bounded summary of some rows: weighted means, and the scatter around them.
//
// When there is no room for another mean, the two whose union adds the least variance are joined (Ward,
// 1963). The result hardly depends on the order of the rows, and two summaries can be added together.
package summary

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/simd"
)

const (
	// ExactRows is the most rows that a summary keeps as they are. Beyond that, no mean stays equal to a row.
	ExactRows = 32
	// blurFraction is how far a mean of a single row is moved toward its neighbour.
	blurFraction = 0.25
	// MaxWeight bounds the total weight, so that a new row still moves a mean in float32.
	MaxWeight = 1 << 20
)

// Summary stands for the rows that were added to it.
type Summary struct {
	Means   simd.Matrix
	Weights []float32 // the rows behind each mean, less those forgotten
	// Sketch stands for the deviations of the rows from their means. Each of its rows is a sum of some of
	// them with random signs, so that SketchᵀSketch estimates their scatter matrix (Charikar et al., 2002).
	Sketch simd.Matrix
	// Rows is how many have been added.
	Rows int64
	// Guessed is how many of those never reached the summary, which started from a guess at them.
	Guessed int64

	// costs holds, for each mean, the variance that joining it to its nearest would have added when that was
	// last looked at. Such a cost seldom falls, so only the least needs a second look.
	costs []float32
	exact []int32 // 1 for a mean that is still a row
}

// Scratch is memory that summaries share.
type Scratch struct {
	differences, squares, row simd.Matrix
	zeros                     []int32
	sketchRows                int // the most that the summary at hand may have
}

// New returns an empty summary of rows of cols values.
func New(cols int) *Summary {
	return &Summary{Means: *simd.NewMatrix(0, cols), Sketch: *simd.NewMatrix(0, cols)}
}

// Weight is the total weight.
func (s *Summary) Weight() (total float64) {
	for _, weight := range s.Weights {
		total += float64(weight)
	}
	return total
}

// Add takes in a row, keeping at most so many means, and returns the index of the mean that holds it. A
// row that is set apart gets a mean of its own, whatever that costs.
func (s *Summary) Add(row []float32, capacity int, apart bool, scratch *Scratch) (mean int) {
	s.Rows++
	s.limitSketch(capacity, scratch)
	if s.Rows%1024 == 0 && s.Weight() > MaxWeight {
		s.Forget(0.999)
	}
	nearest, cost := s.nearest(row, 1, -1, scratch)
	if s.Means.Rows > capacity {
		s.joinCheapest(math.MaxFloat32, scratch)
		nearest, cost = s.nearest(row, 1, -1, scratch)
	}
	limit := cost
	if apart {
		limit = math.MaxFloat32
	}
	if s.Means.Rows < capacity || s.joinCheapest(limit, scratch) {
		mean = s.append(row, 1, cost, true)
	} else {
		mean = nearest
		s.absorb(nearest, row, 1, true, scratch)
	}
	if s.Rows > ExactRows {
		s.blur(mean, scratch)
		s.blurFirst(scratch)
	}
	return mean
}

func (s *Summary) append(mean []float32, weight, cost float32, exact bool) int {
	i := s.Means.Rows
	s.Means.Append(mean)
	s.Weights = append(s.Weights, weight)
	s.costs = append(s.costs, cost)
	s.exact = append(s.exact, 0)
	if exact {
		s.exact[i] = 1
	}
	return i
}

// remove puts the last mean in the place of mean i.
func (s *Summary) remove(i int) {
	last := s.Means.Rows - 1
	copy(s.Means.Row(i), s.Means.Row(last))
	s.Weights[i] = s.Weights[last]
	s.costs[i] = s.costs[last]
	s.exact[i] = s.exact[last]
	s.Means = *s.Means.Slice(0, last)
	s.Weights = s.Weights[:last]
	s.costs = s.costs[:last]
	s.exact = s.exact[:last]
}

// squaredDistances returns those from a point to each mean.
func (s *Summary) squaredDistances(point []float32, scratch *Scratch) []float32 {
	k := s.Means.Rows
	if len(scratch.zeros) < k {
		scratch.zeros = make([]int32, 2*k)
		scratch.differences.Resize(2*k, s.Means.Cols) // with room to grow
	}
	from := simd.AsRow(point, s.Means.Cols)
	simd.SubtractRows(scratch.differences.Resize(k, s.Means.Cols), &s.Means, &from, scratch.zeros)
	squares := scratch.squares.Resize(1, len(scratch.zeros)).Data
	simd.RowSquares(squares, &scratch.differences)
	return squares[:k]
}

// nearest returns the mean, other than skip, that a weighted point joins at the least cost, or −1.
func (s *Summary) nearest(point []float32, weight float32, skip int, scratch *Scratch) (mean int, cost float32) {
	mean, cost = -1, math.MaxFloat32
	for i, square := range s.squaredDistances(point, scratch) {
		other := s.Weights[i]
		if c := square * other * weight / (other + weight); c < cost && i != skip {
			mean, cost = i, c
		}
	}
	return mean, cost
}

// joinCheapest joins two means, and reports true, if it finds a pair that costs less than limit.
func (s *Summary) joinCheapest(limit float32, scratch *Scratch) bool {
	const looks = 3
	for look := 1; look <= looks && s.Means.Rows > 1; look++ {
		cheapest, second := s.cheapest()
		if s.costs[cheapest] > limit {
			return false
		}
		partner, cost := s.nearest(s.Means.Row(cheapest), s.Weights[cheapest], cheapest, scratch)
		s.costs[cheapest] = cost
		if partner >= 0 && cost < limit && (cost <= second || look == looks) {
			s.absorb(partner, s.Means.Row(cheapest), s.Weights[cheapest], s.exact[cheapest] == 1, scratch)
			s.remove(cheapest)
			return true
		}
	}
	return false
}

// cheapest returns the mean with the least cost, and the next cost after its own.
func (s *Summary) cheapest() (mean int, second float32) {
	least := float32(math.Inf(1))
	second = least
	for i, cost := range s.costs {
		if cost < least {
			mean, least, second = i, cost, least
		} else if cost < second {
			second = cost
		}
	}
	return mean, second
}

// absorb joins a weighted point to mean i. The result is still a row if the two were the same row, or if
// one of them, which is a row, all but outweighs the other.
func (s *Summary) absorb(i int, point []float32, weight float32, exact bool, scratch *Scratch) {
	mean, difference := s.Means.Row(i), scratch.row.Resize(1, s.Means.Cols).Data
	total := s.Weights[i] + weight
	fraction := weight / total
	simd.Axpby(difference, 1, point, -1, mean)
	simd.AddScaled(mean, fraction, difference)
	s.addDeviation(difference, float32(math.Sqrt(float64(s.Weights[i]*fraction))), scratch)
	s.Weights[i] = total
	if exact && fraction > 1-blurFraction {
		s.exact[i] = 1
	} else if s.exact[i] == 1 && fraction > blurFraction && simd.MaxAbs(difference) > 0 {
		s.exact[i] = 0
	}
}

// blur moves mean i, if it is a row, toward the nearest mean that differs from it.
func (s *Summary) blur(i int, scratch *Scratch) {
	if s.exact[i] == 0 {
		return
	}
	s.exact[i] = 0
	neighbour, least := -1, float32(math.MaxFloat32)
	for other, square := range s.squaredDistances(s.Means.Row(i), scratch) {
		if square > 0 && square < least {
			neighbour, least = other, square
		}
	}
	if neighbour < 0 {
		return
	}
	fraction := float32(blurFraction)
	// A row that lies far from the rest moves only as far as the other rows lie from their means.
	if usual := s.Scatter() / float32(s.Weight()); usual > 0 && s.Rows > 4*ExactRows {
		fraction = max(blurFraction/4, min(fraction, float32(math.Sqrt(float64(usual/least)))))
	}
	simd.Axpby(s.Means.Row(i), 1-fraction, s.Means.Row(i), fraction, s.Means.Row(neighbour))
}

// blurFirst blurs one of the means that are still rows, and reports whether there was one.
func (s *Summary) blurFirst(scratch *Scratch) bool {
	for i, exact := range s.exact {
		if exact == 1 {
			s.blur(i, scratch)
			return true
		}
	}
	return false
}

// Forget multiplies the weight of all that has been added by a factor.
func (s *Summary) Forget(factor float32) {
	const leastWeight = 1e-6
	for i := range s.Weights {
		s.Weights[i] = max(s.Weights[i]*factor, leastWeight)
		s.costs[i] *= factor
	}
	simd.Scale(s.Sketch.Data, float32(math.Sqrt(float64(factor))), s.Sketch.Data)
}

// Mean sets dst to the mean of all the rows.
func (s *Summary) Mean(dst []float32) {
	clear(dst)
	total := float32(s.Weight())
	for i, weight := range s.Weights {
		simd.AddScaled(dst, weight/total, s.Means.Row(i))
	}
}

// Distance returns the squared distance from a row to the nearest mean.
func (s *Summary) Distance(row []float32, scratch *Scratch) float32 {
	least := float32(math.MaxFloat32)
	for _, square := range s.squaredDistances(row, scratch) {
		if square < least {
			least = square
		}
	}
	return least
}

// Spacing estimates the squared distance from a typical row to the nearest mean that does not hold it.
func (s *Summary) Spacing(scratch *Scratch) float32 {
	const maxSamples = 6
	spacing := s.Scatter() / float32(s.Weight())
	if s.Means.Rows == 1 {
		return spacing
	}
	samples := min(maxSamples, s.Means.Rows)
	for sample := range samples {
		spacing += s.Gap(sample*s.Means.Rows/samples, scratch) / float32(samples)
	}
	return spacing
}

// Gap returns the squared distance from mean i to the nearest other mean.
func (s *Summary) Gap(i int, scratch *Scratch) float32 {
	squares := s.squaredDistances(s.Means.Row(i), scratch)
	squares[i] = math.MaxFloat32
	return slices.Min(squares)
}
