package vote

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/core/summary"
)

// Placed is how many of so many examples have a part in placing the prototypes. To the others, the prototypes are as to new rows.
func Placed(rows int) int { return rows - rows/5 }

// place gives the network about so many prototypes, and returns their classes. Each is the mean of the rows of
// its class that are nearest to a seed. Seeds that are equal share one.
func (n *Network) place(d Examples, prototypes int, run *learn.Run) (classes []int32) {
	const rowsEach = 16
	seedRows, seedClasses := d.seeds(prototypes)
	seeds := new(simd.Matrix).Gather(d.X, seedRows)
	n.W = *seeds
	n.Remap()
	var labels [blockRows]float32
	var winners, rivals [blockRows]int32
	var differences simd.Matrix
	sums := simd.NewMatrix(seeds.Rows, seeds.Cols) // of the differences from each seed
	counts := make([]float32, seeds.Rows)
	rows := min(Placed(d.X.Rows), rowsEach*seeds.Rows)
	for from := 0; from < rows; from += blockRows {
		block := d.X.Slice(from, min(from+blockRows, rows))
		for i := range block.Rows {
			labels[i] = float32(d.class(from + i))
		}
		simd.Winners(winners[:], rivals[:], n.Distances(block), seedClasses, labels[:])
		for _, winner := range winners[:block.Rows] {
			counts[winner]++
		}
		simd.SubtractRows(differences.Resize(block.Rows, seeds.Cols), block, seeds, winners[:])
		simd.AddToRows(sums, winners[:block.Rows], 1, &differences)
		run.AddWork(blockRows * n.rowFlops())
	}

	means := simd.NewMatrix(0, seeds.Cols)
	var alone []int
	for p, count := range counts {
		if count == 0 && int(seedRows[p]) < rows {
			continue
		}
		if simd.MaxAbs(sums.Row(p)) == 0 {
			alone = append(alone, means.Rows)
		}
		simd.Axpby(sums.Row(p), 1/max(1, count), sums.Row(p), 1, seeds.Row(p))
		means.Append(sums.Row(p))
		classes = append(classes, seedClasses[p])
	}
	// A summary moves the means that are single rows, so that a saved model gives none away.
	weights := simd.Ones(means.Rows)[:means.Rows]
	n.W = summary.Of(int64(d.X.Rows), means, weights, simd.NewMatrix(0, seeds.Cols), alone, new(summary.Scratch)).Means
	n.Remap()
	return classes
}

// seeds returns the first so many rows and the first row of each class, with their classes.
func (d Examples) seeds(count int) (rows, classes []int32) {
	seen := make([]bool, d.Y.Cols)
	for i := range d.X.Rows {
		if class := d.class(i); i < min(count, Placed(d.X.Rows)) || !seen[class] {
			seen[class] = true
			rows = append(rows, int32(i))
			classes = append(classes, class)
		}
	}
	return rows, classes
}

func (d Examples) class(row int) int32 {
	if d.Classes == nil {
		return 0
	}
	return d.Classes[row]
}
