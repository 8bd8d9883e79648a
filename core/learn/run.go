package learn

import (
	"iter"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/option"
)

// Status says why a fit stopped.
type Status string

// The reasons to stop.
const (
	Converged Status = "converged"
	Budget    Status = "budget"
)

// sliceFlops is the work between two pauses: a few milliseconds in WebAssembly.
const sliceFlops = 50e6

// Run lets a fit that is written as ordinary loops advance in slices. The fit reports its work to
// AddWork, which pauses it when a slice is used up. Pausing changes no result.
type Run struct {
	Steps int     // updates made
	Cost  float64 // what the fit minimises, at present
	Done  float64 // the estimated fraction of the work, from 0 to 1
	Work  int64   // all the work so far

	// Show, if the fit has set it, makes the learner fit to Serialize and to answer with what is known
	// so far. It is called during a pause, and must not disturb the fit.
	Show func()

	sliceWork int
	pause     func(struct{}) bool
	loop      *loop // while the fit is in DoTasks
}

type cancelled struct{}

// AddWork accounts for work, in floating-point operations on the kernels. Scalar work counts about
// twenty times. If the fit has been cancelled, AddWork does not return.
func (r *Run) AddWork(flops int) {
	r.Work += int64(flops)
	r.sliceWork += flops
	// Where an int has 32 bits, much work at once may have overflowed.
	if r.sliceWork >= sliceFlops || r.sliceWork < 0 {
		r.Pause()
	}
}

// Pause ends the slice. If the fit has been cancelled, Pause does not return.
func (r *Run) Pause() {
	r.sliceWork = 0
	if r.pause != nil && !r.pause(struct{}{}) {
		panic(cancelled{})
	}
}

// Aside returns a run for other work within the fit. It pauses the fit, but has a progress of its own.
func (r *Run) Aside() *Run { return &Run{sliceWork: r.sliceWork, pause: r.pause} }

// Start prepares fit. Each call of advance runs a slice, and reports whether more remain; it passes
// on a panic in fit. Call cancel to release a fit that will not be finished.
func (r *Run) Start(fit func()) (advance func() bool, cancel func()) {
	next, stop := iter.Pull(func(pause func(struct{}) bool) {
		defer func() {
			if cause := recover(); cause != nil && cause != (cancelled{}) {
				panic(cause)
			}
		}()
		r.pause = pause
		fit()
	})
	advance = func() bool {
		_, more := next()
		return more
	}
	return advance, stop
}

// Diverged is the error for a rule that has left the finite numbers.
func Diverged(options *option.Set) error {
	if options.Rate == 0 && options.Lambda > 0 {
		return fault.New(fault.Diverged, "rule %s diverged: option lambda, %g, must exceed the largest variance", options.Rule, options.Lambda)
	}
	if options.Rate > 0 {
		return fault.New(fault.Diverged, "rule %s diverged at rate %g: lower the rate, or leave it out", options.Rule, options.Rate)
	}
	return fault.New(fault.Diverged, "rule %s diverged on this data: try rule auto, or scale standard", options.Rule)
}
