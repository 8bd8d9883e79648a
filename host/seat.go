package host

import (
	"context"

	"github.com/hebb-ml/hebb/core/fault"
)

var errDisposed = fault.New(fault.Disposed, "the model has been disposed")

// seat is a place for one copy of a model in an instance. It is empty at first, after a trap, and
// when the pool has taken the instance back. It then fills from the history on its next use.
type seat struct {
	gate    gate // guards the occupant
	pool    *pool
	history *history
	learns  bool // true of a model's first seat; the others only answer
	occupant
}

type occupant struct {
	in      *instance // nil in an empty seat
	handle  int
	version uint64 // of the history, when the seat was filled
	used    bool   // since the pool last looked
	fitting bool   // a fit is under way, which the history cannot rebuild

	// What the module was last told, and last said.
	declaredColumns []string
	declaredClasses []Label
	declaredBytes   int // of those names, until the journal has counted them
	classes         []Label
}

func (s *seat) current() bool {
	return s.in != nil && (s.learns || s.version == s.history.version.Load())
}

// ready follows entering the gate. Unless it fails, the caller must leave.
func (s *seat) ready(ctx context.Context) (err error) {
	if s.history.disposed.Load() {
		err = errDisposed
	} else if !s.current() {
		err = s.fill(ctx)
	}
	if err != nil {
		s.vacate()
		s.gate.leave()
		return err
	}
	s.used = true
	return nil
}

// leave gives up an instance that has trapped, so that the next call gets a sound one.
func (s *seat) leave() {
	if s.in != nil && s.in.broken != nil {
		s.vacate()
	}
	s.gate.leave()
}

func (s *seat) fill(ctx context.Context) (err error) {
	s.vacate()
	if s.in, err = s.pool.acquire(s); err != nil {
		return err
	}
	h := s.history
	h.mutex.RLock()
	defer h.mutex.RUnlock()
	s.version = h.version.Load()
	if s.handle, err = s.in.send(h.maker, h.checkpoint); err != nil {
		return err
	}
	for i := range h.journal.batches {
		if err := ctx.Err(); err != nil {
			return err
		}
		replay := s.step
		if i == 0 && h.journal.fitted {
			replay = s.refit
		}
		if err := replay(ctx, &h.journal.batches[i]); err != nil {
			return err
		}
	}
	return nil
}

// vacate returns the instance to the pool. Whatever the history lacks is dropped.
func (s *seat) vacate() {
	if s.in == nil {
		return
	}
	if s.handle != 0 {
		if _, err := s.in.call(exportDispose, s.handle); err != nil {
			s.in.broken = err // so that the pool closes it
		}
	}
	s.pool.release(s, s.in)
	s.occupant = occupant{}
}

// evict is vacate for a model that will be back, and should then have nothing to replay.
func (s *seat) evict() {
	if s.learns {
		if len(s.history.journal.batches) > 0 {
			_ = s.checkpoint() // on failure, the journal still holds what was learned
		}
		s.history.shrink()
	}
	s.vacate()
}

// save returns a view of the model file, valid until the next call.
func (s *seat) save() ([]byte, error) {
	if _, err := s.in.call(exportSave, s.handle); err != nil {
		return nil, err
	}
	file, _ := s.in.reply()
	return file, nil
}

// checkpoint makes the seat's state the model's. If that fails, the model goes back to its history.
func (s *seat) checkpoint() error {
	file, err := s.save()
	if err != nil {
		s.vacate()
		return err
	}
	s.history.restart(file)
	return nil
}
