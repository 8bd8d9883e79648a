// Package signals tests models of recordings and of windows, on synthetic signals.
package signals

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/option"
)

const size, hop = 32, 8

var (
	series  = core.Options{Series: true}
	windows = core.Options{WindowSize: size, Hop: hop}
	kinds   = []string{option.LVQ, option.VQ, option.Regressor, option.PCA}
	classes = []core.Label{data.Number(0), data.Number(1), data.Number(2)}
)

// wave is a noisy sine of any phase, whose period shows its class. No period divides a hop, or all the windows of a
// take would have one phase.
func wave(random *rand.Rand, class, length int) []float64 {
	phase := 2 * math.Pi * random.Float64()
	values := make([]float64, length)
	for i := range values {
		values[i] = math.Sin(phase+2*math.Pi*float64(i)/[]float64{5.2, 8.7, 13.6}[class]) + 0.1*random.NormFloat64()
	}
	return values
}

// wideRows has a recording of one channel in each row. The classes take turns.
func wideRows(seed uint64, rows, length int) core.Batch {
	random := rand.New(rand.NewPCG(seed, 1))
	b := core.Batch{Rows: rows, Cols: length, Classes: classes}
	for i := range rows {
		b.Float64 = append(b.Float64, wave(random, i%3, length)...)
		b.Codes = append(b.Codes, int32(i%3))
	}
	return b
}

// longRows is a logger's table of so many takes. Channel x shows the class, and y is noise. The clock jitters.
func longRows(seed uint64, takes, length int) core.Batch {
	random := rand.New(rand.NewPCG(seed, 2))
	b := core.Batch{Rows: takes * length, Cols: 4, Columns: []string{"time", "x", "y", "take"}, Classes: classes, Table: true,
		Selection: &data.Selection{Groups: "take"}}
	for take := range takes {
		for _, x := range wave(random, take%3, length) {
			time := 0.02 * (float64(len(b.Codes)) + 0.6*random.Float64())
			b.Float64 = append(b.Float64, time, x, random.NormFloat64(), float64(take))
			b.Codes = append(b.Codes, int32(take%3))
		}
	}
	return b
}

// forms lists the three ways to give a signal.
var forms = []struct {
	name    string
	options core.Options
	rows    func(seed uint64) core.Batch
	unit    int // the rows that a step must have at once
}{
	{"wide", series, func(seed uint64) core.Batch { return wideRows(seed, 45, 24) }, 1},
	{"long", series, func(seed uint64) core.Batch { return longRows(seed, 45, 24) }, 24},
	{"windows", windows, func(seed uint64) core.Batch { return longRows(seed, 6, 160) }, 1},
}

func eachModel(t *testing.T, test func(t *testing.T, kind string, options core.Options, rows func(uint64) core.Batch, unit int)) {
	for _, form := range forms {
		for _, kind := range kinds {
			t.Run(form.name+"/"+kind, func(t *testing.T) {
				t.Parallel()
				options := form.options
				if kind == option.Regressor {
					options.Prototypes = 6 // It then learns several times as fast.
				}
				test(t, kind, options, form.rows, form.unit)
			})
		}
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func trained(kind string, options core.Options, b core.Batch) *core.Model {
	m := must(core.New(kind, options))
	must(m.Train(b))
	return m
}

func reloaded(m *core.Model) *core.Model { return must(core.Load(must(m.Save()))) }

func sameFile(t *testing.T, what string, got, want *core.Model) {
	t.Helper()
	if !bytes.Equal(must(got.Save()), must(want.Save())) {
		t.Errorf("%s gives another model", what)
	}
}

func answers(m *core.Model, op core.Operation, b core.Batch) []float64 {
	return slices.Clone(must(m.Infer(op, &b)).Float64)
}

func sameBits(a, b []float64) bool {
	return slices.EqualFunc(a, b, func(x, y float64) bool { return math.Float64bits(x) == math.Float64bits(y) })
}

// accuracy is the share of the answers that are within a half of the class. It passes over rows without an answer.
func accuracy(m *core.Model, b core.Batch) float64 {
	predictions := must(m.Predict(b))
	right, answered := 0, 0
	for i, label := range predictions {
		number, isNumber := label.Number()
		if !isNumber || math.IsNaN(number) {
			continue
		}
		answered++
		if math.Abs(number-float64(b.Codes[i*b.Rows/len(predictions)])) < 0.5 {
			right++
		}
	}
	return float64(right) / float64(answered)
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want one with %q", err, words)
	}
}

func wantNote(t *testing.T, notes data.Notes, words string) {
	t.Helper()
	if !slices.ContainsFunc(notes, func(n data.Note) bool { return strings.Contains(n.Text, words) }) {
		t.Errorf("no note has %q: %v", words, notes)
	}
}

func second[T any](_ T, err error) error { return err }
