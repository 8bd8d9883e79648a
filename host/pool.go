package host

import (
	"slices"
	"sync"

	"github.com/hebb-ml/hebb/core/fault"
)

var errClosed = fault.New(fault.Disposed, "the runtime has been closed")

// pool lends instances to replicas, and takes them back from those that are idle when it runs short.
// While it holds its mutex it never waits for a replica.
type pool struct {
	engine      instantiator
	memoryLimit int
	threads     int
	size        int // exceeded only while that many replicas are at work or have streams

	mutex   sync.Mutex
	active  []*replica // the next to be asked for its instance comes first
	idle    []*instance
	closed  bool
	helpers int // at work for fits and evaluations
}

// reserveHelper reports whether one more may start. All the jobs share them, so that many jobs do not multiply the instances.
func (p *pool) reserveHelper() bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.helpers == p.threads-1 {
		return false
	}
	p.helpers++
	return true
}

func (p *pool) freeHelper() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.helpers--
}

// acquire finds an instance for a replica that the caller holds.
func (p *pool) acquire(r *replica) (*instance, error) {
	for victim := p.nextVictim(); victim != nil; victim = p.nextVictim() {
		victim.evict()
		victim.mutex.unlock()
	}
	in, err := p.admit(r)
	if in != nil || err != nil {
		return in, err
	}
	if in, err = newInstance(p.engine, p.memoryLimit); err != nil {
		p.release(r, nil)
	}
	return in, err
}

// nextVictim returns a replica to evict, with its mutex locked, or nil if there is room or all are at
// work. A replica that was used since the last look gets a second chance.
func (p *pool) nextVictim() *replica {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if len(p.active) < p.size {
		return nil
	}
	for range 2 * len(p.active) {
		r := p.active[0]
		p.active = append(slices.Delete(p.active, 0, 1), r)
		if !r.mutex.tryLock() {
			continue
		}
		if !r.used && !r.fitting && len(r.streams) == 0 {
			return r
		}
		r.used = false
		r.mutex.unlock()
	}
	return nil
}

// admit lists the replica, and returns an idle instance if there is one.
func (p *pool) admit(r *replica) (in *instance, err error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.closed {
		return nil, errClosed
	}
	p.active = append(p.active, r)
	if last := len(p.idle) - 1; last >= 0 {
		in = p.idle[last]
		p.idle = slices.Delete(p.idle, last, last+1)
	}
	return in, nil
}

// release keeps a few sound instances for the next replicas, and closes the others.
func (p *pool) release(r *replica, in *instance) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.active = slices.DeleteFunc(p.active, func(other *replica) bool { return other == r })
	switch {
	case in == nil:
	case !p.closed && len(p.idle) < min(p.threads, p.size) && in.reusable():
		p.idle = append(p.idle, in)
	default:
		in.close()
	}
}

func (p *pool) close() error {
	p.mutex.Lock()
	closed := p.closed
	active := slices.Clone(p.active)
	idle := p.idle
	p.closed = true
	p.idle = nil
	p.mutex.Unlock()
	if closed {
		return nil
	}
	for _, r := range active {
		r.clear()
	}
	for _, in := range idle {
		in.close()
	}
	return p.engine.Close()
}
