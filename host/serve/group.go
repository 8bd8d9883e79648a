package serve

import (
	"context"
	"time"
)

// maxGroupTime bounds how long a group takes in further steps, once the disk is free for it.
const maxGroupTime = 20 * time.Millisecond

// group is the steps that share one sync of the log. One group learns while the one before it is synced.
// The store's methods in this file need writeMutex.
type group struct {
	began     time.Time
	committed chan error    // gets the result of its write
	done      chan struct{} // closed once err is set
	err       error
}

// begin opens a group. A save must wait for the last, since it would keep rows that may yet be refused.
func (s *store) begin(ctx context.Context) error {
	if !s.writer.Ready() {
		s.settle()
		if err := s.writer.Begin(ctx); err != nil {
			return diskError(err)
		}
	}
	s.group = &group{began: time.Now(), committed: make(chan error, 1), done: make(chan struct{})}
	return nil
}

// sealIfDue leaves a group open only if a waiting step, or the end of a commit, will call it again.
func (s *store) sealIfDue() {
	if s.group != nil && s.sealed == nil && (s.queued.Load() == 0 || time.Since(s.group.began) > maxGroupTime) {
		s.seal()
	}
}

// seal ends the open group, and commits it in the background.
func (s *store) seal() {
	g := s.group
	s.sealed = g
	s.group = nil
	commit := s.writer.Seal()
	go func() {
		err := commit()
		g.committed <- err
		if err == nil {
			close(g.done)
		}
		s.writeMutex.Lock()
		defer s.writeMutex.Unlock()
		if s.sealed == g {
			s.settle()
			s.sealIfDue()
		}
	}()
}

// settle waits for the commit of the sealed group, if there is one. If that fails, the model forgets its rows
// and those of the open group, which were learned on top of them.
func (s *store) settle() {
	g := s.sealed
	if g == nil {
		return
	}
	s.sealed = nil
	err := <-g.committed
	if err == nil {
		return
	}
	s.log.Printf("refused rows: %v", err)
	if err := s.writer.Rollback(context.Background()); err != nil {
		s.log.Printf("will try again to forget the refused rows: %v", err)
	}
	for _, refused := range []*group{g, s.group} {
		if refused != nil {
			refused.err = diskError(err)
			close(refused.done)
		}
	}
	s.group = nil
}

// commit returns once every step so far is on the disk or refused.
func (s *store) commit() {
	s.settle()
	if s.group != nil {
		s.seal()
		s.settle()
	}
}
