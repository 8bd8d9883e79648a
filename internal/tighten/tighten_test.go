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

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// build runs a command, and returns the file that it wrote.
func build(t *testing.T, command *exec.Cmd, path string) []byte {
	t.Helper()
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	module, err := os.ReadFile(path)
	check(t, err)
	return module
}

func tightenExcept(t *testing.T, module []byte, skip string) []byte {
	t.Helper()
	enabled, err := passesExcept(skip)
	check(t, err)
	tightened, err := tighten(module, enabled)
	check(t, err)
	return tightened
}

func newRuntime(t *testing.T, config wazero.RuntimeConfig) wazero.Runtime {
	runtime := wazero.NewRuntimeWithConfig(t.Context(), config)
	t.Cleanup(func() { check(t, runtime.Close(context.Background())) })
	wasi_snapshot_preview1.MustInstantiate(t.Context(), runtime)
	return runtime
}

// The program leans on all that depends on a function's layout and tables: pauses, growing stacks,
// the collector, and recovered panics. It runs SIMD routines too.
func TestAProgramBehavesAsItDoesNativelyWithAnyPassOff(t *testing.T) {
	want, err := exec.Command("go", "run", "./testdata").Output()
	check(t, err)
	if !bytes.Contains(want, []byte("index out of range [7]")) {
		t.Fatalf("the program recovered no panic:\n%s", want)
	}
	path := filepath.Join(t.TempDir(), "program.wasm")
	command := exec.Command("go", "build", "-o", path, "./testdata")
	command.Env = append(os.Environ(), "GOTOOLCHAIN=go1.27.3", "GOEXPERIMENT=simd", "GOOS=wasip1", "GOARCH=wasm")
	linked := build(t, command, path)
	complete := tightenExcept(t, linked, "")
	for _, skip := range append([]string{""}, allPasses...) {
		t.Run("skip="+skip, func(t *testing.T) {
			t.Parallel()
			module := complete
			if skip != "" {
				module = tightenExcept(t, linked, skip)
				if bytes.Equal(module, complete) {
					t.Error("switching the pass off changed nothing")
				}
			}
			var got bytes.Buffer
			config := wazero.NewModuleConfig().WithStdout(&got).WithStderr(&got)
			_, err := newRuntime(t, wazero.NewRuntimeConfigInterpreter()).InstantiateWithConfig(t.Context(), module, config)
			if err != nil || got.String() != string(want) {
				t.Errorf("got %v and\n%s\nwant\n%s", err, &got, want)
			}
		})
	}
}

// moduleFrom makes a module that holds only the record of its compiler.
func moduleFrom(language, release string) []byte {
	body := append(appendSized(nil, []byte("producers")), 1)
	body = append(appendSized(body, []byte("language")), 1)
	body = appendSized(appendSized(body, []byte(language)), []byte(release))
	return appendSized(append([]byte(header), customSection), body)
}

func TestAModuleThatCanStartTheTracerIsRefused(t *testing.T) {
	p := &program{functions: []*function{{}}}
	if err := dropDiagnostics(p, []*record{{name: "runtime.StartTrace"}}); err == nil || !strings.Contains(err.Error(), "runtime.StartTrace") {
		t.Errorf("got %v, want an error that names the function", err)
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		module     []byte
		skip, want string
	}{
		{moduleFrom("Go", "go1.28.0"), "", "built by go1.28.0, but only the layout of go1.27"},
		{moduleFrom("Go", "go1.26.4"), "", "built by go1.26.4"},
		{moduleFrom("Go", "go1.270"), "", "built by go1.270"},
		{moduleFrom("Go", "devel go1.28-abcdef"), "", "built by devel"},
		{moduleFrom("Rust", "go1.27.3"), "", "does not say which version of Go"},
		{[]byte(header), "", "does not say which version of Go"},
		{[]byte("text"), "", "not a WebAssembly module"},
		{moduleFrom("Go", "go1.27.3"), "fences,fence", `no pass "fence"`},
	} {
		input := filepath.Join(t.TempDir(), "in.wasm")
		output := input + ".out"
		check(t, os.WriteFile(input, c.module, 0o600))
		if err := run(input, output, c.skip); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error with %q", err, c.want)
		}
		if _, err := os.Stat(output); err == nil {
			t.Errorf("%q: a module was written", c.want)
		}
	}
}
