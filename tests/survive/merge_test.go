package survive

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/tests/dataset"
)

func (s subject) merge(models ...*core.Model) *core.Model {
	s.Helper()
	m, err := core.Merge(models)
	s.must(err)
	return m
}

// mergesOrRefuses merges the models of two halves of the rows, unless the model gives its reason not to.
func mergesOrRefuses(s subject) {
	a := s.train(dataset.Where(clean, func(i int) bool { return i < 60 }))
	b := s.train(dataset.Where(clean, func(i int) bool { return i >= 60 }))
	before := slices.Concat(s.save(a), s.save(b))
	m, err := core.Merge([]*core.Model{a, b})
	if err == nil {
		s.answers(m, clean)
		loaded := s.load(s.save(m))
		s.must(m.Step(clean))
		s.must(loaded.Step(clean))
		s.sameFile("loading the merged model", m, loaded)
	} else if !names(err, "merge") {
		s.Errorf("the error does not name the cause: %v", err)
	}
	if !bytes.Equal(before, slices.Concat(s.save(a), s.save(b))) {
		s.Error("merging changed a part")
	}
}

func TestMergedStatisticsAreThoseOfAllTheRowsInAnyGrouping(t *testing.T) {
	s := classifier(t)
	shifted := func(seed uint64, rows int) core.Batch {
		return dataset.Map(rooms(seed, rows), func(value float64, _ int) float64 { return 1.7e9 + value })
	}
	all, test := shifted(1, 600), shifted(2, 600)
	var parts []*core.Model
	for class := range 3 {
		parts = append(parts, s.stream(dataset.Where(all, func(i int) bool { return i%3 == class })))
	}
	for _, m := range []*core.Model{s.merge(parts...), s.merge(parts[2], s.merge(parts[1], parts[0]))} {
		means, err := m.Property("mean")
		s.must(err)
		for j, gain := range s.tensor(m, "frame.gain", all.Cols) {
			mean, std := stat.PopMeanStdDev(mat.Col(nil, j, dataset.Dense(all)), nil)
			if math.Abs(means.Data[j]-mean) > 1e-4*std || math.Abs(float64(gain)*std-1) > 1e-4 {
				t.Errorf("column %d has the mean %f and the deviation %g, want %f and %g", j, means.Data[j], 1/gain, mean, std)
			}
		}
		if got := s.accuracy(m, test); got < 0.98 {
			t.Errorf("the accuracy is %g", got)
		}
	}
}

// painted returns a table whose label is its colour, with the columns in either order.
func painted(swapped bool, colours ...string) core.Batch {
	r := rand.New(rand.NewPCG(1, 2))
	word := 0
	if swapped {
		word = 1
	}
	labels := make([]data.Label, 90)
	b := dataset.Generate(len(labels), 2, func(i, j int) float64 {
		labels[i] = data.Text(colours[i%len(colours)])
		if j == word {
			return float64(i % len(colours))
		}
		return r.NormFloat64()
	}).WithLabels(labels)
	b.Table = true
	b.Columns = []string{"size", "size"}
	b.Columns[word] = "colour"
	b.Fields = make([]data.Field, 2)
	b.Fields[word].Words = colours
	return b
}

func TestMergeUnitesCategoriesAndClasses(t *testing.T) {
	s := classifier(t)
	m := s.merge(s.train(painted(false, "red", "green")), s.stream(painted(true, "blue", "red", "grey")))
	for _, m := range []*core.Model{m, s.load(s.save(m))} {
		if got := s.accuracy(m, painted(false, "grey", "green", "blue", "red")); got < 0.99 {
			t.Errorf("the accuracy is %g", got)
		}
	}
}

func TestMergeChoosesTheScaleAgain(t *testing.T) {
	s := classifier(t)
	// Each device alone sees columns of one size, but the first column differs a lot between them.
	all := labelled(1, 400, 40, 4, func(r *rand.Rand, class, j int) float64 {
		if j == 0 {
			return float64(1000*(class/2)) + r.NormFloat64()
		}
		return float64(class%2) + r.NormFloat64()
	})
	a := s.train(dataset.Where(all, func(i int) bool { return i%4 < 2 }))
	b := s.train(dataset.Where(all, func(i int) bool { return i%4 >= 2 }))
	m := s.merge(a, b)
	got := fmt.Sprint(a.Info().Options.Scale, " ", b.Info().Options.Scale, " ", m.Info().Options.Scale)
	if got != "common common standard" || s.accuracy(m, all) < 0.97 {
		t.Errorf("the scales are %s, and the accuracy is %g", got, s.accuracy(m, all))
	}
}

func TestMergeJoinsPartsThatCompressDifferently(t *testing.T) {
	s := classifier(t)
	tailed := func(seed uint64, rows int) core.Batch {
		return labelled(seed, rows, 4, 2, func(r *rand.Rand, class, _ int) float64 { return math.Exp(1.5*r.NormFloat64() + float64(3*class)) })
	}
	a, b, c, test := s.train(tailed(1, 600)), s.train(tailed(2, 600)), s.stream(tailed(3, 600)), tailed(4, 1000)
	for _, other := range []*core.Model{b, c} {
		got, want := s.accuracy(s.merge(a, other), test), min(s.accuracy(a, test), s.accuracy(other, test))
		if got < want-0.02 {
			t.Errorf("the accuracy is %g, and that of the worse part is %g", got, want)
		}
	}
}

func TestMergeGivesItsReasonToRefuse(t *testing.T) {
	s := classifier(t)
	first := s.train(clean)
	renamed := painted(false, "red", "green")
	renamed.Columns[1] = "weight"
	products := subject{t, "pca", core.Options{Degree: 2}}.train(clean)
	ica := subject{T: t, kind: "ica"}.train(clean)
	for reason, models := range map[string][]*core.Model{
		"no models":        nil,
		"untrained":        {first, s.create()},
		"kind is pca":      {first, subject{T: t, kind: "pca"}.train(clean)},
		"option scale":     {first, subject{t, "lvq", core.Options{Scale: "none"}}.train(clean)},
		"uses 4 columns":   {first, s.train(rooms(1, 60))},
		`column "size"`:    {s.train(painted(false, "red", "green")), s.train(renamed)},
		"kernel or degree": {products, products},
		"on all the rows":  {ica, ica},
	} {
		if _, err := core.Merge(models); !names(err, reason) {
			t.Errorf("got %v, want an error with %q", err, reason)
		}
	}
}

func TestMergedRegressorsKnowEachPartsRange(t *testing.T) {
	s := subject{T: t, kind: "regressor"}
	all, test := rooms(1, 900), rooms(2, 600)
	var parts []*core.Model
	for target := range 3 {
		parts = append(parts, s.stream(dataset.Where(all, func(i int) bool { return i%3 == target })))
	}
	want := s.skill(s.train(all), test)
	for _, m := range []*core.Model{s.merge(parts...), s.merge(parts[2], s.merge(parts[1], parts[0]))} {
		if got := s.skill(m, test); got < want-0.05 {
			t.Errorf("R² is %g, and that of a fit to all the rows is %g", got, want)
		}
	}
}

func TestMergedClustersAreThoseOfThePartsTogether(t *testing.T) {
	s := subject{t, "vq", core.Options{Prototypes: 3}}
	all := labelled(1, 600, 4, 3, func(r *rand.Rand, class, _ int) float64 { return float64(20*class) + r.NormFloat64() })
	var parts []*core.Model
	for class := range 3 {
		parts = append(parts, s.train(dataset.Where(all, func(i int) bool { return i%3 == class })))
	}
	clusters := s.predict(s.merge(parts...), all)
	for i, cluster := range clusters {
		if cluster != clusters[i%3] || cluster == clusters[(i+1)%3] {
			t.Fatalf("row %d is in cluster %v, and the first rows are in %v", i, cluster, clusters[:3])
		}
	}
}
