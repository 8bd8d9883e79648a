package host

import (
	"context"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/internal/abi"
)

var errDisposed = fault.New(fault.Disposed, "the model has been disposed")

// replica is one copy of a model in an instance. It is unloaded at first, after a trap, and
// when the pool has taken the instance back. It is then restored from the recovery state on its next use.
type replica struct {
	mutex     contextMutex // guards the replicaState
	pool      *pool
	recovery  *recoveryState
	isPrimary bool // true of the one replica that changes the model; the others only answer
	replicaState
}

type replicaState struct {
	in *instance // nil in an unloaded replica
	recipient
	version uint64 // of the recovery state, when the replica was restored
	used    bool   // since the pool last looked
	fitting bool   // a fit is under way, which the recovery state cannot rebuild

	streams map[*stream]*recipient // their windows, too, are beyond the recovery state
	traits  *traits                // nil until they are read, and whenever the classes may have changed
}

// recipient is a model or a stream in the module, and what it was last told about rows.
type recipient struct {
	handle        int
	declared      declaration
	declaredBytes int // of the declaration, until the log has counted them
}

// traits is the part of Info that it takes to send rows and to read answers. It never changes.
type traits struct {
	classes  []Label
	predicts string
	signal   *Signal
}

func (t *traits) hasWindows() bool { return t.signal != nil && t.signal.Form == data.Windows }

func (r *replica) readTraits() (*traits, error) {
	if r.traits != nil {
		return r.traits, nil
	}
	info, err := r.info()
	if err != nil {
		return nil, err
	}
	r.traits = &traits{classes: info.Classes, predicts: info.Predicts, signal: info.Signal}
	return r.traits, nil
}

func (r *replica) current() bool {
	return r.in != nil && (r.isPrimary || r.version == r.recovery.version.Load())
}

// stateVersion is the version of the model in a replica that the caller holds.
func (r *replica) stateVersion() uint64 {
	if r.isPrimary {
		return r.recovery.version.Load()
	}
	return r.version
}

// ready prepares a locked replica for a call. Unless it fails, the caller must release it.
func (r *replica) ready(ctx context.Context) (err error) {
	if r.recovery.disposed.Load() {
		err = errDisposed
	} else if !r.current() {
		err = r.restore(ctx)
	}
	if err != nil {
		r.unload()
		r.mutex.unlock()
		return err
	}
	r.used = true
	return nil
}

// release gives up an instance that has trapped, so that the next call gets a sound one.
func (r *replica) release() {
	if r.in != nil && r.in.broken != nil {
		r.unload()
	}
	r.mutex.unlock()
}

func (r *replica) restore(ctx context.Context) (err error) {
	r.unload()
	if r.in, err = r.pool.acquire(r); err != nil {
		return err
	}
	state := r.recovery
	state.mutex.RLock()
	defer state.mutex.RUnlock()
	r.version = state.version.Load()
	if r.handle, err = r.in.send(state.constructor, state.checkpoint); err != nil {
		return err
	}
	for i := range state.log.batches {
		if err := ctx.Err(); err != nil {
			return err
		}
		// The notes on these steps were delivered when they were first learned.
		if _, err := r.step(ctx, &state.log.batches[i], abi.Replay); err != nil {
			return err
		}
	}
	return nil
}

// unload returns the instance to the pool. Whatever the recovery state lacks is dropped.
func (r *replica) unload() {
	if r.in == nil {
		return
	}
	for _, to := range r.streams {
		r.in.dispose(to.handle)
	}
	if r.handle != 0 {
		r.in.dispose(r.handle)
	}
	r.pool.release(r, r.in)
	r.replicaState = replicaState{}
}

// evict is unload for a model that will be back, and should then have nothing to replay.
func (r *replica) evict() {
	if r.isPrimary {
		if len(r.recovery.log.batches) > 0 {
			_ = r.checkpoint() // on failure, the log still holds what was learned
		}
		r.recovery.shrink()
	}
	r.unload()
}

// save returns a view of the model file, valid until the next call.
func (r *replica) save() ([]byte, error) { return r.in.save(r.handle) }

// checkpoint makes the replica's state the model's. If that fails, the model goes back to its recovery state.
func (r *replica) checkpoint() error {
	file, err := r.save()
	if err != nil {
		r.unload()
		return err
	}
	r.recovery.restart(file)
	return nil
}
