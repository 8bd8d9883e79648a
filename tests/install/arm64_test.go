//go:build linux && amd64

package install_test

import (
	"flag"
	"os/exec"
	"strings"
	"testing"
)

var emulate = flag.Bool("arm64", false, "build the arm64 binary, and run it under qemu")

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
