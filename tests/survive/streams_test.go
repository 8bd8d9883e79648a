package survive

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/tests/dataset"
)

func classifier(t *testing.T) subject { return subject{T: t, kind: "lvq"} }

func (s subject) stream(b core.Batch) *core.Model {
	s.Helper()
	m := s.create()
	s.must(m.Step(b))
	return m
}

// labelled generates rows whose classes take turns.
func labelled(seed uint64, rows, cols, classes int, value func(r *rand.Rand, class, j int) float64) core.Batch {
	r := rand.New(rand.NewPCG(seed, 7))
	labels := make([]data.Label, rows)
	for i := range labels {
		labels[i] = data.Number(float64(i % classes))
	}
	return dataset.Generate(rows, cols, func(i, j int) float64 { return value(r, i%classes, j) }).WithLabels(labels)
}

// rooms returns three classes that only the first of four columns tells apart.
func rooms(seed uint64, rows int) core.Batch {
	return labelled(seed, rows, 4, 3, func(r *rand.Rand, class, j int) float64 {
		if j == 0 {
			return 20 + float64(6*class) + r.NormFloat64()
		}
		return 100 + 10*r.NormFloat64()
	})
}

// tensor reads a tensor of the stages that has a float32 for each of cols features.
func (s subject) tensor(m *core.Model, name string, cols int) (values []float32) {
	a, err := archive.Decode(s.save(m))
	s.must(err)
	a.Vector(name, &values, cols)
	return values[:cols]
}

// gainRatio is the factor by which the gains of two models differ in the median column, and in the worst.
func (s subject) gainRatio(a, b *core.Model, cols int) (median, worst float64) {
	var ratios []float64
	others := s.tensor(b, "frame.gain", cols)
	for j, gain := range s.tensor(a, "frame.gain", cols) {
		if gain != 0 || others[j] != 0 {
			ratios = append(ratios, float64(max(gain/others[j], others[j]/gain)))
		}
	}
	slices.Sort(ratios)
	return ratios[len(ratios)/2], ratios[len(ratios)-1]
}

func outlierNotes(m *core.Model) int {
	return len(slices.DeleteFunc(m.TakeNotes(), func(note data.Note) bool { return note.Code != data.NoteOutlier }))
}

func TestASpikeAfterAFitCostsNothing(t *testing.T) {
	s, test := classifier(t), rooms(2, 600)
	for rows, spike := range map[int]float64{150: 999999, 20000: -999} {
		m := s.train(rooms(1, rows))
		before := s.accuracy(m, test)
		row := rooms(3, 1)
		row.Float64[0] = spike
		s.must(m.Step(row))
		if got, notes := s.accuracy(m, test), outlierNotes(m); got < before-0.005 || notes != 1 {
			t.Errorf("%g after %d rows takes the accuracy from %g to %g, with %d notes", spike, rows, before, got, notes)
		}
	}
}

func TestAStreamRecoversFromAWildCellThatItCouldNotJudge(t *testing.T) {
	s, test := classifier(t), rooms(2, 600)
	for _, wild := range []float64{-999, 999999, 1e12} {
		for _, place := range []struct{ constantRows, row int }{{0, 0}, {0, 1}, {0, 5}, {40, 30}} {
			b := rooms(1, 600)
			for i := range place.constantRows {
				b.Float64[i*b.Cols] = 26
			}
			want := s.stream(b)
			b.Float64[place.row*b.Cols] = wild
			m := s.stream(b)
			_, worst := s.gainRatio(m, want, b.Cols)
			if got := s.accuracy(m, test); got < s.accuracy(want, test)-0.02 || worst > 1.25 {
				t.Errorf("%g at %+v: the accuracy is %g, and a gain is off by a factor of %g", wild, place, got, worst)
			}
		}
	}
}

func TestAStreamChoosesTheScaleOfAFit(t *testing.T) {
	useful := func(r *rand.Rand, class, j int) float64 { return r.NormFloat64() + float64(4*((class+j)%3)) }
	hot := 0
	cases := map[string]struct {
		cols  int
		other func(r *rand.Rand, j int) float64
	}{
		"noise":      {45, func(r *rand.Rand, _ int) float64 { return 30 * r.NormFloat64() }},
		"loud noise": {45, func(r *rand.Rand, _ int) float64 { return 100 * r.NormFloat64() }},
		"one-hot": {55, func(r *rand.Rand, j int) float64 {
			if j == 5 {
				hot = 5 + r.IntN(50)
			}
			return float64(1 - min(1, max(j-hot, hot-j)))
		}},
	}
	for name, c := range cases {
		for _, size := range []float64{0.01, 0.25, 1, 10} {
			t.Run(fmt.Sprint(name, size), func(t *testing.T) {
				s := classifier(t)
				train, test := dataset.Fold(labelled(1, 1500, c.cols, 3, func(r *rand.Rand, class, j int) float64 {
					if j < 5 {
						return size * useful(r, class, j)
					}
					return c.other(r, j)
				}), 0)
				fit, m := s.train(train), s.stream(train)
				got, want := m.Info().Options.Scale, fit.Info().Options.Scale
				if got != want || s.accuracy(m, test) < 0.97 {
					t.Errorf("the stream has the scale %s and the accuracy %g, and the fit has %s", got, s.accuracy(m, test), want)
				}
			})
		}
	}
}

func TestClassAfterClassEndsWithTheScalingOfAFit(t *testing.T) {
	check := func(t *testing.T, b core.Batch) *core.Model {
		s := classifier(t)
		fit, m := s.train(b), s.stream(dataset.ByClass(b))
		median, _ := s.gainRatio(m, fit, b.Cols)
		if m.Info().Options.Scale != fit.Info().Options.Scale || median > 1.25 {
			t.Errorf("the scale is %s, and the gains are off by a factor of %g", m.Info().Options.Scale, median)
		}
		return m
	}
	for _, name := range []string{"wine", "wdbc", "segment", "digits", "tecator"} {
		t.Run(name, func(t *testing.T) { check(t, dataset.Load(t, name)) })
	}
	for _, each := range []int{1, 3, 10, 200} {
		for _, apart := range []int{1, 2, 10} {
			t.Run(fmt.Sprintf("%d rows a class, apart in %d columns", each, apart), func(t *testing.T) {
				far := func(r *rand.Rand, class, j int) float64 {
					if j >= apart {
						return r.NormFloat64()
					}
					return r.NormFloat64() + float64(1000*((class+j)%5))
				}
				m := check(t, labelled(1, 5*each, 10, 5, far))
				if got := classifier(t).accuracy(m, labelled(2, 200, 10, 5, far)); got < 0.98 && (each >= 10 || apart == 10) {
					t.Errorf("the accuracy is %g", got)
				}
				if notes := outlierNotes(m); notes > 0 && apart > 1 {
					t.Errorf("genuine rows have %d notes", notes)
				}
			})
		}
	}
}

func TestLongTailsRaiseFewNotesInAStream(t *testing.T) {
	b := dataset.Load(t, "../mixed/spambase")
	for _, rows := range []core.Batch{b, dataset.Shuffle(b, 1)} {
		notes := outlierNotes(classifier(t).stream(rows))
		if notes > 2 {
			t.Errorf("there are %d notes", notes)
		}
	}
}

// noCellInTheStages looks for the cells of the rows among the values that the stages keep, in the user's units.
func noCellInTheStages(s subject) {
	if s.options.Signal() {
		s.Skip("the stages see the filters' features, and not the cells")
	}
	r := rand.New(rand.NewPCG(3, 4))
	b := dataset.Map(clean, func(value float64, j int) float64 {
		if j == 5 && r.IntN(10) == 0 { // a column that gets bounds
			value += 1e4
		}
		return 1.7e9 + value + r.Float64()
	})
	streamed := s.create()
	if streamed.Step(b) != nil { // some models need a fit first
		streamed = s.train(b)
	}
	for _, m := range []*core.Model{s.train(b), streamed} {
		a, err := archive.Decode(s.save(m))
		s.must(err)
		var origin []float64
		var tamed int
		a.Float64s("frame.origin", &origin, width)
		a.Int("frame.tamed", &tamed)
		centre, peak := s.tensor(m, "frame.centre", width), s.tensor(m, "frame.peak", width)
		matches := 0
		for j := range width {
			kept := []float32{0, centre[j] - peak[j], centre[j] + peak[j]}
			if tamed > 0 {
				low, high := s.tensor(m, "frame.low", width)[j], s.tensor(m, "frame.high", width)[j]
				kept = append(kept, low, high, (low+high)/2)
			}
			for i := range b.Rows {
				if slices.ContainsFunc(kept, func(x float32) bool { return math.Abs(b.At(i, j)-origin[j]-float64(x)) < 2e-6 }) {
					matches++
				}
			}
		}
		if matches > 0 {
			s.Errorf("the stages hold %d cells", matches)
		}
	}
}
