// Package serve serves one model file over HTTP, and can learn into it.
package serve

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"sync"
	"time"

	"golang.org/x/net/netutil"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/modelfile"
)

// The defaults of Config.
const (
	DefaultAddress     = "127.0.0.1:8080"
	DefaultMaxBody     = 4 << 20
	DefaultMaxRequests = 64
	DefaultTimeout     = 30 * time.Second
	DefaultSaveEvery   = 10 * time.Second
	DefaultMaxStreams  = 1000
	DefaultStreamIdle  = time.Minute
)

const (
	maxConnections = 1000 // under the usual limit of 1024 open files
	maxHeaderBytes = 16 << 10
	headerTimeout  = 5 * time.Second
)

// Config sets up a Server. A field left at its zero value takes its default.
type Config struct {
	Path    string // the model file
	Address string // host:port; any but a loopback address needs Token
	Token   string // if set, every request but the health check must bear it
	Learn   bool   // offer /step, which needs Token

	SaveEvery   time.Duration // between saves that fold the log into the model file
	MaxBody     int64         // bytes in a request
	MaxRequests int           // worked on at once, and as many steps besides; others wait their turn
	Timeout     time.Duration // for a request to arrive, wait and be worked on
	MaxStreams  int           // named streams that keep a window at once
	StreamIdle  time.Duration // after which a stream without requests ends
	Log         io.Writer     // gets a line for each reload and each failure of the server's own

	disk modelfile.Disk   // set by tests
	now  func() time.Time // likewise
}

func (c *Config) fill() error {
	if c.SaveEvery < 0 || c.MaxBody < 0 || c.MaxRequests < 0 || c.Timeout < 0 || c.MaxStreams < 0 || c.StreamIdle < 0 {
		return fault.New(fault.Option, "the server's limits and intervals cannot be negative")
	}
	c.Address = cmp.Or(c.Address, DefaultAddress)
	c.SaveEvery = cmp.Or(c.SaveEvery, DefaultSaveEvery)
	c.MaxBody = cmp.Or(c.MaxBody, DefaultMaxBody)
	c.MaxRequests = cmp.Or(c.MaxRequests, DefaultMaxRequests)
	c.Timeout = cmp.Or(c.Timeout, DefaultTimeout)
	c.MaxStreams = cmp.Or(c.MaxStreams, DefaultMaxStreams)
	c.StreamIdle = cmp.Or(c.StreamIdle, DefaultStreamIdle)
	if c.now == nil {
		c.now = time.Now
	}
	c.Log = cmp.Or(c.Log, io.Discard)
	return nil
}

// Server serves one model file.
type Server struct {
	config   Config
	log      *log.Logger
	listener net.Listener
	guard    guard
	store    *store
	streams  *streams
	metrics  *metrics
	routes   map[string]route

	// Steps have slots of their own, so that those behind a large batch hold up no answer.
	answerSlots, stepSlots semaphore
}

// Listen loads the model and opens the port. The caller must then call Serve, which releases both.
func Listen(ctx context.Context, hebb *host.Runtime, config Config) (*Server, error) {
	if err := config.fill(); err != nil {
		return nil, err
	}
	address, err := net.ResolveTCPAddr("tcp", config.Address)
	if err != nil {
		return nil, fault.New(fault.Option, "cannot listen on %q, which should be like %s: %v", config.Address, DefaultAddress, err)
	}
	s := &Server{config: config, log: log.New(config.Log, "", 0), streams: newStreams(config)}
	s.answerSlots = make(semaphore, config.MaxRequests)
	s.stepSlots = make(semaphore, config.MaxRequests)
	if s.guard, err = newGuard(config, address.IP); err != nil {
		return nil, err
	}
	if s.store, err = openStore(ctx, hebb, config, s.log); err != nil {
		return nil, err
	}
	listener, err := net.ListenTCP("tcp", address)
	if err != nil {
		return nil, errors.Join(err, s.store.close(ctx))
	}
	s.listener = netutil.LimitListener(listener, maxConnections)
	s.metrics = newMetrics(s)
	s.routes = s.newRoutes()
	return s, nil
}

// URL is where the server listens.
func (s *Server) URL() string { return "http://" + s.listener.Addr().String() }

// Serve answers until ctx ends. It then finishes the requests under way and saves what it has learned.
func (s *Server) Serve(ctx context.Context) error {
	server := &http.Server{
		Handler:           http.HandlerFunc(s.handle),
		ReadHeaderTimeout: min(headerTimeout, s.config.Timeout),
		ReadTimeout:       s.config.Timeout,
		WriteTimeout:      2 * s.config.Timeout, // leaves time to say that the time ran out
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    maxHeaderBytes,
		ErrorLog:          s.log,
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var (
		running sync.WaitGroup
		failure error
	)
	running.Go(func() {
		if err := server.Serve(s.listener); !errors.Is(err, http.ErrServerClosed) {
			failure = err
		}
		stop()
	})
	s.tidyUntilDone(ctx)

	uncancelled := context.WithoutCancel(ctx)
	grace, cancel := context.WithTimeout(uncancelled, s.config.Timeout)
	defer cancel()
	if server.Shutdown(grace) != nil {
		s.log.Printf("dropped the requests that were unfinished after %v", s.config.Timeout)
		_ = server.Close() // Shutdown has closed the listener, the only thing that can fail
	}
	running.Wait()
	return errors.Join(failure, s.store.close(uncancelled))
}

// tidyUntilDone saves what was learned, and ends the idle streams.
func (s *Server) tidyUntilDone(ctx context.Context) {
	ticker := time.NewTicker(s.config.SaveEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			s.streams.sweep()
			if err := s.store.save(context.WithoutCancel(ctx)); err != nil {
				s.metrics.saveFailures.Inc()
				s.log.Printf("will try again to save: %v", err)
			}
		}
	}
}

// Reload reads the model file again. Requests go on meanwhile, and a failure leaves the old model in use.
func (s *Server) Reload(ctx context.Context) error {
	if err := s.store.reload(ctx); err != nil {
		s.metrics.reloadFailures.Inc()
		s.log.Printf("kept the old model: %v", err)
		return err
	}
	s.metrics.reloads.Inc()
	s.log.Printf("reloaded %s", s.config.Path)
	return nil
}
