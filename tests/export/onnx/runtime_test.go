// Package onnx runs exported models in onnxruntime-web, and has Python's onnx package check them.
package onnx

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
)

const tolerance = 1e-4

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// tensor has its values as text, which JSON can hold even when they are NaN.
type tensor struct {
	Shape  []int    `json:"shape"`
	Values []string `json:"values"`
}

func newTensor(values []float64, shape ...int) tensor {
	x := tensor{Shape: shape}
	for _, value := range values {
		x.Values = append(x.Values, strconv.FormatFloat(value, 'g', -1, 64))
	}
	return x
}

// expect compares a tensor with the right numbers, to the tolerance, which is relative for those above 1.
func (x tensor) expect(t *testing.T, name string, want []float64) {
	t.Helper()
	if len(x.Values) != len(want) {
		t.Fatalf("%s has the shape %v, want %d values", name, x.Shape, len(want))
	}
	for i, text := range x.Values {
		if got := must(strconv.ParseFloat(text, 64)); !(math.Abs(got-want[i]) <= tolerance*max(1, math.Abs(want[i]))) {
			t.Errorf("value %d of %s is %v, want %v", i, name, got, want[i])
			return
		}
	}
}

// runtime is a process of run.js.
type runtime struct {
	requests *json.Encoder
	answers  *json.Decoder
	folder   string
	files    []string
}

func start(t *testing.T) *runtime {
	if _, err := os.Stat("node_modules/onnxruntime-web"); err != nil {
		t.Skip("onnxruntime-web is absent: make test-onnx installs it")
	}
	// Optimising the runtime's module would take longer than all these models do.
	node := exec.Command("node", "--liftoff-only", "run.js")
	node.Stderr = os.Stderr
	input := must(node.StdinPipe())
	r := &runtime{requests: json.NewEncoder(input), answers: json.NewDecoder(must(node.StdoutPipe())), folder: t.TempDir()}
	if err := node.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		input.Close()
		if err := node.Wait(); err != nil {
			t.Error(err)
		}
	})
	return r
}

func (r *runtime) run(t *testing.T, model []byte, input tensor) map[string]tensor {
	t.Helper()
	path := filepath.Join(r.folder, fmt.Sprintf("%d.onnx", len(r.files)))
	r.files = append(r.files, path)
	if err := os.WriteFile(path, model, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := r.requests.Encode(map[string]any{"path": path, "shape": input.Shape, "values": input.Values}); err != nil {
		t.Fatal(err)
	}
	var answer struct {
		Outputs map[string]tensor
		Error   string
	}
	if err := r.answers.Decode(&answer); err != nil || answer.Error != "" {
		t.Fatal(err, answer.Error)
	}
	return answer.Outputs
}

// check passes every model that has run through onnx.checker, and returns the metadata of each.
func (r *runtime) check(t *testing.T) (metadata []map[string]string) {
	python := os.Getenv("PYTHON")
	if python == "" {
		python = "python3"
	}
	if exec.Command(python, "-c", "import onnx").Run() != nil {
		t.Skipf("%s has no onnx (set $PYTHON)", python)
	}
	checker := exec.Command(python, append([]string{"check.py"}, r.files...)...)
	checker.Stderr = os.Stderr
	if err := json.Unmarshal(must(checker.Output()), &metadata); err != nil {
		t.Fatal(err)
	}
	return metadata
}
