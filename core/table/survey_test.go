package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestSurvey(t *testing.T) {
	for _, c := range []struct{ text, label, want string }{
		{"sex,x,sick f,.5,0 m,.7,1 f,.1,1 m,.2,0", "", "[sex x sick] sick false"},
		{"x,target 1,.5 2,.7 3,.1", "", "[x target] target true"},
		{"x,label 1,5 2,7 3,1", "", "[x label] label false"},
		{"x,price 1,10 2,20 3,30 4,40", "price", "[x price] price true"},
		{"x,price 1,$1 2,$2 3,$3 4,$1 5,$2 6,$3", "price", "[x price] price true"},
		{"x,rooms 1,1 2,2 3,3 4,1 5,2 6,3", "rooms", "[x rooms] rooms true"},
		{"x,grade 1,1 2,2 3,3 4,1 5,2 6,3", "grade", "[x grade] grade false"},
		{"x,agent 1,007 2,008 3,009", "agent", "[x agent] agent false"},
		{"1,.5,a, 2,.7,a, 3,.1,b, 4,.2,b,", "", "[1 2 3] 3 false"},
		{"x,kind 1,a 2,a 3,b 4,b 5,a oops,b", "", "[x kind] 0 false"},
	} {
		s, err := NewSurvey([]byte(strings.ReplaceAll(c.text, " ", "\n")), Options{Label: Column{Name: c.label}, GuessLabel: true})
		var columns []any
		for _, column := range s.Columns {
			columns = append(columns, column.JSONValue())
		}
		if got := fmt.Sprintf("%v %v %v", columns, s.Label.JSONValue(), s.Targets); err != nil || got != c.want {
			t.Errorf("%s: got %s and error %v, want %s", c.text, got, err, c.want)
		}
	}
}

func TestUnlabelledRowsAreKept(t *testing.T) {
	text := []byte("x,y\n1,a\n2,\n,\n3,b\n4,NA\n")
	table, err := Parse(text, Options{Label: Column{Name: "y"}, EmptyRows: true, Unlabelled: true})
	if want := []int32{0, -1, -1, 1, -1}; err != nil || !slices.Equal(table.Codes, want) {
		t.Errorf("got the codes %v and error %v, want %v", table.Codes, err, want)
	}
}
