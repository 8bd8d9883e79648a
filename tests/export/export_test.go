// Package export checks that programs, C headers and JavaScript modules give the answers of their models.
package export

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/program"
)

// subject is a trained model, with rows to ask it about.
type subject struct {
	name    string
	model   *core.Model
	rows    core.Batch
	weights string
	// cells, for a table, holds the rows as they are spelt.
	cells [][]string

	program *program.Program
	// wanted has the answers of each output of the program, for one row, recording or window after another.
	wanted [][]float64
}

var operations = map[string]core.Operation{"predict": core.Predict, "probabilities": core.Probabilities, "score": core.Score, "project": core.Project}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// ask notes the model's answers. With int8 weights, the quantised program stands in for the model.
func (s *subject) ask(t *testing.T) {
	var err error
	s.program, err = s.model.Program()
	must(t, err)
	if s.weights == "int8" {
		s.program.Quantize()
		s.wanted = s.run()
		return
	}
	for _, output := range s.program.Outputs {
		answer, err := s.model.Infer(operations[output.Name], &s.rows)
		must(t, err)
		first, step := 0, 1
		if s.hasWindows() {
			first, step = s.program.Signal.WindowSize-1, s.program.Signal.Hop
		}
		var wanted []float64
		for i := first; i < answer.Rows; i += step {
			wanted = append(wanted, answer.Float64[i*answer.Cols:][:answer.Cols]...)
		}
		s.wanted = append(s.wanted, wanted)
	}
}

func (s *subject) hasWindows() bool {
	return s.program.Signal != nil && s.program.Signal.WindowSize > 0
}

// run answers by Program.Run, for rows that are their own features.
func (s *subject) run() [][]float64 {
	answers := make([][]float64, len(s.program.Outputs))
	for k, output := range s.program.Outputs {
		for row := range slices.Chunk(s.rows.Float64, s.rows.Cols) {
			answers[k] = append(answers[k], s.program.Run(output, row)...)
		}
	}
	return answers
}

// check wants each index exactly, and each number to 1e-4 of its own size or of its output's usual size.
func (s *subject) check(t *testing.T, answers [][]float64) {
	t.Helper()
	for k, output := range s.program.Outputs {
		got, wanted := answers[k], s.wanted[k]
		if len(got) != len(wanted) {
			t.Errorf("%s: %s gave %d values, want %d", s.name, output.Name, len(got), len(wanted))
			continue
		}
		usual := 0.0
		for _, want := range wanted {
			usual += math.Abs(want-output.Offset) / float64(len(wanted))
		}
		for i, want := range wanted {
			tolerance := 1e-4 * max(usual, math.Abs(want-output.Offset))
			if output.Name == "probabilities" {
				tolerance = 1e-4
			}
			if !(math.Abs(got[i]-want) <= tolerance) {
				t.Errorf("%s: value %d of %s is %.8g, want %.8g", s.name, i, output.Name, got[i], want)
				break
			}
		}
	}
}

// checkPrinted reads a line of JSON for each output of each subject.
func checkPrinted(t *testing.T, subjects []*subject, printed string) {
	t.Helper()
	lines := json.NewDecoder(strings.NewReader(printed))
	for _, s := range subjects {
		answers := make([][]float64, len(s.wanted))
		for k := range answers {
			if err := lines.Decode(&answers[k]); err != nil {
				t.Fatalf("%s: %v", s.name, err)
			}
		}
		s.check(t, answers)
	}
}

func (s *subject) write(t *testing.T, folder, format, prefix, ending string) {
	exported, err := s.model.Export(core.ExportOptions{Format: format, Weights: s.weights, Prefix: prefix}, nil)
	must(t, err)
	must(t, os.WriteFile(filepath.Join(folder, prefix+ending), exported.Bytes, 0o600))
}

// execute runs a tool in a folder, and skips the test without it.
func execute(t *testing.T, folder, tool string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath(tool); err != nil && !filepath.IsAbs(tool) {
		t.Skipf("skipped: there is no %s", tool)
	}
	command := exec.Command(tool, args...)
	command.Dir = folder
	printed, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%.3000s", tool, err, printed)
	}
	return string(printed)
}

func TestExportsGiveTheModelsAnswers(t *testing.T) {
	subjects := slices.Concat(listedSubjects(t), tableSubjects(t), awkwardSubjects(t))
	for _, s := range subjects {
		s.ask(t)
	}
	t.Run("program", func(t *testing.T) {
		for _, s := range subjects {
			if s.cells == nil && s.program.Signal == nil {
				s.check(t, s.run())
			}
			exported, err := s.model.Export(core.ExportOptions{Format: "js"}, &s.rows)
			must(t, err)
			if exported.Agreement != 1 || exported.Rows != len(s.wanted[0]) {
				t.Errorf("%s: the agreement is %g on %d rows, want 1 on %d", s.name, exported.Agreement, exported.Rows, len(s.wanted[0]))
			}
		}
	})
	folder := t.TempDir()
	for i, s := range subjects {
		s.write(t, folder, "c", fmt.Sprint("m", i), ".h")
		s.write(t, folder, "js", fmt.Sprint("m", i), ".mjs")
	}
	must(t, os.WriteFile(filepath.Join(folder, "main.c"), []byte(mainC(subjects)), 0o600))
	must(t, os.WriteFile(filepath.Join(folder, "main.mjs"), []byte(mainJS(subjects)), 0o600))
	for name, compiler := range map[string]string{"gcc": "gcc -std=c99", "clang": "clang -std=c99", "cpp": "clang -x c++ -std=c++11"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			command := strings.Fields(compiler + " -Wall -Wextra -pedantic -Werror main.c -o " + name)
			execute(t, folder, command[0], command[1:]...)
			checkPrinted(t, subjects, execute(t, folder, filepath.Join(folder, name)))
		})
	}
	t.Run("node", func(t *testing.T) {
		t.Parallel()
		checkPrinted(t, subjects, execute(t, folder, "node", "main.mjs"))
	})
}
