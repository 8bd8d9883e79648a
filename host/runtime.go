package host

import (
	"cmp"
	"context"
	"encoding/binary"
	"runtime"
	"sync"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
)

// The bounds and the default of Config.MemoryLimit, in MiB.
const (
	MinMemoryLimit     = 32
	DefaultMemoryLimit = 2048
	MaxMemoryLimit     = 4096
)

// Config sets up a Runtime. The zero value is ready to use.
type Config struct {
	// MemoryLimit caps the memory of each model, in MiB. Work that would need more is refused.
	MemoryLimit int
	// CacheDir keeps the compiled module between runs. It defaults to hebb in the user's cache folder.
	// Where it cannot be used, Open compiles afresh.
	CacheDir string
}

// Runtime holds the compiled module. Each model has an instance of the module to itself, so models
// work in parallel and a fault in one cannot reach another.
type Runtime struct {
	engine      engine
	memoryLimit int

	mutex  sync.Mutex
	idle   []*instance // left by disposed models
	live   map[*instance]struct{}
	closed bool
}

// Open compiles the module, or reads it from the cache.
func Open(ctx context.Context, config Config) (*Runtime, error) {
	limit := cmp.Or(config.MemoryLimit, DefaultMemoryLimit)
	if limit < MinMemoryLimit || limit > MaxMemoryLimit {
		return nil, fault.New(fault.Option, "the memory limit must be from %d to %d MiB, not %d", MinMemoryLimit, MaxMemoryLimit, limit)
	}
	if binary.NativeEndian.Uint16([]byte{1, 0}) != 1 {
		return nil, fault.New(fault.Usage, "the host needs a little-endian processor")
	}
	compiled, err := compile(ctx, config.CacheDir, limit)
	if err != nil {
		return nil, err
	}
	return newRuntime(compiled, limit), nil
}

func newRuntime(e engine, memoryLimit int) *Runtime {
	return &Runtime{engine: e, memoryLimit: memoryLimit, live: map[*instance]struct{}{}}
}

// Close releases the runtime and all its models. It waits for the calls into the module that are under way.
func (r *Runtime) Close() error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.closed {
		return nil
	}
	for in := range r.live {
		in.close()
	}
	r.closed, r.live, r.idle = true, nil, nil
	return r.engine.Close()
}

// New makes an untrained model of a kind, such as PCA or LVQ.
func (r *Runtime) New(ctx context.Context, kind string, options Options) (*Model, error) {
	return r.model(ctx, exportCreate, jsonval.Append(nil, jsonval.Object{"kind": kind, "options": options}))
}

// Load restores a model from the bytes that Save returned.
func (r *Runtime) Load(ctx context.Context, file []byte) (*Model, error) {
	if len(file) > data.MaxFileBytes {
		return nil, fault.New(fault.Limit, "a model file holds at most %d bytes, not %d", data.MaxFileBytes, len(file))
	}
	return r.model(ctx, exportLoad, file)
}

func (r *Runtime) model(ctx context.Context, maker export, input []byte) (*Model, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	in, err := r.acquire()
	if err != nil {
		return nil, err
	}
	in.mutex.Lock()
	handle, err := in.send(maker, input)
	in.mutex.Unlock()
	if err != nil {
		r.release(in)
		return nil, err
	}
	m := &Model{lease: &lease{runtime: r, in: in, handle: handle}, learning: make(chan struct{}, 1)}
	runtime.AddCleanup(m, (*lease).end, m.lease)
	return m, nil
}

func (r *Runtime) acquire() (*instance, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.closed {
		return nil, errClosed
	}
	if last := len(r.idle) - 1; last >= 0 {
		in := r.idle[last]
		r.idle[last], r.idle = nil, r.idle[:last]
		return in, nil
	}
	in, err := newInstance(r.engine, r.memoryLimit)
	if err == nil {
		r.live[in] = struct{}{}
	}
	return in, err
}

// release keeps a few sound instances for the next models, and closes the others.
func (r *Runtime) release(in *instance) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if len(r.idle) < runtime.GOMAXPROCS(0) && in.reusable() {
		r.idle = append(r.idle, in)
		return
	}
	delete(r.live, in)
	in.close()
}

// lease is a model's hold on an instance. It is apart from Model so that the collector can end it.
type lease struct {
	runtime *Runtime
	in      *instance
	handle  int
	ended   bool // guarded by in.mutex
}

// lock takes the instance for a run of calls. Unless it fails, the caller must unlock.
func (l *lease) lock(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	l.in.mutex.Lock()
	if l.ended {
		l.unlock()
		return fault.New(fault.Disposed, "the model has been disposed")
	}
	return nil
}

func (l *lease) unlock() { l.in.mutex.Unlock() }

func (l *lease) end() {
	if l.lock(context.Background()) != nil {
		return
	}
	l.ended = true
	_, _ = l.in.call(exportDispose, l.handle) // only a broken instance fails, and release closes that
	l.unlock()
	l.runtime.release(l.in)
}
