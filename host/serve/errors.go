package serve

import (
	"context"
	"errors"
	"net/http"
	"os"

	"github.com/hebb-ml/hebb/core/fault"
)

// The codes that only HTTP has.
const (
	unauthorized fault.Code = "unauthorized"
	forbidden    fault.Code = "forbidden"
	unavailable  fault.Code = "unavailable"
	storage      fault.Code = "storage"
)

// httpError is a fault with the HTTP status that reports it.
type httpError struct {
	error
	status int
}

func (r httpError) Unwrap() error { return r.error }

func refuse(status int, code fault.Code, format string, args ...any) httpError {
	return httpError{fault.New(code, format, args...), status}
}

// diskError refuses rows that could not be stored.
func diskError(cause error) error {
	return refuse(http.StatusServiceUnavailable, storage, "the rows were not learned: %v", cause)
}

// httpErrorOf gives any error a code and a status.
func httpErrorOf(err error) httpError {
	if known, ok := errors.AsType[httpError](err); ok {
		return known
	}
	if large, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return refuse(http.StatusRequestEntityTooLarge, fault.Limit, "a request holds at most %d bytes: send fewer rows at a time", large.Limit)
	}
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded):
		return refuse(http.StatusRequestTimeout, fault.Limit, "the request took too long to arrive")
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		return refuse(http.StatusServiceUnavailable, unavailable, "the request ran out of time: try again, or send fewer rows at a time")
	}
	return httpError{err, statusOf(fault.From(err).Code)}
}

func statusOf(code fault.Code) int {
	switch code {
	case fault.Option, fault.Input, fault.Shape, fault.Label, fault.Table, fault.Usage:
		return http.StatusBadRequest
	case fault.Untrained:
		return http.StatusConflict
	case fault.Limit:
		return http.StatusRequestEntityTooLarge
	case fault.Diverged:
		return http.StatusUnprocessableEntity
	case fault.Disposed:
		return http.StatusServiceUnavailable
	}
	return http.StatusInternalServerError
}
