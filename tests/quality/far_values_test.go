package quality

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/table"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// rooms has three classes in turn, which only the first of three columns tells apart.
func rooms(seed uint64, rows int) core.Batch {
	random := rand.New(rand.NewPCG(seed, 0))
	b := dataset.Generate(rows, 3, func(i, j int) float64 {
		return [3]float64{18 + 4*float64(i%3), 45, 0}[j] + [3]float64{0.6, 5, 1}[j]*random.NormFloat64()
	})
	labels := make([]core.Label, rows)
	for i := range labels {
		labels[i] = data.Number(float64(i % 3))
	}
	return b.WithLabels(labels)
}

// edited returns a copy of b with each cell changed.
func edited(b core.Batch, change func(value float64, i, j int) float64) core.Batch {
	b.Float64 = dataset.Generate(b.Rows, b.Cols, func(i, j int) float64 { return change(b.At(i, j), i, j) }).Float64
	return b
}

// withCell returns a copy of b with one cell set, or with a whole row set if col is −1.
func withCell(b core.Batch, row, col int, to float64) core.Batch {
	return edited(b, func(value float64, i, j int) float64 {
		if i == row && (j == col || col < 0) {
			return to
		}
		return value
	})
}

// outlierNotes takes the model's notes, and returns the text of those on far values.
func outlierNotes(m *core.Model) (text string) {
	for _, note := range m.TakeNotes() {
		if note.Code == data.NoteOutlier {
			text += note.Text + "\n"
		}
	}
	return text
}

func wantNote(t *testing.T, m *core.Model, parts ...string) {
	t.Helper()
	text := outlierNotes(m)
	if len(parts) == 0 && text != "" {
		t.Errorf("want no note, got %q", text)
	}
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("the notes %q lack %q", text, part)
		}
	}
}

func TestAWildCellOrRowCostsTheSamplesLessThanAPoint(t *testing.T) {
	for _, name := range []string{"iris", "wine", "wdbc", "tecator", "digits"} {
		t.Run(name, func(t *testing.T) {
			b, random := dataset.Load(t, name), rand.New(rand.NewPCG(1, 0))
			var clean, cell, row float64
			for fold := range 5 {
				train, test := dataset.Fold(b, fold)
				score := func(b core.Batch, note ...string) float64 {
					m := fitted(t, "lvq", core.Options{}, b)
					wantNote(t, m, note...)
					return accuracy(t, m, test) / 5
				}
				i, j := random.IntN(train.Rows), random.IntN(train.Cols)
				clean += score(train)
				cell += score(withCell(train, i, j, -99999), fmt.Sprintf("row %d, column %d is -99999", i+1, j+1))
				row += score(withCell(train, i, -1, 1e9), fmt.Sprintf("most numbers in row %d ", i+1))
			}
			atLeast(t, "with a wild cell", cell, clean-1)
			atLeast(t, "with a wild row", row, clean-1)
		})
	}
}

func TestWildCellsOfAnySizeAndPlaceAreFound(t *testing.T) {
	train, test := rooms(1, 120), rooms(2, 300)
	for _, value := range []float64{150, 9999, -999999, 1e30} {
		// The first, the middle and the last row are those from which the origin is taken.
		for _, rows := range [][]int{{0}, {30}, {119}, {3, 4, 5}} {
			b := train
			for _, i := range rows {
				b = withCell(b, i, 0, value)
			}
			m := fitted(t, "lvq", core.Options{}, b)
			wantNote(t, m, fmt.Sprintf("row %d, column 1 is %g", rows[0]+1, value))
			atLeast(t, fmt.Sprint(value, " in rows ", rows), accuracy(t, m, test), 98)
		}
	}
	m := fitted(t, "lvq", core.Options{}, withCell(withCell(train, 0, 0, 1e9), 119, 0, 1e9))
	wantNote(t, m, "row 1, column 1", "row 120")
	atLeast(t, "with wild first and last rows", accuracy(t, m, test), 98)
}

func TestASentinelInManyRowsLeavesTheOthersRight(t *testing.T) {
	for _, every := range []int{5, 10, 25} {
		m := fitted(t, "lvq", core.Options{}, edited(rooms(1, 600), func(value float64, i, j int) float64 {
			if j == 0 && i%every == 0 {
				return -999
			}
			return value
		}))
		wantNote(t, m, "column 1 is -999, as are many")
		atLeast(t, fmt.Sprint("one row in ", every), accuracy(t, m, rooms(2, 300)), 98)
	}
}

// withFarClass makes every so many rows a fourth class, whose last column is near 5000.
func withFarClass(b core.Batch, every int) core.Batch {
	b.Classes = append(slices.Clone(b.Classes), data.Number(3))
	b.Codes = slices.Clone(b.Codes)
	return edited(b, func(value float64, i, j int) float64 {
		if j == 2 && i%every == 1 {
			b.Codes[i] = 3
			return 5000 + 100*value
		}
		return value
	})
}

func TestARareClassOnFarValuesIsLearnedInItsOwnUnits(t *testing.T) {
	m := fitted(t, "lvq", core.Options{Prototypes: 1}, withFarClass(rooms(1, 600), 100))
	wantNote(t, m)
	atLeast(t, "accuracy", accuracy(t, m, withFarClass(rooms(2, 300), 4)), 98)
	atMost(t, "the prototype's distance in doublings", math.Abs(math.Log2(property(t, m, "prototypes").At(3, 2)/5000)), 2)
}

func TestAHeavyTailIsTamed(t *testing.T) {
	heavy := func(b core.Batch) core.Batch {
		random := rand.New(rand.NewPCG(uint64(b.Rows), 0))
		return edited(b, func(value float64, i, j int) float64 {
			if j == 0 && i%3 == 2 {
				return value + math.Exp(3*random.NormFloat64())
			}
			return value
		})
	}
	m, test := fitted(t, "lvq", core.Options{}, heavy(rooms(1, 900))), heavy(rooms(2, 300))
	atLeast(t, "accuracy", accuracy(t, m, test), 97)
	test = withCell(dataset.Unlabelled(test), 7, 1, 1e6)
	together := asked(t, m.Project, test)
	want := slices.Clone(together.Float64)
	for i := range test.Rows {
		if alone := asked(t, m.Project, test.Slice(i, i+1)); !slices.Equal(alone.Float64, want[i*together.Cols:][:together.Cols]) {
			t.Fatalf("row %d alone differs from the same row in a batch", i)
		}
	}
}

func TestScoreKeepsGrowingBeyondTheBound(t *testing.T) {
	m := fitted(t, "lvq", core.Options{}, rooms(1, 300))
	far := dataset.Generate(8, 3, func(i, j int) float64 { return [3]float64{22, 45, math.Pow(10, float64(i+1))}[j] })
	if scores := asked(t, m.Score, far).Float64; scores[0] < 10 || !slices.IsSorted(scores) || scores[6] == scores[7] {
		t.Errorf("the scores are %v", scores)
	}
}

func TestAWildCellDoesNotRuinAStream(t *testing.T) {
	test := rooms(2, 300)
	for name, m := range map[string]*core.Model{
		"after a short fit": fitted(t, "lvq", core.Options{}, rooms(1, 120)),
		"after a long fit":  fitted(t, "lvq", core.Options{}, rooms(1, 20000)),
		"from empty":        streamed(t, "lvq", core.Options{}, rooms(1, 60)),
	} {
		before := accuracy(t, m, test)
		step(t, m, withCell(rooms(3, 1), 0, 0, 9999))
		wantNote(t, m, "column 1 is 9999")
		atLeast(t, name, accuracy(t, m, test), before-1)
		step(t, m, rooms(4, 300))
		atLeast(t, name+", and later", accuracy(t, m, test), before-1)
	}
}

func TestGapsDoNotHideAWildCellInAStreamsFirstRows(t *testing.T) {
	rows := withCell(withCell(rooms(1, 300), 9, 0, math.NaN()), 12, 0, math.NaN())
	options := core.Options{Missing: "mean"}
	want := accuracy(t, streamed(t, "lvq", options, rows), rooms(2, 300))
	atLeast(t, "accuracy", accuracy(t, streamed(t, "lvq", options, withCell(rows, 3, 0, 1e9)), rooms(2, 300)), want-1)
}

func TestAStreamLearnsANewClassFarBeyondTheBound(t *testing.T) {
	m := fitted(t, "lvq", core.Options{}, rooms(1, 300))
	for seed := range uint64(4) {
		step(t, m, withFarClass(rooms(seed+3, 300), 4))
		atLeast(t, "accuracy", accuracy(t, m, withFarClass(rooms(2, 300), 4)), 97)
	}
}

func TestAStreamMayStartWithGaps(t *testing.T) {
	offset := func(b core.Batch) core.Batch {
		return dataset.Map(b, func(value float64, _ int) float64 { return value + 1.7e9 })
	}
	b := withCell(withCell(offset(rooms(1, 300)), 0, -1, math.NaN()), 1, 0, math.NaN())
	atLeast(t, "accuracy", accuracy(t, streamed(t, "lvq", core.Options{Missing: "mean"}, b), offset(rooms(2, 300))), 98)
}

func TestAColumnThatVariesByRoundingIsConstant(t *testing.T) {
	withLast := func(b core.Batch, values ...float64) core.Batch {
		return edited(b, func(value float64, i, j int) float64 {
			if j == 2 {
				return values[i%len(values)]
			}
			return value
		})
	}
	for _, values := range [][]float64{
		{0.3, 0.30000000000000004},
		{-1e12, math.Nextafter(-1e12, 0)},
		{float64(float32(9.81)), float64(math.Nextafter32(9.81, 0))},
		{0.3, 0.30000004, 0.29999998, 0.3},
		{0.3, float64(float32(0.3))},
	} {
		train, test := withLast(rooms(1, 240), values...), withLast(rooms(2, 300), values[0]*1.001)
		for _, learn := range []func(*testing.T, string, core.Options, core.Batch) *core.Model{fitted, streamed} {
			atLeast(t, fmt.Sprint(values), accuracy(t, learn(t, "lvq", core.Options{}, train), test), 98)
			m := learn(t, "pca", core.Options{Scale: "standard", Components: 2}, dataset.Unlabelled(train))
			atMost(t, "a projection", slices.Max(asked(t, m.Project, dataset.Unlabelled(test)).Float64), 6)
		}
	}
	// Here the last column alone gives the class.
	for _, values := range [][]float64{{1.7e9, 1.7e9 + 1, 1.7e9 + 2}, {1.7e9, 1.7e9 + 100, 1.7e9 + 200}, {1e7, 1e7 + 1, 1e7 + 2}, {47.123451, 47.123452, 47.123453}} {
		b := edited(rooms(1, 240), func(_ float64, i, _ int) float64 { return values[i%3] })
		atLeast(t, fmt.Sprint(values), accuracy(t, fitted(t, "lvq", core.Options{}, b), b), 100)
		atLeast(t, fmt.Sprint(values, " by step"), accuracy(t, streamed(t, "lvq", core.Options{}, b), b), 100)
	}
}

func TestPCANamesACellThatRulesAComponent(t *testing.T) {
	for _, name := range []string{"iris", "wine", "wdbc", "tecator", "digits"} {
		b := dataset.Unlabelled(dataset.Load(t, name))
		wantNote(t, fitted(t, "pca", core.Options{Components: 2}, b))
		m := fitted(t, "pca", core.Options{Components: 2}, withCell(b, 30, 2, -99999))
		wantNote(t, m, "row 31, column 3 is -99999", "component 1")
		atLeast(t, "the weight of that column", math.Abs(property(t, m, "components").At(0, 2)), 0.99)
		wantNote(t, fitted(t, "pca", core.Options{Components: 2, Scale: "standard"}, withCell(b, 40, -1, 1e9)), "row 41, ")
	}
}

// readCase returns a table of tests/cases, labelled by its column state.
func readCase(t *testing.T, name string) core.Batch {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("..", "cases", name))
	if err != nil {
		t.Fatal(err)
	}
	read, err := table.Parse(text, table.Options{Label: table.Column{Name: "state"}})
	if err != nil {
		t.Fatal(err)
	}
	return read.Batch
}

func TestTablesWithASpikeOrWithRoundingAreLearned(t *testing.T) {
	m, test := fitted(t, "lvq", core.Options{}, readCase(t, "room-spike.csv")), readCase(t, "room-test.csv")
	wantNote(t, m, `row 31, column "temp" is 9999`)
	clean := accuracy(t, fitted(t, "lvq", core.Options{}, readCase(t, "room.csv")), test)
	atLeast(t, "with the spike", accuracy(t, m, test), clean-1)
	step(t, m, readCase(t, "spike-row.csv"))
	atLeast(t, "after a step on a spike", accuracy(t, m, test), clean-1)
	m = fitted(t, "lvq", core.Options{}, readCase(t, "near-constant.csv"))
	atLeast(t, "beside rounding", accuracy(t, m, readCase(t, "near-constant-new.csv")), 98)
}
