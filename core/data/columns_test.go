package data

import (
	"fmt"
	"strings"
	"testing"
)

func TestMatchColumns(t *testing.T) {
	for _, c := range []struct{ want, have, result string }{
		{"a,b", "b,x,a", "[2 0]"},
		{"Sepal Length,x1", " X_1 ,sepal.length", "[1 0]"},
		{"a,A", "A,a", "[1 0]"},
		{"1.5", "15,1_5", "[1]"},
		{"1.5", "15", `needs a column "1.5"`},
		{"-1", "1", `needs a column "-1"`},
		{"a", "a,a", `more than one column could be "a"`},
		{"ab", "a b,x,A_B", `column 1 is "a b", and column 3 is "A_B"`},
		{"a b,a_b", "a b", `cannot serve as both "a b" and "a_b"`},
	} {
		got := fmt.Sprint(MatchColumns(strings.Split(c.want, ","), strings.Split(c.have, ",")))
		if !strings.Contains(got, c.result) {
			t.Errorf("%s in %s: got %s, want %s", c.want, c.have, got, c.result)
		}
	}
}
