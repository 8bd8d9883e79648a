package serve

import (
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

type metrics struct {
	handler                               http.Handler
	requests, rows                        *prometheus.CounterVec
	seconds                               *prometheus.HistogramVec
	reloads, reloadFailures, saveFailures prometheus.Counter
}

func newMetrics(s *Server) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	gauge := func(name, help string, value func() float64) {
		add.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, value)
	}
	gauge("hebb_requests_in_flight", "Requests being worked on.", func() float64 { return float64(len(s.answerSlots) + len(s.stepSlots)) })
	gauge("hebb_streams", "Named streams that keep a window.", func() float64 { return float64(s.streams.sweep()) })
	gauge("hebb_unsaved_rows", "Rows that are in the log, but not yet in the model file.", func() float64 { return float64(s.store.unsaved()) })
	gauge("hebb_storage_failing", "1 from a failed write until the next save that succeeds.", func() float64 {
		if s.store.failure() != nil {
			return 1
		}
		return 0
	})
	return &metrics{
		handler:  promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4}),
		requests: add.NewCounterVec(prometheus.CounterOpts{Name: "hebb_requests_total", Help: "Requests answered."}, []string{"path", "status"}),
		rows:     add.NewCounterVec(prometheus.CounterOpts{Name: "hebb_rows_total", Help: "Rows answered or learned."}, []string{"path"}),
		seconds: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "hebb_request_duration_seconds", Help: "Time from a request's header to its answer.",
			Buckets: prometheus.ExponentialBuckets(25e-6, 4, 11),
		}, []string{"path"}),
		reloads:        add.NewCounter(prometheus.CounterOpts{Name: "hebb_reloads_total", Help: "Reloads that succeeded."}),
		reloadFailures: add.NewCounter(prometheus.CounterOpts{Name: "hebb_reload_failures_total", Help: "Reloads that kept the old model."}),
		saveFailures:   add.NewCounter(prometheus.CounterOpts{Name: "hebb_save_failures_total", Help: "Periodic saves that failed."}),
	}
}

func (m *metrics) count(path string, status int, began time.Time) {
	m.requests.WithLabelValues(path, strconv.Itoa(status)).Inc()
	m.seconds.WithLabelValues(path).Observe(time.Since(began).Seconds())
}
