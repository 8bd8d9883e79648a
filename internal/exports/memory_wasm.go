package exports

import (
	"runtime/debug"
	"unsafe"

	"github.com/hebb-ml/hebb/core/simd"
)

// addressSpace is all that a 32-bit memory can hold, in MiB.
const addressSpace = 4096

func init() { limit(addressSpace) }

// regions is empty in the module, whose host sees the whole memory.
type regions struct{}

func (*regions) address(_ region, p unsafe.Pointer) uint32 { return uint32(uintptr(p)) }

func (*Instance) Limit(mebibytes uint32) int32 {
	limit(int(int32(mebibytes)))
	return 0
}

func limit(mebibytes int) {
	simd.MemoryLimit = max(1, min(mebibytes, addressSpace)) << 20
	// The collector must not let garbage pile up to the limit either.
	debug.SetMemoryLimit(int64(simd.HeapLimit()))
}

var collectorPercent = 100

// paceCollector suits the collector to a fit of so many values. By default it lets garbage grow as
// large as what is live, which would double a large fit's memory, and a module's never shrinks.
func paceCollector(values int) {
	percent := min(100, 35+100<<20/max(values, 1)) // a third of the rows' size, and 4 MiB
	if percent != collectorPercent {
		debug.SetGCPercent(percent)
		collectorPercent = percent
	}
}
