package summary

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/prototype"
	"github.com/hebb-ml/hebb/core/simd"
)

// OfSample summarises so many rows by the listed ones of x, which is far quicker than adding them one by one. The
// first of those are seeds, and each other joins the nearest seed. It reports its work to addWork.
func OfSample(x *simd.Matrix, sample []int32, seedCount, rows, capacity int, addWork func(flops int)) *Summary {
	var search prototype.Search
	var gathered, table simd.Matrix
	means := new(simd.Matrix).Gather(x, sample[:seedCount])
	sums := simd.NewMatrix(seedCount, means.Cols) // of the differences from each seed
	weights := simd.Ones(seedCount)[:seedCount]
	euclidean := distance.New(norm.Euclidean, means.Cols)
	others := sample[seedCount:]
	nearest := make([]int32, 0, len(others))
	for listed := range slices.Chunk(others, distance.BlockRows) {
		block := gathered.Gather(x, listed)
		euclidean.Table(&table, block, means)
		indices, _ := search.Nearest(&table)
		for _, index := range indices {
			nearest = append(nearest, int32(index))
			weights[int(index)]++
		}
		latest := nearest[len(nearest)-block.Rows:]
		simd.SubtractRows(block, block, means, latest)
		simd.AddToRows(sums, latest, 1, block)
		addWork(block.Rows * (seedCount + 16) * euclidean.Flops(x.Cols))
	}

	var alone []int
	for i, count := range weights {
		if simd.MaxAbs(sums.Row(i)) == 0 {
			alone = append(alone, i)
		}
		simd.AddScaled(means.Row(i), 1/count, sums.Row(i))
		weights[i] *= float32(rows) / float32(len(sample))
	}
	sketch := sketchOf(x, others, means, nearest, SketchRows(capacity))
	simd.Scale(sketch.Data, float32(math.Sqrt(float64(rows))), sketch.Data)
	return Of(int64(rows), means, weights, sketch, alone, new(Scratch))
}

// sketchOf returns a sketch of the deviations of some of the rows from their nearest means, as if they were one row.
func sketchOf(x *simd.Matrix, rows []int32, means *simd.Matrix, nearest []int32, size int) *simd.Matrix {
	const rowsEach = 4
	rows = rows[:min(len(rows), rowsEach*size)]
	sketch := simd.NewMatrix(min(len(rows), size), means.Cols)
	deviations := new(simd.Matrix).Gather(x, rows)
	simd.SubtractRows(deviations, deviations, means, nearest[:len(rows)])
	// The seeds are left out, and deviate about as much as the other rows.
	factor := float32(1 / math.Sqrt(float64(len(rows))))
	if len(nearest) < means.Rows {
		factor = float32(math.Sqrt(2 / float64(len(nearest)+means.Rows)))
	}
	for i := range rows {
		simd.AddScaled(sketch.Row(i%size), factor, deviations.Row(i))
	}
	return sketch
}
