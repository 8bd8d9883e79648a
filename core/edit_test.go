package core

import (
	"bytes"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/option"
)

var cold, hot, mild = data.Text("cold"), data.Text("hot"), data.Text("mild")

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func fileOf(t *testing.T, m *Model) []byte {
	t.Helper()
	file, err := m.Save()
	succeed(t, err)
	return file
}

// rooms is 20 rows each of cold, mild and hot, in that order along its one column.
func rooms() Batch {
	var labels []Label
	for _, label := range []Label{cold, mild, hot} {
		labels = append(labels, slices.Repeat([]Label{label}, 20)...)
	}
	return rowsWith(labels)
}

func thermostat(t *testing.T, weights map[string]float64) *Model {
	t.Helper()
	var options Options
	if weights != nil {
		options.ClassWeights = &option.Weights{ByLabel: weights}
	}
	m, err := New(option.LVQ, options)
	succeed(t, err)
	_, err = m.Train(rooms())
	succeed(t, err)
	m.TakeNotes()
	return m
}

func TestEditedClassesAnswerKeepTheirWeightsAndLearnOn(t *testing.T) {
	icy := data.Number(-5)
	given := map[string]float64{"cold": 2, "hot": 3}
	for name, c := range map[string]struct {
		edit             func(*Model) error
		classes, answers []Label
		weights          map[string]float64
	}{
		"remove": {
			func(m *Model) error { return m.RemoveClass(cold) },
			[]Label{hot, mild}, []Label{mild, mild, hot}, map[string]float64{"hot": 3},
		},
		"rename": {
			func(m *Model) error { return m.RenameClass(cold, icy) },
			[]Label{icy, hot, mild}, []Label{icy, mild, hot}, map[string]float64{"-5": 2, "hot": 3},
		},
		"rename to itself": {
			func(m *Model) error { return m.RenameClass(cold, cold) },
			[]Label{cold, hot, mild}, []Label{cold, mild, hot}, given,
		},
		"join a later class": {
			func(m *Model) error { return m.RenameClass(cold, hot) },
			[]Label{hot, mild}, []Label{hot, mild, hot}, map[string]float64{"hot": 3},
		},
		"join an earlier class": {
			func(m *Model) error { return m.RenameClass(mild, cold) },
			[]Label{cold, hot}, []Label{cold, cold, hot}, given,
		},
	} {
		t.Run(name, func(t *testing.T) {
			m := thermostat(t, given)
			sibling := m.Untrained()
			succeed(t, c.edit(m))
			middles := Batch{Rows: 3, Cols: 1, Float64: []float64{10, 30, 50}}
			answers, err := m.Predict(middles)
			succeed(t, err)
			info := m.Info()
			if !slices.Equal(info.Classes, c.classes) || !slices.Equal(answers, c.answers) {
				t.Errorf("got the classes %v and the answers %v", info.Classes, answers)
			}
			if got := info.Options.ClassWeights.ByLabel; !maps.Equal(got, c.weights) {
				t.Errorf("got the weights %v", got)
			}
			if got := sibling.Info().Options.ClassWeights.ByLabel; got["cold"] != 2 {
				t.Errorf("another model's weights became %v", got)
			}
			loaded, err := Load(fileOf(t, m))
			succeed(t, err)
			succeed(t, m.Step(rooms()))
			succeed(t, loaded.Step(rooms()))
			if !bytes.Equal(fileOf(t, m), fileOf(t, loaded)) {
				t.Error("a loaded copy learns on differently")
			}
		})
	}
}

func TestARefusedEditNamesTheCauseAndChangesNothing(t *testing.T) {
	m := thermostat(t, map[string]float64{"cold": 2})
	before := fileOf(t, m)
	single := m.Untrained()
	succeed(t, single.Step(rowsWith([]Label{cold})))
	fitting := thermostat(t, nil)
	_, err := fitting.Begin(10, 1)
	succeed(t, err)
	pca, err := New(option.PCA, Options{})
	succeed(t, err)
	for _, c := range []struct {
		err  error
		code fault.Code
		text string
	}{
		{m.RemoveClass(data.Text("clod")), fault.Label, `no class "clod": its classes are ["cold","hot","mild"]`},
		{m.RenameClass(data.Number(3), cold), fault.Label, "no class 3"},
		{m.RenameClass(cold, data.Number(math.NaN())), fault.Label, "finite number"},
		{m.RenameClass(cold, data.Rejected), fault.Label, "finite number"},
		{m.RenameClass(cold, data.Text(strings.Repeat("x", 2000))), fault.Limit, "2000 bytes"},
		{single.RemoveClass(cold), fault.Label, "only class"},
		{m.Untrained().RemoveClass(cold), fault.Untrained, "untrained"},
		{fitting.RemoveClass(cold), fault.Usage, errBusy.Error()},
		{pca.RenameClass(cold, hot), fault.Usage, "not a classifier"},
	} {
		if got := fault.From(c.err); got.Code != c.code || !strings.Contains(got.Message, c.text) {
			t.Errorf("got %v, want a %s error with %q", c.err, c.code, c.text)
		}
	}
	if !bytes.Equal(fileOf(t, m), before) {
		t.Error("a refused edit changed the model")
	}
}

func TestANewClassGetsANote(t *testing.T) {
	m := thermostat(t, nil)
	succeed(t, m.Step(rowsWith(textLabels("cold", "clod", "clod", "damp"))))
	want := data.Notes{
		{Code: data.NoteClass, Text: `"clod" is a new class; if you meant "cold", rename it to join the two`},
		{Code: data.NoteClass, Text: `"damp" is a new class`},
	}
	if got := m.TakeNotes(); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}

	var ids []Label
	for i := range 3 * maxClassNotes {
		ids = append(ids, data.Text(fmt.Sprint("id", i)))
	}
	failing := rowsWith(ids)
	failing.Float64[len(ids)-1] = math.Inf(1)
	if err := m.Step(failing); err == nil || m.WaitingNotes() != 0 {
		t.Errorf("a batch that should fail gave %v and the notes %v", err, m.TakeNotes())
	}
	succeed(t, m.Step(rowsWith(ids)))
	if got := m.TakeNotes(); len(got) != maxClassNotes+1 || !strings.Contains(got[maxClassNotes].Text, "others") {
		t.Errorf("got %v", got)
	}
}
