package host

import (
	"context"
	"runtime"
	"sync/atomic"
)

// callBytes is the fixed cost of an answer, counted as bytes of input.
const callBytes = 256

// replicaSet is a model's recovery state and its copies. It is apart from Model so that the collector can dispose of it.
type replicaSet struct {
	recovery    recoveryState
	primary     replica
	secondaries []replica    // for answers that find the primary busy
	queuedBytes atomic.Int64 // bytes of input that have queued since a secondary was restored
}

func newReplicaSet(p *pool, constructor export, input []byte) *replicaSet {
	set := &replicaSet{recovery: recoveryState{constructor: constructor, checkpoint: input}}
	set.primary = replica{mutex: newContextMutex(), pool: p, recovery: &set.recovery, isPrimary: true}
	set.secondaries = make([]replica, min(runtime.GOMAXPROCS(0), p.size)-1)
	for i := range set.secondaries {
		set.secondaries[i] = replica{mutex: newContextMutex(), pool: p, recovery: &set.recovery}
	}
	return set
}

// acquirePrimary waits for the replica that learns. Unless it fails, the caller must release the replica.
func (set *replicaSet) acquirePrimary(ctx context.Context) (*replica, error) {
	if err := set.primary.mutex.lockContext(ctx); err != nil {
		return nil, err
	}
	return &set.primary, set.primary.ready(ctx)
}

// acquireAny is acquirePrimary for answering b, which any current copy can do.
func (set *replicaSet) acquireAny(ctx context.Context, b *Batch) (*replica, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if set.primary.mutex.tryLock() {
		return &set.primary, set.primary.ready(ctx)
	}
	for i := range set.secondaries {
		r := &set.secondaries[i]
		if !r.mutex.tryLock() {
			continue
		}
		if !r.current() && !set.shouldReplicate(b) {
			r.mutex.unlock()
		} else if r.ready(ctx) == nil {
			return r, nil
		}
	}
	return set.acquirePrimary(ctx)
}

// shouldReplicate reports whether the answers that have queued outweigh rebuilding the model. A model
// that changes all the time is thus not copied for every answer.
func (set *replicaSet) shouldReplicate(b *Batch) bool {
	if set.queuedBytes.Add(int64(callBytes+len(valueBytes(b)))) < logRatio*int64(set.recovery.bytes()) {
		return false
	}
	set.queuedBytes.Store(0)
	return true
}

func (set *replicaSet) dispose() {
	set.recovery.disposed.Store(true)
	for i := range set.secondaries {
		set.secondaries[i].clear()
	}
	set.primary.clear()
	set.recovery.erase()
}

// clear waits for the call under way, and unloads the replica.
func (r *replica) clear() {
	r.mutex.lock()
	defer r.mutex.unlock()
	r.unload()
}
