package lvq

import (
	"math/rand/v2"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/simd"
)

// seed returns count prototypes for each class, or one for each row of a smaller class: the
// centres of Euclidean k-means under metric.
func seed(d *examples, metric relevance, count int) *codebook {
	const rowsEach, sampleValues = 32, 1 << 18
	b := &codebook{metric: metric}
	for class, rows := range d.members {
		for range min(count, len(rows)) {
			b.classes = append(b.classes, int32(class))
		}
	}
	b.w = simd.NewMatrix(len(b.classes), d.x.Cols)
	k := clustering{metric: metric, contest: &contest{exact: newDistance(norm.Euclidean, 0)}, random: learn.Random(d.options, seedStream), run: d.run}
	first := 0
	for _, rows := range d.members {
		centres := b.w.Slice(first, first+min(count, len(rows)))
		sample := min(len(rows)-len(rows)/heldEvery, max(256, rowsEach*count), sampleValues/d.x.Cols)
		k.cluster(centres, d.gather(rows[:max(sample, centres.Rows)]))
		first += centres.Rows
	}
	return b
}

// clustering is k-means, with its scratch memory.
type clustering struct {
	metric  relevance
	contest *contest
	random  *rand.Rand
	run     *learn.Run

	y, mapped, sums, gaps simd.Matrix
}

func (k *clustering) cluster(centres, x *simd.Matrix) {
	const rounds = 3
	k.metric.apply(&k.y, x)
	k.run.AddWork(3 * x.Rows * k.metric.flops())
	k.scatter(centres, x)
	for range min(rounds, centres.Rows) {
		k.recentre(centres, x)
	}
}

// scatter picks each centre with a chance in proportion to its distance from those before it
// (k-means++; Arthur and Vassilvitskii, 2007).
func (k *clustering) scatter(centres, x *simd.Matrix) {
	least, latest, first := simd.NewVector(x.Rows), simd.NewVector(x.Rows), make([]int32, x.Rows)
	pick := 0
	for p := range centres.Rows {
		copy(centres.Row(p), x.Row(pick))
		simd.SubtractRows(k.gaps.Resize(x.Rows, k.y.Cols), &k.y, k.y.Slice(pick, pick+1), first)
		simd.RowSquares(latest, &k.gaps)
		for i, d := range latest {
			if p == 0 || d < least[i] {
				least[i] = d
			}
		}
		left := k.random.Float32() * simd.Sum(least)
		for pick = 0; pick < x.Rows-1 && left >= least[pick]; pick++ {
			left -= least[pick]
		}
		k.run.AddWork(x.Rows * (16*k.y.Cols + 600))
	}
}

// recentre moves each centre to the mean of the rows nearest to it.
func (k *clustering) recentre(centres, x *simd.Matrix) {
	k.metric.apply(&k.mapped, centres)
	clear(k.sums.Resize(centres.Rows, x.Cols).Data)
	counts := make([]float32, centres.Rows)
	for from := 0; from < x.Rows; from += blockRows {
		to := min(from+blockRows, x.Rows)
		winners := k.contest.nearest(k.y.Slice(from, to), &k.mapped)
		simd.AddToRows(&k.sums, winners, 1, x.Slice(from, to))
		for _, winner := range winners {
			counts[winner]++
		}
		k.run.AddWork(blockRows * (centres.Rows + 8) * k.contest.exact.flops(k.y.Cols))
	}
	for p, count := range counts {
		if count > 0 {
			simd.Scale(centres.Row(p), 1/count, k.sums.Row(p))
		}
	}
}
