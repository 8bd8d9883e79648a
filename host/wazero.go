package host

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"runtime"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"
)

const pagesPerMiB = 16

type wazeroEngine struct {
	runtime     wazero.Runtime
	compiled    wazero.CompiledModule
	cache       wazero.CompilationCache // nil without one
	memoryLimit int
	started     chan boundary // the instance that proved the cache sound, until it is wanted
}

// newEngine compiles wasm, through wazero's cache if there is a folder for it.
func newEngine(ctx context.Context, wasm []byte, cacheDir string, memoryLimit int) (_ *wazeroEngine, err error) {
	e := &wazeroEngine{memoryLimit: memoryLimit, started: make(chan boundary, 1)}
	if cacheDir != "" {
		if e.cache, err = wazero.NewCompilationCacheWithDir(cacheDir); err != nil {
			return nil, err
		}
	}
	// WithCloseOnContextDone would slow the kernels severalfold. Every call is bounded instead.
	config := wazero.NewRuntimeConfig().
		WithCompilationCache(e.cache).
		WithDebugInfoEnabled(false).
		WithMemoryLimitPages(uint32(memoryLimit * pagesPerMiB))
	e.runtime = wazero.NewRuntimeWithConfig(ctx, config)
	_, err = wasi_snapshot_preview1.Instantiate(ctx, e.runtime)
	if err == nil {
		e.compiled, err = e.runtime.CompileModule(experimental.WithCompilationWorkers(ctx, runtime.GOMAXPROCS(0)), wasm)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("compiling the module: %w", err), e.Close())
	}
	return e, nil
}

func (e *wazeroEngine) Instantiate() (boundary, error) {
	select {
	case first := <-e.started:
		return first, nil
	default:
	}
	ctx, w := context.Background(), &wazeroInstance{space: reserve(e.memoryLimit << 20)}
	if w.space != nil {
		ctx = experimental.WithMemoryAllocator(ctx, w.space)
	}
	config := wazero.NewModuleConfig().WithName("").WithStartFunctions("_initialize").WithSysNanotime().WithStderr(&w.stderr)
	var err error
	if w.module, err = e.runtime.InstantiateModule(ctx, e.compiled, config); err != nil {
		return nil, errors.Join(err, w.space.release())
	}
	w.memory = w.module.Memory()
	return w, nil
}

func (e *wazeroEngine) Close() error {
	var err error
	select {
	case unused := <-e.started:
		err = unused.Close()
	default:
	}
	err = errors.Join(err, e.runtime.Close(context.Background()))
	if e.cache != nil {
		err = errors.Join(err, e.cache.Close(context.Background()))
	}
	return err
}

type wazeroInstance struct {
	module    api.Module
	memory    api.Memory
	space     addressSpace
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

func (w *wazeroInstance) Close() error {
	return errors.Join(w.module.Close(context.Background()), w.space.release())
}

// addressSpace is room for an instance's largest memory. The memory grows in it without being
// copied, and goes back to the system as soon as the instance closes.
type addressSpace []byte

func (a addressSpace) Allocate(_, _ uint64) experimental.LinearMemory { return a }

func (a addressSpace) Reallocate(size uint64) []byte { return a[:size] }

// Free does nothing, since wazero also calls it when the module exits in mid-call.
func (a addressSpace) Free() {}

func (a addressSpace) release() error {
	if a == nil {
		return nil
	}
	return unreserve(a)
}
