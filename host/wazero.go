package host

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"

	"github.com/hebb-ml/hebb/host/module"
)

const pagesPerMiB = 16

type wazeroEngine struct {
	runtime  wazero.Runtime
	compiled wazero.CompiledModule
	cache    wazero.CompilationCache // nil without one
}

// compile treats the cache as a saving, never as a need: it may be read-only, full or damaged.
func compile(ctx context.Context, cacheDir string, memoryLimit int) (*wazeroEngine, error) {
	if cache, err := openCache(cacheDir); err == nil {
		if e, err := compileWith(ctx, cache, memoryLimit); err == nil {
			return e, nil
		}
	}
	return compileWith(ctx, nil, memoryLimit)
}

func openCache(dir string) (wazero.CompilationCache, error) {
	if dir == "" {
		base, err := os.UserCacheDir()
		if err != nil {
			return nil, err
		}
		dir = filepath.Join(base, "hebb")
	}
	return wazero.NewCompilationCacheWithDir(dir)
}

func compileWith(ctx context.Context, cache wazero.CompilationCache, memoryLimit int) (*wazeroEngine, error) {
	// WithCloseOnContextDone would slow the kernels severalfold. Every call is bounded instead.
	config := wazero.NewRuntimeConfig().
		WithCompilationCache(cache).
		WithDebugInfoEnabled(false).
		WithMemoryLimitPages(uint32(memoryLimit * pagesPerMiB))
	e := &wazeroEngine{runtime: wazero.NewRuntimeWithConfig(ctx, config), cache: cache}
	_, err := wasi_snapshot_preview1.Instantiate(ctx, e.runtime)
	if err == nil {
		e.compiled, err = e.runtime.CompileModule(experimental.WithCompilationWorkers(ctx, runtime.GOMAXPROCS(0)), module.Wasm)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("compiling the module: %w", err), e.Close())
	}
	return e, nil
}

func (e *wazeroEngine) Instantiate() (boundary, error) {
	w := &wazeroInstance{}
	config := wazero.NewModuleConfig().WithName("").WithStartFunctions("_initialize").WithSysNanotime().WithStderr(&w.stderr)
	var err error
	if w.module, err = e.runtime.InstantiateModule(context.Background(), e.compiled, config); err != nil {
		return nil, err
	}
	w.memory = w.module.Memory()
	return w, nil
}

func (e *wazeroEngine) Close() error {
	err := e.runtime.Close(context.Background())
	if e.cache != nil {
		err = errors.Join(err, e.cache.Close(context.Background()))
	}
	return err
}

type wazeroInstance struct {
	module    api.Module
	memory    api.Memory
	functions [exportCount]api.Function // looked up on first use, since each carries a stack
	stderr    bytes.Buffer              // where the module's Go runtime says why it died
}

func (w *wazeroInstance) Call(function export, stack []uint64) error {
	if w.functions[function] == nil {
		if w.functions[function] = w.module.ExportedFunction(exportNames[function]); w.functions[function] == nil {
			return errors.New("no such export")
		}
	}
	err := w.functions[function].CallWithStack(context.Background(), stack)
	if err != nil && w.stderr.Len() > 0 {
		cause, _, _ := bytes.Cut(w.stderr.Bytes(), []byte("\n"))
		return errors.New(string(cause))
	}
	return err
}

func (w *wazeroInstance) Memory() []byte {
	// Size wraps to 0 at 4 GiB, whereas growing by nothing gives the pages.
	pages, _ := w.memory.Grow(0)
	view, _ := w.memory.Read(0, uint32(min(uint64(pages)<<16, 1<<32-1)))
	return view
}

func (w *wazeroInstance) Close() error { return w.module.Close(context.Background()) }
