package cell

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
)

func TestParseNumber(t *testing.T) {
	for word, want := range map[string]float64{
		"7": 7, " -1.5 ": -1.5, "1,5": 1.5, "1.234": 1.234, "1.234,5": 1234.5, "1,234.5": 1234.5, "1e-3": 0.001,
		"5%": 5, "$5": 5, "-$1,200.50": -1200.5, "0,2 €": 0.2, "1 234": 1234, "(5.20)": -5.2, "($5)": -5, "0,73-": -0.73,
	} {
		if got, ok := ParseNumber(word); !ok || got != want {
			t.Errorf("%q: got %v, %v", word, got, ok)
		}
	}
	for _, word := range []string{"", "NA", "1,234", "$", "$5%", "3+", "2-", "(-5)", "()", "<5", "inf", "1e999", "1.2.3", "0x10"} {
		if got, ok := ParseNumber(word); ok {
			t.Errorf("%q: got %v", word, got)
		}
	}
}

func TestParseDateAgreesWithPackageTime(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		moment := time.UnixMilli(random.Int64N(2e13) - 1e13).In(time.FixedZone("", 1800*(random.IntN(40)-20)))
		for _, layout := range []string{time.RFC3339Nano, time.DateOnly, time.DateTime, "2006-01", "02.01.2006", "2.1.2006 15:04", "2006/01/02 3:04 PM"} {
			word := moment.Format(layout)
			want, _ := time.Parse(layout, word)
			if got, ok := ParseDate(word); !ok || got != float64(want.UnixMilli()) {
				t.Fatalf("%q: got %v, %v; want %d", word, got, ok, want.UnixMilli())
			}
		}
	}
	if got, ok := ParseDate("10:01"); !ok || got != 601*60000 {
		t.Errorf("a time of day: got %v, %v", got, ok)
	}
	for _, word := range []string{"01/02/2024", "13/02/24", "2023-02-29", "1.2.10", "25:00", "3:1", "10-19", "2024", "08:00-12:00"} {
		if got, ok := ParseDate(word); ok {
			t.Errorf("%q: got %v", word, got)
		}
	}
}

func TestJudge(t *testing.T) {
	measurements := ""
	for i := range 30 {
		measurements += fmt.Sprintf("%d.5 ", i)
	}
	for cells, want := range map[string]Kind{
		"NA ? null":                    Empty,
		"1 2,5 5% NA":                  Numbers,
		"1 2 oops 1 2 1 2":             Numbers,
		"01/02/2024 03/04/2024 never":  Dates,
		"10:00 10:01":                  Dates,
		"Emma Ulysses 1776 Dune":       Text,
		"1 2 3 more 1 2 3 more":        Text,
		"0 0 0 1 1 2 3+ 3+":            Text,
		"11 12 13 14 15 A1 B2 C3 D4 E": Text,

		measurements + strings.Repeat("<LOD ", 400): Numbers,
		"7 " + strings.Repeat("none ", 40):          Text,
	} {
		rows := map[string]int{}
		for word := range strings.FieldsSeq(cells) {
			rows[word]++
		}
		var words []string
		var counts []int
		for word, count := range rows { // in any order
			words = append(words, word)
			counts = append(counts, count)
		}
		if got := Judge(words, counts); got != want {
			t.Errorf("%.60q: got kind %d, want %d", cells, got, want)
		}
	}
}
