package survive

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"math"
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/internal/abi"
	"github.com/hebb-ml/hebb/tests/dataset"
)

var clean = blobs(150, width)

var checks = map[string]func(subject){
	"a constant column, with scaling": constantColumn,
	"one column":                      func(s subject) { s.finiteOrNamed(blobs(60, 1), "rank", "shape", "metric", "order", "too short") },
	"more columns than rows":          func(s subject) { s.finiteOrNamed(blobs(6, width), "rank") },
	"more components than the rank":   lowRank,
	"identical rows": func(s subject) {
		s.finiteOrNamed(dataset.Map(clean, func(_ float64, j int) float64 { return float64(j) }), "rank", "same")
	},
	"a row in two classes":        rowInTwoClasses,
	"step from the first row":     stepFromTheStart,
	"a stream past 2^32 rows":     longStream,
	"data of any size and offset": anySize,
	"sorted rows and odd labels":  oddLabels,
	"the same bytes":              sameBytes,
	"float32 and float64 agree":   bothTypes,
	"defaults given outright":     defaultsOutright,
	"reported options given back": reportedOptions,
	"options never change":        fixedOptions,
	"bad input changes nothing":   badInput,
	"gaps take the mean":          gaps,
	"a fit in slices":             slicedFit,
	"warm calls allocate nothing": noAllocation,
	"no cell in the stages":       noCellInTheStages,
	"merges or refuses":           mergesOrRefuses,
}

func constantColumn(s subject) {
	s.options.Scale = "standard"
	b := dataset.Map(clean, func(value float64, j int) float64 { return 7 + value*math.Abs(float64(j-3)) })
	s.finiteOrNamed(b, "rank")
	if s.kind != "ica" && s.train(b).Info().Cols != width { // ica refuses a rank below its components
		s.Error("the width changed")
	}
}

func lowRank(s subject) {
	if s.predicts() == "" {
		s.options.Components = 3
	}
	s.finiteOrNamed(dataset.Generate(60, width, func(i, j int) float64 { return clean.At(i, 0) * float64(j) }).
		WithLabels(slices.Repeat([]data.Label{data.Number(0), data.Number(1)}, 30)), "rank")
}

func rowInTwoClasses(s subject) {
	b := dataset.Pick(clean, []int{0, 0, 0, 0, 2, 5})
	b.Codes = []int32{0, 1, 0, 1, 2, 2}
	s.finiteOrNamed(b, "rank")
}

func stepFromTheStart(s subject) {
	single, batched := s.create(), s.create()
	first := max(0, s.options.WindowSize-1) // the row that ends the first window
	for i := range 40 {
		if s.must(single.Step(clean.Slice(i, i+1))); i >= first && i < first+4 {
			s.answers(s.load(s.save(single)), clean)
			s.answers(single, clean)
		}
	}
	s.must(batched.Step(clean.Slice(0, 40)))
	s.sameFile("stepping by a batch", single, batched)
}

// setCount rewrites the row counter in a model file, as docs/model-file.md describes it.
func setCount(file []byte, count uint64) []byte {
	length := binary.LittleEndian.Uint64(file)
	var header map[string]struct {
		Offsets []uint64 `json:"data_offsets"`
	}
	if err := json.Unmarshal(file[8:8+length], &header); err != nil {
		panic(err)
	}
	binary.LittleEndian.PutUint64(file[8+length+header["frame.count"].Offsets[0]:], count)
	digits := file[8+len(`{"__metadata__":{"checksum":"`):]
	copy(digits, "00000000")
	copy(digits, fmt.Sprintf("%08x", crc32.ChecksumIEEE(file)))
	return file
}

func longStream(s subject) {
	m := s.load(setCount(s.save(s.train(clean)), 1<<32-2))
	s.must(m.Step(clean.Slice(0, 5)))
	before := s.project(m, clean)
	turned := dataset.Generate(clean.Rows, width, func(i, j int) float64 { return clean.At(i, (j+1)%width) })
	turned.Codes, turned.Classes = clean.Codes, clean.Classes
	s.must(m.Step(turned))
	want := uint64(1<<32 + 153)
	if o := m.Info().Options; o.WindowSize > 0 { // it counts the windows in 155 rows
		want = uint64(1<<32 - 2 + (155-o.WindowSize)/o.Hop + 1)
	}
	if rows := m.Info().Rows; uint64(rows) != want || slices.Equal(before.Float64, s.project(m, clean).Float64) {
		s.Errorf("after %d rows the model has stopped learning", rows)
	}
	if s.answers(m, clean); slices.Contains(m.Info().Properties, "explainedVarianceRatio") {
		if ratios, _ := m.Property("explainedVarianceRatio"); floats.Sum(ratios.Data) > 1 {
			s.Errorf("the variance ratios are %v", ratios.Data)
		}
	}
}

func anySize(s subject) {
	want := s.train(clean)
	offset := func(j int) float64 { return 1.7e9 * float64(j%2) }
	if s.options.Series { // the columns are the samples of a channel, which have one origin
		offset = func(int) float64 { return 1.7e9 }
	}
	for name, change := range map[string]func(float64, int) float64{
		"times 1e-12":     func(value float64, _ int) float64 { return value * 1e-12 },
		"times 1e12":      func(value float64, _ int) float64 { return value * 1e12 },
		"times 1e-60":     func(value float64, _ int) float64 { return value * 1e-60 },
		"offset by 1.7e9": func(value float64, j int) float64 { return value + offset(j) },
	} {
		b := dataset.Map(clean, change)
		m := s.train(b)
		s.answers(m, b)
		switch s.predicts() {
		case abi.Cluster: // rounding can lead a fit to other clusters, which must be as good
			if got, best := scatter(clean, s.predict(m, b)), scatter(clean, s.predict(want, clean)); got > 1.05*best {
				s.Errorf("data %s has clusters with the scatter %g, want %g", name, got, best)
			}
		case abi.Class:
			if !slices.Equal(s.predict(m, b), s.predict(want, clean)) {
				s.Errorf("data %s has other predictions", name)
			}
		case abi.Number:
			got, err := m.Infer(core.Predict, &b)
			s.must(err)
			expected, err := want.Infer(core.Predict, &clean)
			s.must(err)
			// Rounding can move a row to another prototype, and so change the predictions near it a little.
			if difference := floats.Distance(got.Float64, expected.Float64, 2) / math.Sqrt(float64(b.Rows)); difference > 0.01 {
				s.Errorf("data %s changes the predictions by %g, as a root mean square", name, difference)
			}
		default:
			s.sameComponents("data "+name, s.project(m, b), s.project(want, clean))
		}
	}
}

// scatter sums the squared distances of rows from the means of their clusters, in standard deviations of each column.
func scatter(b core.Batch, clusters []data.Label) (sum float64) {
	for j := range b.Cols {
		column := mat.Col(nil, j, dataset.Dense(b))
		members := map[data.Label][]float64{}
		for i, value := range column {
			members[clusters[i]] = append(members[clusters[i]], value)
		}
		for _, values := range members {
			sum += float64(len(values)) * stat.PopVariance(values, nil) / stat.PopVariance(column, nil)
		}
	}
	return sum
}

func (s subject) sameComponents(what string, a, b core.Batch) {
	s.Helper()
	for j := range a.Cols {
		if r := stat.Correlation(mat.Col(nil, j, dataset.Dense(a)), mat.Col(nil, j, dataset.Dense(b)), nil); !(r > 0.999) {
			s.Errorf("%s: component %d correlates at %.4f", what, j, r)
		}
	}
}

func oddLabels(s subject) {
	if s.predicts() != abi.Class {
		s.Skip("no classes")
	}
	for _, classes := range [][]data.Label{
		{data.Number(3), data.Number(17), data.Number(-1)},
		{data.Text("a"), data.Text("A"), data.Text("")},
	} {
		rows := []int{2} // a class of one row, then the other two in turn
		for i := range 100 {
			rows = append(rows, 3*(i%50)+i/50)
		}
		b := dataset.Pick(clean, rows)
		b.Classes = classes
		for i, label := range s.predict(s.load(s.save(s.train(b))), b) {
			if label != classes[b.Codes[i]] {
				s.Fatalf("row %d is %q, want %q", i, label, classes[b.Codes[i]])
			}
		}
	}
}

func sameBytes(s subject) {
	m := s.train(clean)
	s.sameFile("training again", m, s.train(clean))
	for range 2 { // after train, then after step
		answers, whole, loaded := s.answers(m, clean), s.project(m, clean), s.load(s.save(m))
		if !slices.Equal(answers, s.answers(m, clean)) || !slices.Equal(answers, s.answers(loaded, clean)) {
			s.Error("asking again, or after a load, gives other answers")
		}
		for _, i := range []int{0, 77, 149} {
			if s.options.WindowSize == 0 && !slices.Equal(s.project(m, clean.Slice(i, i+1)).Float64, whole.Slice(i, i+1).Float64) {
				s.Errorf("row %d projects otherwise alone", i)
			}
		}
		s.must(m.Step(clean.Slice(0, 45)))
		s.must(loaded.Step(clean.Slice(0, 45)))
		s.sameFile("a pause to save and load", m, loaded)
	}
}

func bothTypes(s subject) {
	s.sameFile("float32 input", s.train(clean), s.train(dataset.Narrow(clean)))
}

func defaultsOutright(s subject) {
	m := s.train(clean)
	s.options = s.create().Info().Options
	s.sameFile("stating the defaults", m, s.train(clean))
	loaded, other := s.load(s.save(m)), dataset.Map(clean.Slice(0, 60), func(value float64, _ int) float64 { return 9 * value })
	_, err := loaded.Train(other)
	s.must(err)
	s.sameFile("having been loaded before a fresh fit", loaded, s.train(other))
}

// reportedOptions gives a new model all that a trained one has set from the data. The columns are
// strongly correlated, as in spectra, where a fit depends most on how it is conditioned.
func reportedOptions(s subject) {
	b := dataset.Generate(clean.Rows, width, func(i, j int) float64 { return clean.At(i, j) + 20*clean.At(i, width-1) })
	b.Codes = clean.Codes
	b.Classes = clean.Classes
	first := s.train(b)
	s.options = first.Info().Options
	second := s.train(b)
	if !first.Info().Supervised {
		s.sameComponents("with the reported options", s.project(second, b), s.project(first, b))
	} else if got, want := s.skill(second, b), s.skill(first, b); got < want-0.02 {
		s.Errorf("with the reported options the skill is %.3f, and without them %.3f", got, want)
	}
}

// fixedOptions checks that what a model has set from some data has no bearing on its next fit.
func fixedOptions(s subject) {
	other := dataset.Map(clean.Slice(0, 60), func(value float64, _ int) float64 { return 9 * value })
	trained, streamed := s.train(clean), s.create()
	s.must(streamed.Step(clean))
	for _, m := range []*core.Model{trained, streamed} {
		if got, want := s.load(s.save(m)).Info().Options, m.Info().Options; !reflect.DeepEqual(got, want) {
			s.Errorf("a loaded model reports %v, want %v", got.Object(), want.Object())
		}
		_, err := m.Train(other)
		s.must(err)
		s.sameFile("having learned before a fresh fit", m, s.train(other))
	}
}

func badInput(s subject) {
	if _, err := s.create().Project(clean); !names(err, "untrained") {
		s.Errorf("an untrained model says %v", err)
	}
	spoiled := func(value float64) core.Batch {
		b := dataset.Pick(clean, []int{0, 1, 2, 3, 4, 5, 6})
		b.Float64[5*width+2] = value
		return b
	}
	m := s.train(clean)
	before := s.load(s.save(m))
	bad := map[string]core.Batch{
		"row 6, column 3 is infinite": spoiled(math.Inf(-1)),
		"row 6, column 3 is NaN":      spoiled(math.NaN()),
		"row 6, column 3 is 1e+300":   spoiled(1e300),
		"not 8 rows":                  {Rows: 8, Cols: width, Float64: clean.Float64[:90]},
		"13 columns":                  blobs(9, width+1),
	}
	if s.options.Signal() { // NaN is then a gap, and a wider row may be a longer recording
		bad = map[string]core.Batch{
			"row 6, column 3 is -Inf":   spoiled(math.Inf(-1)),
			"row 6, column 3 is 1e+301": spoiled(1e301),
			"not 8 rows":                bad["not 8 rows"],
		}
	}
	for word, b := range bad {
		_, projecting := m.Project(b)
		failures := []error{projecting, m.Step(b)}
		if b.Cols == width {
			_, training := m.Train(b)
			failures = append(failures, training)
		}
		for _, err := range failures {
			if !names(err, word) {
				s.Errorf("want an error with %q, got %v", word, err)
			}
		}
		s.sameFile(word, m, before)
	}
}

func gaps(s subject) {
	if s.options.Signal() {
		s.Skip("a gap in a signal is filled from its neighbours")
	}
	holed, filled := dataset.Map(clean, func(value float64, _ int) float64 { return value }), clean
	holed.Float64[0], holed.Float64[5*width] = math.NaN(), math.NaN()
	s.options.Missing = "mean"
	m := s.train(holed)
	mean, _ := m.Property("mean")
	want := (floats.Sum(mat.Col(nil, 0, dataset.Dense(clean))) - clean.At(0, 0) - clean.At(5, 0)) / float64(clean.Rows-2)
	filled.Float64 = append([]float64{want}, clean.Float64[1:]...)
	got, expected := s.project(m, holed.Slice(0, 1)).Float64, s.project(m, filled.Slice(0, 1)).Float64
	if math.Abs(mean.Data[0]-want) > 1e-5 || floats.Distance(got, expected, 2) > 1e-3*floats.Norm(expected, 2) {
		s.Errorf("the mean is %g, want %g; the row projects to %v, want %v", mean.Data[0], want, got, expected)
	}
	s.must(m.Step(holed.Slice(0, 9)))
	s.answers(m, holed)
}

// slicedFit looks at a fit after every slice, which must not disturb it, and cancels another.
func slicedFit(s subject) {
	m, b := s.train(clean), blobs(600, width)
	before := s.load(s.save(m))
	begin := func() {
		_, err := m.Begin(b.Rows, b.Cols)
		s.must(err)
		_, err = m.Feed(&b)
		s.must(err)
	}
	begin()
	s.must(m.Cancel())
	s.sameFile("a cancelled fit", m, before)
	begin()
	for slice := 0; ; slice++ {
		result, err := m.Advance()
		if s.must(err); result.Status != "" {
			break
		}
		snapshot, err := m.Snapshot()
		if s.must(err); snapshot != nil && slice < 4 {
			s.answers(snapshot, clean)
		}
	}
	s.sameFile("looking on", m, s.train(b))
}

func noAllocation(s subject) {
	m := s.train(clean)
	for range 3 * max(1, m.Info().Options.Hop) { // as many windows as other models get rows
		s.must(m.Step(clean))
	}
	row := clean.Slice(7, 8)
	predicts := s.predicts() != ""
	stepAndAnswer := func() {
		s.must(m.StepPiece(&row, false))
		_, err := m.Infer(core.Project, &row)
		if predicts {
			_, err = m.Infer(core.Predict, &row)
		}
		s.must(err)
	}
	count := testing.AllocsPerRun(20, stepAndAnswer)
	if s.predicts() == abi.Number && m.Info().Options.Forget > 0 {
		// Such a model refits every few rows, which allocates. The steps in between must not.
		count = min(testing.AllocsPerRun(1, stepAndAnswer), testing.AllocsPerRun(1, stepAndAnswer))
	}
	if count > 0 {
		s.Errorf("a step and an answer allocate %g times", count)
	}
}
