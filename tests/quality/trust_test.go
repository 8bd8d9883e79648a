package quality

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// verdict is what a classifier said of one held-out row.
type verdict struct {
	sureness, truth float64 // the probability of its answer, and of the right one
	right           bool
}

func verdicts(t *testing.T, m *core.Model, test core.Batch) (all []verdict) {
	t.Helper()
	probabilities, classes := answered(t, m.Probabilities, test), m.Info().Classes
	for i, label := range predicted(t, m, test) {
		row, want := probabilities.RawRowView(i), test.Classes[test.Codes[i]]
		if math.Abs(floats.Sum(row)-1) > 1e-5 || row[slices.Index(classes, label)] != floats.Max(row) {
			t.Fatalf("row %d is predicted as %v with probabilities %v", i, label, row)
		}
		all = append(all, verdict{floats.Max(row), row[slices.Index(classes, want)], label == want})
	}
	return all
}

func heldOutVerdicts(t *testing.T, b core.Batch) (all []verdict) {
	for fold := range 5 {
		train, test := dataset.Fold(b, fold)
		all = append(all, verdicts(t, fitted(t, "lvq", core.Options{}, train), test)...)
	}
	return all
}

func logLoss(all []verdict) (loss float64) {
	for _, v := range all {
		loss -= math.Log(max(v.truth, 1e-15)) / float64(len(all))
	}
	return loss
}

// calibrationError is the expected gap between sureness and accuracy, over fifteen bins.
func calibrationError(all []verdict) float64 {
	gaps := make([]float64, 16)
	for _, v := range all {
		if gaps[int(15*v.sureness-1e-9)] += v.sureness; v.right {
			gaps[int(15*v.sureness-1e-9)]--
		}
	}
	return floats.Norm(gaps, 1) / float64(len(all))
}

func TestLogLossRivalsLogisticRegression(t *testing.T) {
	// scikit-learn 1.9's LogisticRegression on z-scored columns, over the same folds.
	logistic := map[string]float64{"iris": 0.1597, "wine": 0.0594, "wdbc": 0.074, "pima": 0.49, "tecator": 0.1888, "digits": 0.1075, "segment": 0.1956}
	var ours, theirs float64
	for _, name := range []string{"iris", "wine", "wdbc", "tecator", "digits", "pima", "segment"} {
		t.Run(name, func(t *testing.T) {
			all := heldOutVerdicts(t, dataset.Load(t, name))
			ours, theirs = ours+logLoss(all), theirs+logistic[name]
			t.Logf("log loss %.3f against %.3f, calibration error %.3f", logLoss(all), logistic[name], calibrationError(all))
			if len(all) > 1000 && calibrationError(all) > 0.03 {
				t.Error("the calibration error is over 0.03")
			}
			slices.SortFunc(all, func(a, b verdict) int { return cmp.Compare(a.sureness, b.sureness) })
			kept := all[len(all)/10:]
			right := float64(len(slices.DeleteFunc(slices.Clone(kept), func(v verdict) bool { return !v.right }))) / float64(len(kept))
			if t.Logf("without the least sure tenth, %.4f are right", right); name == "digits" && right < 0.995 {
				t.Error("that is under 0.995")
			}
		})
	}
	if t.Logf("log loss %.3f in all, against %.3f", ours, theirs); ours > 1.1*theirs {
		t.Error("that is over 1.1 times")
	}
}

func TestUSPSIsCalibratedByTrainAndByStep(t *testing.T) {
	train, test := dataset.Load(t, "usps_train"), dataset.Load(t, "usps")
	for how, m := range map[string]*core.Model{
		"train": fitted(t, "lvq", core.Options{}, train),
		"step":  streamed(t, "lvq", core.Options{}, dataset.Shuffle(train, 1)),
	} {
		gap := calibrationError(verdicts(t, m, test))
		if t.Logf("%s: calibration error %.3f", how, gap); gap > 0.03 {
			t.Error("that is over 0.03")
		}
	}
}

func TestRejectFollowsTheProbabilities(t *testing.T) {
	train, test := dataset.Fold(dataset.Load(t, "wdbc"), 0)
	all, rejected := verdicts(t, fitted(t, "lvq", core.Options{}, train), test), 0
	for i, label := range predicted(t, fitted(t, "lvq", core.Options{Reject: 0.9}, train), test) {
		if (label == data.Rejected) != (all[i].sureness < 0.9) {
			t.Errorf("row %d is %q at a probability of %g", i, label, all[i].sureness)
		}
		if label == data.Rejected {
			rejected++
		}
	}
	if rejected == 0 || rejected > test.Rows/2 {
		t.Errorf("%d of %d rows were rejected", rejected, test.Rows)
	}
}

func TestNoveltyScoreFlagsWhatTheMapIgnores(t *testing.T) {
	train, test := dataset.Fold(dataset.Shuffle(dataset.Load(t, "wine"), 1), 0)
	options := core.Options{Rank: 2}
	for how, m := range map[string]*core.Model{"train": fitted(t, "lvq", options, train), "step": streamed(t, "lvq", options, train)} {
		usual := asked(t, m.Score, test)
		slices.Sort(usual.Float64)
		if median := usual.Float64[test.Rows/2]; median < 0.5 || median > 2 {
			t.Errorf("%s: the median score is %g", how, median)
		}
		for column := range test.Cols {
			odd := asked(t, m.Score, dataset.Map(test, func(value float64, j int) float64 {
				if j == column {
					return 13 * value
				}
				return value
			}))
			if slices.Sort(odd.Float64); odd.Float64[test.Rows/4] < usual.Float64[test.Rows-1] {
				t.Errorf("%s: a wild column %d goes unnoticed", how, column)
			}
		}
	}
}

func TestExplanationsAddUp(t *testing.T) {
	b := dataset.Load(t, "iris")
	m := fitted(t, "lvq", core.Options{Relevance: "diagonal", Prototypes: 2}, b)
	explanations, err := m.Explain(b)
	if err != nil {
		t.Fatal(err)
	}
	prototypes, omega := property(t, m, "prototypes"), property(t, m, "omega")
	for i, label := range predicted(t, m, b) {
		e, parts := explanations[i], make([]float64, b.Cols)
		for j := range parts {
			term := func(p int) float64 { return math.Pow(omega.At(0, j)*(b.At(i, j)-prototypes.At(p, j)), 2) }
			parts[j] = term(e.Rival.Prototype) - term(e.Winner.Prototype)
		}
		margin := floats.Sum(parts) / (e.Rival.Distance + e.Winner.Distance)
		floats.Scale(1/floats.Sum(parts), parts)
		data.TemperShares(parts)
		if e.Winner.Label != label || e.Rival.Label == label || math.Abs(e.Margin-margin) > 1e-4 || !floats.EqualApprox(e.Shares, parts, 2e-3) {
			t.Fatalf("row %d: got %+v, want margin %g and shares %v", i, e, margin, parts)
		}
	}
}

func TestClassWeightsLiftARareClass(t *testing.T) {
	overlapping := func(seed uint64, rareEvery int) core.Batch {
		r, labels := rand.New(rand.NewPCG(seed, 0)), slices.Repeat([]data.Label{data.Number(0)}, 3000)
		return dataset.Generate(len(labels), 4, func(i, _ int) float64 {
			if i%rareEvery != 0 {
				return r.NormFloat64()
			}
			labels[i] = data.Number(7)
			return r.NormFloat64() + 0.8
		}).WithLabels(labels)
	}
	train, even := overlapping(1, 30), overlapping(2, 2) // at best 78.8% of the even set can be right
	for _, weights := range []*option.Weights{{Balanced: true}, {ByLabel: map[string]float64{"7": 29}}} {
		options := core.Options{ClassWeights: weights}
		byTrain, byStep := accuracy(t, fitted(t, "lvq", options, train), even), accuracy(t, streamed(t, "lvq", options, train), even)
		if byTrain < 75 || byStep < 64 {
			t.Errorf("%v: %.1f%% by train and %.1f%% by step", weights, byTrain, byStep)
		}
	}
	if unweighted := accuracy(t, fitted(t, "lvq", core.Options{}, train), even); unweighted > 62 {
		t.Errorf("the rare class needs no weights: %.1f%%", unweighted)
	}
	if _, err := create(t, "lvq", core.Options{ClassWeights: &option.Weights{ByLabel: map[string]float64{"8": 2}}}).Train(train); err == nil {
		t.Error("a weight for an unknown label was accepted")
	}
}
