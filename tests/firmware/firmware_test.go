// Package firmware tests exported classifiers on an emulated Cortex-M4.
package firmware

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/tests/dataset"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// budget is what a classifier must reach, in per cent and in bytes.
type budget struct{ accuracy, flash, ram float64 }

func needTools(t *testing.T) {
	for _, tool := range []string{"arm-none-eabi-gcc", "qemu-system-arm"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("skipped: %s is not on PATH", tool)
		}
	}
}

// check trains a classifier, and runs its int8 header on some inputs that have the given labels.
func check(t *testing.T, options core.Options, train core.Batch, inputs []float32, labels []string, limit budget, flags ...string) {
	m := must(core.New("lvq", options))
	must(m.Train(train))
	folder := t.TempDir()
	header := must(m.Export(core.ExportOptions{Format: "c", Weights: "int8"}, nil)).Bytes
	must(0, os.WriteFile(filepath.Join(folder, "model.h"), header, 0o600))
	must(0, os.WriteFile(filepath.Join(folder, "rows.bin"), simd.Bytes(inputs), 0o600))
	output, err := exec.Command("../../examples/cortex-m/run", append([]string{folder}, flags...)...).CombinedOutput()
	lines := strings.Split(strings.TrimSpace(string(output)), "\n")
	if err != nil || len(lines) != len(labels)+3 {
		t.Fatalf("%v: %.2000s", err, output)
	}
	figures := map[string]float64{}
	for i, label := range labels {
		if lines[i] == label {
			figures["accuracy"] += 100 / float64(len(labels))
		}
	}
	for _, line := range lines[len(labels):] {
		name, value, _ := strings.Cut(line, " ")
		figures[name] = must(strconv.ParseFloat(value, 64))
	}
	t.Log(figures)
	if figures["accuracy"] < limit.accuracy || figures["flash"] > limit.flash || figures["ram"] > limit.ram {
		t.Errorf("the figures miss %+v", limit)
	}
}

// labelsOf returns the label of every step-th row.
func labelsOf(b core.Batch, step int) (labels []string) {
	for i := 0; i < b.Rows; i += step {
		labels = append(labels, b.Classes[b.Codes[i]].String())
	}
	return labels
}

func TestDigits(t *testing.T) {
	needTools(t)
	train, test := dataset.Fold(dataset.Load(t, "digits"), 0)
	check(t, core.Options{Rank: 16}, train, dataset.Narrow(test).Float32, labelsOf(test, 1), budget{98, 12_000, 1000})
}

func TestFan(t *testing.T) {
	const samples = 200
	needTools(t)
	parts := map[string]core.Batch{}
	for _, table := range dataset.Suite(t, "signals", "label") {
		parts[table.Name] = table.Batch
	}
	train, test := parts["fan_train"], parts["fan_test"]
	train.Selection = &data.Selection{Groups: "recording"}
	var inputs []float32
	for row := range slices.Chunk(dataset.Narrow(test).Float32, test.Cols) {
		inputs = append(inputs, row[1:]...) // The first column numbers the recordings.
	}
	options := core.Options{Series: true, Rank: 8}
	check(t, options, train, inputs, labelsOf(test, samples), budget{99, 32_000, 8000}, "-DSAMPLES="+strconv.Itoa(samples))
}
