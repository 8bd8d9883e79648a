package host

import (
	"bytes"
	"math"
	"reflect"
	"testing"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
)

// fruit is a table of an id, a colour and a size, in which the colour gives the class.
func fruit(rows int, colours ...string) Batch {
	b := Batch{Rows: rows, Cols: 3, Table: true, Columns: []string{"id", "colour", "size"}, Fields: []Field{{}, {Words: colours}, {}}}
	for i := range rows {
		b.Float64 = append(b.Float64, float64(i+1), float64(i%len(colours)), math.Sin(float64(i)))
	}
	return labelled(b, colours...)
}

func codesOf(notes []Note) (codes []data.NoteCode) {
	for _, note := range notes {
		codes = append(codes, note.Code)
	}
	return codes
}

func TestATableOfManyPiecesIsJudgedAsInCore(t *testing.T) {
	rows := fruit(40000, "red", "green")
	m := newModel(t, LVQ, Options{Epochs: 1})
	result := must(m.Train(t.Context(), rows))
	native := must(core.New(LVQ, Options{Epochs: 1}))
	must(native.Train(rows))
	if want := native.TakeNotes(); len(want) != 2 || !reflect.DeepEqual(result.Notes, []Note(want)) {
		t.Errorf("got the notes %v, want %v", result.Notes, want)
	}
	info := must(m.Info(t.Context()))
	if !reflect.DeepEqual(info.Categories, [][]string{{"green", "red"}, nil}) || len(info.Features) != 3 || info.Rows != 40000 {
		t.Errorf("got %+v", info)
	}
	rows.Selection = &Selection{Keep: []string{"id"}, Ignore: []string{"2"}}
	must(m.Train(t.Context(), rows))
	if columns := must(m.Info(t.Context())).Columns; !reflect.DeepEqual(columns, []string{"id", "size"}) {
		t.Errorf("the selection gave the columns %v", columns)
	}
}

func TestStepsWithWordsAreReplayedWithoutTheirNotes(t *testing.T) {
	ctx := t.Context()
	m := newModel(t, LVQ, Options{})
	must(m.Train(ctx, fruit(40, "red", "green")))
	step := func(colour string, want ...data.NoteCode) {
		t.Helper()
		if err := m.Step(ctx, fruit(1, colour)); err != nil {
			t.Fatal(err)
		}
		if got := codesOf(m.TakeNotes()); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got the notes %v, want %v", colour, got, want)
		}
	}
	step("red")
	step("blue", data.NoteCategory, data.NoteClass)
	step("green")
	before := must(m.Save(ctx))
	m.replicas.primary.clear()
	if !bytes.Equal(must(m.Save(ctx)), before) {
		t.Error("the log rebuilds another model")
	}
	step("blue")
}

func TestEvaluateLeavesOutRowsWithoutALabel(t *testing.T) {
	rows := fruit(50, "red", "green")
	rows.Codes[0] = -1
	rows.Codes[31] = -1
	result := must(newModel(t, LVQ, Options{}).Evaluate(t.Context(), rows, Plan{}))
	want := []data.NoteCode{data.NoteID, data.NoteLeak, data.NoteUnlabelled}
	if result.Rows != 48 || result.Right != 48 || !reflect.DeepEqual(codesOf(result.Notes), want) {
		t.Errorf("got %+v", result)
	}
}
