package main

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"
)

// The program leans on all that depends on a function's layout and tables: pauses, growing stacks,
// the collector, and recovered panics.
func TestAProgramBehavesAsItDoesNatively(t *testing.T) {
	want, err := exec.Command("go", "run", "./testdata").Output()
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "program.wasm")
	build := exec.Command("go", "build", "-o", path, "./testdata")
	build.Env = append(os.Environ(), "GOTOOLCHAIN=go1.27.3", "GOEXPERIMENT=simd", "GOOS=wasip1", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	linked, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	ctx := context.Background()
	runtime := wazero.NewRuntime(ctx)
	defer runtime.Close(ctx)
	wasi_snapshot_preview1.MustInstantiate(ctx, runtime)
	var got bytes.Buffer
	if _, err := runtime.InstantiateWithConfig(ctx, tighten(linked), wazero.NewModuleConfig().WithStdout(&got).WithStderr(&got)); err != nil {
		t.Error(err)
	}
	if got.String() != string(want) || !strings.Contains(got.String(), "index out of range [7]") {
		t.Errorf("got\n%s\nwant\n%s", &got, want)
	}
}
