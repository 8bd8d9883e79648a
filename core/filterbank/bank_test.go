package filterbank

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/hebb-ml/hebb/core/learn"
)

// walk returns a random walk in each of two channels, sample after sample.
func walk(length int, seed uint64) Recording {
	random := rand.New(rand.NewPCG(seed, 1))
	values := make([]float64, 2*length)
	for at := 2; at < len(values); at++ {
		values[at] = 0.9*values[at-2] + random.NormFloat64()
	}
	return Recording{Values: values, Length: length, SampleStride: 2, ChannelStride: 1}
}

func fitted(count, length int, targets learn.Targets, at func(i int) Recording) (*Bank, []float64) {
	b := New(2, length)
	return b, b.Fit(Recordings{Count: count, At: at, Length: length}, targets, new(learn.Run))
}

func featuresOf(b *Bank, r Recording) []float64 {
	features := make([]float64, b.Width())
	b.Apply(features, r)
	return features
}

// statistics gives the six features of one filter by their definition.
func statistics(samples, filter []float64, dilation int) (pools [6]float64) {
	mean := stat.Mean(samples, nil)
	for i := range samples {
		response := 0.0
		for tap, weight := range filter {
			if at := i + (tap-Taps/2)*dilation; at >= 0 && at < len(samples) {
				response += weight * (samples[at] - mean)
			}
		}
		for side, part := range []float64{max(0, 2*response), max(0, -2*response)} {
			pools[side] = max(pools[side], math.Sqrt(part))
			pools[2+side] += part * part / float64(len(samples))
			pools[4+side] += math.Sqrt(2*part) / float64(len(samples))
		}
	}
	pools[2], pools[3] = math.Pow(pools[2], 0.25), math.Pow(pools[3], 0.25)
	return pools
}

func TestFeaturesFollowTheirDefinition(t *testing.T) {
	b, _ := fitted(20, 50, learn.Targets{}, func(i int) Recording { return walk(50, uint64(i)) })
	filters := slices.Collect(slices.Chunk(b.Weights().Float64(), Taps))
	for _, length := range []int{1, 7, 50, 9001} {
		r := walk(length, 99)
		got := featuresOf(b, r)
		for f, filter := range filters {
			first := 2 + f/4*24 + f%4
			channel, scale := b.Source(first)
			var samples []float64
			for i := range length {
				samples = append(samples, r.Values[2*i+channel])
			}
			for pool, want := range statistics(samples, filter, dilations[scale]) {
				if value := got[first+4*pool]; !(math.Abs(value-want) < 2e-3) {
					t.Fatalf("length %d, filter %d, statistic %d is %g, want %g", length, f, pool, value, want)
				}
			}
		}
	}
}

func TestFeaturesFollowAnyUnitAndOffset(t *testing.T) {
	b, r := New(2, 100), walk(100, 1)
	want := featuresOf(b, r)[2:]
	for _, c := range []struct{ unit, offset float64 }{{1e-60, 0}, {1e60, 0}, {1, 1.7e9}} {
		changed := walk(100, 1)
		floats.Scale(c.unit, changed.Values)
		floats.AddConst(c.offset, changed.Values)
		got := featuresOf(b, changed)[2:]
		floats.Scale(1/math.Sqrt(c.unit), got)
		if !floats.EqualApprox(got, want, 1e-4) {
			t.Errorf("the features change under %+v", c)
		}
	}
}

func TestLearnedFiltersEvenOutTheSignal(t *testing.T) {
	// A walk has most of its variance in slow changes, so the learned filters must pass less of it than the first ones.
	learned, _ := fitted(40, 100, learn.Targets{}, func(i int) Recording { return walk(100, uint64(i)) })
	other, _ := fitted(40, 100, learn.Targets{}, func(i int) Recording { return walk(100, uint64(100+i)) })
	r := walk(2000, 7)
	if got, before := floats.Sum(featuresOf(learned, r)[2:50]), floats.Sum(featuresOf(New(2, 100), r)[2:50]); got > 0.95*before {
		t.Errorf("the responses sum to %g, and to %g before learning", got, before)
	}
	if cosine := stat.Correlation(learned.Weights().Float64(), other.Weights().Float64(), nil); cosine < 0.99 {
		t.Errorf("two samples of one signal give filters with the cosine %g", cosine)
	}
}

func TestRawValuesJoinOnlyWhereThePlaceOfAPatternMatters(t *testing.T) {
	const count, length = 60, 80
	targets := learn.Targets{Classes: make([]int32, count)}
	for i := range count {
		targets.Classes[i] = int32(i % 2)
	}
	for name, c := range map[string]struct {
		add     func(values []float64, i int)
		usesRaw bool
	}{
		"a place": {func(values []float64, i int) { values[2*(38+4*(i%2))] += 10 }, true},
		"a sign":  {func(values []float64, i int) { values[2*(10+i)] += float64(20*(i%2) - 10) }, false},
	} {
		at := func(i int) Recording {
			r := walk(length, uint64(i))
			c.add(r.Values, i)
			return r
		}
		b, features := fitted(count, length, targets, at)
		if (b.RawLength > 0) != c.usesRaw || !slices.Equal(features[b.Width():2*b.Width()], featuresOf(b, at(1))) {
			t.Errorf("%s: the bank has %d scales and %d raw values, or other features than its fit", name, b.Scales, b.RawLength)
		}
	}
}
