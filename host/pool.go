package host

import (
	"runtime"
	"slices"
	"sync"

	"github.com/hebb-ml/hebb/core/fault"
)

var errClosed = fault.New(fault.Disposed, "the runtime has been closed")

// pool lends instances to seats, and takes them back from those that rest when it runs short.
// While it holds its mutex it never waits for a seat.
type pool struct {
	engine      engine
	memoryLimit int
	size        int // exceeded only while that many seats are at work

	mutex  sync.Mutex
	seated []*seat // the next to be asked for its instance comes first
	idle   []*instance
	closed bool
}

// acquire finds an instance for a seat that the caller holds.
func (p *pool) acquire(s *seat) (*instance, error) {
	for resting := p.surplus(); resting != nil; resting = p.surplus() {
		resting.evict()
		resting.gate.leave()
	}
	in, err := p.admit(s)
	if in != nil || err != nil {
		return in, err
	}
	if in, err = newInstance(p.engine, p.memoryLimit); err != nil {
		p.release(s, nil)
	}
	return in, err
}

// surplus returns a seat to evict, with its gate entered, or nil if there is room or all are at
// work. A seat that was used since the last look gets a second chance.
func (p *pool) surplus() *seat {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if len(p.seated) < p.size {
		return nil
	}
	for range 2 * len(p.seated) {
		s := p.seated[0]
		p.seated = append(slices.Delete(p.seated, 0, 1), s)
		if !s.gate.tryEnter() {
			continue
		}
		if !s.used && !s.fitting {
			return s
		}
		s.used = false
		s.gate.leave()
	}
	return nil
}

// admit lists the seat, and returns an idle instance if there is one.
func (p *pool) admit(s *seat) (in *instance, err error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.closed {
		return nil, errClosed
	}
	p.seated = append(p.seated, s)
	if last := len(p.idle) - 1; last >= 0 {
		in = p.idle[last]
		p.idle = slices.Delete(p.idle, last, last+1)
	}
	return in, nil
}

// release keeps a few sound instances for the next seats, and closes the others.
func (p *pool) release(s *seat, in *instance) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.seated = slices.DeleteFunc(p.seated, func(other *seat) bool { return other == s })
	switch {
	case in == nil:
	case !p.closed && len(p.idle) < min(runtime.GOMAXPROCS(0), p.size) && in.reusable():
		p.idle = append(p.idle, in)
	default:
		in.close()
	}
}

func (p *pool) close() error {
	p.mutex.Lock()
	closed, seated, idle := p.closed, slices.Clone(p.seated), p.idle
	p.closed, p.idle = true, nil
	p.mutex.Unlock()
	if closed {
		return nil
	}
	for _, s := range seated {
		s.clear()
	}
	for _, in := range idle {
		in.close()
	}
	return p.engine.Close()
}
