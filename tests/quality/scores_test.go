package quality

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// sensorRows draws rows in which three hidden causes drive every column, beside some noise. The first cause gives
// the class or the target that the kind of model needs.
func sensorRows(kind string, seed uint64, rows, cols int) core.Batch {
	random := rand.New(rand.NewPCG(seed, 15))
	b := core.Batch{Rows: rows, Cols: cols}
	for range rows {
		causes := [...]float64{random.NormFloat64(), random.NormFloat64(), random.NormFloat64()}
		for j := range cols {
			value := 0.3 * random.NormFloat64()
			for c, cause := range causes {
				value += cause * math.Cos(float64(c*j+c)) / float64(1+c)
			}
			b.Float64 = append(b.Float64, value)
		}
		if kind == "regressor" {
			b.Targets = append(b.Targets, causes[0])
		} else if kind == "lvq" {
			b.Classes = []core.Label{data.Number(0), data.Number(1)}
			b.Codes = append(b.Codes, int32(math.Float64bits(causes[0])>>63))
		}
	}
	return b
}

// flaggedShare is the percentage of the rows that are anomalies to the model.
func flaggedShare(t *testing.T, m *core.Model, b core.Batch) (share float64) {
	t.Helper()
	flags, err := m.IsAnomaly(b)
	if err != nil {
		t.Fatal(err)
	}
	for _, flag := range flags {
		if flag {
			share += 100 / float64(b.Rows)
		}
	}
	return share
}

func thresholdOf(t *testing.T, m *core.Model) float64 {
	t.Helper()
	threshold, err := m.Property("threshold")
	if err != nil {
		t.Fatal(err)
	}
	return threshold.Data[0]
}

var scoringModels = []struct {
	name, kind string
	options    core.Options
}{
	{"pca", "pca", core.Options{}},
	{"pca standard", "pca", core.Options{Scale: "standard", Components: 4}},
	{"pca sanger", "pca", core.Options{Rule: "sanger"}},
	{"pca sobolev", "pca", core.Options{Norm: "sobolev"}},
	{"pca products", "pca", core.Options{Degree: 2}},
	{"pca kernel", "pca", core.Options{Kernel: "gaussian", Landmarks: 64}},
	{"mca", "mca", core.Options{}},
	{"ica", "ica", core.Options{}},
	{"ica of two", "ica", core.Options{Components: 2}},
	{"lvq", "lvq", core.Options{}},
	{"regressor", "regressor", core.Options{}},
}

func TestNewRowsPassTheThresholdAtTheRateAskedFor(t *testing.T) {
	t.Parallel()
	const rate, seeds, rows, cols = 5, 3, 600, 8
	merged := func(t *testing.T, kind string, options core.Options, b core.Batch) *core.Model {
		m, err := core.Merge([]*core.Model{fitted(t, kind, options, b.Slice(0, rows/2)), fitted(t, kind, options, b.Slice(rows/2, rows))})
		if err != nil {
			t.Fatal(err)
		}
		return m
	}
	for _, c := range scoringModels {
		ways := map[string]teacher{"train": fitted, "step": streamed}
		if slices.Contains([]string{"pca", "mca", "lvq", "regressor"}, c.name) {
			ways["merge"] = merged
		}
		for way, teach := range ways {
			c.options.FalseAlarms = rate / 100.0
			share := 0.0
			for seed := range uint64(seeds) {
				m := teach(t, c.kind, c.options, sensorRows(c.kind, seed, rows, cols))
				share += flaggedShare(t, m, sensorRows("", 100+seed, 1000, cols)) / seeds
			}
			atLeast(t, c.name+" by "+way, share, rate/2.0)
			atMost(t, c.name+" by "+way, share, rate*2)
		}
	}
}

func TestThresholdHoldsForFewWideRows(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		kind       string
		options    core.Options
		rows, cols int
	}{
		{"pca", core.Options{Components: 0.95}, 100, 400},
		{"pca", core.Options{Components: 39}, 40, 100},
		{"pca", core.Options{}, 60, 400},
		{"pca", core.Options{Components: 20}, 60, 20},
		{"pca", core.Options{Kernel: "gaussian", Components: 10}, 80, 30},
		{"mca", core.Options{}, 120, 40},
		{"ica", core.Options{}, 80, 20},
		{"lvq", core.Options{}, 200, 200},
		{"lvq", core.Options{}, 30, 50},
	} {
		const seeds = 4
		c.options.FalseAlarms = 0.05
		share := 0.0
		for seed := range uint64(seeds) {
			m := fitted(t, c.kind, c.options, sensorRows(c.kind, seed, c.rows, c.cols))
			share += flaggedShare(t, m, sensorRows("", 100+seed, 300, c.cols)) / seeds
		}
		atLeast(t, c.kind+": flagged", share, 1)
		atMost(t, c.kind+": flagged", share, 12)
	}
}

func TestThresholdFollowsDriftAndSurvivesSaving(t *testing.T) {
	t.Parallel()
	m := fitted(t, "pca", core.Options{Forget: 1000, FalseAlarms: 0.05}, sensorRows("", 1, 1000, 8))
	drifted := func(seed uint64, rows int) core.Batch {
		return dataset.Map(sensorRows("", seed, rows, 8), func(value float64, j int) float64 { return value*float64(1+j%3) + 4 })
	}
	atLeast(t, "flagged before", flaggedShare(t, m, drifted(2, 1000)), 90)
	step(t, m, drifted(3, 5000))
	atLeast(t, "flagged after", flaggedShare(t, m, drifted(2, 1000)), 2)
	atMost(t, "flagged after", flaggedShare(t, m, drifted(2, 1000)), 10)
	file, err := m.Save()
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := core.Load(file)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := thresholdOf(t, loaded), thresholdOf(t, m); got != want {
		t.Errorf("threshold %g after loading, want %g", got, want)
	}
}

func TestRowsFarAlongTheComponentsAreUnusual(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"two-columns", "plane"} {
		rows, far := dataset.Case(t, name+".csv", ""), dataset.Case(t, name+"-far.csv", "")
		for _, kind := range []string{"pca", "mca", "ica"} {
			m := fitted(t, kind, core.Options{}, rows)
			highest := slices.Max(asked(t, m.Score, rows).Float64)
			atLeast(t, name+" "+kind, asked(t, m.Score, far).Float64[1]/highest, 3)
		}
	}
}

func TestHotellingIsTheMahalanobisDistance(t *testing.T) {
	t.Parallel()
	b := sensorRows("", 1, 200, 5)
	var covariance mat.SymDense
	stat.CovarianceMatrix(&covariance, dataset.Dense(b), nil)
	var root mat.Cholesky
	root.Factorize(&covariance)
	for _, kind := range []string{"pca", "mca", "ica"} {
		m := fitted(t, kind, core.Options{Components: 5}, b)
		mean, _ := m.Property("mean")
		for i, got := range asked(t, m.Hotelling, b).Float64 {
			distance := stat.Mahalanobis(dataset.Dense(b).RowView(i), mat.NewVecDense(5, mean.Data), &root)
			if want := distance * distance * 200 / 199; math.Abs(got/want-1) > 1e-3 {
				t.Fatalf("%s: row %d has T² %g, want %g", kind, i, got, want)
			}
		}
	}
}

func TestAJumpIsFlaggedAndExplained(t *testing.T) {
	t.Parallel()
	const cols, idle, busy = 6, 4, 1
	still := func(b core.Batch) core.Batch {
		for i := range b.Rows {
			b.Float64[i*cols+idle] = 7
		}
		return b
	}
	for _, c := range append(scoringModels[:len(scoringModels):len(scoringModels)], struct {
		name, kind string
		options    core.Options
	}{"vq", "vq", core.Options{}}) {
		m := fitted(t, c.kind, c.options, still(sensorRows(c.kind, 1, 300, cols)))
		rows := still(sensorRows("", 2, 2, cols))
		rows.Float64[idle] = 5000
		rows.Float64[cols+busy] += 30
		scores := asked(t, m.Score, rows).Float64
		atLeast(t, c.name+": the idle column", scores[0]/thresholdOf(t, m), 100)
		atLeast(t, c.name+": the busy column", scores[1]/thresholdOf(t, m), 1)
		if m.Info().Supervised {
			continue
		}
		explanations, err := m.Explain(rows)
		if err != nil {
			t.Fatal(err)
		}
		for i, want := range []int{idle, busy} {
			if shares := explanations[i].Shares; floats.MaxIdx(shares) != want || math.Abs(floats.Sum(shares)-1) > 1e-4 {
				t.Errorf("%s: shares %.3f for a jump in column %d", c.name, shares, want)
			}
		}
	}
}

func TestPCAFindsTheAnomaliesOfTheSuite(t *testing.T) {
	t.Parallel()
	var areas, shares []float64
	for _, table := range dataset.Suite(t, "anomalies", "label") {
		b := table.Batch
		normal := func(i int) bool { return b.Classes[b.Codes[i]].String() == "0" }
		m := fitted(t, "pca", core.Options{}, dataset.Unlabelled(dataset.Where(b, func(i int) bool { return normal(i) && i%2 == 0 })))
		fresh := dataset.Unlabelled(dataset.Where(b, func(i int) bool { return normal(i) && i%2 == 1 }))
		usual := asked(t, m.Score, fresh).Float64
		slices.Sort(usual)
		odd := asked(t, m.Score, dataset.Unlabelled(dataset.Where(b, func(i int) bool { return !normal(i) }))).Float64
		area := 0.0
		for _, score := range odd {
			below, _ := slices.BinarySearch(usual, score)
			area += 100 * float64(below) / float64(len(usual)*len(odd))
		}
		areas = append(areas, area)
		shares = append(shares, flaggedShare(t, m, fresh))
	}
	t.Logf("areas %.1f, flagged %.2f", areas, shares)
	atLeast(t, "mean area under the ROC curve", stat.Mean(areas, nil), 87)
	atLeast(t, "mean share flagged", stat.Mean(shares, nil), 0.3)
	atMost(t, "mean share flagged", stat.Mean(shares, nil), 2)
}
