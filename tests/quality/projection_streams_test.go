package quality

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/tests/dataset"
)

func falling(j int) float64 { return 4 * math.Pow(0.8, float64(j)) }

// spiked returns a copy of b with one cell changed.
func spiked(b core.Batch, row, col int, value float64) core.Batch {
	b.Float64 = slices.Clone(b.Float64)
	b.Float64[row*b.Cols+col] = value
	return b
}

// hasComponents checks a model's components, and its variances to within a relative tolerance.
func hasComponents(t *testing.T, m *core.Model, want spectrum, tolerance float64) {
	t.Helper()
	components := property(t, m, "components")
	for i, variance := range property(t, m, "explainedVariance").RawRowView(0) {
		c := cosine(components.RawRowView(i), want.vectors[i])
		if !(c > 0.995 && math.Abs(variance/want.values[i]-1) < tolerance) {
			t.Errorf("component %d has cosine %.5f and variance %g, want %g", i, c, variance, want.values[i])
		}
	}
}

// singularSpectrum is the spectrum by gonum's SVD of the rows, which resolves a wider range than their covariance.
func singularSpectrum(b core.Batch, scale string) (s spectrum) {
	var svd mat.SVD
	var vectors mat.Dense
	svd.Factorize(dataset.Dense(centredAs(b, scale == "standard")), mat.SVDThinV)
	svd.VTo(&vectors)
	for i, value := range svd.Values(nil) {
		s.values = append(s.values, value*value/float64(b.Rows-1))
		s.vectors = append(s.vectors, mat.Col(nil, i, &vectors))
	}
	return s
}

// reversed returns the spectrum with the minor components first.
func (s spectrum) reversed() spectrum {
	slices.Reverse(s.values)
	slices.Reverse(s.vectors)
	return s
}

// wildRows returns tables with outliers, heavy tails and columns of very different sizes.
func wildRows(cols int) map[string]core.Batch {
	b := mixed(1, 5000, cols, falling)
	return map[string]core.Batch{
		"an outlier first":  spiked(b, 0, 1, -999),
		"an outlier midway": spiked(b, 2500, 1, -999),
		"an outlier last":   spiked(b, 4999, 1, -999),
		"two huge outliers": spiked(spiked(b, 40, 0, 1e6), 3000, 3, -3e4),
		"lognormal":         dataset.Map(b, func(value float64, _ int) float64 { return math.Exp(value * math.Sqrt(float64(cols)) / 3) }),
		"one huge column":   dataset.Map(b, func(value float64, j int) float64 { return value * math.Pow(1e9, math.Pow(0, float64(j))) }),
	}
}

func TestPCAStreamsEndWhereTheCovarianceSays(t *testing.T) {
	// Wide rows keep only the leading part of the covariance.
	for cols, tolerance := range map[int]float64{5: 0.002, 24: 0.002, 70: 0.03} {
		for name, b := range wildRows(cols) {
			for _, scale := range []string{"none", "standard"} {
				t.Run(fmt.Sprint(name, " ", cols, " ", scale), func(t *testing.T) {
					options := core.Options{Components: 3, Scale: scale}
					want := singularSpectrum(b, scale)
					hasComponents(t, streamed(t, "pca", options, b), want, tolerance)
					if cols > 48 && want.values[2] < 1e-14*want.values[0] {
						return // on wide rows, train does not resolve so wide a range
					}
					m := fitted(t, "pca", options, b.Slice(0, 1000))
					step(t, m, b.Slice(1000, b.Rows))
					hasComponents(t, m, want, tolerance)
				})
			}
		}
	}
}

func TestMCAStreamsEndWhereTheCovarianceSays(t *testing.T) {
	for name, b := range wildRows(6) {
		for _, scale := range []string{"none", "standard"} {
			t.Run(name+" "+scale, func(t *testing.T) {
				options := core.Options{Components: 2, Scale: scale}
				hasComponents(t, streamed(t, "mca", options, b), singularSpectrum(b, scale).reversed(), 0.002)
			})
		}
	}
}

func TestMCAStreamsFindConstantAndDependentColumns(t *testing.T) {
	free := mixed(3, 3000, 4, falling)
	b := dataset.Generate(free.Rows, 7, func(i, j int) float64 {
		return append(slices.Clone(free.Float64[4*i:][:4]), 7, -2, free.At(i, 0)-free.At(i, 1))[j]
	})
	variances := property(t, streamed(t, "mca", core.Options{Components: 4}, b), "explainedVariance").RawRowView(0)
	atMost(t, "variance along the three relations", floats.Max(variances[:3]), 1e-8)
	atMost(t, "error in the fourth variance", math.Abs(variances[3]/spectrumOf(b).values[3]-1), 0.01)
}

func TestAskingChangesNothingThatIsLearned(t *testing.T) {
	for _, cols := range []int{9, 50} {
		b := spiked(mixed(4, 300, cols, falling), 200, 2, 500)
		for _, options := range []core.Options{{Components: 3}, {Components: 3, Scale: "standard", Forget: 100}} {
			m := create(t, "pca", options)
			for i := range b.Rows {
				step(t, m, b.Slice(i, i+1))
				if i%7 == 0 {
					asked(t, m.Score, b.Slice(0, 1))
				}
				if i%50 == 0 {
					m = reopened(t, m)
				}
			}
			if !bytes.Equal(fileOf(t, m), fileOf(t, streamed(t, "pca", options, b))) {
				t.Errorf("with %d columns and scale %q, the rows one by one differ from the batch", cols, options.Scale)
			}
		}
	}
}

func fileOf(t *testing.T, m *core.Model) []byte {
	t.Helper()
	file, err := m.Save()
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func reopened(t *testing.T, m *core.Model) *core.Model {
	t.Helper()
	m, err := core.Load(fileOf(t, m))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestComponentsKeepTheirSignsInAStream(t *testing.T) {
	b := mixed(5, 1500, 2, func(j int) float64 { return 3 - 2*float64(j) })
	m := fitted(t, "pca", core.Options{Components: 2, Scale: "standard"}, b.Slice(0, 200))
	first := mat.DenseCopyOf(property(t, m, "components"))
	for from := 200; from < b.Rows; from += 10 {
		step(t, m, b.Slice(from, from+10))
		if gap := largestGap(property(t, m, "components"), first); gap > 0.1 {
			t.Fatalf("after %d rows the components have moved by %g", from, gap)
		}
	}
}

func TestICAStreamsGiveEachSourceOneOutput(t *testing.T) {
	for seed := range uint64(4) {
		for _, shape := range [][2]int{{2, 3}, {3, 4}, {3, 6}, {5, 6}} {
			sources, cols := shape[0], shape[1]
			t.Run(fmt.Sprint(seed, shape), func(t *testing.T) {
				c := mixSources(6000, sources, cols, seed)
				y := answered(t, streamed(t, "ica", core.Options{}, c.Batch).Project, c.Batch)
				var live []int
				for j := range cols {
					if stat.Variance(mat.Col(nil, j, y), nil) > 0.01 {
						live = append(live, j)
					}
				}
				if len(live) != sources {
					t.Fatalf("outputs %v vary, for %d sources", live, sources)
				}
				outputs := dataset.Dense(dataset.Generate(c.Rows, sources, func(i, j int) float64 { return y.At(i, live[j]) }))
				for j := range sources {
					atLeast(t, "likeness to a source", floats.Max(likeness(mat.Col(nil, j, c.sources), outputs)), 0.98)
				}
			})
		}
	}
}

func merged(t *testing.T, models ...*core.Model) *core.Model {
	t.Helper()
	m, err := core.Merge(models)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// quarters returns a model of each quarter of the rows. Two are trained, and two have learned in a stream.
func quarters(t *testing.T, kind string, options core.Options, b core.Batch) (models []*core.Model) {
	t.Helper()
	for i, learn := range []func(*testing.T, string, core.Options, core.Batch) *core.Model{streamed, fitted, fitted, streamed} {
		models = append(models, learn(t, kind, options, b.Slice(i*b.Rows/4, (i+1)*b.Rows/4)))
	}
	return models
}

func groupings(t *testing.T, m []*core.Model) map[string]*core.Model {
	t.Helper()
	return map[string]*core.Model{
		"at once":    merged(t, m...),
		"in pairs":   merged(t, merged(t, m[0], m[2]), merged(t, m[1], m[3])),
		"one by one": merged(t, merged(t, merged(t, m[3], m[2]), m[1]), m[0]),
	}
}

func TestMergedPCACapturesTheVariance(t *testing.T) {
	for _, name := range []string{"digits", "usps_train", "mnist"} {
		t.Run(name, func(t *testing.T) {
			b := dataset.Shuffle(dataset.Unlabelled(dataset.Load(t, name)), 1)
			s := spectrumOf(b)
			for how, m := range groupings(t, quarters(t, "pca", core.Options{Components: 16}, b)) {
				atLeast(t, "percent captured, merged "+how, 100*s.captured(property(t, m, "components")), 99.9)
			}
		})
	}
}

func TestMergesOfUnlikePartsAreExactOnNarrowRows(t *testing.T) {
	plain := mixed(6, 2000, 6, falling)
	b := dataset.Generate(plain.Rows, plain.Cols, func(i, j int) float64 {
		quarter := 4 * i / plain.Rows
		return plain.At(i, j)*float64(1+(quarter*j)%5) + float64(3*((quarter+j)%3))
	})
	for _, scale := range []string{"none", "standard"} {
		for kind, want := range map[string]spectrum{"pca": singularSpectrum(b, scale), "mca": singularSpectrum(b, scale).reversed()} {
			options := core.Options{Components: 2, Scale: scale}
			for how, m := range groupings(t, quarters(t, kind, options, b)) {
				t.Run(fmt.Sprint(kind, " ", scale, " ", how), func(t *testing.T) { hasComponents(t, reopened(t, m), want, 0.002) })
			}
			t.Run(fmt.Sprint(kind, " ", scale, " learning on"), func(t *testing.T) {
				m := merged(t, quarters(t, kind, options, b)[:3]...)
				step(t, m, b.Slice(1500, 2000))
				hasComponents(t, m, want, 0.002)
			})
		}
	}
}

func TestAMergeKeepsAFractionOfTheVariance(t *testing.T) {
	b := mixed(7, 2000, 12, falling)
	options := core.Options{Components: 0.9}
	m := merged(t, fitted(t, "pca", options, b.Slice(0, 900)), fitted(t, "pca", options, b.Slice(900, 2000)))
	got, _ := property(t, m, "components").Dims()
	if want, _ := property(t, fitted(t, "pca", options, b), "components").Dims(); got != want {
		t.Errorf("the merge has %d components, want %d", got, want)
	}
}

func TestProjectionsThatCannotMergeSayWhy(t *testing.T) {
	b := mixSources(200, 3, 3, 1).Batch
	for _, c := range []struct {
		kind    string
		options core.Options
		reason  string
	}{
		{"pca", core.Options{Rule: "sanger"}, "rule auto"},
		{"pca", core.Options{Norm: "sobolev"}, "Euclidean"},
		{"pca", core.Options{Kernel: "gaussian"}, "kernel"},
		{"mca", core.Options{Rule: "ojan"}, "rule auto"},
		{"ica", core.Options{}, "sources"},
	} {
		m := fitted(t, c.kind, c.options, b)
		if _, err := core.Merge([]*core.Model{m, m}); !strings.Contains(fmt.Sprint(err), c.reason) {
			t.Errorf("%s %v: got %v", c.kind, c.options.Object(), err)
		}
	}
}

func TestRoundingDoesNotBuildUpInALongPCAStream(t *testing.T) {
	b := mixed(1, 5000, 6, falling)
	m := create(t, "pca", core.Options{Components: 3})
	for range 500 {
		step(t, m, b)
	}
	hasComponents(t, m, spectrumOf(b), 0.002)
}

func TestNoRowOfTheRootIsARowOfTheData(t *testing.T) {
	for kind, cols := range map[string]int{"pca": 60, "mca": 30} {
		b := centredAs(mixed(8, 200, cols, func(int) float64 { return 1 }), false)
		a, err := archive.Decode(fileOf(t, streamed(t, kind, core.Options{}, b)))
		if err != nil {
			t.Fatal(err)
		}
		var root simd.Matrix
		a.Matrix(kind+".covariance_root", &root, archive.Any, cols)
		nearest := 0.0
		for vector := range slices.Chunk(root.Float64(), cols) {
			for row := range slices.Chunk(b.Float64, cols) {
				nearest = max(nearest, cosine(vector, row))
			}
		}
		atMost(t, kind+": the largest cosine with a row", nearest, 0.9)
	}
}
