package main

import (
	"bytes"
	"context"
	"os/exec"
	"regexp"
	"testing"

	"github.com/tetratelabs/wazero"

	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/module"
	"github.com/hebb-ml/hebb/internal/engine"
	"github.com/hebb-ml/hebb/samples"
)

func debugModule(t *testing.T) []byte {
	return build(t, exec.Command("make", "-C", "../..", "debug-module"), "../../build/hebb-debug.wasm")
}

// modelFiles trains a model of each kind, and returns their files.
func modelFiles(ctx context.Context, t *testing.T) map[string][]byte {
	hebb, err := host.Open(ctx, host.Config{})
	check(t, err)
	defer hebb.Close()
	rows, err := samples.Read("wine")
	check(t, err)
	files := map[string][]byte{}
	for _, kind := range []string{host.PCA, host.MCA, host.ICA, host.LVQ} {
		model, err := hebb.New(ctx, kind, host.Options{})
		check(t, err)
		_, err = model.Train(ctx, rows)
		check(t, err)
		check(t, model.Step(ctx, rows))
		files[kind], err = model.Save(ctx)
		check(t, err)
	}
	return files
}

func TestTheDebugModuleGivesTheSameBytes(t *testing.T) {
	debug := debugModule(t)
	t.Parallel()
	compileDebug := func(ctx context.Context, _ []byte, _ string, memoryLimit int) (*engine.Engine, error) {
		return engine.Compile(ctx, debug, "", memoryLimit)
	}
	got := modelFiles(engine.WithCompiler(t.Context(), compileDebug), t)
	for kind, want := range modelFiles(t.Context(), t) {
		if !bytes.Equal(got[kind], want) {
			t.Errorf("the files of %s differ", kind)
		}
	}
}

// stackTrace makes the module's Go runtime die, by asking for more memory than the engine allows.
func stackTrace(t *testing.T, wasm []byte) string {
	const pages = 512 // 32 MiB
	var stderr bytes.Buffer
	runtime := newRuntime(t, wazero.NewRuntimeConfigInterpreter().WithMemoryLimitPages(pages))
	instance, err := runtime.InstantiateWithConfig(t.Context(), wasm, wazero.NewModuleConfig().WithStartFunctions("_initialize").WithStderr(&stderr))
	check(t, err)
	if _, err := instance.ExportedFunction("input").Call(t.Context(), 64<<20); err == nil {
		t.Fatal("the module did not stop")
	}
	return stderr.String()
}

func TestOnlyTheDebugModuleGivesFilesAndLines(t *testing.T) {
	debug := debugModule(t)
	t.Parallel()
	position := regexp.MustCompile(`hebb/wasm/\w+\.go:[1-9]\d*`)
	if trace := stackTrace(t, debug); !position.MatchString(trace) {
		t.Errorf("the debug module's trace has no file and line:\n%s", trace)
	}
	if trace := stackTrace(t, module.Wasm); position.MatchString(trace) || !regexp.MustCompile(`(?m)^main\.`).MatchString(trace) {
		t.Errorf("the tightened module's trace should name only packages:\n%s", trace)
	}
}
