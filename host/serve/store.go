package serve

import (
	"context"
	"log"
	"sync"
	"sync/atomic"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/durable"
)

// loaded is a model and its description.
type loaded struct {
	model *host.Model
	info  host.Info // for its columns and classes, which are kept current
}

// store holds the model that answers, and the files of one that learns.
type store struct {
	hebb   *host.Runtime
	path   string
	log    *log.Logger
	writer *durable.Store // nil unless the server learns

	writeMutex sync.Mutex   // held for the whole of a step, a save or a reload
	queued     atomic.Int64 // steps that wait for writeMutex
	group      *group       // the steps that are learned but not yet sealed, or nil
	sealed     *group       // the steps before those, until their commit is settled, or nil
	closed     bool

	// copyMutex is held while a copy answers in place of the model. Streams wait for it, since a copy lacks their windows.
	copyMutex  sync.RWMutex
	modelMutex sync.RWMutex // shared by inference requests, so that each sees one model and its own classes
	current    *loaded      // replaced under both locks

	latestInfo atomic.Pointer[host.Info] // that of current, for steps that hold no lock yet
}

func openStore(ctx context.Context, hebb *host.Runtime, config Config, log *log.Logger) (s *store, err error) {
	s = &store{hebb: hebb, path: config.Path, log: log}
	if config.Learn {
		s.writer, err = durable.Open(ctx, hebb, durable.Config{Path: s.path, Warn: log.Printf, Adopt: s.adopt, Disk: config.disk})
	} else {
		err = s.load(ctx)
	}
	return s, err
}

// load reads the model of a server that does not learn.
func (s *store) load(ctx context.Context) error {
	model, err := durable.Load(ctx, s.hebb, s.path, s.log.Printf)
	if err != nil {
		return err
	}
	old := s.current
	if err := s.adopt(model); err != nil {
		model.Dispose()
		return err
	}
	if old != nil {
		old.model.Dispose()
	}
	return nil
}

// adopt has a model answer from now on, if it can.
func (s *store) adopt(model *host.Model) error {
	info, err := model.Info(context.Background())
	if err != nil {
		return err
	}
	if info.Cols == 0 {
		return fault.New(fault.Untrained, "%s holds a model that has seen no rows", s.path)
	}
	s.answerWith(&loaded{model: model, info: info})
	s.latestInfo.Store(&info)
	return nil
}

// answerWith returns once no request uses the former model.
func (s *store) answerWith(m *loaded) {
	s.modelMutex.Lock()
	defer s.modelMutex.Unlock()
	s.current = m
}

func (s *store) use(work func(*loaded) error) error {
	s.modelMutex.RLock()
	defer s.modelMutex.RUnlock()
	return work(s.current)
}

// useOriginal is use for work that a copy of the model cannot do.
func (s *store) useOriginal(work func(*loaded) error) error {
	s.copyMutex.RLock()
	defer s.copyMutex.RUnlock()
	return s.use(work)
}

func (s *store) unsaved() int64 {
	if s.writer == nil {
		return 0
	}
	return s.writer.Unsaved()
}

// failure returns the disk's last error, until the server has saved again.
func (s *store) failure() error {
	if s.writer == nil {
		return nil
	}
	return s.writer.Err()
}

var errStopped = fault.New(fault.Disposed, "the server has stopped")

// betweenGroups does work while no step is under way or waits for its commit.
func (s *store) betweenGroups(work func() error) error {
	s.writeMutex.Lock()
	defer s.writeMutex.Unlock()
	if s.closed {
		return errStopped
	}
	s.commit()
	return work()
}

func (s *store) save(ctx context.Context) error {
	if s.writer == nil {
		return nil
	}
	return s.betweenGroups(func() error { return s.writer.Save(ctx) })
}

func (s *store) reload(ctx context.Context) error {
	return s.betweenGroups(func() error {
		if s.writer == nil {
			return s.load(ctx)
		}
		return s.writer.Reload(ctx)
	})
}

func (s *store) close(ctx context.Context) error {
	return s.betweenGroups(func() error {
		s.closed = true
		if s.writer == nil {
			s.current.model.Dispose()
			return nil
		}
		return s.writer.Close(ctx)
	})
}
