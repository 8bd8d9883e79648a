package table

import (
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/core/data"
)

func TestGuessLabel(t *testing.T) {
	for text, want := range map[string]string{
		"Class,x,kind 1,.5,a 2,.7,a 3,.1,b 4,.2,b":                  "Class",
		"sex,x,sick f,.5,0 m,.7,1 f,.1,1 m,.2,0":                    "sick",
		"port,sex,name,x c,f,al,.5 c,m,bo,.7 q,f,cy,.1 q,m,di,.2":   "sex",
		"1,.5,,a 2,.7,,a 3,.1,,b 4,.2,,b":                           "4",
		"rooms,price 1,10 1,20 2,30 2,40":                           "",
		"area,rooms 1,1 2,2 3,3 4,1 5,2 6,3":                        "",
		"x,status 1,1 2,2 3,3 4,1 5,2 6,3":                          "status",
		"x,y 1,.5 2,.5 3,.7 4,.7":                                   "",
		"x,day 1,2024-01-05 2,2024-01-05 3,2024-01-06 4,2024-01-06": "",
		"label 1 1 2 2": "",
	} {
		table, err := Parse([]byte(strings.ReplaceAll(text, " ", "\n")), Options{GuessLabel: true})
		got := ""
		for _, note := range table.Notes {
			if note.Code == data.NoteLabel {
				got = note.Column
			}
		}
		if err != nil || got != want || (table.Codes != nil) != (want != "") {
			t.Errorf("%s: took %q with codes %v and error %v, want %q", text, got, table.Codes, err, want)
		}
	}
}
