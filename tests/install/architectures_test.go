//go:build linux && amd64

package install_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/internal/abi"
)

var (
	emulate = flag.Bool("arm64", false, "build the arm64 binary, and run it under qemu")
	narrow  = flag.Bool("32bit", false, "build the 386 and ARM binaries, and run the latter under qemu")
)

func TestArm64SavesTheSameBytes(t *testing.T) {
	if !*emulate {
		t.Skip("skipped the arm64 binary: run make test-arm64")
	}
	qemu, err := exec.LookPath("qemu-aarch64")
	if err != nil {
		t.Fatal(err)
	}
	amd64, arm64, dir := dist(t, "amd64"), dist(t, "arm64"), workplace(t)
	for _, line := range []string{
		"train lvq samples/wine.csv --label label -o -",
		"train pca samples/wdbc.csv --label label --components 5 -o -",
		"train pca samples/iris.csv --kernel gaussian -o -",
		"train mca samples/iris.csv -o -",
		"train ica samples/iris.csv -o -",
	} {
		want := run(t, dir, nil, append([]string{amd64}, strings.Fields(line)...)...)
		got := run(t, dir, nil, append([]string{qemu, arm64}, strings.Fields(line)...)...)
		if want == "" || got != want {
			t.Errorf("hebb %s: arm64 saved %d bytes that differ from amd64's %d", line, len(got), len(want))
		}
	}
}

// trainings lists the arguments of a fit for each model of tests/models.json, and for the defaults on wider tables.
// It writes the table of twelve columns that those models expect to dir.
func trainings(dir string) (lines [][]string) {
	var table strings.Builder
	for row := range strings.Lines(string(must(os.ReadFile(filepath.Join(dir, "samples/wine.csv"))))) {
		_, rest, _ := strings.Cut(row, ",")
		table.WriteString(strings.Replace(rest, "class_", "", 1)) // a regressor needs numbers
	}
	check(os.WriteFile(filepath.Join(dir, "twelve.csv"), []byte(table.String()), 0o600))
	var models []struct {
		Kind    string
		Options map[string]json.RawMessage
	}
	check(json.Unmarshal(must(os.ReadFile(filepath.Join(checkout, "tests/models.json"))), &models))
	for _, model := range models {
		line := []string{model.Kind, "twelve.csv", "--label", "label"}
		for name, value := range model.Options {
			line = append(line, fmt.Sprintf("--%s=%s", name, strings.Trim(string(value), `"`)))
		}
		lines = append(lines, line)
	}
	for _, kind := range []string{"lvq", "vq", "pca", "mca", "ica", "regressor"} {
		lines = append(lines, []string{kind, "samples/digits.csv", "--label", "label"})
	}
	return lines
}

func Test32BitGivesTheModulesBytes(t *testing.T) {
	if !*narrow {
		t.Skip("skipped the 386 and ARM binaries: run make test-32bit")
	}
	dir := workplace(t)
	module := []string{dist(t, "amd64")}
	natives := map[string][]string{"386": {dist(t, "386")}, "arm": {must(exec.LookPath("qemu-arm")), dist(t, "arm")}}
	for _, line := range trainings(dir) {
		answer := "predict"
		if slices.Contains(abi.Projections, line[0]) {
			answer = "project"
		}
		results := func(t *testing.T, hebb []string) string {
			run(t, dir, nil, slices.Concat(hebb, []string{"train", "-o", "model"}, line)...)
			file := string(must(os.ReadFile(filepath.Join(dir, "model"))))
			return file + run(t, dir, nil, slices.Concat(hebb, []string{answer, "model", line[1]})...)
		}
		t.Run(line[0], func(t *testing.T) {
			want := results(t, module)
			for arch, hebb := range natives {
				if results(t, hebb) != want {
					t.Errorf("hebb train %s: the model or its answers differ on %s", strings.Join(line, " "), arch)
				}
			}
		})
	}
	for arch, hebb := range natives {
		if info := run(t, dir, nil, append(hebb, "info", "model")...); !strings.Contains(info, "native Go") {
			t.Errorf("info on %s does not name the engine:\n%s", arch, info)
		}
	}
}
