package kernel

import (
	"runtime"
	"unsafe"

	"github.com/hebb-ml/hebb/core/fault"
)

// MemoryLimit is the most bytes that the heap may hold, or 0 for no limit. The module sets it,
// because running out of memory there would end the instance and every model in it.
var MemoryLimit int

const (
	// largeBytes is the size from which an allocation is checked against the limit.
	largeBytes = 1 << 20
	// collectBytes is the size from which garbage is collected first. A module's memory never
	// shrinks, so a second fit should reuse the block that the first one left.
	collectBytes = 4 << 20
)

// Make is make for sizes that users control. Past MemoryLimit it panics with a fault.Limit, which
// the model's methods return as their error.
func Make[T any](n int) []T {
	var one T
	if bytes := n * int(unsafe.Sizeof(one)); bytes >= largeBytes && MemoryLimit > 0 {
		reserve(bytes)
	}
	return make([]T, n)
}

func reserve(bytes int) {
	var stats runtime.MemStats
	// The heap can place a block in memory that it has freed only if that is in one piece, which
	// cannot be known here. An eighth of the limit is kept back for that, and for small objects.
	fits := func() bool {
		runtime.ReadMemStats(&stats)
		return int(stats.HeapInuse)+bytes <= MemoryLimit-MemoryLimit/8
	}
	if fits() && (bytes < collectBytes || stats.HeapInuse < collectBytes) {
		return
	}
	if runtime.GC(); !fits() {
		panic(fault.New(fault.Limit, "this needs %d MiB more memory, with %d MiB in use and a limit of %d MiB",
			bytes>>20, stats.HeapInuse>>20, MemoryLimit>>20))
	}
}
