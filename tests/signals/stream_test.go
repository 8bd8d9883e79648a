package signals

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/option"
)

func TestAStreamGivesTheBytesOfTheBatch(t *testing.T) {
	b := longRows(2, 4, 100)
	for _, row := range []int{0, 40, 41, 42, 71, 250} {
		b.Float64[row*b.Cols+1] = math.NaN()
	}
	b.Float64[150*b.Cols] = -1
	for _, kind := range kinds {
		m := trained(kind, windows, longRows(1, 6, 128))
		for op := core.Project; op <= core.Explain; op++ {
			if !slices.Contains(m.Info().Operations, op.String()) {
				continue
			}
			stream, random := must(m.Stream()), rand.New(rand.NewPCG(1, 4))
			var got []float64
			for from, to := 0, 0; from < b.Rows; from = to {
				to = min(b.Rows, from+1+random.IntN(3)*random.IntN(30))
				got = append(got, answers(stream, op, b.Slice(from, to))...)
			}
			if !sameBits(got, answers(m, op, b)) {
				t.Errorf("%s: the stream's %v differs from the batch's", kind, op)
			}
		}
	}
}

func TestEachRowHasTheAnswerOfItsLatestWindow(t *testing.T) {
	for _, hop := range []int{1, 8, 50} {
		m := trained(option.VQ, core.Options{WindowSize: size, Hop: hop}, longRows(1, 6, 200))
		b := longRows(2, 1, 150)
		for row, got := range answers(m, core.Score, b) {
			want := math.NaN()
			if row >= size-1 {
				start := (row - size + 1) / hop * hop
				want = answers(m, core.Score, b.Slice(start, start+size))[size-1]
			}
			if !sameBits([]float64{got}, []float64{want}) {
				t.Fatalf("at hop %d, row %d has the score %g, want %g", hop, row, got, want)
			}
		}
	}
}

func TestThereIsNoAnswerBeforeTheFirstWindow(t *testing.T) {
	b := longRows(1, 6, 128)
	short, m := b.Slice(0, 5), trained(option.LVQ, windows, b)
	if p := must(m.Probabilities(short)); p.Rows != 5 || p.Cols != 3 || !math.IsNaN(p.Float64[14]) {
		t.Errorf("the probabilities are %v", p.Float64)
	}
	if must(m.Predict(short))[4] != data.Rejected || must(m.IsAnomaly(short))[4] || must(m.Explain(short))[4].Winner.Label != data.Rejected {
		t.Error("a row has a class, or is an anomaly")
	}
	if got := answers(trained(option.VQ, windows, b), core.Predict, short); got[4] != -1 {
		t.Errorf("the clusters are %v", got)
	}
	pending := must(core.New(option.LVQ, windows))
	check(pending.Step(short))
	wantError(t, second(pending.Predict(b)), "not yet had a whole window of 32")
}

func TestAStreamFollowsItsModel(t *testing.T) {
	m, b := must(core.New(option.LVQ, windows)), longRows(1, 6, 128)
	stream := must(m.Stream())
	wantError(t, second(stream.Predict(b)), "untrained")
	check(m.Step(b.Slice(0, 256)))
	must(stream.Probabilities(b.Slice(0, 34)))
	check(m.Step(b.Slice(256, b.Rows)))
	check(m.RenameClass(classes[0], data.Text("fast")))
	if got, want := answers(stream, core.Probabilities, b.Slice(34, 35)), answers(m, core.Probabilities, b.Slice(0, 35))[34*3:]; !sameBits(got, want) {
		t.Errorf("the stream answers %v, and its model %v", got, want)
	}
	if got := must(stream.Predict(b.Slice(35, 36)))[0]; got != data.Text("fast") {
		t.Errorf("the stream predicts %v", got)
	}
	wantError(t, stream.Step(b), "a stream only answers")
	wantError(t, second(stream.Train(b)), "a stream only answers")
	wantError(t, second(must(core.New(option.LVQ, series)).Stream()), "windowSize")
}

func TestAStreamAllocatesNothingOnceWarm(t *testing.T) {
	b := longRows(1, 6, 128)
	b.Float64[200*b.Cols+1] = math.NaN()
	for kind, op := range map[string]core.Operation{option.LVQ: core.Probabilities, option.VQ: core.Score, option.Regressor: core.Predict, option.PCA: core.IsAnomaly} {
		stream := must(trained(kind, windows, b).Stream())
		var sample core.Batch
		if got := testing.AllocsPerRun(1, func() {
			for i := range b.Rows {
				sample = b.Slice(i, i+1)
				must(stream.Infer(op, &sample))
			}
		}); got > 0 {
			t.Errorf("%s: %d samples allocate %g times", kind, b.Rows, got)
		}
	}
}

func BenchmarkStream(b *testing.B) {
	rows := wideRows(1, 3, 3*4096)
	rows = core.Batch{Float64: rows.Float64, Rows: 3 * 4096, Cols: 3, Classes: classes, Codes: make([]int32, 3*4096)}
	for i := range rows.Codes {
		rows.Codes[i] = int32(i / 4096)
	}
	stream := must(trained(option.LVQ, core.Options{WindowSize: 128, Hop: 32}, rows).Stream())
	sample := core.Batch{Rows: 1, Cols: 3}
	for i := 0; b.Loop(); i++ {
		sample.Float64 = rows.Float64[i%rows.Rows*3:][:3]
		must(stream.Infer(core.Predict, &sample))
	}
}
