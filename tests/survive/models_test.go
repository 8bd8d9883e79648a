// Package survive runs one suite of named checks against every model. A new rule, norm or relevance
// gets its tests by being listed in tests/models.json.
package survive

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/internal/abi"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// width is that of the suite's rows. A listed shape or metric must fit it.
const width = 12

// subject is one listed model, under one check.
type subject struct {
	*testing.T
	kind    string
	options core.Options
}

func TestEveryModel(t *testing.T) {
	text, err := os.ReadFile("../models.json")
	if err != nil {
		t.Fatal(err)
	}
	var listed []struct {
		Kind    string
		Options json.RawMessage
	}
	if err := json.Unmarshal(text, &listed); err != nil {
		t.Fatal(err)
	}
	for _, model := range listed {
		var object map[string]any
		if err := json.Unmarshal(model.Options, &object); err != nil {
			t.Fatal(err)
		}
		options, err := option.Parse(model.Kind, object)
		if err != nil {
			t.Fatal(err)
		}
		name := strings.NewReplacer(`"`, "", " ", "", "\n", "").Replace(model.Kind + string(model.Options))
		for check, run := range checks {
			t.Run(name[:min(len(name), 80)]+"/"+check, func(t *testing.T) {
				if check != "warm calls allocate nothing" { // which counts for the whole process
					t.Parallel()
				}
				run(subject{t, model.Kind, options})
			})
		}
	}
}

// blobs returns three labelled, skewed clouds whose columns have distinct spreads. The labels are numbers, so that they
// serve as targets too.
func blobs(rows, cols int) core.Batch {
	r := rand.New(rand.NewPCG(1, 2))
	labels := make([]data.Label, rows)
	for i := range labels {
		labels[i] = data.Number(float64(i % 3))
	}
	return dataset.Generate(rows, cols, func(i, j int) float64 {
		value := r.Float64() * r.Float64() * 2
		if j < 2 && (i+j)%3 == 0 { // the first two columns part the classes
			value += 4
		}
		value *= 1 + float64(cols-j)/4
		return math.Round(value*1024) / 1024 // exact in float32, and beside a large offset
	}).WithLabels(labels)
}

func (s subject) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s subject) create() *core.Model {
	s.Helper()
	m, err := core.New(s.kind, s.options)
	s.must(err)
	return m
}

func (s subject) predicts() string { return s.create().Info().Predicts }

// skill is a classifier's accuracy, or a regressor's R².
func (s subject) skill(m *core.Model, b core.Batch) float64 {
	s.Helper()
	if s.predicts() == abi.Class {
		return s.accuracy(m, b)
	}
	targets := make([]float64, b.Rows)
	for i := range targets {
		targets[i], _ = b.Target(i)
	}
	predictions, err := m.Infer(core.Predict, &b)
	s.must(err)
	return stat.RSquaredFrom(predictions.Float64, targets, nil)
}

func (s subject) accuracy(m *core.Model, b core.Batch) float64 {
	s.Helper()
	right := 0
	for i, label := range s.predict(m, b) {
		if label == b.Classes[b.Codes[i]] {
			right++
		}
	}
	return float64(right) / float64(b.Rows)
}

func (s subject) train(b core.Batch) *core.Model {
	s.Helper()
	m := s.create()
	_, err := m.Train(b)
	s.must(err)
	return m
}

func (s subject) save(m *core.Model) []byte {
	s.Helper()
	file, err := m.Save()
	s.must(err)
	return file
}

func (s subject) load(file []byte) *core.Model {
	s.Helper()
	m, err := core.Load(file)
	s.must(err)
	return m
}

func (s subject) project(m *core.Model, b core.Batch) core.Batch {
	s.Helper()
	y, err := m.Project(b)
	s.must(err)
	return s.answered(y)
}

// answered leaves out the rows that come before a whole window.
func (s subject) answered(answer core.Batch) core.Batch {
	return answer.Slice(min(max(0, s.options.WindowSize-1), answer.Rows), answer.Rows)
}

func (s subject) predict(m *core.Model, b core.Batch) []data.Label {
	s.Helper()
	labels, err := m.Predict(b)
	s.must(err)
	return labels
}

// answers returns all that the model says about b, and all its properties. They must be finite.
func (s subject) answers(m *core.Model, b core.Batch) (all []float64) {
	s.Helper()
	offered := m.Info().Operations
	for i, operation := range abi.Operations {
		if operation.TakesProjections || !slices.Contains(offered, operation.Name) {
			continue
		}
		answer, err := m.Infer(core.Operation(i), &b)
		s.must(err)
		all = append(all, s.answered(*answer).Float64...)
	}
	for _, name := range m.Info().Properties {
		values, err := m.Property(name)
		s.must(err)
		all = append(all, values.Data...)
	}
	for _, value := range all {
		if math.IsNaN(value) || math.IsInf(value, 0) {
			s.Fatalf("an answer or a property is %g", value)
		}
	}
	return all
}

// finiteOrNamed trains, and steps from empty. Each must give finite answers, or an error with one of the words.
func (s subject) finiteOrNamed(b core.Batch, words ...string) {
	s.Helper()
	for _, learn := range []func(*core.Model) error{
		func(m *core.Model) error { _, err := m.Train(b); return err },
		func(m *core.Model) error { return m.Step(b) },
	} {
		m := s.create()
		if err := learn(m); err == nil {
			s.answers(m, b)
		} else if !names(err, words...) {
			s.Errorf("the error does not name the cause: %v", err)
		}
	}
}

// names reports whether err is a refusal, not an internal fault, with one of the words.
func names(err error, words ...string) bool {
	known, ok := errors.AsType[*fault.Error](err)
	for _, word := range words {
		if ok && known.Code != fault.Internal && strings.Contains(known.Message, word) {
			return true
		}
	}
	return false
}

func (s subject) sameFile(what string, a, b *core.Model) {
	s.Helper()
	if !bytes.Equal(s.save(a), s.save(b)) {
		s.Error(what, "changed the model")
	}
}
