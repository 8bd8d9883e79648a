package quality

import (
	"fmt"
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/tests/dataset"
)

func checkComponents(t *testing.T, m *core.Model, s spectrum) {
	t.Helper()
	w, variances := property(t, m, "components"), property(t, m, "explainedVariance").RawRowView(0)
	captured, worst := s.captured(w), 0.0
	if captured < 0.9999 {
		t.Errorf("captured %.6f", captured)
	}
	for i, variance := range variances {
		if !s.separated(i) {
			continue
		}
		c, miss := cosine(w.RawRowView(i), s.vectors[i]), math.Abs(variance/s.values[i]-1)
		if worst = max(worst, miss); c < 0.999 || miss > 1e-3 {
			t.Errorf("component %d has cosine %.5f and variance %g, want %g", i, c, variance, s.values[i])
		}
	}
	t.Logf("captured %.6f, variances within %.1e", captured, worst)
}

func TestPCAMatchesGonum(t *testing.T) {
	for _, name := range []string{"iris", "wine", "wdbc", "tecator", "digits", "pima", "segment", "faces", "usps", "usps_train", "mnist"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := dataset.Load(t, name)
			s := spectrumOf(b)
			for _, k := range []int{2, min(16, b.Cols)} {
				checkComponents(t, fitted(t, "pca", core.Options{Components: float64(k)}, b), s)
			}
			if name == "digits" || name == "usps_train" || name == "mnist" {
				m := streamed(t, "pca", core.Options{Components: 16}, dataset.Shuffle(b, 1))
				captured := s.captured(property(t, m, "components"))
				if t.Logf("one pass of step captured %.5f", captured); captured < 0.999 {
					t.Error("that is under 0.999")
				}
			}
		})
	}
}

func TestPCAOnHardSpectra(t *testing.T) {
	spectra := map[string]func(j int) float64{
		"flat":       func(int) float64 { return 1 },
		"power law":  func(j int) float64 { return 1 / math.Sqrt(float64(j+1)) },
		"steep":      func(j int) float64 { return math.Pow(0.4, float64(j)) },
		"one giant":  func(j int) float64 { return 1 + 200*math.Pow(0, float64(j)) + 4/float64(j+1) },
		"rank three": func(j int) float64 { return float64(max(0, 3-j)) },
	}
	for name, spread := range spectra {
		for _, shape := range [][3]int{{3000, 7, 7}, {40, 301, 7}, {3000, 201, 1}, {3000, 201, 12}, {2500, 260, 16}, {900, 130, 64}, {4200, 64, 16}, {420, 500, 8}, {180, 560, 24}} {
			t.Run(fmt.Sprint(name, shape), func(t *testing.T) {
				t.Parallel()
				b := mixed(1, shape[0], shape[1], spread)
				checkComponents(t, fitted(t, "pca", core.Options{Components: float64(shape[2])}, b), spectrumOf(b))
			})
		}
	}
}

// So large a covariance is summed in integers, which must cope with any scales, tails and repeated values.
func TestPCAOfManyRowsIsExactOnAwkwardColumns(t *testing.T) {
	b := dataset.Map(mixed(3, 30000, 24, func(j int) float64 { return 1 / float64(j+1) }), func(value float64, j int) float64 {
		return math.Pow(1.2, float64(j)) * []float64{value, math.Copysign(1, value), math.Exp(4 * value), math.Round(value)}[j%4]
	})
	s := spectrumOf(b)
	for i, variance := range property(t, fitted(t, "pca", core.Options{Components: 20}, b), "explainedVariance").RawRowView(0) {
		if math.Abs(variance/s.values[i]-1) > 2e-5 {
			t.Errorf("component %d has the variance %g, want %g", i, variance, s.values[i])
		}
	}
}

func TestPCAFindsADirectionHeldByOneRow(t *testing.T) {
	b := mixed(2, 4000, 150, func(j int) float64 { return 1 / float64(j+1) })
	for _, row := range []int{3, 1999, 3999} {
		spiked := dataset.Map(b, func(value float64, j int) float64 { return value * min(1, float64(j)) })
		spiked.Float64[row*b.Cols] = 100
		checkComponents(t, fitted(t, "pca", core.Options{}, spiked), spectrumOf(spiked))
	}
}

func TestPCAFractionTakesTheFewestComponents(t *testing.T) {
	for _, name := range []string{"iris", "digits", "tecator", "usps", "faces"} {
		t.Run(name, func(t *testing.T) {
			b := dataset.Load(t, name)
			s := spectrumOf(b)
			for _, fraction := range []float64{0.5, 0.9, 0.99} {
				want := 1
				for floats.Sum(s.values[:want]) < fraction*floats.Sum(s.values) {
					want++
				}
				if got, _ := property(t, fitted(t, "pca", core.Options{Components: fraction}, b), "components").Dims(); got != want {
					t.Errorf("%g of the variance took %d components, want %d", fraction, got, want)
				}
			}
		})
	}
}

func TestForgetFollowsAChangedSubspace(t *testing.T) {
	spread := func(j int) float64 { return 0.3 + float64(max(0, 3-j)) }
	before := mixed(1, 6000, 20, spread)
	after := dataset.Map(mixed(2, 2000, 20, spread), func(value float64, _ int) float64 { return value + 5 })
	for _, rule := range []string{"auto", "oja", "sanger"} {
		for forget, follows := range map[float64]bool{0: false, 500: true} {
			m := streamed(t, "pca", core.Options{Components: 3, Rule: rule, Forget: forget}, before)
			step(t, m, after)
			if captured := spectrumOf(after).captured(property(t, m, "components")); (captured > 0.97) != follows {
				t.Errorf("rule %s with forget %g captured %.4f of the new subspace", rule, forget, captured)
			}
		}
	}
}

func TestReconstructAndResidualAgreeWithTheComponents(t *testing.T) {
	b := dataset.Load(t, "wine")
	m := fitted(t, "pca", core.Options{Components: 3}, b)
	y := asked(t, m.Project, b)
	back := asked(t, m.Reconstruct, y)
	scores := asked(t, m.Residual, b)
	for i := range b.Rows {
		distance := floats.Distance(dataset.Dense(b).RawRowView(i), dataset.Dense(back).RawRowView(i), 2)
		if math.Abs(math.Sqrt(scores.At(i, 0))-distance) > 1e-3 {
			t.Fatalf("row %d scores %g at a distance of %g", i, scores.At(i, 0), distance)
		}
	}
	if got, want := floats.Sum(scores.Float64)/float64(b.Rows-1), floats.Sum(spectrumOf(b).values[3:]); math.Abs(got/want-1) > 1e-3 {
		t.Errorf("the mean score is %g, and the variance left out %g", got, want)
	}
}
