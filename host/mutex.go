package host

import (
	"context"
	"time"
)

// contextMutex is a mutex that a context can stop waiting for.
type contextMutex chan struct{}

func newContextMutex() contextMutex { return make(contextMutex, 1) }

func (m contextMutex) lock() { m <- struct{}{} }

func (m contextMutex) unlock() { <-m }

func (m contextMutex) tryLock() bool {
	select {
	case m <- struct{}{}:
		return true
	default:
		return false
	}
}

func (m contextMutex) lockContext(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if m.tryLock() { // a select of one case is much the cheaper
		return nil
	}
	select {
	case m <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// lockWithin reports whether it got the lock before the time was up or the context was done.
func (m contextMutex) lockWithin(ctx context.Context, timeout time.Duration) bool {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	return m.lockContext(ctx) == nil
}
