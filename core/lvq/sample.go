package lvq

import (
	"slices"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// enoughRows is about how many rows a fit takes from a table, since more teach it nothing further.
const enoughRows = 1 << 18

// countClasses returns the number of rows in each class.
func countClasses(labels []int32) []int {
	counts := make([]int, slices.Max(labels)+1)
	for _, class := range labels {
		counts[class]++
	}
	return counts
}

// sample moves an even sample of each class to the start of a large x, and returns it with its labels. A rare
// class keeps a few hundred rows in any case. Option epochs asks for every row.
func (l *learner) sample(x *simd.Matrix, labels []int32, counts []int, run *learn.Run) (*simd.Matrix, []int32) {
	const leastRows = 512
	if x.Rows <= enoughRows || l.options.Epochs > 0 || l.options.Batch == 1 {
		return x, labels
	}
	wanted := make([]int, len(counts))
	for class, rows := range counts {
		wanted[class] = min(rows, max(leastRows, int(int64(rows)*enoughRows/int64(x.Rows))))
	}
	// Each row is taken with the chance that fills its class's quota exactly (Knuth's algorithm S).
	left := slices.Clone(counts)
	random := learn.Random(l.options, learn.TableStream)
	taken := make([]int32, 0, enoughRows)
	for i, class := range labels {
		if random.IntN(left[class]) < wanted[class] {
			copy(x.Row(len(taken)), x.Row(i))
			taken = append(taken, class)
			wanted[class]--
		}
		left[class]--
		run.AddWork(400)
	}
	return x.Slice(0, len(taken)), taken
}
