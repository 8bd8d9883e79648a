package prototype

import (
	"math/rand/v2"

	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/relevance"
	"github.com/hebb-ml/hebb/core/simd"
)

// KMeans places prototypes by a few rounds of k-means, with the Euclidean distance under a map.
type KMeans struct {
	under     relevance.Map
	random    *rand.Rand
	addWork   func(flops int)
	euclidean distance.Distance

	search                          Search
	y, mapped, sums, columns, table simd.Matrix
}

// NewKMeans returns a KMeans that reports its work to addWork.
func NewKMeans(under relevance.Map, random *rand.Rand, addWork func(flops int)) *KMeans {
	return &KMeans{under: under, random: random, addWork: addWork, euclidean: distance.New(norm.Euclidean, 0)}
}

// Cluster sets the rows of centres to the centres of clusters among the rows of x.
func (k *KMeans) Cluster(centres, x *simd.Matrix) {
	const rounds = 2
	if centres.Rows == 1 {
		clear(centres.Data)
		simd.AddToRows(centres, make([]int32, x.Rows), 1/float32(x.Rows), x)
		k.addWork(8 * len(x.Data))
		return
	}
	k.under.Apply(&k.y, x)
	k.addWork(3 * x.Rows * k.under.Flops())
	k.seed(centres, x)
	for range rounds {
		k.recentre(centres, x)
	}
}

// seed picks each centre with a chance in proportion to its distance from those before it
// (k-means++; Arthur and Vassilvitskii, 2007).
func (k *KMeans) seed(centres, x *simd.Matrix) {
	least := simd.NewVector(x.Rows)
	for i := range x.Rows {
		least[i] = distance.Max
	}
	k.columns.Transpose(&k.y)
	pick := 0
	for p := range centres.Rows {
		copy(centres.Row(p), x.Row(pick))
		simd.LowerToDistances(least, &k.columns, k.y.Row(pick))
		remaining := k.random.Float32() * simd.Sum(least)
		for pick = 0; pick < x.Rows-1 && remaining >= least[pick]; pick++ {
			remaining -= least[pick]
		}
		k.addWork(x.Rows * (4*k.y.Cols + 50))
	}
}

// recentre moves each centre to the mean of the rows nearest to it.
func (k *KMeans) recentre(centres, x *simd.Matrix) {
	k.under.Apply(&k.mapped, centres)
	clear(k.sums.Resize(centres.Rows, x.Cols).Data)
	var winners [distance.BlockRows]int32
	counts := make([]float32, centres.Rows)
	for from := 0; from < x.Rows; from += distance.BlockRows {
		to := min(from+distance.BlockRows, x.Rows)
		k.euclidean.Table(&k.table, k.y.Slice(from, to), &k.mapped)
		indices, _ := k.search.Nearest(&k.table)
		for i, index := range indices {
			winners[i] = int32(index)
			counts[winners[i]]++
		}
		simd.AddToRows(&k.sums, winners[:len(indices)], 1, x.Slice(from, to))
		k.addWork(distance.BlockRows * (centres.Rows + 8) * k.euclidean.Flops(k.y.Cols))
	}
	for p, count := range counts {
		if count > 0 {
			simd.Scale(centres.Row(p), 1/count, k.sums.Row(p))
		}
	}
}
