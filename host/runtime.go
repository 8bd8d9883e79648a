package host

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"runtime"
	"sync"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/host/module"
	"github.com/hebb-ml/hebb/internal/engine"
)

// The bounds and the default of Config.MemoryLimit, in MiB.
const (
	MinMemoryLimit     = 32
	DefaultMemoryLimit = 2048
	MaxMemoryLimit     = 4096
)

// MaxThreads is the largest Config.Threads.
const MaxThreads = 1024

// instancesPerCore sets the default of Config.Instances.
const instancesPerCore = 8

// Config sets up a Runtime. The zero value is ready to use.
type Config struct {
	// MemoryLimit caps the memory of each model, in MiB. Work that would need more is refused.
	MemoryLimit int
	// CacheDir keeps the compiled module between runs. It defaults to hebb in the user's cache folder.
	// Where it cannot be used, Open compiles afresh.
	CacheDir string
	// Instances is the most instances that idle models keep. The models used least give theirs up,
	// and are loaded again when next used. It defaults to eight for each core.
	Instances int
	// Threads is the most threads that one call works on, and the most copies of a model that answer at once.
	// It changes no result, and defaults to the number of cores.
	Threads int
}

// Runtime holds the compiled module and a pool of its instances. An instance holds one model at a
// time, so models work in parallel and a fault in one cannot reach another.
type Runtime struct{ pool pool }

var canCompile = sync.OnceValue(engine.CanCompile)

// Native reports whether models run as part of this program, because the module cannot be compiled here.
func Native() bool { return !canCompile() }

// Open compiles the module, or reads it from the cache. If Native, it needs neither.
func Open(ctx context.Context, config Config) (*Runtime, error) {
	limit := cmp.Or(config.MemoryLimit, DefaultMemoryLimit)
	if limit < MinMemoryLimit || limit > MaxMemoryLimit {
		return nil, fault.New(fault.Option, "the memory limit must be from %d to %d MiB, not %d", MinMemoryLimit, MaxMemoryLimit, limit)
	}
	if config.Instances < 0 {
		return nil, fault.New(fault.Option, "the number of instances must be positive, not %d", config.Instances)
	}
	if config.Threads < 0 || config.Threads > MaxThreads {
		return nil, fault.New(fault.Option, "the number of threads must be from 1 to %d, not %d", MaxThreads, config.Threads)
	}
	if binary.NativeEndian.Uint16([]byte{1, 0}) != 1 {
		return nil, fault.New(fault.Usage, "the host needs a little-endian processor")
	}
	cores := runtime.GOMAXPROCS(0)
	threads := cmp.Or(config.Threads, cores)
	instances := cmp.Or(config.Instances, instancesPerCore*max(cores, threads))
	if Native() {
		return newRuntime(nativeEngine{}, limit, instances, threads), nil
	}
	compiled, err := engine.Open(ctx, module.Wasm, config.CacheDir, limit)
	if err != nil {
		return nil, err
	}
	return newRuntime(wazeroEngine{compiled}, limit, instances, threads), nil
}

func newRuntime(e instantiator, memoryLimit, instances, threads int) *Runtime {
	return &Runtime{pool{engine: e, memoryLimit: memoryLimit, size: instances, threads: threads}}
}

// Close releases the runtime and all its models. It waits for the calls into the module that are under way.
func (r *Runtime) Close() error { return r.pool.close() }

// New makes an untrained model of a kind, such as PCA or LVQ.
func (r *Runtime) New(ctx context.Context, kind string, options Options) (*Model, error) {
	request := jsonval.Append(nil, jsonval.Object{"kind": kind, "options": options})
	create := func(ctx context.Context) (*Model, error) { return r.model(ctx, exportCreate, request) }
	m, err := create(ctx)
	if err == nil && options.Initial != nil {
		m.newUntrained = create
	}
	return m, err
}

// Load restores a model from the bytes that Save returned.
func (r *Runtime) Load(ctx context.Context, file []byte) (*Model, error) {
	if len(file) > data.MaxFileBytes {
		return nil, fault.New(fault.Limit, "a model file holds at most %d bytes, not %d", data.MaxFileBytes, len(file))
	}
	return r.model(ctx, exportLoad, bytes.Clone(file))
}

func (r *Runtime) model(ctx context.Context, constructor export, input []byte) (*Model, error) {
	m := &Model{runtime: r, replicas: newReplicaSet(&r.pool, constructor, input), learning: newContextMutex(), stepNotes: new(noteQueue)}
	primary, err := m.replicas.acquirePrimary(ctx)
	if err != nil {
		return nil, err
	}
	primary.release()
	m.cleanup = runtime.AddCleanup(m, (*replicaSet).dispose, m.replicas)
	return m, nil
}
