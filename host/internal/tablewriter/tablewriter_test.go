package tablewriter

import (
	"math"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/internal/abi"
)

func TestTextStaysTextAndNoRowIsBlank(t *testing.T) {
	labels := []host.Label{host.Text(`a,"b"`), host.Text("=1+1"), host.Number(-1), host.Rejected}
	w := Table{Rows: len(labels)}
	want := func(got []byte, text string) {
		t.Helper()
		if string(got) != text {
			t.Errorf("got\n%s\nwant\n%s", got, text)
		}
	}
	info := &host.Info{Classes: labels}
	w.Add(&abi.Operation{Form: abi.Labels, Column: "label"}, host.Answer{Labels: labels}, info)
	want(w.AppendCSV(nil), `"a,""b"""`+"\n'=1+1\n-1\n\"\"\n")
	probabilities := host.Batch{Float64: []float64{0.1, 1e-30, 1, 0}, Rows: 4, Cols: 1}
	w.Add(&abi.Operation{Form: abi.Matrix, Column: "p_", PerClass: true}, host.Answer{Values: probabilities}, info)
	want(w.AppendCSV(w.AppendHeader(nil)), `label,"p_a,""b"""
"a,""b""",0.1
'=1+1,1e-30
-1,1
,0
`)
	want(w.AppendJSON(nil), `{"label":"a,\"b\"","p_a,\"b\"":0.1}
{"label":"=1+1","p_a,\"b\"":1e-30}
{"label":-1,"p_a,\"b\"":1}
{"label":null,"p_a,\"b\"":0}
`)
}

func TestRepeatedNumbersAndRowsWithoutAnswers(t *testing.T) {
	numbers := []float64{math.NaN(), 0, 0, math.Copysign(0, -1), 1.5, 1.5, math.NaN(), 1.5}
	answer := host.Answer{Values: host.Batch{Float64: numbers, Rows: len(numbers), Cols: 1}}
	for _, number := range numbers {
		answer.Unanswered = append(answer.Unanswered, math.IsNaN(number))
	}
	table := Table{Rows: len(numbers)}
	table.Add(&abi.Operation{Form: abi.Numbers, Column: "s"}, answer, &host.Info{})
	if got := string(table.AppendCSV([]byte("s\n"))); got != "s\n\"\"\n0\n0\n-0\n1.5\n1.5\n\"\"\n1.5\n" {
		t.Errorf("CSV: %q", got)
	}
	got := strings.NewReplacer(`{"s":`, "", "}\n", " ").Replace(string(table.AppendJSON(nil)))
	if got != "null 0 0 -0 1.5 1.5 null 1.5 " {
		t.Errorf("JSON: %q", got)
	}
}
