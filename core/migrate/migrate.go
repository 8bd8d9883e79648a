// Package migrate brings the model files of released formats up to the present one. No other
// package knows an old format.
package migrate

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/alarm"
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/option"
)

// FromFormat1 adds to a file of format 1 the tensors that format 2 has gained. Format 1 kept what was
// set from the data among the options alone, so reported holds those values too.
func FromFormat1(a *archive.Archive, kind string, reported *option.Set) {
	var origin []float64
	a.Float64s("frame.origin", &origin, archive.Any)
	centre := make([]float32, len(origin))
	a.Extend(func() {
		a.Vector("frame.centre", &centre, len(centre))
		a.Int("frame.new_class_rows", new(int))
		a.Int("frame.new_class_column", new(int))
		a.Float64s("frame.watched", new([]float64), 0)
		method := slices.Index([]string{"", "none", "standard", "common"}, reported.Scale)
		a.Int("frame.scale", &method)
		a.Int32s("frame.awaited", new([]int32), 0)
		a.Int("frame.tamed", new(int))
		a.Float64("frame.bound", new(float64))
		a.Float64("kernel.stated_gamma", &reported.Gamma)
		a.Bool("alarm.profiled", new(bool))
		assumedScores().Serialize(a)
		// Without a sketch of the covariance, principal components start one from their weights.
		for _, prefix := range []string{"", "features.", "axes."} {
			a.Float64s(prefix+"pca.squares", new([]float64), 0)
		}
	})
	if kind == option.LVQ {
		classifierFromFormat1(a, reported)
	}
}

// assumedScores stands in for the scores that format 1 did not keep. A score has a mean of about 1, and these are
// exponential. They weigh as much as a few rows, so that real ones soon outweigh them.
func assumedScores() *alarm.Sketch {
	const rows = 32
	scores := new(alarm.Sketch)
	for rank := 1.0; rank <= rows; rank++ {
		scores.Add(math.Log((rows + 1) / rank))
	}
	return scores
}
