package regressor

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/prototype"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/core/summary"
)

// place gives the network at most so many prototypes: the means of the rows that are nearest to each of the first
// rows of x. Rows that are equal share one.
func (n *network) place(x *simd.Matrix, prototypes int, run *learn.Run) {
	const rowsEach = 16
	seeds := x.Slice(0, prototypes)
	n.w = *seeds
	n.remap()
	var search prototype.Search
	var winners [blockRows]int32
	var differences simd.Matrix
	sums := simd.NewMatrix(prototypes, x.Cols) // of the differences from each seed
	counts := make([]float32, prototypes)
	for from := 0; from < min(x.Rows, rowsEach*prototypes); from += blockRows {
		block := x.Slice(from, min(from+blockRows, x.Rows))
		indices, _ := search.Nearest(n.distances(block))
		for i, index := range indices {
			winners[i] = int32(index)
			counts[winners[i]]++
		}
		simd.SubtractRows(differences.Resize(block.Rows, x.Cols), block, seeds, winners[:])
		simd.AddToRows(sums, winners[:block.Rows], 1, &differences)
		run.AddWork(blockRows * n.rowFlops())
	}

	means := simd.NewMatrix(0, x.Cols)
	var alone []int
	for p, count := range counts {
		if count == 0 {
			continue
		}
		if simd.MaxAbs(sums.Row(p)) == 0 {
			alone = append(alone, means.Rows)
		}
		simd.Axpby(sums.Row(p), 1/count, sums.Row(p), 1, seeds.Row(p))
		means.Append(sums.Row(p))
	}
	// A summary moves the means that are single rows, so that a saved model gives none away.
	weights := simd.Ones(means.Rows)[:means.Rows]
	n.w = summary.Of(int64(x.Rows), means, weights, simd.NewMatrix(0, x.Cols), alone, new(summary.Scratch)).Means
	n.remap()
}
