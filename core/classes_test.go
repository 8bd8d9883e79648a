package core

import (
	"slices"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/option"
)

const composed, decomposed = "caf\u00e9", "cafe\u0301"

func textLabels(words ...string) (labels []Label) {
	for _, word := range words {
		labels = append(labels, data.Text(word))
	}
	return labels
}

// rowsWith returns one row for each label.
func rowsWith(labels []Label) Batch {
	b := Batch{Rows: len(labels), Cols: 1}
	for i := range labels {
		b.Float64 = append(b.Float64, float64(i))
	}
	return b.WithLabels(labels)
}

func TestSortClassesJoinsSpellings(t *testing.T) {
	usual := slices.Repeat([]string{"setosa"}, 8)
	for _, c := range []struct {
		given, want []string
		note        string
	}{
		{[]string{composed, "tea", decomposed, decomposed}, []string{composed, "tea", composed, composed}, ""},
		{[]string{decomposed, "tea", composed}, []string{decomposed, "tea", decomposed}, ""},
		{append([]string{"Setosa", "x"}, usual...), append([]string{"setosa", "x"}, usual...), `"Setosa" as "setosa"`},
		{[]string{"Setosa", "setosa"}, []string{"Setosa", "setosa"}, "look alike"},
		{strings.Split("Aaaaaaaaaaa", ""), strings.Split("Aaaaaaaaaaa", ""), "look alike"},
	} {
		b := rowsWith(textLabels(c.given...))
		var notes data.Notes
		sorted, err := sortClasses(b.Classes, b.Codes, &notes)
		if err != nil {
			t.Fatal(err)
		}
		for i, code := range b.Codes {
			if got := sorted.labels[code].String(); got != c.want[i] {
				t.Errorf("in %+q, row %d has the class %+q", c.given, i, got)
			}
		}
		if len(notes) != min(1, len(c.note)) || c.note != "" && !strings.Contains(notes[0].Text, c.note) {
			t.Errorf("%+q gives the notes %v", c.given, notes)
		}
	}
}

func TestAMeasurementIsNoLabel(t *testing.T) {
	for _, c := range []struct {
		values, rowsEach int
		spacing          float64
		refused          bool
		notes            int
	}{
		{values: 124, rowsEach: 2, spacing: 0.3, refused: true},
		{values: 2 * data.MaxClasses, rowsEach: 1, spacing: 0.01, refused: true},
		{values: 3, rowsEach: 1, spacing: 0.5},
		{values: 40, rowsEach: 10, spacing: 0.1},
		{values: 300, rowsEach: 10, spacing: 1},
		{values: 300, rowsEach: 1, spacing: 1, notes: 1},
	} {
		var labels []Label
		for i := range c.values * c.rowsEach {
			labels = append(labels, data.Number(float64(1+i%c.values)*c.spacing))
		}
		b := rowsWith(labels)
		var notes data.Notes
		_, err := sortClasses(b.Classes, b.Codes, &notes)
		if (err != nil) != c.refused || c.refused && !strings.Contains(err.Error(), "looks like a measurement") || len(notes) != c.notes {
			t.Errorf("%+v gives %v and the notes %v", c, err, notes)
		}
	}
}

func TestStepKnowsALabelInEitherUnicodeForm(t *testing.T) {
	for _, words := range [][]string{{composed, "tea", decomposed}, {decomposed, "tea", composed}} {
		m, _ := New(option.LVQ, Options{})
		if err := m.Step(rowsWith(textLabels(words...))); err != nil {
			t.Fatal(err)
		}
		if got := m.Info().Classes; !slices.Equal(got, textLabels(words[:2]...)) {
			t.Errorf("%+q gives the classes %+q", words, got)
		}
	}
}

func TestClassWeightsNameALabelInEitherUnicodeForm(t *testing.T) {
	m, _ := New(option.LVQ, Options{ClassWeights: &option.Weights{ByLabel: map[string]float64{decomposed: 2}}})
	if _, err := m.Train(rowsWith(textLabels(composed, "tea"))); err != nil {
		t.Error(err)
	}
}

func TestALabelHasALimitedLength(t *testing.T) {
	longest := strings.Repeat("x", maxLabelBytes)
	m, _ := New(option.LVQ, Options{})
	if _, err := m.Train(rowsWith(textLabels("a", longest))); err != nil {
		t.Fatal(err)
	}
	tooLong := rowsWith(textLabels("b", longest+"x"))
	_, trainErr := m.Train(tooLong)
	for _, err := range []error{trainErr, m.Step(tooLong)} {
		if err == nil || fault.From(err).Code != fault.Limit || len(m.Info().Classes) != 2 {
			t.Errorf("got %v and %d classes", err, len(m.Info().Classes))
		}
	}
}

func TestSavedClassesStayAsTheyAre(t *testing.T) {
	labels := textLabels(composed, decomposed, strings.Repeat("x", 2*maxLabelBytes))
	c, err := newClasses(labels)
	if err != nil {
		t.Fatal(err)
	}
	for want, label := range labels {
		if got, _ := c.find(label, true); got != want {
			t.Errorf("class %d is found as %d", want, got)
		}
	}
}
