package lvq

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/core/summary"
)

// summarize makes the summaries of the rows of a fit. Adding the rows one by one would take longer than
// the fit, so a sample of each class is divided among some of its rows.
func (l *learner) summarize(d *examples, counts []int) {
	const leastPerMean, mostPerMean, leastMeans, allFlops = 6, 32, 32, 1 << 24
	classes := len(d.members)
	capacity := l.capacity(classes)
	pairs := allFlops / (classes * d.X.Cols) // of a row and a seed, that one class can afford
	seeds := min(capacity, max(leastMeans, int(math.Sqrt(float64(pairs/leastPerMean)))))
	perMean := max(leastPerMean, min(mostPerMean, pairs/(seeds*seeds)))
	for class, rows := range d.members {
		sample := rows[:min(len(rows), perMean*seeds)]
		means := min(seeds, len(rows))
		if len(rows) <= summary.ExactRows && d.X.Rows <= maxFewRows {
			means = len(rows)
		}
		l.summaries.Groups = append(l.summaries.Groups, l.summaryOf(d, sample, means, counts[class], capacity))
	}
}

// summaryOf summarises a sample of so many rows. Its first rows are seeds, and each other row joins the nearest seed.
func (l *learner) summaryOf(d *examples, sample []int32, seedCount, rows, capacity int) *summary.Summary {
	means := new(simd.Matrix).Gather(d.X, sample[:seedCount])
	sums := simd.NewMatrix(seedCount, means.Cols) // of the differences from each seed
	weights := simd.Ones(seedCount)[:seedCount]
	euclidean := distance.New(norm.Euclidean, means.Cols)
	others := sample[seedCount:]
	nearest := make([]int32, 0, len(others))
	for block := range slices.Chunk(others, blockRows) {
		x := d.Gather(block)
		euclidean.Table(&l.y, x, means)
		indices, _ := l.search.Nearest(&l.y)
		for _, index := range indices {
			nearest = append(nearest, int32(index))
			weights[int(index)]++
		}
		latest := nearest[len(nearest)-x.Rows:]
		simd.SubtractRows(x, x, means, latest)
		simd.AddToRows(sums, latest, 1, x)
		d.run.AddWork(x.Rows * (seedCount + 16) * euclidean.Flops(x.Cols))
	}

	var alone []int
	for i, count := range weights {
		if simd.MaxAbs(sums.Row(i)) == 0 {
			alone = append(alone, i)
		}
		simd.AddScaled(means.Row(i), 1/count, sums.Row(i))
		weights[i] *= float32(rows) / float32(len(sample))
	}
	sketch := sketchOf(d, others, means, nearest, summary.SketchRows(capacity))
	simd.Scale(sketch.Data, float32(math.Sqrt(float64(rows))), sketch.Data)
	return summary.Of(int64(rows), means, weights, sketch, alone, &l.scratch)
}

// sketchOf returns a sketch of the deviations of some of the rows from their nearest means, as if they were one row.
func sketchOf(d *examples, rows []int32, means *simd.Matrix, nearest []int32, size int) *simd.Matrix {
	const rowsEach = 4
	rows = rows[:min(len(rows), rowsEach*size)]
	sketch := simd.NewMatrix(min(len(rows), size), means.Cols)
	deviations := d.Gather(rows)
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
