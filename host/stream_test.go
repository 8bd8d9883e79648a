package host

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/table"
	"github.com/hebb-ml/hebb/host/internal/sensor"
	"github.com/hebb-ml/hebb/internal/abi"
)

func activities(each int, seed uint64) Batch {
	return must(table.Parse([]byte(sensor.Activities(each, seed)), table.Options{Label: table.Column{Name: "kind"}})).Batch
}

func trainedOnWindows(t *testing.T, hebb *Runtime) *Model {
	m := must(hebb.New(t.Context(), LVQ, Options{WindowSize: 32, Hop: 8}))
	t.Cleanup(m.Dispose)
	must(m.Train(t.Context(), activities(300, 1)))
	return m
}

func TestAStreamGivesTheBytesOfTheBatch(t *testing.T) {
	ctx := t.Context()
	hebb := must(Open(ctx, Config{Instances: 1}))
	defer hebb.Close()
	m := trainedOnWindows(t, hebb)
	samples := activities(abi.PieceBytes/40, 3) // more than one piece
	want := must(m.Infer(ctx, "probabilities", samples))
	if first := slices.Index(want.Unanswered, false); first != 31 || !math.IsNaN(want.Values.At(30, 0)) {
		t.Errorf("the first answer is in row %d", first)
	}
	stream, other := must(m.Stream(ctx)), must(m.Stream(ctx))
	var got []float64
	for from, size := 0, 1; from < samples.Rows; from, size = from+size, 2*size+1 {
		got = append(got, must(stream.Probabilities(ctx, samples.Slice(from, min(from+size, samples.Rows)))).Float64...)
		must(other.Predict(ctx, Row(1, 2, 3)))
		for range 2 { // these would take the only instance
			must(hebb.New(ctx, PCA, Options{})).Dispose()
		}
	}
	if !bytes.Equal(bytesOf(got), bytesOf(want.Values.Float64)) {
		t.Error("the stream's answers differ from the batch's")
	}
}

func TestAStreamFollowsItsModel(t *testing.T) {
	ctx := t.Context()
	m := trainedOnWindows(t, shared())
	stream := must(m.Stream(ctx))
	walk := activities(40, 5).Slice(0, 40)
	next := func() Label { return must(stream.Predict(ctx, Row(0, 0, 9.8)))[0] }
	must(stream.Predict(ctx, walk))
	if err := m.RenameClass(ctx, Text("walk"), Text("stroll")); err != nil {
		t.Fatal(err)
	}
	if got := next(); got != Text("stroll") {
		t.Errorf("after a renaming the stream says %q", got)
	}
	m.replicas.primary.clear() // as after a trap
	if got := next(); got != Rejected {
		t.Errorf("a stream that lost its window says %q", got)
	}
	stream.Dispose()
	_, err := stream.Predict(ctx, walk)
	wantError(t, err, fault.Disposed, "stream")
	stream = must(m.Stream(ctx))
	m.Dispose()
	_, err = stream.Predict(ctx, walk)
	wantError(t, err, fault.Disposed, "model")
	_, err = newModel(t, LVQ, Options{}).Stream(ctx)
	wantError(t, err, fault.Usage, "windowSize")
}

func TestGroupsReachTheModuleAsCodesOrAsAColumn(t *testing.T) {
	ctx := t.Context()
	options := table.Options{Label: table.Column{Name: "kind"}, Groups: table.Column{Name: "take"}}
	named := must(table.Parse([]byte(sensor.Takes(4, 1)), options)).Batch
	coded := named
	coded.Selection = &Selection{Ignore: []string{"take"}}
	for i := range named.Rows {
		coded.Groups = append(coded.Groups, int32(named.At(i, 4)))
	}
	want := slices.Repeat([]Label{Text("walk"), Text("run")}, 4)
	for _, b := range []Batch{named, coded} {
		m := newModel(t, LVQ, Options{Series: true})
		if err := m.Step(ctx, b); err != nil {
			t.Fatal(err)
		}
		file := must(m.Save(ctx))
		m.replicas.primary.clear()
		if !bytes.Equal(must(m.Save(ctx)), file) {
			t.Error("the model that was rebuilt from its log is another")
		}
		if got := must(m.Predict(ctx, b)); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}
