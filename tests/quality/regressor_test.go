package quality

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// measured returns rows of uniform values from 0 to 1, whose targets are a function of them plus normal noise.
func measured(rows, cols int, noise float64, seed uint64, function func(x []float64) float64) core.Batch {
	random := rand.New(rand.NewPCG(seed, 7))
	b := dataset.Generate(rows, cols, func(int, int) float64 { return random.Float64() })
	for row := range slices.Chunk(b.Float64, cols) {
		b.Targets = append(b.Targets, function(row)+noise*random.NormFloat64())
	}
	return b
}

// friedman is the first test function of Friedman (1991). It uses five columns.
func friedman(x []float64) float64 {
	return 10*math.Sin(math.Pi*x[0]*x[1]) + 20*(x[2]-0.5)*(x[2]-0.5) + 10*x[3] + 5*x[4]
}

func estimates(t *testing.T, m *core.Model, b core.Batch) []float64 {
	t.Helper()
	answer, err := m.Infer(core.Predict, &b)
	if err != nil {
		t.Fatal(err)
	}
	return slices.Clone(answer.Float64)
}

// explained is R², in per cent.
func explained(t *testing.T, m *core.Model, b core.Batch) float64 {
	t.Helper()
	return 100 * stat.RSquaredFrom(estimates(t, m, b), b.Targets, nil)
}

type teacher func(t *testing.T, kind string, options core.Options, b core.Batch) *core.Model

// heldOutEstimates returns each row's target, and its estimate by a model of the other four folds.
func heldOutEstimates(t *testing.T, teach teacher, b core.Batch) (got, want []float64) {
	for fold := range 5 {
		train, test := dataset.Fold(b, fold)
		got = append(got, estimates(t, teach(t, "regressor", core.Options{}, train), test)...)
		for _, code := range test.Codes {
			target, _ := test.Classes[code].Number()
			want = append(want, target)
		}
	}
	return got, want
}

func TestRegressorOnRealTargets(t *testing.T) {
	t.Parallel()
	var trained, stepped []float64
	for _, table := range dataset.Suite(t, "targets", "target") {
		got, want := heldOutEstimates(t, fitted, table.Batch)
		if table.Name == "tecator_fat" {
			atMost(t, "the RMS error on tecator_fat", floats.Distance(got, want, 2)/math.Sqrt(float64(len(got))), 2)
			continue
		}
		trained = append(trained, 100*stat.RSquaredFrom(got, want, nil))
		got, want = heldOutEstimates(t, streamed, table.Batch)
		stepped = append(stepped, 100*stat.RSquaredFrom(got, want, nil))
	}
	t.Logf("R² by train: %.1f; by step: %.1f", trained, stepped)
	atLeast(t, "the mean R² of train", stat.Mean(trained, nil), 81.5)
	atLeast(t, "the mean R² of step", stat.Mean(stepped, nil), stat.Mean(trained, nil)-3)
}

func TestRegressorRecoversALinearFunction(t *testing.T) {
	slopes := []float64{3, -2, 0, 1}
	line := func(x []float64) float64 { return 1.7e9 + floats.Dot(slopes, x) }
	m := fitted(t, "regressor", core.Options{}, measured(400, 4, 0, 1, line))
	beyond := measured(100, 4, 0, 2, line)
	beyond = dataset.Map(beyond, func(value float64, _ int) float64 { return 2 * value })
	for i, got := range estimates(t, m, beyond) {
		if want := line(beyond.Float64[4*i:][:4]); math.Abs(got-want) > 0.15 {
			t.Fatalf("row %d, outside the training rows, gets %.3f, want %.3f", i, got, want)
		}
	}
	// With equal variances, a relevance is the square of a slope over the sum of them all.
	relevances := property(t, m, "relevances").RawRowView(0)
	if !floats.EqualApprox(relevances, []float64{9.0 / 14, 4.0 / 14, 0, 1.0 / 14}, 0.04) {
		t.Errorf("the relevances are %.3f", relevances)
	}
	first := answered(t, m.Project, dataset.Unlabelled(beyond)).ColView(0)
	coordinates := make([]float64, beyond.Rows)
	for i := range coordinates {
		coordinates[i] = first.AtVec(i)
	}
	atLeast(t, "the first coordinate's correlation with the target", math.Abs(stat.Correlation(coordinates, beyond.Targets, nil)), 0.999)
}

func TestRegressorFindsTheColumnsThatMatter(t *testing.T) {
	t.Parallel()
	train, test := measured(1500, 15, 1, 1, friedman), measured(1000, 15, 0, 2, friedman)
	byTarget := make([]int, train.Rows)
	floats.Argsort(slices.Clone(train.Targets), byTarget)
	var parts []*core.Model
	for rows := range slices.Chunk(byTarget, train.Rows/3) {
		parts = append(parts, fitted(t, "regressor", core.Options{}, dataset.Pick(train, rows)))
	}
	merged, err := core.Merge(parts)
	if err != nil {
		t.Fatal(err)
	}
	resumed := fitted(t, "regressor", core.Options{}, train.Slice(0, 1000))
	step(t, resumed, train.Slice(1000, 1500))
	for name, m := range map[string]*core.Model{
		"train":                       fitted(t, "regressor", core.Options{}, train),
		"step":                        streamed(t, "regressor", core.Options{}, train),
		"step in the targets' order":  streamed(t, "regressor", core.Options{}, dataset.Pick(train, byTarget)),
		"step after train":            resumed,
		"a merge of ranges of target": merged,
	} {
		atLeast(t, "R² after "+name, explained(t, m, test), 95)
		atLeast(t, "the relevance of the five columns after "+name, floats.Sum(property(t, m, "relevances").RawRowView(0)[:5]), 0.95)
	}
}

func TestRegressorOnWideRows(t *testing.T) {
	t.Parallel()
	sparse := func(x []float64) float64 { return x[7] - 2*x[150] + x[299] }
	m := fitted(t, "regressor", core.Options{}, measured(1000, 300, 0.05, 1, sparse))
	atLeast(t, "R²", explained(t, m, measured(300, 300, 0, 2, sparse)), 95)
}

func TestRegressorIgnoresAWildTarget(t *testing.T) {
	t.Parallel()
	test := measured(500, 5, 0, 2, friedman)
	for _, row := range []int{0, 2, 250} {
		train := measured(400, 5, 0.5, 1, friedman)
		train.Targets[row] = 999999
		m := fitted(t, "regressor", core.Options{}, train)
		atLeast(t, "R² after train", explained(t, m, test), 96)
		if notes := m.TakeNotes(); len(notes) != 1 || !strings.Contains(notes[0].Text, "999999") {
			t.Errorf("the notes are %v", notes)
		}
		atLeast(t, "R² after step", explained(t, streamed(t, "regressor", core.Options{}, train), test), 95)
	}
}

func TestRegressorFollowsDrift(t *testing.T) {
	t.Parallel()
	before := func(x []float64) float64 { return x[0] + x[1]*x[1] }
	after := func(x []float64) float64 { return 50 - 5*x[2] }
	m := streamed(t, "regressor", core.Options{Forget: 200}, measured(600, 3, 0.02, 1, before))
	step(t, m, measured(800, 3, 0.02, 2, after))
	atLeast(t, "R² after the change", explained(t, m, measured(200, 3, 0, 3, after)), 95)
}

func TestRegressorOnDegenerateRows(t *testing.T) {
	constant := measured(30, 3, 0, 1, func([]float64) float64 { return 7 })
	identical := dataset.Map(measured(30, 3, 1, 1, func([]float64) float64 { return 7 }), func(float64, int) float64 { return 2 })
	for name, b := range map[string]core.Batch{"one row": constant.Slice(0, 1), "a constant target": constant, "identical rows": identical} {
		for _, teach := range []teacher{fitted, streamed} {
			if got := estimates(t, teach(t, "regressor", core.Options{}, b), b)[0]; !(math.Abs(got-stat.Mean(b.Targets, nil)) < 0.2) {
				t.Errorf("%s gives %g, want the mean", name, got)
			}
		}
	}
}
