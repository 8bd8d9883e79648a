package columns

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/schema"
)

func TestCategoriesAreLearnedAndNamed(t *testing.T) {
	b := readCase("categories.csv", "grade")
	if m, _ := trained("lvq", b); accuracy(m, b) != 1 {
		t.Errorf("the accuracy is %g", accuracy(m, b))
	}

	b = read(fruit(200), "kind")
	m, _ := trained("lvq", b)
	m = must(core.Load(must(m.Save())))
	info := m.Info()
	if want := [][]string{nil, {"blue", "green", "red", "yellow"}, {"false", "true"}}; !reflect.DeepEqual(info.Categories, want) {
		t.Errorf("the categories are %v", info.Categories)
	}
	if info.Cols != 3 || len(info.Features) != 7 || info.Features[1] != "colour = blue" {
		t.Errorf("the model has %d columns and the features %v", info.Cols, info.Features)
	}
	if relevances := must(m.Property("relevances")).Data; len(relevances) != 3 || relevances[1] < 0.6 || math.Abs(floats.Sum(relevances)-1) > 1e-9 {
		t.Errorf("the relevances are %v", relevances)
	}
	prototypes, classes := must(m.Property("prototypes")), must(m.Property("prototypeClasses")).Data
	for p, class := range classes {
		if colour := info.Categories[1][int(prototypes.Data[3*p+1])]; slices.Index(colours, colour)%2 != int(class) {
			t.Errorf("a prototype of class %g is %s", class, colour)
		}
	}
	if shares := must(m.Explain(b))[0].Shares; len(shares) != 3 || shares[1] < 0.5 || math.Abs(floats.Sum(shares)-1) > 1e-4 {
		t.Errorf("the shares are %v", shares)
	}
	if metric := must(m.Metric()); len(metric.Omega[0]) != 1 {
		t.Errorf("the metric covers %d columns, and one is numeric", len(metric.Omega[0]))
	}
}

func TestSpellingsOfACategoryAreOne(t *testing.T) {
	clean, _ := trained("lvq", read(fruit(200), "kind"))
	messy := strings.NewReplacer("true", "TRUE", "false", "False").Replace(strings.Replace(fruit(200), ",red,", ",Red ,", 9))
	m, notes := trained("lvq", read(messy, "kind"))
	if !bytes.Equal(must(m.Save()), must(clean.Save())) || !noted(notes, data.NoteCategory, "colour") {
		t.Errorf("the categories are %v, and the notes %v", m.Info().Categories, notes)
	}
	if got := accuracy(m, read(strings.ReplaceAll(fruit(20), "green", "GREEN"), "kind")); got != 1 {
		t.Errorf("capitals give the accuracy %g", got)
	}

	genes, _ := trained("lvq", read(csv("gene,kind", 90, func(i int, _ *rand.Rand) string {
		return fmt.Sprintf("%s,k%d", []string{"AA", "Aa", "aa"}[i%3], i%3)
	}), "kind"))
	if got := genes.Info().Categories[0]; len(got) != 3 {
		t.Errorf("short codes were joined: %v", got)
	}
}

func TestAnUnseenCategoryLeavesTheAnswerToTheOtherColumns(t *testing.T) {
	table := func(colour func(class int) string) core.Batch {
		return read(csv("x,colour,kind", 200, func(i int, r *rand.Rand) string {
			return fmt.Sprintf("%.3f,%s,k%d", r.NormFloat64()+float64(8*(i%2)), colour(i%2), i%2)
		}), "kind")
	}
	m, _ := trained("lvq", table(func(class int) string { return colours[class] }))
	for _, cell := range []string{"mauve", ""} {
		if got := accuracy(m, table(func(int) string { return cell })); got < 0.98 {
			t.Errorf("with %q the accuracy is %g", cell, got)
		}
	}
	_, err := m.Predict(core.Batch{Rows: 1, Cols: 2, Float64: []float64{0, 1}})
	wantError(t, err, "holds words")
	_, err = m.Predict(read("x,colour\n1,red\n2,red\n3,red\n", "").Slice(0, 1))
	if err != nil {
		t.Error(err)
	}
	_, err = m.Predict(core.Batch{Rows: 1, Cols: 2, Float64: []float64{0, 0}, Fields: []data.Field{{Words: []string{"big"}}, {Words: []string{"red"}}}})
	wantError(t, err, `row 1, column 1 is "big", which is not a number`)
}

func TestAnEmptyCellIsInformation(t *testing.T) {
	for _, filled := range []func(*rand.Rand) any{
		func(r *rand.Rand) any { return r.NormFloat64() },
		func(r *rand.Rand) any { return colours[r.IntN(4)] },
	} {
		// The first empty cell comes late, after the rows have looked like plain numbers.
		b := read(csv("x,dose,kind", 20000, func(i int, r *rand.Rand) string {
			if i > 17000 {
				return fmt.Sprintf("%.3f,,untreated", r.NormFloat64())
			}
			return fmt.Sprintf("%.3f,%v,treated", r.NormFloat64(), filled(r))
		}), "kind")
		m, notes := trained("lvq", b)
		if got := accuracy(m, b); got < 0.999 || !noted(notes, data.NoteMissing, "dose") {
			t.Errorf("the accuracy is %g, and the notes are %v", got, notes)
		}
	}
}

func TestProjectionsUseTextOnlyWhenAsked(t *testing.T) {
	b := read(fruit(80), "")
	m := must(core.New("pca", core.Options{Components: 1}))
	must(m.Train(b))
	if notes := m.TakeNotes(); m.Info().Cols != 1 || !noted(notes, data.NoteText, "colour") {
		t.Errorf("the model uses %v and notes %v", m.Info().Columns, notes)
	}
	b.Selection = &data.Selection{Categorical: []string{"colour"}}
	m = must(core.New("pca", core.Options{Components: 4}))
	must(m.Train(b))
	rows := must(m.Reconstruct(must(m.Project(b))))
	for i := range b.Rows {
		if colour := m.Info().Categories[1][int(rows.At(i, 1))]; colour != colours[i%4] || math.Abs(rows.At(i, 0)-b.At(i, 0)) > 1e-4 {
			t.Fatalf("row %d comes back as %g, %s", i, rows.At(i, 0), colour)
		}
	}
	wantError(t, must(core.New("pca", core.Options{})).Step(b), "train it")
}

func TestNumbersCanBeCategories(t *testing.T) {
	b := read(csv("zip,kind", 300, func(_ int, r *rand.Rand) string {
		zip := r.IntN(10)
		return fmt.Sprintf("%d,k%d", 2130+zip, zip%2)
	}), "kind")
	b.Selection = &data.Selection{Categorical: []string{"zip"}}
	m, _ := trained("lvq", b)
	spelt := core.Batch{Rows: 1, Cols: 1, Float64: []float64{0}, Fields: []data.Field{{Words: []string{"02133"}}}}
	for _, row := range []core.Batch{spelt, {Rows: 1, Cols: 1, Float32: []float32{2133}}} {
		if got := must(m.Predict(row))[0]; accuracy(m, b) != 1 || got.String() != "k1" {
			t.Errorf("the accuracy is %g, and 2133 gives %v", accuracy(m, b), got)
		}
	}
}

func TestTheModelDoesNotDependOnWhatWasLeftOut(t *testing.T) {
	clean, _ := trained("lvq", read(csv("x,y,kind", 30000, func(i int, r *rand.Rand) string {
		return fmt.Sprintf("%.3f,%.3f,k%d", r.NormFloat64(), r.NormFloat64(), i%3)
	}), "kind"))
	b := read(csv("id,x,y,kind", 30000, func(i int, r *rand.Rand) string {
		line := fmt.Sprintf("%d,%.3f,%.3f,k%d", i, r.NormFloat64(), r.NormFloat64(), i%3)
		if i%1000 == 7 {
			line += "\n0,5,5,unlabelled"
		}
		return line
	}), "kind")
	for i, code := range b.Codes {
		if b.Classes[code].String() == "unlabelled" {
			b.Codes[i] = -1
		}
	}
	m, notes := trained("lvq", b)
	if !bytes.Equal(must(m.Save()), must(clean.Save())) || !noted(notes, data.NoteUnlabelled, "") {
		t.Errorf("the model differs, or the notes are wrong: %v", notes)
	}
}

func TestManyWordsKeepTheModelSmall(t *testing.T) {
	words := func(rows int, word func(i int, r *rand.Rand) int) core.Batch {
		return read(csv("x,town,kind", rows, func(i int, r *rand.Rand) string {
			return fmt.Sprintf("%.3f,w%d,k%d", r.NormFloat64()+float64(9*(i%2)), word(i, r), i%2)
		}), "kind")
	}
	const mostBytes = 200_000
	// Half the rows have one of 200 words, and the others a word of their own.
	m, notes := trained("lvq", words(200_000, func(i int, r *rand.Rand) int { return max(r.IntN(200), i/2%2*(i+200)) }))
	if got := len(m.Info().Categories[1]); got != schema.MaxCategories || !noted(notes, data.NoteCategory, "town") || len(must(m.Save())) > mostBytes {
		t.Errorf("train keeps %d categories in %d bytes, and notes %v", got, len(must(m.Save())), notes)
	}

	endless := words(12_000, func(i int, _ *rand.Rand) int { return i })
	m = must(core.New("lvq", core.Options{}))
	must(0, m.Step(endless.Slice(0, 6000)))
	early := len(must(m.Save()))
	must(0, m.Step(endless.Slice(6000, 12_000)))
	if late := len(must(m.Save())); late > early+early/100 || late > mostBytes || accuracy(m, endless) < 0.99 {
		t.Errorf("the stream grows from %d to %d bytes, and its accuracy is %g", early, late, accuracy(m, endless))
	}
}
