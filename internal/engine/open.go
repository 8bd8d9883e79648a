package engine

import "context"

// Compiler makes an engine, with the help of a cache under cacheDir. The memory limit is in MiB.
type Compiler func(ctx context.Context, wasm []byte, cacheDir string, memoryLimit int) (*Engine, error)

type compilerKey struct{}

// WithCompiler returns a context under which Open uses another compiler than CompileCached.
// It lets the command choose its cache without a field in the library's public Config.
func WithCompiler(ctx context.Context, compile Compiler) context.Context {
	return context.WithValue(ctx, compilerKey{}, compile)
}

// Open makes an engine with the context's compiler, or else with CompileCached.
func Open(ctx context.Context, wasm []byte, cacheDir string, memoryLimit int) (*Engine, error) {
	compile, chosen := ctx.Value(compilerKey{}).(Compiler)
	if !chosen {
		compile = CompileCached
	}
	return compile(ctx, wasm, cacheDir, memoryLimit)
}
