// Package fault defines the one error type that every Hebb interface reports.
package fault

import (
	"errors"
	"fmt"
)

// Code says what kind of thing went wrong. Programs branch on it; people read the message.
type Code string

// The codes, as they appear in JavaScript, Go and JSON.
const (
	Option    Code = "option"    // an unknown option, a bad value, or options that do not combine
	Input     Code = "input"     // a value that cannot be used, or data that cannot be learned from
	Shape     Code = "shape"     // a wrong width, ragged rows or a missing column
	Label     Code = "label"     // labels that are missing or do not fit the rows
	Untrained Code = "untrained" // the model has not learned enough to answer
	Disposed  Code = "disposed"  // the model has been released
	Usage     Code = "usage"     // the model does not offer the call, or not now
	Diverged  Code = "diverged"  // learning produced an infinite value or NaN
	Limit     Code = "limit"     // input past a stated limit
	File      Code = "file"      // bytes that are not an intact model file
	Table     Code = "table"     // text that is not a readable table
	Internal  Code = "internal"  // a fault in Hebb itself
)

// Error is a failure with a code and a message that names the cause.
type Error struct {
	Code    Code
	Message string
}

func (e *Error) Error() string { return e.Message }

// New formats an error.
func New(code Code, format string, args ...any) error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// From turns an error or a recovered panic into an Error. A cause without a code gets the code Internal.
func From(cause any) *Error {
	if err, ok := cause.(error); ok {
		if known, ok := errors.AsType[*Error](err); ok {
			return known
		}
	}
	return &Error{Code: Internal, Message: fmt.Sprint("internal error: ", cause)}
}

// Catch, when deferred, turns a panic into *err.
func Catch(err *error) {
	if cause := recover(); cause != nil {
		*err = From(cause)
	}
}
