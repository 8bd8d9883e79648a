package quality

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/core/table"
	"github.com/hebb-ml/hebb/tests/dataset"
)

func vqAnswers(t *testing.T, m *core.Model, op core.Operation, b core.Batch) []float64 {
	t.Helper()
	b = dataset.Unlabelled(b)
	answer, err := m.Infer(op, &b)
	if err != nil {
		t.Fatal(err)
	}
	return slices.Clone(answer.Float64)
}

// inertia is the sum of the squared distances from the rows to their nearest prototypes, in the data's units.
func inertia(t *testing.T, m *core.Model, b core.Batch) (sum float64) {
	t.Helper()
	w := property(t, m, "prototypes")
	for i, p := range vqAnswers(t, m, core.Predict, b) {
		d := floats.Distance(b.Float64[i*b.Cols:][:b.Cols], w.RawRowView(int(p)), 2)
		sum += d * d
	}
	return sum
}

// pairsInOrder is the area under the ROC curve, in per cent.
func pairsInOrder(normal, anomalous []float64) (area float64) {
	for _, high := range anomalous {
		for _, low := range normal {
			if high > low {
				area++
			} else if high == low {
				area += 0.5
			}
		}
	}
	return 100 * area / float64(len(normal)*len(anomalous))
}

// flagged is the fraction of the rows whose score passes the threshold, in per cent.
func flagged(t *testing.T, m *core.Model, b core.Batch) (percent float64) {
	t.Helper()
	threshold := property(t, m, "threshold").At(0, 0)
	for _, score := range vqAnswers(t, m, core.Score, b) {
		if score > threshold {
			percent += 100 / float64(b.Rows)
		}
	}
	return percent
}

func TestVQFindsRealAnomalies(t *testing.T) {
	t.Parallel()
	suite := dataset.Suite(t, "anomalies", "label")
	for _, way := range []struct {
		name  string
		teach teacher
		least float64
	}{{"train", fitted, 90.3}, {"step", streamed, 89}} {
		var areas, alarms []float64
		for _, set := range suite {
			normal := func(i int) bool { number, _ := set.Classes[set.Codes[i]].Number(); return number == 0 }
			m := way.teach(t, "vq", core.Options{}, dataset.Unlabelled(dataset.Where(set.Batch, func(i int) bool { return normal(i) && i%2 == 0 })))
			unseen := dataset.Where(set.Batch, func(i int) bool { return normal(i) && i%2 == 1 })
			anomalous := dataset.Where(set.Batch, func(i int) bool { return !normal(i) })
			areas = append(areas, pairsInOrder(vqAnswers(t, m, core.Score, unseen), vqAnswers(t, m, core.Score, anomalous)))
			alarms = append(alarms, flagged(t, m, unseen))
		}
		t.Logf("by %s, AUC %.1f (mean %.2f), false alarms %.1f (mean %.2f)", way.name, areas, stat.Mean(areas, nil), alarms, stat.Mean(alarms, nil))
		atLeast(t, "the mean AUC by "+way.name, stat.Mean(areas, nil), way.least)
		atLeast(t, "the false alarms by "+way.name, stat.Mean(alarms, nil), 0.3)
		atMost(t, "the false alarms by "+way.name, stat.Mean(alarms, nil), 2)
	}
}

func TestVQComesNearTheInertiaOfKMeans(t *testing.T) {
	t.Parallel()
	// These are the means over five seeds of scikit-learn's KMeans(32).
	for name, want := range map[string]float64{"mnist": 2.094007e10, "usps_train": 447686} {
		b := dataset.Unlabelled(dataset.Load(t, name))
		atMost(t, "the inertia on "+name+", in per cent of KMeans's", 100*inertia(t, fitted(t, "vq", core.Options{Prototypes: 32}, b), b)/want, 101)
	}
}

// islands returns normal rows around five centres, far apart. A row's label is its centre.
func islands(seed uint64, rows int) core.Batch {
	return drawn(seed, rows, 6, func(random *rand.Rand, row []float64) int {
		centre := random.IntN(5)
		row[centre] += 12
		return centre
	})
}

// noise returns normal rows around a point whose values are all the same.
func noise(seed uint64, rows, cols int, centre float64) core.Batch {
	random := rand.New(rand.NewPCG(seed, 3))
	return dataset.Generate(rows, cols, func(int, int) float64 { return centre + random.NormFloat64() })
}

func TestVQFindsSeparateClustersEveryWay(t *testing.T) {
	t.Parallel()
	labelled := islands(1, 1500)
	b, sorted := dataset.Unlabelled(labelled), dataset.Unlabelled(dataset.ByClass(labelled))
	o := core.Options{Prototypes: 5, Scale: "none"}
	var parts []*core.Model
	for from := 0; from < b.Rows; from += 500 {
		parts = append(parts, fitted(t, "vq", o, sorted.Slice(from, from+500)))
	}
	merged, err := core.Merge(parts)
	if err != nil {
		t.Fatal(err)
	}
	resumed := fitted(t, "vq", o, sorted.Slice(0, 700))
	step(t, resumed, sorted.Slice(700, b.Rows))
	models := map[string]*core.Model{"merge": merged, "step after train": resumed, "sorted steps": streamed(t, "vq", o, sorted)}
	for _, o.Rule = range []string{"auto", "kmeans", "neural-gas"} {
		models[o.Rule] = fitted(t, "vq", o, b)
		models[o.Rule+" by step"] = streamed(t, "vq", o, b)
	}
	for name, m := range models {
		// Around its true centre, a row has a variance of 1 in each column.
		atMost(t, "the mean square after "+name, inertia(t, m, b)/float64(b.Rows*b.Cols), 1.04)
		if total := floats.Sum(property(t, m, "counts").RawRowView(0)); math.Abs(total-float64(b.Rows)) > 1 {
			t.Errorf("after %s, the counts add up to %g", name, total)
		}
		alarms := flagged(t, m, islands(2, 4000))
		atLeast(t, "the false alarms after "+name, alarms, 0.2)
		atMost(t, "the false alarms after "+name, alarms, 2.5)
	}
}

func TestVQKeepsTheNumbersOfItsClustersInAStream(t *testing.T) {
	b, probe := dataset.Unlabelled(islands(1, 3000)), islands(2, 50)
	m := streamed(t, "vq", core.Options{Prototypes: 5}, b.Slice(0, 200))
	before := vqAnswers(t, m, core.Predict, probe)
	step(t, m, b.Slice(200, b.Rows))
	if after := vqAnswers(t, m, core.Predict, probe); !slices.Equal(before, after) {
		t.Errorf("the clusters were %v, and are %v", before, after)
	}
}

func TestVQFindsTheCentreOfEachNorm(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	b := dataset.Generate(501, 1, func(int, int) float64 { return math.Pow(random.Float64(), 2) })
	for _, p := range []float64{1, 1.5, 2, 4} {
		want, least := 0.0, math.Inf(1)
		for centre := 0.0; centre < 1; centre += 0.001 {
			if cost := floats.Distance(b.Float64, slices.Repeat([]float64{centre}, b.Rows), p); cost < least {
				want, least = centre, cost
			}
		}
		if got := property(t, fitted(t, "vq", core.Options{Prototypes: 1, P: p}, b), "prototypes").At(0, 0); math.Abs(got-want) > 0.005 {
			t.Errorf("at p = %g, the centre is %.3f, want %.3f", p, got, want)
		}
	}
}

func TestVQClustersInEveryNormByEveryRule(t *testing.T) {
	t.Parallel()
	labelled := islands(1, 100)
	b := dataset.Unlabelled(labelled)
	for _, o := range []core.Options{{P: 0.5}, {P: 1}, {P: 7}, {P: math.Inf(1)}, {Norm: "sobolev"}, {Norm: "lts"}, {Norm: "schatten", P: 1, Shape: []int{2, 3}}} {
		for _, o.Rule = range []string{"auto", "kmeans", "neural-gas", "som"} {
			o.Prototypes = 16 // a map needs spare prototypes between the clusters
			for _, teach := range []teacher{fitted, streamed} {
				var members [16][5]float64
				for i, p := range vqAnswers(t, teach(t, "vq", o, b), core.Predict, b) {
					members[int(p)][labelled.Codes[i]]++
				}
				pure := 0.0
				for _, counts := range members {
					pure += floats.Max(counts[:]) / float64(b.Rows)
				}
				atLeast(t, fmt.Sprintf("the purity by %s in norm %q at p = %g", o.Rule, o.Norm, o.P), pure, 0.93)
			}
		}
	}
}

func TestVQTakesLloydsStep(t *testing.T) {
	b := noise(1, 400, 2, 0)
	m := fitted(t, "vq", core.Options{Rule: "kmeans", Scale: "none", Epochs: 1, Initial: [][]float64{{-1, 0}, {1, 0}}}, b)
	for p, sign := range []float64{-1, 1} {
		side := dataset.Where(b, func(i int) bool { return sign*b.At(i, 0) > 0 })
		want := property(t, fitted(t, "pca", core.Options{}, side), "mean").RawRowView(0)
		if got := property(t, m, "prototypes").RawRowView(p); !floats.EqualApprox(got, want, 1e-5) {
			t.Errorf("prototype %d is %v, want %v", p, got, want)
		}
	}
}

func TestVQStepsAsItsRulesSay(t *testing.T) {
	const rate = 0.25
	b, row := noise(1, 400, 2, 0), noise(2, 1, 2, 0)
	for rule, share := range map[string]func(p, winner int) float64{
		"kmeans":     func(p, winner int) float64 { return 1 - min(1, math.Abs(float64(p-winner))) },
		"neural-gas": func(p, winner int) float64 { return math.Exp(-math.Abs(float64(p-winner)) / 0.01) },
		"som": func(p, winner int) float64 {
			return math.Exp(-(math.Pow(float64(p/3-winner/3), 2) + math.Pow(float64(p%3-winner%3), 2)) / (2 * 0.5 * 0.5))
		},
	} {
		m := fitted(t, "vq", core.Options{Rule: rule, Prototypes: 6, Rate: rate, Scale: "none"}, b)
		before, winner := property(t, m, "prototypes"), int(vqAnswers(t, m, core.Predict, row)[0])
		step(t, m, row)
		for p, got := range rowsOf(property(t, m, "prototypes")) {
			for j, old := range before.RawRowView(p) {
				if want := old + rate*share(p, winner)*(row.At(0, j)-old); math.Abs(got[j]-want) > 1e-5 {
					t.Errorf("rule %s moves prototype %d to %g, want %g", rule, p, got[j], want)
				}
			}
		}
	}
}

func TestVQMapKeepsNeighboursTogether(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	b := dataset.Generate(2000, 2, func(_, j int) float64 { return float64(1+j) * random.Float64() })
	for _, teach := range []teacher{fitted, streamed} {
		m := teach(t, "vq", core.Options{Rule: "som", Grid: []int{4, 8}, Scale: "none"}, b)
		places := vqAnswers(t, m, core.Project, b)
		for j := range 2 {
			var place, value []float64
			for i := range b.Rows {
				place, value = append(place, places[2*i+j]), append(value, b.At(i, j))
			}
			atLeast(t, "the correlation of a side of the grid with its column", math.Abs(stat.Correlation(place, value, nil)), 0.93)
		}
	}
}

func TestVQAnswersFollowFromItsPrototypes(t *testing.T) {
	b := dataset.Map(noise(1, 300, 4, 5), func(value float64, _ int) float64 { return 1000 * value })
	for _, p := range []float64{1, 2, 3} {
		m := fitted(t, "vq", core.Options{Prototypes: 7, P: p, Scale: "none"}, b)
		w := rowsOf(property(t, m, "prototypes"))
		distances, scores, clusters := vqAnswers(t, m, core.Project, b), vqAnswers(t, m, core.Score, b), vqAnswers(t, m, core.Predict, b)
		explanations, err := m.Explain(b)
		if err != nil {
			t.Fatal(err)
		}
		for i, e := range explanations {
			row := b.Float64[4*i:][:4]
			var want, shares []float64
			for _, prototype := range w {
				want = append(want, floats.Distance(row, prototype, p))
			}
			winner := floats.MinIdx(want)
			for j, value := range row {
				shares = append(shares, math.Pow(math.Abs(value-w[winner][j])/want[winner], p))
			}
			got := slices.Concat(distances[7*i:][:7], []float64{scores[i], e.Winner.Distance, clusters[i], float64(e.Winner.Prototype)}, e.Shares)
			want = slices.Concat(want, []float64{want[winner], want[winner], float64(winner), float64(winner)}, shares)
			if !floats.EqualApprox(got, want, 1e-3) {
				t.Fatalf("at p = %g, row %d gets %.3f, want %.3f", p, i, got, want)
			}
		}
	}
}

func TestVQScoresAFarRowFarAboveTheRest(t *testing.T) {
	t.Parallel()
	for _, cols := range []int{2, 100} {
		b, far := noise(1, 500, cols, 0), noise(2, 1, cols, 0)
		far.Float64[1] = 1000
		for _, teach := range []teacher{fitted, streamed} {
			m := teach(t, "vq", core.Options{}, b)
			atLeast(t, "the far row's score over the highest other", vqAnswers(t, m, core.Score, far)[0]/floats.Max(vqAnswers(t, m, core.Score, b)), 30)
		}
	}
}

func TestVQIsNotSpoiledByAWildCell(t *testing.T) {
	t.Parallel()
	odd := noise(3, 100, 4, 0)
	for i := range odd.Rows {
		odd.Float64[4*i] = 8
	}
	for _, row := range []int{0, 3, 400} {
		b := noise(1, 600, 4, 0)
		b.Float64[4*row] = 1e6
		for _, teach := range []teacher{fitted, streamed} {
			m := teach(t, "vq", core.Options{}, b)
			atLeast(t, "the odd rows flagged", flagged(t, m, odd), 95)
			atMost(t, "the false alarms", flagged(t, m, noise(2, 2000, 4, 0)), 2.5)
			again := b.Slice(row, row+1)
			atLeast(t, "the wild row flagged", flagged(t, m, again), 100)
		}
	}
}

func TestVQFollowsDrift(t *testing.T) {
	t.Parallel()
	m := streamed(t, "vq", core.Options{Forget: 300}, noise(1, 900, 3, 0))
	step(t, m, noise(2, 1800, 3, 10))
	atMost(t, "the new rows flagged", flagged(t, m, noise(3, 2000, 3, 10)), 4)
	atLeast(t, "the old rows flagged", flagged(t, m, noise(4, 2000, 3, 0)), 95)
}

func TestVQUsesCategories(t *testing.T) {
	parse := func(text string) core.Batch {
		read, err := table.Parse([]byte("mode,load\n"+text), table.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return read.Batch
	}
	random := rand.New(rand.NewPCG(1, 1))
	var usual, later strings.Builder
	for range 200 {
		fmt.Fprintf(&usual, "idle,%.3f\nbusy,%.3f\n", 10+random.NormFloat64(), 50+random.NormFloat64())
		fmt.Fprintf(&later, "boost,%.3f\n", 30+random.NormFloat64())
	}
	for _, teach := range []teacher{fitted, streamed} {
		m := teach(t, "vq", core.Options{}, parse(usual.String()))
		atLeast(t, "odd pairings and new words flagged", flagged(t, m, parse("idle,50\nbusy,10\nboost,50\nboost,30\n")), 100)
		step(t, m, parse(later.String()))
		atMost(t, "usual pairings flagged", flagged(t, m, parse("idle,10\nbusy,50\nboost,30\n")), 0)
	}
}

func TestVQStepsTheSameInBatchesAndAfterALoad(t *testing.T) {
	t.Parallel()
	save := func(m *core.Model) []byte {
		file, err := m.Save()
		if err != nil {
			t.Fatal(err)
		}
		return file
	}
	b := noise(1, 400, 3, 0)
	for _, o := range []core.Options{{}, {Forget: 100}, {Prototypes: 50, P: 1}, {Rule: "som", Prototypes: 6}, {Rule: "kmeans", Initial: [][]float64{{1, 0, 0}, {-1, 0, 0}}}} {
		m := create(t, "vq", o)
		for from := 0; from < b.Rows; from += 20 {
			step(t, m, b.Slice(from, from+20))
			var err error
			if m, err = core.Load(save(m)); err != nil {
				t.Fatal(err)
			}
		}
		if !bytes.Equal(save(m), save(streamed(t, "vq", o, b))) {
			t.Errorf("the files differ with %v", o.Object())
		}
	}
}

func TestVQFileHoldsNoRow(t *testing.T) {
	t.Parallel()
	b := noise(1, 200, 10, 0)
	b.Float64[len(b.Float64)-1] = 5.5
	for _, o := range []core.Options{{}, {Prototypes: 150}, {Prototypes: 300}, {Prototypes: 100, P: 1}, {Prototypes: 60, Rule: "kmeans"}, {Prototypes: 60, Rule: "neural-gas"}} {
		for way, teach := range map[string]teacher{"train": fitted, "step": streamed} {
			m := teach(t, "vq", o, b)
			file, _ := m.Save()
			a, err := archive.Decode(file)
			if err != nil {
				t.Fatal(err)
			}
			var saved, means simd.Matrix
			a.Matrix("vq.prototypes", &saved, archive.Any, b.Cols)
			a.Matrix("summary.means", &means, archive.Any, b.Cols)
			// The prototypes are known in both units, which gives the way from the file's to the user's.
			points := rowsOf(property(t, m, "prototypes"))
			first, second := points[0], points[1]
			for mean := range slices.Chunk(means.Float64(), b.Cols) {
				for j, z := range mean {
					mean[j] = first[j] + (z-float64(saved.At(0, j)))*(second[j]-first[j])/float64(saved.At(1, j)-saved.At(0, j))
				}
				points = append(points, mean)
			}
			for p, point := range points {
				for row := range slices.Chunk(b.Float64, b.Cols) {
					if floats.Distance(point, row, 2) < 0.05 {
						t.Errorf("after %s with %v, point %d of the file is a row", way, o.Object(), p)
					}
				}
			}
		}
	}
}

func TestVQOnDegenerateRows(t *testing.T) {
	identical := dataset.Generate(50, 3, func(_, j int) float64 { return float64(j) })
	twoPoints := dataset.Generate(60, 3, func(i, _ int) float64 { return float64(i % 2) })
	for name, b := range map[string]core.Batch{"one row": identical.Slice(0, 1), "identical rows": identical, "two points": twoPoints} {
		for _, o := range []core.Options{{}, {Prototypes: 4}, {Rule: "kmeans", P: 1}, {Rule: "neural-gas"}} {
			if got := inertia(t, fitted(t, "vq", o, b), b); !(got < 1e-6) {
				t.Errorf("%s with %v leaves an inertia of %g", name, o.Object(), got)
			}
			if got := inertia(t, streamed(t, "vq", o, b), b) / float64(b.Rows); !(got < 0.05) {
				t.Errorf("a stream of %s with %v leaves a mean square of %g", name, o.Object(), got)
			}
		}
	}
}

func TestVQRefusesWhatDoesNotCombine(t *testing.T) {
	for want, o := range map[string]core.Options{
		"grid belongs to rule som": {Grid: []int{2, 2}},
		"there are 5 prototypes":   {Rule: "som", Grid: []int{2, 2}, Prototypes: 5},
		"limit is 1024":            {Rule: "som", Grid: []int{100, 100}},
		"rule is auto":             {Rate: 0.1},
		"a rate of 1":              {Rule: "kmeans", Rate: 2},
		"initial has 1 rows":       {Prototypes: 2, Initial: [][]float64{{1}}},
	} {
		if _, err := core.New("vq", o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
