package host

import (
	"context"
	"runtime"
	"sync/atomic"
)

// callBytes is the fixed cost of an answer, counted as bytes of input.
const callBytes = 256

// seats is a model's history and its copies. It is apart from Model so that the collector can end it.
type seats struct {
	history history
	first   seat
	others  []seat       // for answers that find the first one busy
	waited  atomic.Int64 // bytes of input that have queued since one of the others was filled
}

func newSeats(p *pool, maker export, input []byte) *seats {
	c := &seats{history: history{maker: maker, checkpoint: input}}
	c.first = seat{gate: newGate(), pool: p, history: &c.history, learns: true}
	c.others = make([]seat, min(runtime.GOMAXPROCS(0), p.size)-1)
	for i := range c.others {
		c.others[i] = seat{gate: newGate(), pool: p, history: &c.history}
	}
	return c
}

// take waits for the seat that learns. Unless it fails, the caller must leave the seat.
func (c *seats) take(ctx context.Context) (*seat, error) {
	if err := c.first.gate.enter(ctx); err != nil {
		return nil, err
	}
	return &c.first, c.first.ready(ctx)
}

// takeAny is take for answering b, which any current copy can do.
func (c *seats) takeAny(ctx context.Context, b *Batch) (*seat, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if c.first.gate.tryEnter() {
		return &c.first, c.first.ready(ctx)
	}
	for i := range c.others {
		s := &c.others[i]
		if !s.gate.tryEnter() {
			continue
		}
		if !s.current() && !c.worthACopy(b) {
			s.gate.leave()
		} else if s.ready(ctx) == nil {
			return s, nil
		}
	}
	return c.take(ctx)
}

// worthACopy reports whether the answers that have queued outweigh rebuilding the model. A model
// that changes all the time is thus not copied for every answer.
func (c *seats) worthACopy(b *Batch) bool {
	if c.waited.Add(int64(callBytes+len(valueBytes(b)))) < journalRatio*int64(c.history.bytes()) {
		return false
	}
	c.waited.Store(0)
	return true
}

func (c *seats) end() {
	c.history.disposed.Store(true)
	for i := range c.others {
		c.others[i].clear()
	}
	c.first.clear()
	c.history.erase()
}

// clear waits for the call under way, and empties the seat.
func (s *seat) clear() {
	s.gate.wait()
	defer s.gate.leave()
	s.vacate()
}
