// Package engine compiles and instantiates the module through the public interface of wazero.
package engine

import (
	"context"
	"errors"
	"fmt"
	"runtime"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/experimental"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"
)

const pagesPerMiB = 16

// Engine makes instances of one compiled module.
type Engine struct {
	runtime     wazero.Runtime
	compiled    wazero.CompiledModule
	cache       wazero.CompilationCache // nil without one
	memoryLimit int
	started     chan *Instance // the instance that Prestart made, until it is wanted
}

// Compile compiles wasm, through wazero's cache if there is a folder for it.
func Compile(ctx context.Context, wasm []byte, cacheDir string, memoryLimit int) (_ *Engine, err error) {
	e := &Engine{memoryLimit: memoryLimit, started: make(chan *Instance, 1)}
	if cacheDir != "" {
		if e.cache, err = wazero.NewCompilationCacheWithDir(cacheDir); err != nil {
			return nil, err
		}
	}
	// WithCloseOnContextDone would slow the SIMD routines severalfold. Every call is bounded instead.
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

// Prestart shows that the module can start, and keeps the instance for the next Instantiate.
func (e *Engine) Prestart() error {
	first, err := e.Instantiate()
	if err == nil {
		e.started <- first
	}
	return err
}

// Instantiate starts an instance of the module.
func (e *Engine) Instantiate() (*Instance, error) {
	select {
	case first := <-e.started:
		return first, nil
	default:
	}
	ctx := context.Background()
	in := &Instance{space: reserve(e.memoryLimit << 20)}
	if in.space != nil {
		ctx = experimental.WithMemoryAllocator(ctx, in.space)
	}
	config := wazero.NewModuleConfig().WithName("").WithStartFunctions("_initialize").WithSysNanotime().WithStderr(&in.stderr)
	var err error
	if in.module, err = e.runtime.InstantiateModule(ctx, e.compiled, config); err != nil {
		return nil, errors.Join(err, in.space.release())
	}
	in.memory = in.module.Memory()
	return in, nil
}

// Close releases the compiled code.
func (e *Engine) Close() error {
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
