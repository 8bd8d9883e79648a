package signals

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/evaluate"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/option"
)

func TestOptionsThatDoNotCombine(t *testing.T) {
	for words, options := range map[string]core.Options{
		"but not both":         {Series: true, WindowSize: 8},
		"hop needs windowSize": {Hop: 2},
		"shape does not go":    {WindowSize: 8, Shape: []int{2, 4}},
		"describe plain rows":  {Series: true, Norm: "sobolev"},
	} {
		wantError(t, second(core.New(option.LVQ, options)), words)
	}
	wantError(t, second(must(core.New(option.LVQ, core.Options{})).Train(longRows(1, 3, 8))), "need option series or windowSize")
}

func TestGapsCutWindowsAndJitterDoesNot(t *testing.T) {
	m := trained(option.VQ, windows, longRows(1, 6, 128))
	for name, c := range map[string]struct {
		col        int
		add        float64
		unanswered int
	}{
		"jitter": {0, 0, 31}, "a gap": {0, 1, 62}, "a step back": {0, -0.1, 62}, "a new group": {3, 1, 62},
		"an empty clock": {0, math.NaN(), 31}, "a dead channel": {2, math.NaN(), 31 + 69},
	} {
		b := longRows(2, 1, 200)
		for row := 100; row < b.Rows; row++ {
			b.Float64[row*b.Cols+c.col] += c.add
		}
		if got := b.Rows - len(slices.DeleteFunc(answers(m, core.Score, b), math.IsNaN)); got != c.unanswered {
			t.Errorf("with %s, %d rows have no answer, want %d", name, got, c.unanswered)
		}
	}
}

func TestAFitThinsItsWindowsAndKeepsARareClass(t *testing.T) {
	b := longRows(1, 3, 320)
	b.Selection = &data.Selection{Ignore: []string{"take"}}
	m := trained(option.LVQ, core.Options{WindowSize: size, Hop: 1}, b.Slice(0, 640+size+2))
	if got, want := m.Info().Rows, int64(19+19+3); got != want {
		t.Errorf("it has learned %d windows, want %d", got, want)
	}
	must(m.Train(b.Slice(0, 650)))
	wantNote(t, m.TakeNotes(), `left out the class "2"`)
}

func TestTheFormsOfARecordingAgree(t *testing.T) {
	const channels, samples, length = 2, 30, 24
	long := longRows(1, 12, length)
	wide := core.Batch{Rows: 12, Cols: channels * samples, Classes: classes, Float64: slices.Repeat([]float64{math.NaN()}, 12*channels*samples)}
	var shuffled []int
	for take := range wide.Rows {
		wide.Codes = append(wide.Codes, int32(take%3))
		for i := range length {
			wide.Float64[take*wide.Cols+i] = long.At(take*length+i, 1)
			wide.Float64[take*wide.Cols+samples+i] = long.At(take*length+i, 2)
			shuffled = append(shuffled, len(shuffled)%12*length+len(shuffled)/12)
		}
	}
	m, shaped := trained(option.LVQ, series, long), trained(option.LVQ, core.Options{Series: true, Shape: []int{channels, samples}}, wide)
	want := answers(m, core.Project, long)
	if !sameBits(answers(reloaded(shaped), core.Project, wide), want) || !sameBits(answers(m, core.Project, evaluate.Pick(long, shuffled)), want) {
		t.Error("padded rows or interleaved groups give other answers")
	}
	wantError(t, second(shaped.Predict(wideRows(1, 1, samples))), "takes 2 channels of 30 samples")
}

func TestAnEmptyCellIsInterpolated(t *testing.T) {
	m, b := trained(option.PCA, series, wideRows(1, 12, 24)), wideRows(2, 1, 30)
	b.Float64[0], b.Float64[1] = 1, 1
	copy(b.Float64[5:], []float64{0, 0.25, 0.5})
	want := answers(m, core.Project, b)
	b.Float64[0], b.Float64[6] = math.NaN(), math.NaN()
	if got := answers(m, core.Project, b); !sameBits(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	wantError(t, second(must(core.New(option.PCA, core.Options{Series: true, Missing: "error"})).Train(b)), "option missing is error")
}

func TestAWildSampleDoesNotRuinAFit(t *testing.T) {
	for _, kind := range []string{option.LVQ, option.PCA} {
		b := longRows(1, 6, 160)
		b.Float64[300*b.Cols+1] = 1e30
		m := trained(kind, windows, b)
		wantNote(t, m.TakeNotes(), "row 301 has the sample 1e+30 in channel 1")
		wantLearned(t, m, longRows(2, 6, 160))
		b.Float64[300*b.Cols+1] = 1e200
		check(m.Step(b))
		wantNote(t, m.TakeNotes(), "left out the window that ends at row 304")
		wantError(t, second(m.Project(b)), "the signal at row 304 is too far")
	}
}

func TestBadSignalsGetClearErrors(t *testing.T) {
	b := longRows(1, 6, 48)
	m := trained(option.LVQ, series, b)
	changed := func(change func(*core.Batch)) error {
		b := longRows(1, 6, 48)
		change(&b)
		return second(m.Train(b))
	}
	wantError(t, second(m.Predict(b.Slice(0, 50))), "the recording at row 49 is too short")
	wantError(t, changed(func(b *core.Batch) { b.Codes[7] = 1 }), "rows 7 and 8 are of one recording")
	wantError(t, changed(func(b *core.Batch) { b.Float64[7] = math.NaN() }), "row 2 has no group")
	wantError(t, changed(func(b *core.Batch) {
		for row := range 48 {
			b.Float64[row*b.Cols+2] = math.NaN()
		}
	}), "no samples in channel 2")
	wantError(t, second(must(core.New(option.VQ, core.Options{WindowSize: 64})).Train(b)), "has 48 rows")
	rows := core.Batch{Rows: 4, Cols: 2, Float64: make([]float64, 8), Columns: []string{"x", "z"}}
	wantError(t, second(m.Predict(rows)), `needs a column "y"`)
	rows.Columns[1] = "y"
	rows.Fields = []data.Field{{}, {Words: []string{"off"}}}
	wantError(t, second(m.Predict(rows)), `row 1, column "y" is "off", which is not a number`)
}

// A file with any one of the signal's numbers changed is refused, or gives a model that works.
func TestHostileFiles(t *testing.T) {
	b := longRows(1, 3, 60)
	m := trained(option.VQ, windows, b)
	check(m.Step(b.Slice(0, 20)))
	file := must(m.Save())
	for old, changed := range map[string]string{
		`\"channels\":2`: `\"channels\":3`, `\"long\":true`: `\"long\":null`, `\"positions\":[1,2]`: `\"positions\":[1,9]`,
		`\"source_width\":4`: `\"source_width\":0`, `\"windowSize\":32`: `\"windowSize\":16`, `"signal":`: `"signet":`, `signal.pending`: `signal.pendant`,
	} {
		if _, err := core.Load(bytes.Replace(file, []byte(old), []byte(changed), 1)); err == nil || fault.From(err).Code != fault.File {
			t.Errorf("a file with %s gives the error %v", changed, err)
		}
	}
	for _, name := range []string{"filters.scales", "filters.raw_length", "signal.skip", "signal.empties", "signal.learned", "signal.clock.limit"} {
		var offset int
		_, entry, _ := bytes.Cut(file, []byte(`"`+name+`"`))
		_, entry, _ = bytes.Cut(entry, []byte(`"data_offsets":[`))
		must(fmt.Sscanf(string(entry[:20]), "%d", &offset))
		for _, value := range []uint64{1 << 30, math.MaxUint64} {
			hostile := bytes.Clone(file)
			binary.LittleEndian.PutUint64(hostile[8+int(binary.LittleEndian.Uint64(file))+offset:], value)
			if loaded, err := core.Load(hostile); err == nil {
				check(loaded.Step(b))
			} else if fault.From(err).Code != fault.File {
				t.Errorf("%s of %d gives the error %v", name, value, err)
			}
		}
	}
}
