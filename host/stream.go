package host

import (
	"context"
	"runtime"

	"github.com/hebb-ml/hebb/core/fault"
)

// stream stands for a window of samples. That lies in the primary replica, which is what learns.
type stream struct {
	replicas *replicaSet
	disposed bool // guarded by the primary's mutex
}

// Stream returns a view of a model with WindowSize, whose answers go on from call to call. However the samples
// are divided among the calls, the answers are those of one batch. Each call of any operation takes its
// samples as the next ones.
//
// Everything else that is done to the view is done to m, but Dispose frees only the view. The window is kept
// in m's instance alone, so it starts empty again after a trap.
func (m *Model) Stream(ctx context.Context) (*Model, error) {
	view := &Model{
		runtime: m.runtime, replicas: m.replicas, learning: m.learning, stepNotes: m.stepNotes, newUntrained: m.newUntrained,
		stream: &stream{replicas: m.replicas}, parent: m,
	}
	r, _, err := view.acquireStream(ctx)
	if err != nil {
		return nil, err
	}
	r.release()
	view.cleanup = runtime.AddCleanup(view, (*stream).dispose, view.stream)
	return view, nil
}

// Skip moves a stream on by some samples without answering them, which takes a small part of the time.
func (m *Model) Skip(ctx context.Context, b Batch) error {
	r, to, err := m.acquireAnswerer(ctx)
	if err != nil {
		return err
	}
	defer m.release(r)
	dropTrainingFields(&b)
	flags, err := r.describe(to, &b)
	if err != nil {
		return err
	}
	_, err = r.sendRows(ctx, to, exportSkip, &b, flags, b.Rows, nil)
	return err
}

// acquireStream is acquirePrimary that also finds the stream in the replica, or opens it there.
func (m *Model) acquireStream(ctx context.Context) (*replica, *recipient, error) {
	r, err := m.replicas.acquirePrimary(ctx)
	if err != nil {
		return nil, nil, err
	}
	to, err := r.openStream(m.stream)
	if err != nil {
		m.release(r)
		return nil, nil, err
	}
	return r, to, nil
}

func (r *replica) openStream(s *stream) (*recipient, error) {
	if s.disposed {
		return nil, fault.New(fault.Disposed, "the stream has been disposed")
	}
	if to := r.streams[s]; to != nil {
		return to, nil
	}
	handle, err := r.in.call(exportStream, r.handle)
	if err != nil {
		return nil, err
	}
	if r.streams == nil {
		r.streams = map[*stream]*recipient{}
	}
	r.streams[s] = &recipient{handle: handle}
	return r.streams[s], nil
}

func (s *stream) dispose() {
	r := &s.replicas.primary
	r.mutex.lock()
	defer r.release()
	s.disposed = true
	if to := r.streams[s]; to != nil {
		r.in.dispose(to.handle)
		delete(r.streams, s)
	}
}
