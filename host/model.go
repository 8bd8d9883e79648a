package host

import (
	"bytes"
	"context"
	"runtime"
)

// Model is a learner inside the module. A call that fails or is cancelled leaves it as it was.
type Model struct {
	runtime   *Runtime
	replicas  *replicaSet
	learning  contextMutex // held for the whole of a Train, a Step or a change of classes
	cleanup   runtime.Cleanup
	stepNotes *noteQueue
	// newUntrained makes an untrained copy of a model that has the option initial, and is nil for any other.
	newUntrained func(context.Context) (*Model, error)

	// These are set in a view that Stream returned.
	stream *stream
	parent *Model // held so that the collector does not dispose of it
}

// Runtime returns the runtime that holds the model.
func (m *Model) Runtime() *Runtime { return m.runtime }

// Dispose frees the model now. The collector frees one that is forgotten.
func (m *Model) Dispose() {
	m.cleanup.Stop()
	if m.stream != nil {
		m.stream.dispose()
	} else {
		m.replicas.dispose()
	}
}

// Save returns the model file, which holds the whole learning state.
func (m *Model) Save(ctx context.Context) ([]byte, error) {
	r, err := m.replicas.acquirePrimary(ctx)
	if err != nil {
		return nil, err
	}
	defer m.release(r)
	file, err := r.save()
	return bytes.Clone(file), err
}

// update runs change on the primary replica, while nothing else learns.
func (m *Model) update(ctx context.Context, change func(*replica) error) error {
	if err := m.learning.lockContext(ctx); err != nil {
		return err
	}
	defer m.learning.unlock()
	r, err := m.replicas.acquirePrimary(ctx)
	if err != nil {
		return err
	}
	defer m.release(r)
	return change(r)
}

// release also keeps the model reachable, so that the collector cannot dispose of it in mid-call.
func (m *Model) release(r *replica) {
	r.release()
	runtime.KeepAlive(m)
}
