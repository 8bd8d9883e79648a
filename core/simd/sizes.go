package simd

import (
	"cmp"
	"math"
	"sync/atomic"

	"github.com/hebb-ml/hebb/core/fault"
)

// sizeLimit stands in for MemoryLimit where core shares its heap with another program, and so cannot judge by
// what is in use. It bounds each block and each model, and any number of goroutines may work under it.
var sizeLimit atomic.Int64

// LimitSizes refuses blocks of so many bytes or more, and models of more than MaxModelBytes. The limit belongs
// to the process, so the largest that was ever asked for holds. With 32-bit addresses it is at most 1 GiB.
func LimitSizes(bytes int64) {
	bytes = min(bytes, math.MaxInt/2+1)
	for old := sizeLimit.Load(); old < bytes && !sizeLimit.CompareAndSwap(old, bytes); {
		old = sizeLimit.Load()
	}
}

// Ceiling is the limit on memory that is in force, in bytes, or 0 if there is none.
func Ceiling() int { return cmp.Or(MemoryLimit, int(sizeLimit.Load())) }

// checkSize refuses a block that reaches the limit by itself. A negative size has overflowed.
func checkSize(bytes int64) error {
	limit := sizeLimit.Load()
	if limit == 0 || 0 <= bytes && bytes < limit {
		return nil
	}
	return fault.New(fault.Limit, "this needs more memory in one piece than the limit of %d MiB", limit>>20)
}
