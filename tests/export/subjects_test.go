package export

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/table"
	"github.com/hebb-ml/hebb/internal/abi"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// blobs returns three skewed clouds that overlap, with labels that serve as targets too. Its values are exact in float32.
func blobs(seed uint64, rows, cols int) core.Batch {
	r := rand.New(rand.NewPCG(seed, 2))
	labels := make([]data.Label, rows)
	for i := range labels {
		labels[i] = data.Number(float64(i % 3))
	}
	return dataset.Generate(rows, cols, func(i, j int) float64 {
		value := r.Float64() * r.Float64() * 2
		if j < 2 && (i+j)%3 == 0 {
			value += 1.5
		}
		return math.Round(value*(1+float64(cols-j)/4)*1024) / 1024
	}).WithLabels(labels)
}

func trained(t *testing.T, kind, options string, b core.Batch) *core.Model {
	t.Helper()
	var object map[string]any
	must(t, json.Unmarshal([]byte(options), &object))
	parsed, err := option.Parse(kind, object)
	must(t, err)
	m, err := core.New(kind, parsed)
	must(t, err)
	if !abi.Supervised(kind) {
		b = dataset.Unlabelled(b)
	}
	_, err = m.Train(b)
	must(t, err)
	return m
}

func newSubject(t *testing.T, name, kind, options string, train, test core.Batch) *subject {
	t.Helper()
	return &subject{name: strings.Join(strings.Fields(name+" "+kind+options), " "), model: trained(t, kind, options, train), rows: dataset.Unlabelled(test)}
}

// refusal is the name by which an export must refuse some options, or is empty.
func refusal(kind string, options map[string]any) string {
	measuresDistances := kind == option.LVQ || kind == option.VQ
	switch {
	case measuresDistances && (options["norm"] == "lts" || options["norm"] == "schatten"):
		return fmt.Sprint("norm ", options["norm"])
	case !measuresDistances && options["kernel"] != nil:
		return fmt.Sprint("kernel ", options["kernel"])
	case options["degree"] != nil:
		return "degree 2"
	}
	return ""
}

// listedSubjects returns the models of tests/models.json that can be exported, and checks that the others are refused.
func listedSubjects(t *testing.T) (subjects []*subject) {
	text, err := os.ReadFile("../models.json")
	must(t, err)
	var listed []struct {
		Kind    string
		Options json.RawMessage
	}
	must(t, json.Unmarshal(text, &listed))
	for _, model := range listed {
		var options map[string]any
		must(t, json.Unmarshal(model.Options, &options))
		s := newSubject(t, "listed", model.Kind, string(model.Options), blobs(1, 150, 12), blobs(2, 20, 12))
		name := refusal(model.Kind, options)
		if name == "" {
			subjects = append(subjects, s)
		} else if _, err := s.model.Program(); err == nil || fault.From(err).Code != fault.Usage || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: the error is %v, want one that names %s", s.name, err, name)
		}
	}
	return subjects
}

// awkwardSubjects have heavy tails, constant columns, far values, extreme sizes, votes, streams and int8 weights.
func awkwardSubjects(t *testing.T) (subjects []*subject) {
	train, test := blobs(3, 300, 20), blobs(4, 20, 20)
	add := func(name, kind, options string, change func(value float64, j int) float64) *subject {
		s := newSubject(t, name, kind, options, dataset.Map(train, change), dataset.Map(test, change))
		subjects = append(subjects, s)
		return s
	}
	same := func(value float64, _ int) float64 { return value }
	for _, kind := range []string{"lvq", "regressor", "vq", "pca", "mca", "ica"} {
		far := add("tails and constants", kind, `{"scale": "standard"}`, func(value float64, j int) float64 {
			switch j {
			case 3:
				return math.Exp(1.5 * value)
			case 5:
				return 0.1
			}
			return value
		}).rows.Float64
		far[20+5] = 0.75
		far[2*20+7] = -300
		far[3*20+3] = 1e9
		add("offset", kind, "{}", func(value float64, _ int) float64 { return value + 1e9 })
		add("huge", kind, `{"scale": "none"}`, func(value float64, _ int) float64 { return value * 1e100 })
		add("int8", kind, "{}", same).weights = "int8"
		streamed := add("streamed", kind, "{}", same).model
		more := blobs(5, 100, 20)
		if !abi.Supervised(kind) {
			more = dataset.Unlabelled(more)
		}
		must(t, streamed.Step(more))
	}
	add("near the limit of float32", "lvq", "{}", func(value float64, _ int) float64 { return value + 60.1 })
	add("votes", "lvq", `{"decision": "vote"}`, same)
	add("rejects", "lvq", `{"reject": 0.9}`, same)
	add("long hop", "vq", `{"windowSize": 4, "hop": 6}`, same)
	for _, options := range []string{`{"series": true, "shape": [2, 70]}`, `{"series": true, "shape": [2, 70], "scale": "common"}`} {
		subjects = append(subjects, newSubject(t, "dilations", "lvq", options, blobs(8, 60, 140), blobs(9, 6, 140)))
	}
	subjects = append(subjects, newSubject(t, "dilations", "pca", `{"windowSize": 50}`, blobs(8, 2000, 2), blobs(9, 150, 2)))
	one := blobs(6, 30, 3).WithLabels(slices.Repeat([]data.Label{data.Text("only")}, 30))
	lone, err := core.New("lvq", core.Options{})
	must(t, err)
	must(t, lone.Step(one))
	subjects = append(subjects, &subject{name: "one class", model: lone, rows: dataset.Unlabelled(blobs(7, 5, 3))})
	return append(subjects, newSubject(t, "one column", "regressor", "{}", blobs(6, 60, 1), blobs(7, 10, 1)))
}

var (
	hostile = []string{`*/ "; exit(1); /*`, "</script>`${x}`\\", "??/ é\u2028%s'", "__proto__"}
	// respelt gives the usual spelling of some others. C looks up only the usual ones.
	respelt = map[string]string{"RED.": "red", "ｒｅｄ": "red", "cafe\u0301": "café", "TRUE": "true", "b": "B"}
)

// mixedTable has numbers, categories, dates and empty cells. The odd one has unknown words and other spellings too.
func mixedTable(t *testing.T, seed uint64, rows int, odd bool) (b core.Batch, cells [][]string) {
	r := rand.New(rand.NewPCG(seed, 3))
	colours, truths, codes := []string{"red", "café", hostile[0], ""}, []string{"true", "false"}, []string{"a", "A", "B"}
	if odd {
		colours = append(colours, "RED.", "ｒｅｄ", "cafe\u0301", "mauve", "#N/A")
		truths = append(truths, "TRUE", "<NA>")
		codes = append(codes, "b", "z")
	}
	var text bytes.Buffer
	file := csv.NewWriter(&text)
	must(t, file.Write(append(hostile[:4:4], "code", "day", "label")))
	for i := range rows {
		class := r.IntN(3)
		row := []string{
			fmt.Sprint(float64(class) + float64(r.IntN(256))/128), fmt.Sprint(r.IntN(50)), colours[i%len(colours)], truths[r.IntN(len(truths))],
			codes[(class+r.IntN(2)+i/20*2)%len(codes)], fmt.Sprintf("2024-%02d-%02d 08:30", 1+3*class+r.IntN(5), 1+r.IntN(28)),
		}
		if i%7 == 3 {
			row[1] = "NA"
		}
		if odd && i%11 == 5 {
			row[0] = ""
		}
		cells = append(cells, row)
		must(t, file.Write(append(row[:6:6], hostile[class])))
	}
	file.Flush()
	read, err := table.Parse(text.Bytes(), table.Options{Label: table.Column{Name: "label"}})
	must(t, err)
	read.Batch.Selection = &data.Selection{Keep: []string{"day"}}
	return read.Batch, cells
}

func tableSubjects(t *testing.T) (subjects []*subject) {
	train, _ := mixedTable(t, 1, 200, false)
	test, cells := mixedTable(t, 2, 60, true)
	for _, model := range [][2]string{{"lvq", `{"decision": "nearest"}`}, {"lvq", `{"decision": "vote"}`}, {"vq", "{}"}} {
		s := newSubject(t, "table", model[0], model[1], train, test)
		s.cells = cells
		subjects = append(subjects, s)
	}
	return subjects
}
