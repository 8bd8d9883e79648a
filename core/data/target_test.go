package data

import (
	"fmt"
	"testing"
)

func TestATablesTargetsMayBeText(t *testing.T) {
	for want, texts := range map[string][]string{
		"[1.5 NaN 2 1234]": {"1.5", "NA", " 2 ", "1,234"},
		"[1234 2.5 1.234]": {"1.234", "2,5", "1,234"},
	} {
		b := Batch{Table: true}
		for i, text := range texts {
			b.Codes = append(b.Codes, int32(i))
			b.Classes = append(b.Classes, Text(text))
		}
		var got []float64
		for i := range texts {
			target, err := b.Target(i)
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, target)
		}
		if fmt.Sprint(got) != want {
			t.Errorf("%q are read as %v, want %s", texts, got, want)
		}
	}
}
