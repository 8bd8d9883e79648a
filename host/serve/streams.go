package serve

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/host"
)

const maxStreamName = 128 // bytes

// streamBegun tells a client that its stream is new to the server, which it may not have expected.
var streamBegun = host.Note{Code: data.NoteSignal, Text: "the stream starts with an empty window: it is new, or was idle for too long, or the model was loaded again"}

// streams holds a window of samples for each name that clients use.
type streams struct {
	limit int
	idle  time.Duration
	now   func() time.Time

	mutex  sync.Mutex
	byName map[string]*stream
}

type stream struct {
	users    int       // requests that hold it; guarded, like lastUsed, by the mutex of streams
	lastUsed time.Time // when one of them last ended

	mutex sync.Mutex  // held for the whole of a request, so that its samples stay together
	of    *host.Model // the model that view is a stream of
	view  *host.Model // nil until a request has succeeded
}

func newStreams(config Config) *streams {
	return &streams{limit: config.MaxStreams, idle: config.StreamIdle, now: config.now, byName: map[string]*stream{}}
}

// use calls work with the named stream of a model, and reports whether that has just begun.
func (all *streams) use(ctx context.Context, name string, m *loaded, work func(*host.Model) error) (begun bool, err error) {
	if m.info.Signal == nil || m.info.Signal.Form != data.Windows {
		return false, fault.New(fault.Usage, "only a model that was trained with --window-size has streams: leave out the parameter stream")
	}
	s, err := all.acquire(name)
	if err != nil {
		return false, err
	}
	defer all.release(name, s)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.view != nil && s.of == m.model {
		return false, work(s.view)
	}
	s.close()
	view, err := m.model.Stream(ctx)
	if err != nil {
		return false, err
	}
	if err := work(view); err != nil {
		view.Dispose()
		return false, err
	}
	s.of = m.model
	s.view = view
	return true, nil
}

func (all *streams) acquire(name string) (*stream, error) {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	s := all.byName[name]
	if s == nil || all.hasExpired(s) {
		all.expire()
		if len(all.byName) >= all.limit {
			return nil, refuse(http.StatusTooManyRequests, fault.Limit,
				"the server has its limit of %d streams, and ends one when it has been idle for %v: try again later, or raise --max-streams", all.limit, all.idle)
		}
		s = new(stream)
		all.byName[name] = s
	}
	s.users++
	return s, nil
}

// release gives no place to a stream whose first request failed.
func (all *streams) release(name string, s *stream) {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	s.users--
	s.lastUsed = all.now()
	if s.users == 0 && s.view == nil {
		delete(all.byName, name)
	}
}

func (all *streams) hasExpired(s *stream) bool {
	return s.users == 0 && all.now().Sub(s.lastUsed) >= all.idle
}

// expire ends the idle streams. It needs the mutex.
func (all *streams) expire() {
	for name, s := range all.byName {
		if all.hasExpired(s) {
			s.close()
			delete(all.byName, name)
		}
	}
}

// sweep ends the idle streams, and counts the others.
func (all *streams) sweep() int {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	all.expire()
	return len(all.byName)
}

func (s *stream) close() {
	if s.view != nil {
		s.view.Dispose()
	}
	s.of = nil
	s.view = nil
}
