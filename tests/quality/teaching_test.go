package quality

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// The classifier's step, in the orders and the amounts in which people teach.

// fewOfEach draws so many rows of each class, class after class, and at most 400 others to test on.
func fewOfEach(b core.Batch, count int, seed uint64) (train, test core.Batch) {
	b = dataset.Shuffle(b, seed)
	seen := map[int32]int{}
	var taken, left []int
	for i, class := range b.Codes {
		seen[class]++
		if seen[class] <= count {
			taken = append(taken, i)
		} else if len(left) < 400 {
			left = append(left, i)
		}
	}
	return dataset.ByClass(dataset.Pick(b, taken)), dataset.Pick(b, left)
}

func rowOf(b core.Batch, i int) []float64 { return b.Float64[i*b.Cols:][:b.Cols] }

func nearestNeighbour(train, test core.Batch) float64 {
	right := 0
	for i := range test.Rows {
		distances := make([]float64, train.Rows)
		for k := range distances {
			for j, value := range rowOf(train, k) {
				difference := value - test.Float64[i*test.Cols+j]
				distances[k] += difference * difference
			}
		}
		if train.Classes[train.Codes[floats.MinIdx(distances)]] == test.Classes[test.Codes[i]] {
			right++
		}
	}
	return 100 * float64(right) / float64(test.Rows)
}

func confidence(t *testing.T, m *core.Model, b core.Batch) (mean float64) {
	p := asked(t, m.Probabilities, b)
	for i := range p.Rows {
		mean += 100 * slices.Max(rowOf(p, i)) / float64(p.Rows)
	}
	return mean
}

func savedFile(t *testing.T, m *core.Model) []byte {
	t.Helper()
	file, err := m.Save()
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// onFourDevices gives each class to two of four devices, and returns what each has learned.
func onFourDevices(t *testing.T, b core.Batch) (devices []*core.Model) {
	for device := range 4 {
		rows := dataset.Where(b, func(i int) bool { return (2*int(b.Codes[i])+i%2+int(b.Codes[i])/2)%4 == device })
		devices = append(devices, streamed(t, "lvq", core.Options{}, rows))
	}
	return devices
}

func mergedFrom(t *testing.T, models ...*core.Model) *core.Model {
	t.Helper()
	m, err := core.Merge(models)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestOnePassOfStepComesCloseToTrainInAnyOrder(t *testing.T) {
	const testRows = 900 // Small sets take more folds, to reach about so many.
	names := []string{"wine", "wdbc", "digits", "tecator", "segment", "usps"}
	ways := []string{"shuffled", "class after class", "merged", "merged in pairs"}
	var totals [4]float64
	sets := 0.0
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			b := dataset.Shuffle(dataset.Load(t, name), 1)
			folds := min(5, 1+5*testRows/b.Rows)
			var losses [4]float64
			for fold := range folds {
				train, test := dataset.Fold(b, fold)
				d := onFourDevices(t, train)
				byTrain := accuracy(t, fitted(t, "lvq", core.Options{}, train), test)
				for way, m := range []*core.Model{
					streamed(t, "lvq", core.Options{}, train),
					streamed(t, "lvq", core.Options{}, dataset.ByClass(train)),
					mergedFrom(t, d...),
					mergedFrom(t, mergedFrom(t, d[3], d[1]), mergedFrom(t, d[2], d[0])),
				} {
					losses[way] += (byTrain - accuracy(t, m, test)) / float64(folds)
				}
			}
			for way, loss := range losses {
				atMost(t, "the loss when "+ways[way], loss, 3.5)
				totals[way] += loss
			}
			sets++
		})
	}
	for way, total := range totals {
		atMost(t, "the mean loss when "+ways[way], total/sets, 1.5)
	}
	atMost(t, "the effect of the grouping", math.Abs(totals[2]-totals[3])/sets, 1)
}

func TestFewExamplesBeatTheNearestNeighbour(t *testing.T) {
	const draws = 10
	for name, lead := range map[string]float64{"hands": 5, "mnist": 1, "wine": 5} {
		for _, count := range []int{5, 20} {
			t.Run(fmt.Sprint(name, count), func(t *testing.T) {
				b := dataset.Load(t, name)
				var leads, overconfidence [2]float64
				for draw := range uint64(draws) {
					train, test := fewOfEach(b, count, draw)
					peer := nearestNeighbour(train, test)
					for i, m := range []*core.Model{streamed(t, "lvq", core.Options{}, train), fitted(t, "lvq", core.Options{}, train)} {
						right := accuracy(t, m, test)
						leads[i] += (right - peer) / draws
						overconfidence[i] += (confidence(t, m, test) - right) / draws
					}
				}
				for i, way := range []string{"step", "train"} {
					atLeast(t, "the lead of "+way, leads[i], lead)
					atMost(t, "the error in the confidence of "+way, math.Abs(overconfidence[i]), 7)
				}
			})
		}
	}
}

func TestManyWeakColumnsLeaveTheModelUnsure(t *testing.T) {
	const draws = 4
	for _, c := range []struct{ cols, count int }{{1280, 10}, {300, 45}} {
		b := drawn(1, 900, c.cols, func(random *rand.Rand, row []float64) int {
			class := random.IntN(4)
			for j := range row {
				row[j] = random.NormFloat64()
				if j%4 == class {
					row[j] += 0.12
				}
			}
			return class
		})
		excess := 0.0
		for draw := range uint64(draws) {
			train, test := fewOfEach(b, c.count, draw)
			m := streamed(t, "lvq", core.Options{}, train)
			excess += (confidence(t, m, test) - accuracy(t, m, test)) / draws
		}
		atMost(t, fmt.Sprint("the error in the confidence for ", c), math.Abs(excess), 10)
	}
}

// repeatClass gives so many rows of one class, going round them as often as it takes.
func repeatClass(b core.Batch, class int32, count int) core.Batch {
	own := dataset.Where(b, func(i int) bool { return b.Codes[i] == class })
	rows := make([]int, count)
	for i := range rows {
		rows[i] = i % own.Rows
	}
	return dataset.Pick(own, rows)
}

func TestALongRunOfOneClassCostsLittle(t *testing.T) {
	for _, name := range []string{"wine", "tecator", "iris"} {
		b := dataset.Shuffle(dataset.Load(t, name), 1)
		loss := 0.0
		for fold := range 5 {
			train, test := dataset.Fold(b, fold)
			for class := range b.Classes {
				m := fitted(t, "lvq", core.Options{}, train)
				before := accuracy(t, m, test)
				step(t, m, repeatClass(train, int32(class), 1000))
				loss += (before - accuracy(t, m, test)) / float64(5*len(b.Classes))
			}
		}
		atMost(t, "the loss on "+name, loss, 2)
	}
}

func TestExamplesOfAClassDoNotLowerItsRecall(t *testing.T) {
	b := dataset.Shuffle(dataset.Load(t, "wdbc"), 1)
	for class := range int32(2) {
		third := func(part int) core.Batch { return dataset.Where(b, func(i int) bool { return i%3 == part }) }
		test := dataset.Where(b, func(i int) bool { return i%3 == 2 && b.Codes[i] == class })
		m := fitted(t, "lvq", core.Options{}, third(0))
		before := accuracy(t, m, test)
		step(t, m, repeatClass(third(1), class, 600))
		atLeast(t, "the recall", accuracy(t, m, test), before-100/float64(test.Rows))
	}
}

func TestWrongLabelsCostAStreamLittle(t *testing.T) {
	for _, cols := range []int{4, 20} {
		clouds := func(random *rand.Rand, row []float64) int {
			class := random.IntN(4)
			for j := range row {
				row[j] = random.NormFloat64()
			}
			row[class] += 4
			return class
		}
		train, test := drawn(1, 2000, cols, clouds), drawn(2, 1000, cols, clouds)
		for i := 0; i < train.Rows; i += 10 {
			train.Codes[i] = (train.Codes[i] + 1 + int32(i/10%3)) % 4
		}
		byTrain := accuracy(t, fitted(t, "lvq", core.Options{}, train), test)
		atLeast(t, "step", accuracy(t, streamed(t, "lvq", core.Options{}, train), test), byTrain-2)
	}
}

func TestOneExampleOfANewFormOrClassIsEnough(t *testing.T) {
	// Each form lights two columns. The last is nearer to the second than to the first.
	forms := [][2]int{{0, 1}, {2, 3}, {4, 5}, {2, 6}}
	draw := func(seed uint64, rows int, form func(i int) int, label func(form int) string) core.Batch {
		random := rand.New(rand.NewPCG(seed, 0))
		labels := make([]data.Label, rows)
		return dataset.Generate(rows, 8, func(i, j int) float64 {
			labels[i] = data.Text(label(form(i)))
			if slices.Contains(forms[form(i)][:], j) {
				return 1 + 0.1*random.NormFloat64()
			}
			return 0.1 * random.NormFloat64()
		}).WithLabels(labels)
	}
	last := func(int) int { return 3 }
	others := func(i int) int { return i % 3 }
	for _, name := range []string{"a", "new"} {
		label := func(form int) string { return []string{"a", "b", "c", name}[form] }
		for _, each := range []int{4, 300} {
			for way, learn := range map[string]func(*testing.T, string, core.Options, core.Batch) *core.Model{"step": streamed, "train": fitted} {
				const draws = 5
				var taught, rest float64
				for seed := range uint64(draws) {
					m := learn(t, "lvq", core.Options{}, draw(seed, 3*each, others, label))
					step(t, m, draw(10+seed, 1, last, label))
					taught += accuracy(t, m, draw(20, 50, last, label)) / draws
					rest += accuracy(t, m, draw(21, 150, others, label)) / draws
				}
				what := fmt.Sprintf("%s after %s on %d rows a class", name, way, each)
				atLeast(t, what, taught, 85)
				atLeast(t, "the rest, with "+what, rest, 95)
			}
		}
	}
}

func TestARemovedClassLeavesTheModelAsIfItHadNeverCome(t *testing.T) {
	for name, options := range map[string]core.Options{"digits": {}, "wine": {Relevance: "local"}, "iris": {Relevance: "diagonal"}} {
		b := dataset.Shuffle(dataset.Load(t, name), 1)
		loss := 0.0
		for fold := range 3 {
			train, test := dataset.Fold(b, fold)
			without := func(b core.Batch) core.Batch {
				return dataset.Where(b, func(i int) bool { return int(b.Codes[i]) != fold })
			}
			m := streamed(t, "lvq", options, train)
			if err := m.RemoveClass(b.Classes[fold]); err != nil {
				t.Fatal(err)
			}
			loss += (accuracy(t, streamed(t, "lvq", options, without(train)), without(test)) - accuracy(t, m, without(test))) / 3
		}
		atMost(t, "the loss on "+name, loss, 1)
	}
}

func TestQuestionsBetweenStepsChangeNothing(t *testing.T) {
	wine := dataset.Shuffle(dataset.Load(t, "wine"), 1)
	for _, b := range []core.Batch{wine.Slice(0, 30), wine, dataset.ByClass(wine)} {
		rows := b.Rows
		whole, asking := create(t, "lvq", core.Options{}), create(t, "lvq", core.Options{})
		step(t, whole, b)
		for i := range rows {
			step(t, asking, b.Slice(i, i+1))
			if i%7 == 0 {
				predicted(t, asking, b.Slice(0, 1))
			}
			if i%20 == 5 {
				asking, _ = core.Load(savedFile(t, asking))
			}
		}
		if !bytes.Equal(savedFile(t, whole), savedFile(t, asking)) {
			t.Errorf("after %d rows the files differ", rows)
		}
	}
}

func TestAClassifierOfFormat1KeepsWhatItKnew(t *testing.T) {
	iris := dataset.Shuffle(dataset.Load(t, "iris"), 1)
	for _, name := range []string{"lvq", "lvq-stream", "lvq-local", "lvq-kernel"} {
		file, err := os.ReadFile("../files/testdata/format1/" + name + ".safetensors")
		if err != nil {
			t.Fatal(err)
		}
		for way, rows := range map[string]core.Batch{"all classes": iris, "one class": repeatClass(iris, 1, 300)} {
			m, err := core.Load(file)
			if err != nil {
				t.Fatal(err)
			}
			before := accuracy(t, m, iris)
			step(t, m, rows)
			atLeast(t, name+" after rows of "+way, accuracy(t, m, iris), before-3)
		}
	}
}
