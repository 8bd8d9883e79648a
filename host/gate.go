package host

import "context"

// gate is a lock that a context can stop waiting for.
type gate chan struct{}

func newGate() gate { return make(gate, 1) }

func (g gate) tryEnter() bool {
	select {
	case g <- struct{}{}:
		return true
	default:
		return false
	}
}

func (g gate) enter(ctx context.Context) error {
	if err := ctx.Err(); err != nil || g.tryEnter() { // a select of one case is much the cheaper
		return err
	}
	select {
	case g <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (g gate) wait() { g <- struct{}{} }

func (g gate) leave() { <-g }
