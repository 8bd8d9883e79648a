package serve

import (
	"fmt"
	"strings"
	"testing"
)

func TestLabelsInJSONFollowTheRulesOfATable(t *testing.T) {
	f := start(t, classifier(t, "caf\u00e9"), learning)
	for line, form := range map[string]string{
		"POST /step":            `{"rows":[[9,5],[0,0]],"labels":["=1+1",%s]}`,
		"POST /step?label=kind": `[{"x":9,"y":5,"kind":"=1+1"},{"x":0,"y":0,"kind":%s}]`,
	} {
		for _, label := range []string{`""`, `" "`, `"NA"`, `" n/a"`, `"?"`, `"NaN"`, `null`} {
			f.expect(line, fmt.Sprintf(form, label), 200, `{"learned":1,"notes":[{"code":"unlabelled"`)
		}
		for _, label := range []string{`"caf\u00e9 "`, `"\tcaf\u00e9\u00a0"`, `"cafe\u0301"`} {
			f.expect(line, fmt.Sprintf(form, label), 200, `{"learned":2}`)
		}
		for _, size := range []int{1025, 3 << 20} {
			if answer := f.expect(line, fmt.Sprintf(form, `"`+strings.Repeat("a", size)+`"`), 413, `"code":"limit"`); len(answer) > 300 {
				t.Errorf("the refusal has %d bytes", len(answer))
			}
		}
		f.expect(line, fmt.Sprintf(form, `["a"]`), 400, "nested")
	}
	f.expect("POST /step", `{"rows":[[0,0]],"labels":["Caf\u00e9"]}`, 200, "if you meant")
}
