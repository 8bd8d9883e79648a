package serve

import (
	"context"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/internal/abi"
)

// route is what a path does. If serve fails, it has written nothing.
type route struct {
	method string
	public bool
	serve  func(http.ResponseWriter, *http.Request) error
}

// OperationPaths lists the paths that run an operation on rows.
func OperationPaths() (paths []string) {
	for _, operation := range abi.Operations {
		if operation.Member != "" {
			paths = append(paths, "/"+operation.Name)
		}
	}
	return paths
}

func (s *Server) newRoutes() map[string]route {
	routes := map[string]route{
		"/healthz": {method: http.MethodGet, public: true, serve: s.health},
		"/metrics": {method: http.MethodGet, serve: s.scrape},
		"/info":    {method: http.MethodGet, serve: s.describe},
		"/step":    s.rowsRoute(s.stepSlots, s.step),
	}
	for _, operation := range abi.Operations {
		if operation.Member != "" {
			routes["/"+operation.Name] = s.inferenceRoute(&operation)
		}
	}
	if !s.config.Learn {
		routes["/step"] = route{method: http.MethodPost, serve: func(http.ResponseWriter, *http.Request) error {
			return refuse(http.StatusForbidden, forbidden, "learning is off: start the server with --learn")
		}}
	}
	return routes
}

func (s *Server) handle(w http.ResponseWriter, r *http.Request) {
	began := time.Now()
	path := r.URL.Path
	status := http.StatusOK
	to, known := s.routes[path]
	if !known {
		path = "other" // a client must not be able to add series to the metrics
	}
	if err := s.dispatch(w, r, to); err != nil {
		status = s.fail(w, path, err)
	}
	s.metrics.count(path, status, began)
}

func (s *Server) dispatch(w http.ResponseWriter, r *http.Request, to route) (err error) {
	defer fault.Catch(&err)
	if err := s.guard.admit(w, r, to.public); err != nil {
		return err
	}
	if to.serve == nil {
		return refuse(http.StatusNotFound, fault.Usage, "the paths are %s", strings.Join(slices.Sorted(maps.Keys(s.routes)), ", "))
	}
	if r.Method != to.method && (r.Method != http.MethodHead || to.method != http.MethodGet) {
		w.Header().Set("Allow", to.method)
		return refuse(http.StatusMethodNotAllowed, fault.Usage, "%s takes %s", r.URL.Path, to.method)
	}
	return to.serve(w, r)
}

func (s *Server) fail(w http.ResponseWriter, path string, err error) (status int) {
	refused := httpErrorOf(err)
	cause := fault.From(refused)
	if refused.status == http.StatusInternalServerError {
		s.log.Printf("%s: %v", path, cause)
	}
	sendJSON(w, refused.status, member{"error", jsonval.Object{"code": string(cause.Code), "message": cause.Message}})
	return refused.status
}

// health needs no token, so it does not give the cause, which names files.
func (s *Server) health(w http.ResponseWriter, _ *http.Request) error {
	if s.store.failure() != nil {
		return refuse(http.StatusServiceUnavailable, storage, "the server cannot write to its disk")
	}
	send(w, http.StatusOK, jsonType, []byte("{\"status\":\"ok\"}\n"))
	return nil
}

func (s *Server) scrape(w http.ResponseWriter, r *http.Request) error {
	s.metrics.handler.ServeHTTP(w, r)
	return nil
}

func (s *Server) describe(w http.ResponseWriter, r *http.Request) error {
	var info host.Info
	err := s.store.use(func(m *loaded) (err error) {
		info, err = m.model.Info(context.WithoutCancel(r.Context()))
		return err
	})
	if err != nil {
		return err
	}
	sendJSON(w, http.StatusOK,
		member{"kind", info.Kind}, member{"rows", info.Rows}, member{"cols", info.Cols}, member{"options", info.Options},
		member{"operations", info.Operations}, member{"supervised", info.Supervised}, member{"predicts", info.PredictsJSON()},
		member{"signal", info.SignalJSON()},
		member{"categories", info.CategoriesJSON()}, member{"features", jsonval.Array(info.Features)},
		member{"columns", jsonval.Array(info.Columns)}, member{"classes", jsonval.Array(info.Classes)})
	return nil
}

// rowsRoute makes a route of work on the rows of a request, bounded in size, time and number.
func (s *Server) rowsRoute(slots semaphore, work func(context.Context, *request) (answer, error)) route {
	return route{method: http.MethodPost, serve: func(w http.ResponseWriter, r *http.Request) error {
		// Not the request's context, which also ends when a client only closes its sending side.
		ctx, cancel := context.WithTimeout(context.Background(), s.config.Timeout)
		defer cancel()
		if err := slots.acquire(ctx); err != nil {
			return err
		}
		defer func() { <-slots }()
		q, err := readRequest(w, r, s.config.MaxBody)
		if err != nil {
			return err
		}
		a, err := work(ctx, q)
		if err != nil {
			return err
		}
		s.metrics.rows.WithLabelValues(r.URL.Path).Add(float64(a.rows))
		a.send(w, q)
		return nil
	}}
}

// semaphore holds a value for each request being worked on.
type semaphore chan struct{}

func (s semaphore) acquire(ctx context.Context) error {
	select {
	case s <- struct{}{}: // a select of one case is much the cheaper
		return nil
	default:
	}
	select {
	case s <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *Server) inferenceRoute(operation *abi.Operation) route {
	return s.rowsRoute(s.answerSlots, func(ctx context.Context, q *request) (a answer, err error) {
		if q.stream != "" {
			return s.inferInStream(ctx, operation, q)
		}
		err = s.store.use(func(m *loaded) error {
			rows, err := q.rows(&m.info, false)
			if err == nil {
				a, err = infer(ctx, m, m.model, operation, rows)
			}
			return err
		})
		return a, err
	})
}

// inferInStream answers the rows of a request as the next samples of its stream.
func (s *Server) inferInStream(ctx context.Context, operation *abi.Operation, q *request) (a answer, err error) {
	err = s.store.useOriginal(func(m *loaded) error {
		begun, err := s.streams.use(ctx, q.stream, m, func(view *host.Model) error {
			rows, err := q.rows(&m.info, false)
			if err == nil {
				a, err = infer(ctx, m, view, operation, rows)
			}
			return err
		})
		if begun {
			q.notes = append(q.notes, streamBegun)
		}
		return err
	})
	return a, err
}

func (s *Server) step(ctx context.Context, q *request) (answer, error) {
	if q.stream != "" {
		return answer{}, fault.New(fault.Option, "/step takes no parameter stream: to tell sources apart, name their column with groups")
	}
	result, err := s.store.step(ctx, func(info *host.Info) (host.Batch, error) { return q.rows(info, info.Supervised) })
	q.notes = append(q.notes, result.notes...)
	return learned(result.rows), err
}
