package evaluate

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/hebb-ml/hebb/core/simd"
)

// Folds gives each row a fold from 0 to n−1. Each class is shuffled and dealt out in turn, so that
// any two folds differ by at most one row, in all and in each class.
func Folds(codes []int32, n int, seed uint64) []int {
	order := shuffled(len(codes), seed)
	slices.SortStableFunc(order, func(i, j int32) int { return cmp.Compare(codes[i], codes[j]) })
	folds := make([]int, len(codes))
	for place, row := range order {
		folds[row] = place % n
	}
	return folds
}

func shuffled(n int, seed uint64) []int32 {
	order := make([]int32, n)
	for i, number := range rand.New(rand.NewPCG(seed, 0)).Perm(n) {
		order[i] = int32(number)
	}
	return order
}

// classCount is the number of rows that a group has in one class.
type classCount struct{ class, rows int }

// groupFolds gives each row a fold, so that the rows of a group share one. It is the greedy method of
// scikit-learn's StratifiedGroupKFold: the groups whose classes are most uneven go first, each to the
// fold where it leaves the classes most evenly spread. Groups that are equally uneven go in the given order.
func groupFolds(codes []int32, classes int, groups []int, order []int32, n int) []int {
	counts := make([][]classCount, len(order))
	spread := newClassSpread(classes, n)
	for row, code := range codes {
		counts[groups[row]] = countRow(counts[groups[row]], int(code))
		spread.totals[code]++
	}
	unevenness := make([]int, len(order))
	for group := range counts {
		unevenness[group] = scaledVariance(counts[group], classes)
	}
	slices.SortStableFunc(order, func(a, b int32) int { return cmp.Compare(unevenness[b], unevenness[a]) })

	foldOfGroup := make([]int, len(order))
	for _, group := range order {
		foldOfGroup[group] = spread.bestFold(counts[group])
		spread.add(counts[group], foldOfGroup[group])
	}
	folds := make([]int, len(codes))
	for row, group := range groups {
		folds[row] = foldOfGroup[group]
	}
	return folds
}

func countRow(counts []classCount, class int) []classCount {
	for i := range counts {
		if counts[i].class == class {
			counts[i].rows++
			return counts
		}
	}
	return append(counts, classCount{class, 1})
}

// scaledVariance is the variance of a group's rows over all the classes, times classes², which is a whole number.
func scaledVariance(counts []classCount, classes int) int {
	var sum, squares int
	for _, count := range counts {
		sum += count.rows
		squares += count.rows * count.rows
	}
	return classes*squares - sum*sum
}

// classSpread follows how the rows of each class are spread over the folds, as groups are dealt.
type classSpread struct {
	rows  []int // classes × folds
	sizes []int // the rows of each fold

	// For each class: its rows in all, those dealt so far, and the sum of the squares of those in each fold.
	totals, dealt []int
	squares       []int64
}

func newClassSpread(classes, folds int) *classSpread {
	return &classSpread{
		rows:    simd.Make[int](classes * folds),
		sizes:   make([]int, folds),
		totals:  make([]int, classes),
		dealt:   make([]int, classes),
		squares: make([]int64, classes),
	}
}

// bestFold returns the fold of least cost. Of folds that cost the same but for rounding, it takes the smallest.
func (s *classSpread) bestFold(group []classCount) (best int) {
	const rounding = 1e-12
	least := math.Inf(1)
	for fold, size := range s.sizes {
		cost := s.cost(group, fold)
		if cost < least-rounding || cost <= least+rounding && size < s.sizes[best] {
			best, least = fold, cost
		}
	}
	return best
}

// cost sums, over a group's classes, the standard deviation of the folds' shares of the class if the
// group joined the fold.
func (s *classSpread) cost(group []classCount, fold int) (cost float64) {
	n := len(s.sizes)
	for _, count := range group {
		dealt := int64(s.dealt[count.class] + count.rows)
		cost += math.Sqrt(float64(int64(n)*s.squaresWith(count, fold)-dealt*dealt)) / float64(n*s.totals[count.class])
	}
	return cost
}

func (s *classSpread) squaresWith(count classCount, fold int) int64 {
	before := s.rows[count.class*len(s.sizes)+fold]
	return s.squares[count.class] + int64(count.rows)*int64(2*before+count.rows)
}

func (s *classSpread) add(group []classCount, fold int) {
	for _, count := range group {
		s.squares[count.class] = s.squaresWith(count, fold)
		s.rows[count.class*len(s.sizes)+fold] += count.rows
		s.dealt[count.class] += count.rows
		s.sizes[fold] += count.rows
	}
}
