package table

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// longText joins random rows into several sections, with some other lines spaced evenly among the later rows.
func longText(header string, row func(*rand.Rand) string, odd ...string) string {
	const size = 5 * readBytes
	random := rand.New(rand.NewPCG(5, 6))
	text := []byte(header)
	for part := range len(odd) + 1 {
		for len(text) < size*(part+2)/(len(odd)+2) {
			text = append(text, row(random)...)
		}
		if part < len(odd) {
			text = append(text, odd[part]...)
		}
	}
	return string(text)
}

// padding makes rows long, so that few of them fill a section.
var padding = strings.Repeat(" ", 150)

func plainRow(r *rand.Rand) string {
	return fmt.Sprintf("%d.5,%d,%sw%d,c%d\n", r.IntN(99), r.IntN(9), padding, r.IntN(3000), r.IntN(40))
}

func objectRow(r *rand.Rand) string {
	return fmt.Sprintf(`{"x":%d.5,"y":%d,%s"word":"w%d","class":"c%d"}`, r.IntN(99), r.IntN(9), padding, r.IntN(3000), r.IntN(40))
}

func then(row func(*rand.Rand) string, end string) func(*rand.Rand) string {
	return func(r *rand.Rand) string { return strings.TrimSuffix(row(r), "\n") + end }
}

// spell writes out all that a table holds.
func spell(t Table) string {
	selection := fmt.Sprint(t.Selection)
	t.Selection = nil
	return fmt.Sprint(t.Batch, selection, t.Notes, t.TextColumns, t.Copies)
}

// transcript writes out all that Parse and the first calls of a Reader return.
func transcript(text string, options Options) string {
	var all strings.Builder
	whole, err := Parse([]byte(text), options)
	fmt.Fprintln(&all, spell(whole), err)
	reader, err := NewReader(strings.NewReader(text), options)
	for calls := 0; calls < 12 && (err == nil || errors.As(err, new(RowError))); calls++ {
		var t Table
		t.Batch, err = reader.Read()
		t.Notes = reader.Notes()
		t.Copies = reader.Copies()
		fmt.Fprintln(&all, spell(t), err)
	}
	return all.String()
}

func TestThreadsChangeNoRowNoteOrError(t *testing.T) {
	const header = "x,y,word,class\n"
	quoted := func(r *rand.Rand) string {
		return fmt.Sprintf("%d,2,\"a \"\"\n1,2,%sb,c\n%d\",c%d\n", r.IntN(99), padding, r.IntN(50), r.IntN(4))
	}
	amounts := func(r *rand.Rand) string { return fmt.Sprintf("$0,%d,%sw,c\n", r.IntN(9), padding) }
	manyClasses := func(r *rand.Rand) string { return fmt.Sprintf("1,2,%sw,c%d\n", padding, r.IntN(1e5)) }
	arrays := func(r *rand.Rand) string { return fmt.Sprintf(`[%d,2,%s"w","c%d"],`, r.IntN(99), padding, r.IntN(4)) }
	for name, text := range map[string]string{
		"gaps":             longText(header, plainRow, "\n\n", "1,,,c1\n", "1,2,w,\n", ",,,\n", "1,2,\xff,c1\n"),
		"carriage returns": longText(header, then(plainRow, "\r"), "1,2,w,\r\n"),
		"a bad cell":       longText(header, then(plainRow, "\r\n"), "1,2,w,c\r\n", "1,oops,w,c\r\n"),
		"quoted lines":     longText(header, quoted, "1,2,5\" disk,c\n", "1,2,w,\n"),
		"an open quote":    longText(header, plainRow, "1,2,\"w,c\n"),
		"later headers":    longText(header, plainRow, "y,x,word,class\n", header, "y,x,class,word\n") + "Source: a survey\n",
		"totals":           longText(header, func(*rand.Rand) string { return "0,0," + padding + "w,c\n" }, "3,0,w,c\n") + "3,0,total,c\n",
		"units":            longText(header, amounts, "$1,2,w,c\n", "€1,2,w,c\n"),
		"too many classes": longText(header, manyClasses),
		"JSON lines":       longText("", then(objectRow, "\n"), `{"X":1,"word":"}"}`+"\n", `{"x":1,"new":2}`+"\n", "{oops\n"),
		"a JSON array":     longText("[", then(objectRow, ", "), `{"x":1},`) + `{"x":1,"class":"c"}]`,
		"JSON arrays":      longText(`[["x","y","word","class"],`, arrays, `["y","x","word","class"],`) + `[1,2,"w","c"]]`,
	} {
		t.Run(name, func(t *testing.T) {
			options := Options{Label: Column{Name: "class"}, Copy: []Column{{Name: "y"}}}
			want := transcript(text, options)
			for options.Threads = 2; options.Threads <= 3; options.Threads++ {
				if transcript(text, options) != want {
					t.Errorf("%d threads differ from one", options.Threads)
				}
			}
		})
	}
}

func TestASectionIsTakenWhereItsRowsAreOrdinary(t *testing.T) {
	quoted := func(*rand.Rand) string { return "1,\"a\n" + padding + "\nb\"\r\n" }
	for _, text := range []string{longText("x,y\r\n", quoted), longText("[", then(objectRow, ",\n"))} {
		p, err := newStreamParser([]byte(text), true, Options{})
		if err != nil {
			t.Fatal(err)
		}
		start := p.sectionEnd(p.at)
		end := p.sectionEnd(start)
		var s section
		s.begin(p, p.text, start, end)
		err = p.readRows(start, noEnd)
		p.absorb(&s)
		if err != nil || p.at != end || end == len(text) || end-start < readBytes/2 {
			t.Errorf("%.20q: the parser is at %d after a section from %d to %d (error %v)", text, p.at, start, end, err)
		}
	}
}

func TestThreadsKeepTheLimitOnValues(t *testing.T) {
	text := bytes.Repeat([]byte("1,2\n"), readBytes)
	if _, err := Parse(text, Options{Threads: 2, MaxValues: 2*readBytes - 1}); !isLimit(err) {
		t.Errorf("got %v", err)
	}
}
