package migrate

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/core/summary"
)

func classifierFromFormat1(a *archive.Archive, reported *option.Set) {
	a.Extend(func() {
		a.Int("lvq.rank", &reported.Rank)
		a.Int("lvq.prototypes_per_class", &reported.Prototypes)
		a.Float64("lvq.gamma", &reported.Gamma)
		a.Bool("lvq.literal", new(bool))
	})
	if reported.Rule != "auto" {
		return
	}
	summaries := summariesOfPrototypes(a)
	cols := summaries.Groups[0].Means.Cols
	a.Extend(func() {
		summaries.Serialize(a, len(summaries.Groups), cols)
		a.Bool("lvq.few", new(bool))
		a.Bool("lvq.votes", new(bool))
		a.Bool("lvq.stale", new(bool))
		a.Float64("lvq.error_rate", new(float64))
		a.Float64("lvq.news", new(float64))
		a.Float64("lvq.owed", new(float64))
		a.Matrix("lvq.basis", simd.NewMatrix(0, cols), 0, cols)
		a.Vector("lvq.basis_scales", new([]float32), 0)
	})
}

// summariesOfPrototypes stands in for the summaries that format 1 did not keep. The rows of a class are taken
// to lie around its prototypes, at the mean distance that the novelty score has recorded.
func summariesOfPrototypes(a *archive.Archive) (summaries summary.List) {
	// The guess weighs as much as a few rows, so that real ones soon outweigh it.
	const sketchRows, weight = 16, 5
	var prototypes simd.Matrix
	var classOf []int32
	var classRows []float64
	var learned, euclidean float64
	a.Matrix("lvq.prototypes", &prototypes, archive.Any, archive.Any)
	a.Int32s("lvq.classes", &classOf, prototypes.Rows)
	a.Float64s("lvq.seen", &classRows, archive.Any)
	a.Float64("lvq.reach", &learned)
	a.Float64("lvq.plain_reach", &euclidean)
	a.Require(len(classOf) > 0 && prototypes.Cols > 0 && slices.Min(classOf) >= 0 && int(slices.Max(classOf)) == len(classRows)-1, "lvq.classes")
	a.Require(learned >= 0 && euclidean >= 0, "the calibration")
	members := make([][]int32, len(classRows))
	for p, class := range classOf {
		members[class] = append(members[class], int32(p))
	}

	// A map has the trace 1, so its distance is the variance of a column if the scatter has no direction.
	variance := min(learned, euclidean/float64(prototypes.Cols))
	random := rand.New(rand.NewPCG(0, 0))
	for class, rows := range classRows {
		count := len(members[class])
		a.Require(count > 0 && rows >= 1, "lvq.seen")
		means := new(simd.Matrix).Gather(&prototypes, members[class])
		weights := slices.Repeat([]float32{weight / float32(count)}, count)
		sketch := linalg.Random(random, sketchRows, prototypes.Cols)
		// A uniform draw between −1 and 1 has the variance ⅓.
		simd.Scale(sketch.Data, float32(math.Sqrt(3*variance*weight/sketchRows)), sketch.Data)
		s := summary.Of(int64(rows), means, weights, sketch, nil, new(summary.Scratch))
		s.Guessed = s.Rows
		summaries.Groups = append(summaries.Groups, s)
	}
	return summaries
}
