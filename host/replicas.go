package host

import (
	"context"
	"sync/atomic"
	"time"
)

// replicaSet is a model's recovery state and its copies. It is apart from Model so that the collector can dispose of it.
type replicaSet struct {
	recovery    recoveryState
	primary     replica
	secondaries []replica    // for answers that find the primary busy, and for parts of large ones
	lostTime    atomic.Int64 // that more replicas would have saved since a secondary was restored
}

func newReplicaSet(p *pool, constructor export, input []byte) *replicaSet {
	set := &replicaSet{recovery: recoveryState{constructor: constructor, checkpoint: input}}
	set.primary = replica{mutex: newContextMutex(), pool: p, recovery: &set.recovery, isPrimary: true}
	set.secondaries = make([]replica, min(p.threads, p.size)-1)
	for i := range set.secondaries {
		set.secondaries[i] = replica{mutex: newContextMutex(), pool: p, recovery: &set.recovery}
	}
	return set
}

func (set *replicaSet) size() int { return 1 + len(set.secondaries) }

// acquirePrimary waits for the replica that learns. Unless it fails, the caller must release the replica.
func (set *replicaSet) acquirePrimary(ctx context.Context) (*replica, error) {
	if err := set.primary.mutex.lockContext(ctx); err != nil {
		return nil, err
	}
	return &set.primary, set.primary.ready(ctx)
}

// acquireAny is acquirePrimary for an answer, which any current copy can give. It waits for the primary until the
// waiting has cost as much as another replica would.
func (set *replicaSet) acquireAny(ctx context.Context) (*replica, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if set.primary.mutex.tryLock() {
		return &set.primary, set.primary.ready(ctx)
	}
	if r := set.idleSecondary(ctx, false); r != nil {
		return r, nil
	}
	if len(set.secondaries) > 0 {
		start := time.Now()
		isLocked := set.primary.mutex.lockWithin(ctx, set.recovery.restoreTime()-time.Duration(set.lostTime.Load()))
		if isLocked {
			set.lostTime.Add(int64(time.Since(start)))
			return &set.primary, set.primary.ready(ctx)
		}
		if ctx.Err() == nil {
			set.lostTime.Store(0)
			if r := set.idleSecondary(ctx, true); r != nil {
				return r, nil
			}
		}
	}
	return set.acquirePrimary(ctx)
}

// idleSecondary acquires a secondary that nobody holds, or returns nil. It takes an outdated one only if it may restore it.
func (set *replicaSet) idleSecondary(ctx context.Context, mayRestore bool) *replica {
	for i := range set.secondaries {
		r := &set.secondaries[i]
		if !r.mutex.tryLock() {
			continue
		}
		if !r.current() && !mayRestore {
			r.mutex.unlock()
		} else if r.ready(ctx) == nil {
			return r
		}
	}
	return nil
}

// hasEarnedReplica counts the time that one more replica would save, and reports whether such times now outweigh
// making it. A model that changes all the time is thus not copied for every answer.
func (set *replicaSet) hasEarnedReplica(saved time.Duration) bool {
	if time.Duration(set.lostTime.Add(int64(saved))) < set.recovery.restoreTime() {
		return false
	}
	set.lostTime.Store(0)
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
