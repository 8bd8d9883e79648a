package table

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestALaterHeaderIsMatchedByName(t *testing.T) {
	for _, rows := range []int{1, 3, 2 * sampleLines} {
		first := "a,b,c\n" + strings.Repeat("1,2,x\n", rows)
		below := func(header, row string) string { return first + header + "\n" + strings.Repeat(row+"\n", 20) }
		clean := first + strings.Repeat("3,4,y\n", 20)
		for name, pair := range map[string][2]string{
			"swapped":        {below("b,a,c", "4,3,y"), clean},
			"label first":    {below("c,b,a", "y,4,3"), clean},
			"other spelling": {below("\ufeffB, \"A\",C", "4,3,y"), clean},
			"extra column":   {below("id,b,c,a", "q,4,y,3"), clean},
			"and back":       {below("b,a,c", "4,3,y") + "a,b,c\n5,6,x\n", clean + "5,6,x\n"},
			"words alone":    {"a,b,c\n" + strings.Repeat("p,q,x\n", rows) + "c,a,b\ny,r,s\n", "a,b,c\n" + strings.Repeat("p,q,x\n", rows) + "r,s,y\n"},
			"JSON":           {`["a","b","c"]` + strings.Repeat("\n[1,2,\"x\"]", rows) + `["c","b","a"]` + strings.Repeat(`["y",4,3]`, 20), clean},
		} {
			want, _ := Parse([]byte(pair[1]), label("c"))
			got, err := Parse([]byte(pair[0]), label("c"))
			if err != nil || show(got.Batch) != show(want.Batch) || !strings.Contains(fmt.Sprint(got.Notes), "new header") {
				t.Errorf("%s after %d rows: got %.200s, %v, %v", name, rows, show(got.Batch), got.Notes, err)
			}
			streamed, err := stream(iotest.OneByteReader(strings.NewReader(pair[0])), label("c"))
			if name == "words alone" { // each batch has its own words
				streamed, err = stream(strings.NewReader(pair[0]), label("c"))
			}
			if err != nil || show(streamed) != show(want.Batch) {
				t.Errorf("%s after %d rows, streamed: got %.200s, %v", name, rows, show(streamed), err)
			}
		}
		_, err := stream(strings.NewReader(below("b,z,c", "4,3,y")), label("c"))
		if !strings.Contains(fmt.Sprint(err), `has no column "a"`) || errors.As(err, new(RowError)) {
			t.Errorf("a header that lacks a column gives %v", err)
		}
	}
}

func TestALaterHeaderOfNumbersIsKnownByItsLabel(t *testing.T) {
	rows := strings.Repeat("1.5,2,x\n", 2*sampleLines)
	got, err := stream(strings.NewReader("400,500,c\n"+rows+"500,400,c\n4,3,y\n"), label("c"))
	if text := show(got); err != nil || !strings.Contains(text, "[1.5 2] [3 4]]") {
		t.Errorf("got %s, %v", text, err)
	}
}

func TestRowsThatShareTheirWordsAreNoHeaders(t *testing.T) {
	got, err := Parse([]byte("p,q,code,c\nyes,no,7,x\nyes,no,w,x\nno,no,e,x\nno,yes,w,y\nno,no,8,y\nyes,no,v,y\n"), label("c"))
	if err != nil || got.Rows != 6 || len(got.TextColumns) != 3 {
		t.Errorf("got %s, %v", show(got.Batch), err)
	}
}

// livePipe is a source that is no file.
type livePipe struct{ io.Reader }

func (livePipe) Stalled() bool { return false }

func TestACutLastLineIsSkipped(t *testing.T) {
	labelLast := "a,c\n" + strings.Repeat("1,setosa\n2,10\n3,1\n", 20)
	fixed := "c,a\n" + strings.Repeat("x,1.250\n", 40)
	free := "c,a\n" + strings.Repeat("x,1.25\nx,3\n", 20)
	whole := "c,a\n" + strings.Repeat("x,125\n", 40)
	for _, c := range []struct {
		text           string
		inFile, inPipe bool // whether the last line is kept
	}{
		{labelLast + "4,set", false, false},
		{labelLast + "4,virg", false, false},
		{labelLast + "4,setosa", true, true},
		{labelLast + "4,virginica", true, true},
		{labelLast + "4,set\n", true, true},
		{labelLast + `4,"set"`, true, true},
		{labelLast + `4,"set`, false, false},
		{labelLast + "4,other", true, false},
		{labelLast + "4,1", true, false},
		{labelLast + "c,a\nsetosa,125\nsetosa,12", true, false},
		{"a,c\n1,new", true, true},
		{"c,a\nx,red\nx,re", false, false},
		{fixed + "x,7.125", true, true},
		{fixed + "x,7.1", false, false},
		{fixed + "x,7", false, false},
		{fixed + "x,", true, false},
		{free + "x,7.1", true, false},
		{free + "x,7.15", true, true},
		{whole + "x,12", true, false},
		{whole + "x,120", true, true},
	} {
		for source, want := range map[io.Reader]bool{strings.NewReader(c.text): c.inFile, livePipe{strings.NewReader(c.text)}: c.inPipe} {
			r, err := NewReader(source, label("c"))
			if err == nil {
				r.SkipCutLine(func(string, bool) []string { return []string{"virginica"} })
			}
			for err == nil {
				_, err = r.Read()
			}
			if kept := errors.Is(err, io.EOF); kept != want {
				t.Errorf("%T ending in %q: got %v", source, c.text[max(0, len(c.text)-20):], err)
			}
		}
	}
}
