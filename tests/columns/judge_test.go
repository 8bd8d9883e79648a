package columns

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
)

func TestColumnsAreJudgedByNameTypeAndValues(t *testing.T) {
	const kept = data.NoteCode("")
	sorted := func(i int, r *rand.Rand) any { return float64(i*i)/40 + 0.01*r.Float64() }
	for _, c := range []struct {
		name string
		cell func(i int, r *rand.Rand) any
		want data.NoteCode
	}{
		{name: "PassengerId", cell: func(i int, _ *rand.Rand) any { return i + 892 }, want: data.NoteID},
		{name: "customer_id", cell: func(_ int, r *rand.Rand) any { return r.IntN(1e7) }, want: data.NoteID},
		{name: "ID", cell: func(i int, _ *rand.Rand) any { return fmt.Sprintf("S-%d", i) }, want: data.NoteID},
		{name: "__index_level_0__", cell: func(i int, _ *rand.Rand) any { return i * 7919 % 10007 }, want: data.NoteID},
		{name: "Lfd", cell: func(i int, _ *rand.Rand) any { return i + 1 }, want: data.NoteID},
		{name: "sample", cell: func(i int, _ *rand.Rand) any { return (i + 5) % 16 }, want: data.NoteID},
		{name: "pkt", cell: func(i int, _ *rand.Rand) any { return (i + 200) % 256 }, want: data.NoteID},
		{name: "timestamp", cell: func(_ int, r *rand.Rand) any { return 1700000000 + r.IntN(1e6) }, want: data.NoteTime},
		{name: "Time (s)", cell: func(i int, r *rand.Rand) any { return 0.02*float64(i) + 0.001*r.Float64() }, want: data.NoteTime},
		{name: "device_time", cell: func(i int, _ *rand.Rand) any { return 12.5 + 0.25*float64(i) }, want: data.NoteTime},
		{name: "recorded", cell: func(i int, _ *rand.Rand) any { return 1700000000000 + 20*i }, want: data.NoteTime},
		{name: "when", cell: func(i int, _ *rand.Rand) any { return fmt.Sprintf("2024-03-%02d", i%28+1) }, want: data.NoteTime},
		{name: "year", cell: func(i int, _ *rand.Rand) any { return 1700 + i }, want: data.NoteTime},
		{name: "review", cell: func(i int, _ *rand.Rand) any { return fmt.Sprint("it was fine ", i) }, want: data.NoteText},

		{name: "year", cell: func(i int, _ *rand.Rand) any { return 2007 + i/100 }, want: kept},
		{name: "weight", cell: sorted, want: kept},
		{name: "age", cell: func(i int, _ *rand.Rand) any { return 18 + i }, want: kept},
		{name: "dose", cell: func(i int, _ *rand.Rand) any { return 0.5 * float64(i) }, want: kept},
		{name: "hour", cell: func(i int, _ *rand.Rand) any { return i % 24 }, want: kept},
		{name: "time", cell: func(_ int, r *rand.Rand) any { return 200 + r.IntN(400) }, want: kept},
		{name: "refractive_index", cell: sorted, want: kept},
		{name: "uv index", cell: func(_ int, r *rand.Rand) any { return r.IntN(11) }, want: kept},
		{name: "humid", cell: func(_ int, r *rand.Rand) any { return r.IntN(1e6) }, want: kept},
		{name: "frequency", cell: func(_ int, r *rand.Rand) any { return 1.7e9 + r.Float64() }, want: kept},
		{name: "store_id", cell: func(_ int, r *rand.Rand) any { return 100 + r.IntN(5) }, want: kept},
		{name: "date", cell: func(_ int, r *rand.Rand) any { return []string{"june", "july"}[r.IntN(2)] }, want: kept},
	} {
		for _, rows := range []int{300, 9000} { // one piece, and several
			b := read(csv("x,"+c.name+",y,kind", rows, func(i int, r *rand.Rand) string {
				return fmt.Sprintf("%.3f,%v,%.3f,k%d", r.NormFloat64(), c.cell(i, r), r.NormFloat64(), r.IntN(2))
			}), "kind")
			m, notes := trained("lvq", b)
			if used := slices.Contains(m.Info().Columns, c.name); used != (c.want == kept) || !used && !noted(notes, c.want, c.name) {
				t.Errorf("%s in %d rows: the model uses %v and notes %v", c.name, rows, m.Info().Columns, notes)
			}
			if rows == 300 {
				b.Selection = &data.Selection{Keep: []string{c.name}}
				if m, _ = trained("lvq", b); m.Info().Cols != 3 {
					t.Errorf("keep does not bring %s back", c.name)
				}
			}
		}
	}
}

func TestSharedCasesLeaveOutTheirIdsAndClocks(t *testing.T) {
	for file, c := range map[string]struct {
		kind, label string
		columns     []string
	}{
		"id-leak.csv":     {"lvq", "kind", []string{"u", "v"}},
		"salaries.csv":    {"pca", "", []string{"age", "salary", "savings", "tenure"}},
		"index-twice.csv": {"lvq", "state", []string{"temp", "hum", "tilt"}},
		"timestamp.csv":   {"pca", "", []string{"ax", "ay", "az"}},
	} {
		b := readCase(file, c.label)
		streamed := must(core.New(c.kind, core.Options{}))
		must(0, streamed.Step(b))
		m, notes := trained(c.kind, b)
		if !slices.Equal(m.Info().Columns, c.columns) || !slices.Equal(streamed.Info().Columns, c.columns) || len(notes) == 0 {
			t.Errorf("%s: train uses %v, step uses %v, and the notes are %v", file, m.Info().Columns, streamed.Info().Columns, notes)
		}
	}
}

func TestBareArraysAreNeverTouched(t *testing.T) {
	b := readCase("id-leak.csv", "kind")
	b.Table = false
	if m, notes := trained("lvq", b); m.Info().Cols != 3 || len(notes) > 0 {
		t.Errorf("the model uses %v and notes %v", m.Info().Columns, notes)
	}
}

func TestAColumnThatGivesTheLabelIsNoted(t *testing.T) {
	_, notes := trained("lvq", read(csv("x,alive,code,sex,survived", 200, func(i int, r *rand.Rand) string {
		class := r.IntN(2)
		return fmt.Sprintf("%.3f,%s,%d,%s,%d", r.NormFloat64()+float64(class), []string{"no", "yes"}[class], 10*class+r.IntN(5), colours[r.IntN(2)], class)
	}), "survived"))
	for column, want := range map[string]bool{"x": false, "alive": true, "code": true, "sex": false} {
		if noted(notes, data.NoteLeak, column) != want {
			t.Errorf("the notes on %s are wrong: %v", column, notes)
		}
	}
}

func TestSelectionsAreChecked(t *testing.T) {
	b := read(fruit(40), "kind")
	for words, selection := range map[string]data.Selection{
		`keep names "color"`: {Keep: []string{"color"}},
		`ignore names "9"`:   {Ignore: []string{"9"}},
		"no column is left":  {Ignore: []string{"1", "Colour", "ripe"}},
	} {
		b.Selection = &selection
		_, err := must(core.New("lvq", core.Options{})).Train(b)
		wantError(t, err, words)
	}
}
