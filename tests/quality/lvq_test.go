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

// crossed gives each of two classes two clusters, about the same mean.
func crossed(random *rand.Rand, row []float64) int {
	a, b := random.IntN(2), random.IntN(2)
	row[0], row[1] = row[0]+6*float64(a), row[1]+6*float64(b)
	return a ^ b
}

// split parts the rows of one class from the rest.
func split(b core.Batch, label core.Label) (class, rest core.Batch) {
	rows := map[bool][]int{}
	for i, code := range b.Codes {
		rows[b.Classes[code] == label] = append(rows[b.Classes[code] == label], i)
	}
	return dataset.Pick(b, rows[true]), dataset.Pick(b, rows[false])
}

func TestLVQMatchesTheBestOfSklvq(t *testing.T) {
	sets := []struct {
		name string
		best float64
	}{{"iris", 96}, {"wine", 98.9}, {"wdbc", 97.5}, {"tecator", 98.6}, {"digits", 96.7}, {"pima", 77}, {"segment", 95.2}}
	mean := 0.0
	for _, set := range sets {
		score := crossValidated(t, core.Options{}, dataset.Load(t, set.name))
		atLeast(t, set.name, score, set.best-1.5)
		mean += score / float64(len(sets))
	}
	atLeast(t, "the mean", mean, 94.3)
}

func TestLVQReadsHandwriting(t *testing.T) {
	check := func(t *testing.T, train, test core.Batch, target float64) {
		trained := accuracy(t, fitted(t, "lvq", core.Options{}, train), test)
		atLeast(t, "train", trained, target)
		atLeast(t, "one pass of step", accuracy(t, streamed(t, "lvq", core.Options{}, dataset.Shuffle(train, 1)), test), trained-3)
	}
	t.Run("usps", func(t *testing.T) { check(t, dataset.Load(t, "usps_train"), dataset.Load(t, "usps"), 94.3) })
	t.Run("mnist", func(t *testing.T) {
		train, test := dataset.Fold(dataset.Load(t, "mnist"), 0)
		check(t, train, test, 95.5)
	})
}

func TestLVQDefaultsFollowTheData(t *testing.T) {
	for _, c := range []struct {
		name  string
		cols  int
		shape func(*rand.Rand, []float64) int
		many  bool
	}{
		{"blobs in wide noise", 300, blobs, false},
		{"two clusters a class", 20, crossed, true},
		{"signal in a small unit", 50, func(random *rand.Rand, row []float64) int {
			class := blobs(random, row)
			floats.Scale(1e-6, row[:3])
			return class
		}, false},
	} {
		m := fitted(t, "lvq", core.Options{}, drawn(1, 1000, c.cols, c.shape))
		atLeast(t, c.name, accuracy(t, m, drawn(2, 1000, c.cols, c.shape)), 97)
		if count := m.Info().Options.Prototypes; count > 1 != c.many {
			t.Errorf("%s: %d prototypes a class", c.name, count)
		}
	}
}

// nearestClass classifies a row by the properties alone, in the user's units.
func nearestClass(row []float64, omega mat.Matrix, prototypes, classes *mat.Dense) int {
	distances := make([]float64, prototypes.RawMatrix().Rows)
	for p := range distances {
		var mapped mat.VecDense
		mapped.MulVec(omega, mat.NewVecDense(len(row), floats.SubTo(make([]float64, len(row)), row, prototypes.RawRowView(p))))
		distances[p] = mapped.Norm(2)
	}
	return int(classes.At(0, floats.MinIdx(distances)))
}

func TestLVQPropertiesExplainItsAnswers(t *testing.T) {
	const cols = 10
	units := func(value float64, j int) float64 { return 50 + value*float64(1+j*j) }
	train, test := dataset.Map(drawn(1, 900, cols, blobs), units), dataset.Map(drawn(2, 200, cols, blobs), units)
	for _, options := range []core.Options{{Relevance: "none"}, {Relevance: "diagonal"}, {Rank: 2}, {Prototypes: 3}} {
		for _, m := range []*core.Model{fitted(t, "lvq", options, train), streamed(t, "lvq", options, train)} {
			atLeast(t, "accuracy", accuracy(t, m, test), 95)
			var omega mat.Matrix = property(t, m, "omega")
			if options.Relevance != "" {
				omega = mat.NewDiagDense(cols, mat.Row(nil, 0, omega))
			}
			prototypes, classes := property(t, m, "prototypes"), property(t, m, "prototypeClasses")
			for i, label := range predicted(t, m, test) {
				if want := m.Info().Classes[nearestClass(test.Float64[i*cols:][:cols], omega, prototypes, classes)]; label != want {
					t.Fatalf("%+v: row %d is %v, but its nearest prototype is %v", options, i, label, want)
				}
			}
			shares := property(t, m, "relevances").RawRowView(0)
			if math.Abs(floats.Sum(shares)-1) > 1e-9 || options.Relevance != "none" && slices.Min(shares[:3]) <= slices.Max(shares[3:]) {
				t.Errorf("%+v: the relevances are %.3f", options, shares)
			}
		}
	}
}

func TestLVQProjectsTheMostDiscriminativeDirectionsFirst(t *testing.T) {
	b := dataset.Load(t, "wine")
	y := asked(t, fitted(t, "lvq", core.Options{}, b).Project, dataset.Unlabelled(b))
	between := make([]float64, y.Cols)
	for j := range between {
		sums, counts := make([]float64, len(b.Classes)), make([]float64, len(b.Classes))
		for i, code := range b.Codes {
			sums[code], counts[code] = sums[code]+y.At(i, j), counts[code]+1
		}
		between[j] = stat.Variance(floats.DivTo(sums, sums, counts), nil)
	}
	if between[0] < between[1] || between[1] < 10*slices.Max(between[2:]) {
		t.Errorf("the class means vary by %.3g", between)
	}
}

func TestLVQLearnsANewClassAndKeepsTheOld(t *testing.T) {
	train, test := dataset.Fold(dataset.Load(t, "digits"), 0)
	for _, digit := range []string{"3", "5", "8"} {
		lesson, known := split(train, data.Text(digit))
		fresh, old := split(test, data.Text(digit))
		m := fitted(t, "lvq", core.Options{}, known)
		before := accuracy(t, m, old)
		step(t, m, lesson)
		atLeast(t, "the old classes", accuracy(t, m, old), before-3)
		atLeast(t, "the new class", accuracy(t, m, fresh), 85)
	}
}

func TestLVQForgetFollowsSwappedClasses(t *testing.T) {
	swapped := func(random *rand.Rand, row []float64) int { return (blobs(random, row) + 1) % 3 }
	options, before := core.Options{Forget: 300}, drawn(1, 3000, 5, blobs)
	for _, m := range []*core.Model{fitted(t, "lvq", options, before), streamed(t, "lvq", options, before)} {
		step(t, m, drawn(2, 600, 5, swapped))
		atLeast(t, "after the swap", accuracy(t, m, drawn(3, 500, 5, swapped)), 95)
	}
}

func TestLVQStartsFromInitial(t *testing.T) {
	b := drawn(1, 60, 200, blobs)
	start := dataset.Dense(drawn(2, 6, 200, blobs))
	options := core.Options{Rate: 1e-9, Epochs: 1, Initial: rowsOf(start)}
	if got := property(t, fitted(t, "lvq", options, b), "prototypes"); !mat.EqualApprox(got, start, 1e-4) {
		t.Error("the prototypes are not those of option initial")
	}
}

func TestLVQSamplesAVeryLargeTableAndKeepsItsRareClass(t *testing.T) {
	rows := func(count, rareEvery int) core.Batch {
		row := 0
		return drawn(uint64(count), count, 2, func(random *rand.Rand, values []float64) int {
			class := 2 * row / count // The table is sorted by class.
			row++
			if row%rareEvery == 0 {
				class = 2
			}
			values[0] = random.NormFloat64() + 8*float64(class)
			values[1] = random.NormFloat64()
			return class
		})
	}
	m := fitted(t, "lvq", core.Options{}, rows(600_000, 20_000))
	atLeast(t, "the accuracy with a third of the rows rare", accuracy(t, m, rows(900, 3)), 95)
	if got := m.Info().Rows; got != 600_000 {
		t.Errorf("the model counts %d rows", got)
	}
}
