package serve

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/host"
)

func TestEveryFormOfRows(t *testing.T) {
	f := start(t, classifier(t, "low"), Config{})
	for _, body := range []string{`[9,5]`, `{"y":5,"x":9,"rows":3}`, ` { "rows" : [ 9, 5 ] }`, "\uFEFF[[9,5]]"} {
		f.expect("POST /predict", body, 200, `{"labels":["=1+1"]}`)
	}
	for _, body := range []string{
		"[\n [0,0], [9,5]]",
		`{"labels":[1,2],"rows":[[0,0],[9,5]]}`,
		`[{"X":0,"Y":null},{"id":{"a":["b"]},"Y":5,"X":9e0}]`,
		`[[0,"0"],{"y":5,"x":9}]`,
		"{\"x\":0,\"y\":0}\n{\"x\":9,\"y\":5}\n",
	} {
		f.expect("POST /predict", body, 200, `{"labels":["low","=1+1"]}`)
	}
	for _, body := range []string{"x,y\n0,0\n9,5\n", "0,0\n9,5", "id;y;x\r\n70;0,5;0,1\r\n\r\n80;5,1;9,2\r\n"} {
		f.expect("POST /predict", body, 200, "label\nlow\n'=1+1\n", asCSV...)
	}
	f.expect("POST /predict?ignore=1", "7,0,0\n8,9,5\n", 200, "label\nlow\n'=1+1\n", asCSV...)
	f.expect("POST /predict", `[9,5]`, 200, "label\n'=1+1\n", "Accept", csvType)
	f.expect("POST /predict", "0,0\n1,1\n", 200, `"notes":[{"code":"layout","text":"found no header`, "Content-Type", csvType, "Accept", jsonType)
	f.expect("POST /probabilities", "x,y\n0,0\n", 200, "p_=1+1,p_low\n", asCSV...)
	f.expect("GET /info", "", 200, `"operations":["project","predict","probabilities","score","isAnomaly","explain"]`)
	f.expect("GET /info", "", 200, `"columns":["x","y"],"classes":["=1+1","low"]}`)
}

func TestAPlainRowIsReadAsATableReadsIt(t *testing.T) {
	info := &host.Info{Cols: 2, Columns: []string{"x", "y"}}
	for body, plain := range map[string]bool{
		`[1.5,-2e3]`: true, `{"x":0.1,"y":1234.567}`: true, ` {"y":1,"x":2} `: true,
		`[1]`: false, `[1,2,3]`: false, `[1,2] [3,4]`: false, `[1,2`: false, `[1,"2"]`: false, `[1,null]`: false, `[1,1e999]`: false,
		`{"x":1,"x":2}`: false, `{"x":1,"z":2}`: false, `{"x":1}`: false, `{"x":1,"y":2,"z":3}`: false, `[[1,2],[3,4]]`: false, ``: false,
	} {
		got, ok := plainRow([]byte(body), info)
		want, _ := (&request{body: []byte(body), hasOptions: true}).rows(info, false)
		if ok != plain || ok && !slices.Equal(got.Float64, want.Float64) {
			t.Errorf("%s: got %+v and %v, want %+v", body, got, ok, want)
		}
		for _, label := range []string{`" a"`, `3`, `"NA"`} {
			step := []byte(`{"rows": [` + body + `] ,"labels":[` + label + `]}`)
			got, gotErr := (&request{body: step}).rows(info, true)
			want, wantErr := (&request{body: step, hasOptions: true}).rows(info, true)
			if fmt.Sprint(got.Float64, got.Classes, got.Codes, gotErr) != fmt.Sprint(want.Float64, want.Classes, want.Codes, wantErr) {
				t.Errorf("%s: got %+v (%v), want %+v (%v)", step, got, gotErr, want, wantErr)
			}
		}
	}
}

const passengers = "sex,alone,zip,kind\nfemale,true,007,a\nfemale,false,w1,a\nfemale,true,e2,a\nmale,true,12,b\nmale,false,w1,b\nmale,false,x9,b\n"

func TestWordsAreReadAlikeInEveryForm(t *testing.T) {
	_, file := trained(t, host.LVQ, passengers, host.Options{})
	f := start(t, file, Config{})
	want := f.expect("POST /probabilities", "zip,alone,sex\n007,True,female\n", 200, `"probabilities":[[0.`, "Content-Type", csvType, "Accept", jsonType)
	for _, body := range []string{`{"sex":"female","alone":true,"zip":"007"}`, `["female",true,"007"]`, `{"rows":[["female","true","007"]]}`} {
		f.expect("POST /probabilities", body, 200, want)
	}
	f.expect("POST /predict", `[{"sex":"male","alone":null,"zip":"new"},{"sex":"female"}]`, 200, `{"labels":["b","a"]}`)
	f.expect("GET /info", "", 200, `"categories":[["female","male"],["false","true"],`)
}

func TestStepFollowsTheRulesOfTables(t *testing.T) {
	_, file := trained(t, host.LVQ, passengers, host.Options{})
	f := start(t, file, learning)
	const rows = `{"rows":[["male",true,"12"],["male",true,"12"],["male",true,"12"]],"labels":[null,true,"NA"]}`
	f.expect("POST /step", rows, 200, `{"learned":1,"notes":[{"code":"class","text":"\"true\" is a new class"},{"code":"unlabelled"`)
	f.expect("POST /step?label=kind", `{"sex":"other","alone":true,"zip":12,"kind":"a"}`, 200, `"notes":[{"code":"category","column":"sex"`)
	f.expect("POST /step?label=kind", `{"sex":"other","alone":true,"zip":12,"kind":"a"}`, 200, `{"learned":1}`)
	f.expect("GET /info", "", 200, `"classes":["a","b","true"]`)
}

func TestCharsetAndEmptyRows(t *testing.T) {
	_, file := trained(t, host.LVQ, strings.Replace(points, "x", "Wärme", 1), host.Options{})
	f := start(t, file, Config{})
	const latin = "W\xe4rme,y\n9,5\n"
	f.expect("POST /predict", latin, 200, "=1+1", "Content-Type", `text/csv; charset="ISO-8859-1"`)
	f.expect("POST /predict", latin, 400, "not UTF-8", asCSV...)
	f.expect("POST /predict", latin, 415, "unknown encoding", "Content-Type", "text/csv; charset=morse")
	if answer := f.expect("POST /predict", "Wärme,y\n0,0\n,\n9,5\n", 200, "=1+1", asCSV...); strings.Count(answer, "\n") != 4 {
		t.Errorf("three rows got %q", answer)
	}
}

func TestNumbersAreTheModelsOwn(t *testing.T) {
	model, file := trained(t, host.LVQ, points, host.Options{})
	f := start(t, file, Config{})
	for path, infer := range map[string]func(context.Context, host.Batch) (host.Batch, error){
		"/project": model.Project, "/score": model.Score, "/probabilities": model.Probabilities,
	} {
		want, err := infer(t.Context(), host.Row(4.1, 2.5))
		check(t, err)
		numbers, err := json.Marshal(want.Float64)
		check(t, err)
		f.expect("POST "+path, `[4.1,2.5]`, 200, string(numbers))
		f.expect("POST "+path, "x,y\n4.1,2.5\n", 200, fmt.Sprint(want.Float64[0]), asCSV...)
	}
}

func TestRejectedRowKeepsItsLine(t *testing.T) {
	_, file := trained(t, host.LVQ, "x,kind\n0,a\n1,a\n2,b\n3,a\n4,b\n5,b\n", host.Options{Reject: 0.999})
	f := start(t, file, Config{})
	f.expect("POST /predict", `[2.5]`, 200, `{"labels":[null]}`)
	f.expect("POST /predict", `[2.5]`, 200, "label\n\"\"\n", "Accept", csvType)
}

func TestBadRequests(t *testing.T) {
	f := start(t, classifier(t, "low"), Config{})
	for body, part := range map[string]string{
		``:                         `"code":"table"`,
		`[]`:                       "no rows",
		`[1,2`:                     "not JSON",
		`[[1,2],`:                  "cut short",
		`{"x":1,"x":2}`:            "duplicate",
		`[1,2,3]`:                  `"code":"shape"`,
		`[[1,2],[3]]`:              `"code":"shape","message":"row 2 has 1 value`,
		`[[1,2],3]`:                "row 2: the rows must be",
		`[1,"two"]`:                `row 1, column \"y\"`,
		`[1,1e999]`:                "not a number",
		`[1,[2]]`:                  "nested",
		`[{"x":1},{"x":1}]`:        `no column \"y\"`,
		`{"rows":[[1,2]],"row":1}`: `not \"row\"`,
	} {
		f.expect("POST /predict", body, 400, part)
	}
	f.expect("POST /predict", "x,z\n1,2\n", 400, `\"y\"`, asCSV...)
	f.expect("POST /predict?lable=a", `[1,2]`, 400, `"code":"option"`)
	f.expect("POST /predict", `[1,2]`, 415, "Content-Type", "Content-Type", "text/plain")
	f.expect("POST /predict", "["+strings.Repeat("[1,2],", maxRows)+"[1,2]]", 413, `"code":"limit"`)
	f.expect("GET /predict", "", 405, "takes POST")
	f.expect("GET /nowhere", "", 404, "/healthz")
	f.expect("POST /step", `[1,2]`, 403, "--learn")
	f.expect("POST /predict", `[[0,0],[0,0]]`, 200, "low")
	for _, line := range []string{`hebb_requests_total{path="other",status="404"} 1`, `hebb_rows_total{path="/predict"} 2`} {
		f.expect("GET /metrics", "", 200, line)
	}
}

func TestWideAnswerIsRefused(t *testing.T) {
	text := "x,kind\n"
	for i := range 32 {
		text += fmt.Sprintf("%d,c%d\n", i*i, i/2)
	}
	_, file := trained(t, host.LVQ, text, host.Options{})
	start(t, file, Config{}).expect("POST /probabilities", "x\n"+strings.Repeat("1\n", 70000), 413, "at most 65536 rows", asCSV...)
}
