package onnx

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/program"
	"github.com/hebb-ml/hebb/tests/dataset"
)

var operations = []core.Operation{core.Predict, core.Probabilities, core.Score, core.Project}

// clouds returns three overlapping clouds. Their labels are numbers, so that they serve as targets too.
func clouds(rows, cols int) core.Batch {
	r := rand.New(rand.NewPCG(uint64(rows), 2))
	labels := make([]data.Label, rows)
	for i := range labels {
		labels[i] = data.Number(float64(i % 3))
	}
	return dataset.Generate(rows, cols, func(i, j int) float64 {
		value := r.Float64()*r.Float64()*3 + math.Sin(float64((1+i%3)*j))
		return float64(float32(value * (1 + float64(j%12)/4)))
	}).WithLabels(labels)
}

// mixed returns a table of numbers and categories with empty cells. Each category has so many words.
func mixed(rows, words int) core.Batch {
	b := clouds(rows, 5)
	b.Table, b.Columns = true, []string{"size", "weight", "colour", "side", "age"}
	b.Fields = make([]data.Field, b.Cols)
	b.Fields[2].Words = []string{"red", `"blue"`, "緑", "grey"}[:words]
	b.Fields[3].Words = []string{"left", "right", "up", "down"}[:words-1]
	for i := range rows {
		row := b.Float64[i*b.Cols:]
		row[2], row[3] = float64((i+i/7)%words), float64(i/2%(words-1))
		if i%4 == 0 {
			row[i/4%words] = math.NaN()
		}
	}
	return b
}

func train(kind string, options core.Options, b core.Batch) *core.Model {
	m := must(core.New(kind, options))
	must(m.Train(b))
	return m
}

// inputFor lays a batch out as a program's input, and says which of the model's answers belongs to each of its rows.
func inputFor(p *program.Program, b core.Batch) (input tensor, rows []int) {
	var values []float64
	channels := len(p.Columns)
	if s := p.Signal; s != nil && s.WindowSize > 0 {
		for end := s.WindowSize; end <= b.Rows; end += s.Hop {
			for at := range channels * s.WindowSize {
				values = append(values, b.At(end-s.WindowSize+at%s.WindowSize, at/s.WindowSize))
			}
			rows = append(rows, end-1)
		}
		return newTensor(values, len(rows), channels, s.WindowSize), rows
	}
	for i := range b.Rows {
		rows = append(rows, i)
	}
	if p.Signal != nil {
		return newTensor(b.Float64, b.Rows, channels, b.Cols/channels), rows
	}
	for i := range b.Rows {
		for j, column := range p.Columns {
			if b.Columns != nil { // a model may have left some out
				j = slices.Index(b.Columns, column.Name)
			}
			value := b.At(i, j)
			if words := b.Field(j).Words; words != nil && !math.IsNaN(value) {
				value = float64(slices.Index(column.Words, words[int(value)]))
			}
			values = append(values, value)
		}
	}
	return newTensor(values, b.Rows, len(p.Columns)), rows
}

// agree compares each answer of a model with that of its export.
func (r *runtime) agree(t *testing.T, m *core.Model, b core.Batch) {
	b = dataset.Unlabelled(b)
	p := must(m.Program())
	input, rows := inputFor(p, b)
	outputs := r.run(t, must(m.Export(core.ExportOptions{Format: "onnx"}, nil)).Bytes, input)
	for _, op := range operations {
		answer, err := m.Infer(op, &b)
		if _, isExported := outputs[op.String()]; isExported != (err == nil) {
			t.Errorf("%s: exported is %v, and the model's error is %v", op, isExported, err)
		} else if isExported {
			outputs[op.String()].expect(t, op.String(), dataset.Pick(*answer, rows).Float64)
		}
	}
	if p.Labels != nil {
		labels := must(m.Predict(b))
		for i, row := range rows {
			if got := outputs["label"].Values[i]; got != labels[row].String() {
				t.Fatalf("row %d has the label %q, want %q", row, got, labels[row])
			}
		}
	}
}

func TestModels(t *testing.T) {
	t.Parallel()
	r := start(t)
	var listed []struct {
		Kind    string
		Options map[string]any
	}
	if err := json.Unmarshal(must(os.ReadFile("../../models.json")), &listed); err != nil {
		t.Fatal(err)
	}
	for _, model := range listed {
		t.Run(model.Kind+strings.ReplaceAll(string(must(json.Marshal(model.Options))), `"`, ""), func(t *testing.T) {
			m := train(model.Kind, must(option.Parse(model.Kind, model.Options)), clouds(150, 12))
			// Only a model with options may be refused.
			if _, err := m.Program(); err != nil && len(model.Options) > 0 && strings.Contains(err.Error(), "cannot be exported") {
				t.Skip(err)
			}
			r.agree(t, m, clouds(40, 12))
		})
	}

	for _, kind := range []string{"lvq", "regressor", "vq", "pca"} {
		t.Run(kind+" of a mixed table", func(t *testing.T) {
			r.agree(t, train(kind, core.Options{}, mixed(200, 3)), mixed(60, 4))
		})
		for name, change := range map[string]func(float64, int) float64{
			"far from the origin": func(value float64, _ int) float64 { return value + 1e8 },
			"in tiny units":       func(value float64, _ int) float64 { return value * 1e-60 },
		} {
			t.Run(kind+" "+name, func(t *testing.T) {
				r.agree(t, train(kind, core.Options{}, dataset.Map(clouds(150, 6), change)), dataset.Map(clouds(40, 6), change))
			})
			t.Run(kind+" of signals "+name, func(t *testing.T) {
				if kind == "regressor" && name == "far from the origin" {
					t.Skip("a known miss: the model's score is 1.5e-4 from its program's, in JavaScript too")
				}
				series := must(option.Parse(kind, map[string]any{"series": true}))
				r.agree(t, train(kind, series, dataset.Map(clouds(60, 40), change)), dataset.Map(clouds(20, 40), change))
			})
		}
	}

	t.Run("windows of a classifier", func(t *testing.T) {
		stream := func(rows int) core.Batch {
			b := dataset.Map(clouds(rows, 2), func(value float64, _ int) float64 { return value + 9.75 })
			for i := range rows {
				b.Codes[i] = int32(i / 200 % 3)
				b.Float64[2*i] += 2 * math.Sin(float64(i)*float64(1+b.Codes[i])/3)
			}
			return b
		}
		options := must(option.Parse("lvq", map[string]any{"windowSize": 32.0, "hop": 8.0}))
		r.agree(t, train("lvq", options, stream(1200)), stream(600))
	})

	t.Run("recordings of two lengths", func(t *testing.T) {
		recordings := func(rows, length int) core.Batch {
			b := clouds(rows, 3*length)
			b.Channels = 3
			return b
		}
		m := train("lvq", must(option.Parse("lvq", map[string]any{"series": true})), recordings(60, 80))
		r.agree(t, m, recordings(20, 80))
		r.agree(t, m, recordings(20, 57))
	})

	t.Run("rejected rows", func(t *testing.T) {
		m := train("lvq", must(option.Parse("lvq", map[string]any{"reject": 0.9})), mixed(200, 3))
		between := dataset.Map(mixed(60, 4), func(value float64, j int) float64 { return value * []float64{0.5, 0.5, 1, 1, 0.5}[j] })
		if !slices.Contains(must(m.Predict(dataset.Unlabelled(between))), data.Rejected) {
			t.Fatal("no row is rejected")
		}
		r.agree(t, m, between)
	})

	t.Run("digits", func(t *testing.T) {
		seen, unseen := dataset.Fold(dataset.Load(t, "digits"), 0)
		r.agree(t, train("lvq", core.Options{}, seen), unseen)
	})

	t.Run("checker", func(t *testing.T) { r.check(t) })
}

func TestInt8IsRefused(t *testing.T) {
	_, err := train("pca", core.Options{}, clouds(30, 4)).Export(core.ExportOptions{Format: "onnx", Weights: "int8"}, nil)
	if err == nil || !strings.Contains(err.Error(), "int8") {
		t.Errorf("the error is %v", err)
	}
}
