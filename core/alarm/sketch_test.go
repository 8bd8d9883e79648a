package alarm

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/hebb-ml/hebb/core/archive"
)

// exponential adds scores of which the fraction exp(−t/mean) passes t.
func exponential(s *Sketch, random *rand.Rand, rows int, mean float64) {
	for range rows {
		s.Add(mean * random.ExpFloat64())
	}
}

func TestThresholdGivesTheRateOnAverage(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct {
		rows              int
		rate, least, most float64
	}{{20, 0.01, 0.3, 2}, {100, 0.01, 0.5, 1.6}, {500, 0.001, 0.4, 1.6}, {1000, 0.01, 0.9, 1.1}, {20000, 0.01, 0.9, 1.1}, {5000, 0.5, 0.97, 1.03}} {
		const trials = 100
		passing := 0.0
		for range trials {
			var s Sketch
			exponential(&s, random, c.rows, 1)
			passing += math.Exp(-s.Threshold(c.rate)) / trials
		}
		if ratio := passing / c.rate; ratio < c.least || ratio > c.most {
			t.Errorf("%d rows at rate %g: %g pass", c.rows, c.rate, passing)
		}
	}
}

func TestAddAllAgreesWithAdd(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	var one, all Sketch
	scores := make([]float64, 2000)
	for i := range scores {
		scores[i] = random.ExpFloat64()
		one.Add(scores[i])
	}
	all.AddAll(scores)
	for _, rate := range []float64{0.0001, 0.01, 0.5} {
		if got, want := all.Threshold(rate), one.Threshold(rate); math.Abs(got/want-1) > 0.03 || all.Rows() != 2000 {
			t.Errorf("threshold %g at rate %g, want %g", got, rate, want)
		}
	}
}

func TestMergeForgetAndReload(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var low, high, loaded Sketch
	exponential(&low, random, 20000, 1)
	exponential(&high, random, 20000, 100)
	low.Merge(&high, 1)
	if got, want := low.Threshold(0.01), 100*math.Log(50); math.Abs(got/want-1) > 0.05 {
		t.Errorf("merged threshold %g, want %g", got, want)
	}
	for range 20000 {
		low.Forget(0.999)
		exponential(&low, random, 1, 1)
	}
	if got, want := low.Threshold(0.05), math.Log(20); math.Abs(got/want-1) > 0.1 {
		t.Errorf("threshold %g after forgetting, want %g", got, want)
	}
	var a archive.Archive
	low.Serialize(&a)
	a.Rewind()
	loaded.Serialize(&a)
	if loaded.Threshold(0.01) != low.Threshold(0.01) || len(loaded.logs) > capacity {
		t.Errorf("loaded %d points with threshold %g", len(loaded.logs), loaded.Threshold(0.01))
	}
}

func TestScoresNeverMakeASketchLarger(t *testing.T) {
	var s Sketch
	random := rand.New(rand.NewPCG(1, 2))
	empty := archive.Size(s.Serialize)
	for rows := range 500 {
		exponential(&s, random, 1, 1)
		if size := archive.Size(s.Serialize); size != empty {
			t.Fatalf("it takes %d bytes after %d scores, and %d when empty", size, rows+1, empty)
		}
	}
}
