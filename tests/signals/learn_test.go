package signals

import (
	"math"
	"slices"
	"testing"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/option"
)

// wantLearned checks that a model tells the classes apart or, without labels, finds a new kind of signal unusual.
func wantLearned(t *testing.T, m *core.Model, b core.Batch) {
	t.Helper()
	if m.Info().Supervised {
		if got := accuracy(m, b); !(got >= 0.9) {
			t.Errorf("the accuracy is %.3f", got)
		}
		return
	}
	alarms := func() (share float64) {
		flags := slices.DeleteFunc(answers(m, core.IsAnomaly, b), math.IsNaN)
		for _, flag := range flags {
			share += flag / float64(len(flags))
		}
		return share
	}
	usual := alarms()
	for at := range b.Float64 {
		if b.Columns == nil || at%b.Cols == 1 {
			b.Float64[at] += 2 * float64((at/b.Cols+at%b.Cols)%2)
		}
	}
	if unusual := alarms(); !(usual <= 0.15 && unusual >= 0.9) {
		t.Errorf("it flags %.2f of the usual signal, and %.2f of one with a buzz", usual, unusual)
	}
}

func TestTrainSaveAndLoad(t *testing.T) {
	eachModel(t, func(t *testing.T, kind string, options core.Options, rows func(uint64) core.Batch, _ int) {
		m := trained(kind, options, rows(1))
		wantLearned(t, m, rows(2))
		loaded := reloaded(m)
		sameFile(t, "loading", loaded, m)
		if !sameBits(answers(m, core.Project, rows(2)), answers(loaded, core.Project, rows(2))) {
			t.Error("the loaded model answers otherwise")
		}
		must(loaded.Train(rows(1)))
		sameFile(t, "a fit of the loaded model", loaded, m)
	})
}

func TestStepsInAnyPiecesAndAcrossALoad(t *testing.T) {
	eachModel(t, func(t *testing.T, kind string, options core.Options, rows func(uint64) core.Batch, unit int) {
		b := rows(1)
		b.Float64[5*b.Cols+1] = math.NaN()
		whole, single := must(core.New(kind, options)), must(core.New(kind, options))
		check(whole.Step(b))
		for k := range b.Rows / unit {
			check(single.Step(b.Slice(k*unit, (k+1)*unit)))
			if k == 2 || k == 5 || k%250 == 40 {
				single = reloaded(single)
			}
		}
		sameFile(t, "stepping piece by piece", single, whole)
		wantLearned(t, whole, rows(2))
	})
}

func TestStepAfterTrain(t *testing.T) {
	eachModel(t, func(t *testing.T, kind string, options core.Options, rows func(uint64) core.Batch, _ int) {
		m := trained(kind, options, rows(1))
		before := m.Info().Rows
		check(m.Step(rows(3)))
		if got := m.Info().Rows; got != 2*before {
			t.Errorf("it has learned %d recordings after %d and as many again", got, before)
		}
		wantLearned(t, m, rows(2))
	})
}

func TestAFailedStepChangesNothing(t *testing.T) {
	eachModel(t, func(t *testing.T, kind string, options core.Options, rows func(uint64) core.Batch, unit int) {
		m, b := must(core.New(kind, options)), rows(1)
		check(m.Step(b.Slice(0, 40*unit)))
		before := reloaded(m)
		check(m.StepPiece(&b, true))
		b.Float64[b.Cols+1] = math.Inf(1)
		wantError(t, m.StepPiece(&b, false), "row 2, column")
		sameFile(t, "a failed step", m, before)
	})
}

func TestMerge(t *testing.T) {
	eachModel(t, func(t *testing.T, kind string, options core.Options, rows func(uint64) core.Batch, _ int) {
		first, second := trained(kind, options, rows(1)), trained(kind, options, rows(3))
		before := reloaded(first)
		merged := reloaded(must(core.Merge([]*core.Model{first, second})))
		if got, want := merged.Info().Rows, first.Info().Rows+second.Info().Rows; got != want {
			t.Errorf("the merged model has %d recordings, want %d", got, want)
		}
		wantLearned(t, merged, rows(2))
		sameFile(t, "being merged", first, before)
	})
}

func TestMergeOfOtherLengths(t *testing.T) {
	for _, kind := range kinds {
		long, short := trained(kind, series, wideRows(1, 45, 80)), trained(kind, series, wideRows(2, 45, 60))
		merged := reloaded(must(core.Merge([]*core.Model{long, short})))
		if got, want := merged.Info().Signal.Spans, short.Info().Signal.Spans; !slices.Equal(got, want) || len(got) == len(long.Info().Signal.Spans) {
			t.Errorf("the spans are %v, want %v", got, want)
		}
		wantLearned(t, merged, wideRows(3, 60, 70))
	}
	one, two := trained(option.VQ, series, wideRows(1, 9, 48)), trained(option.VQ, series, longRows(1, 9, 48))
	wantError(t, second(core.Merge([]*core.Model{one, two})), "it has 2 channels, and the first has 1")
}

func TestRelevancesAndExplanationsByChannel(t *testing.T) {
	b := longRows(1, 60, 48)
	m := trained(option.LVQ, series, b)
	info := m.Info()
	if s := info.Signal; s.Channels != 2 || s.Groups != "take" || !slices.Equal(info.Columns, []string{"x", "y"}) || info.Options.Scale != "standard" {
		t.Errorf("the info is %+v, with the signal %+v", info, s)
	}
	sum := func(values []float64) (total float64) {
		for _, value := range values {
			total += value
		}
		return total
	}
	byChannel, byScale := must(m.Property("relevances")).Data, must(m.Property("scaleRelevances")).Data
	if len(byChannel) != 2 || byChannel[0] < 2*byChannel[1] || math.Abs(sum(byChannel)-1) > 1e-3 {
		t.Errorf("the relevances are %v", byChannel)
	}
	if got := must(trained(option.Regressor, series, b).Property("relevances")).Data; got[0] < 2*got[1] {
		t.Errorf("a regressor's relevances are %v", got)
	}
	if len(byScale) != len(info.Signal.Spans)+1 || math.Abs(sum(byScale)-1) > 1e-3 {
		t.Errorf("the relevances of the spans %v are %v", info.Signal.Spans, byScale)
	}
	if filters := must(m.Property("filters")); filters.Cols != 9 || filters.Rows != len(info.Signal.Spans)*2*8 {
		t.Errorf("the filters are %d × %d", filters.Rows, filters.Cols)
	}
	for _, e := range must(m.Explain(b)) {
		if len(e.Shares) != 2 || e.Shares[0] < e.Shares[1] || math.Abs(sum(e.Shares)-1) > 1e-3 {
			t.Fatalf("the shares are %v", e.Shares)
		}
	}
	wantError(t, second(m.Property("prototypes")), "has no prototypes")
	projection := trained(option.PCA, series, b)
	if slices.Contains(projection.Info().Operations, "reconstruct") {
		t.Error("a projection offers to reconstruct")
	}
	wantError(t, second(projection.Reconstruct(must(projection.Project(b)))), "has no reconstruct")
}
