package simd

import (
	"runtime"
	"sync"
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

// spare holds the memory of the last fit's rows, until the collector wants it.
var spare sync.Pool

// Borrow returns a matrix whose entries, padding included, are left over from other use. Refitting
// then costs neither a collection nor the clearing of the largest block there is.
func Borrow(rows, cols int) *Matrix {
	size := rows * Pad(cols)
	if old, _ := spare.Get().(*[]float32); old != nil && size <= cap(*old) && cap(*old) <= 2*size {
		return &Matrix{Rows: rows, Cols: cols, Stride: Pad(cols), Data: (*old)[:size]}
	}
	return NewMatrix(rows, cols)
}

// GiveBack offers a matrix's memory to the next Borrow. Nothing may refer to it any more.
func GiveBack(m Matrix) { spare.Put(&m.Data) }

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
	spare.Get()
	runtime.GC()
	if !fits() {
		panic(fault.New(fault.Limit, "this needs %d MiB more memory, with %d MiB in use and a limit of %d MiB",
			bytes>>20, stats.HeapInuse>>20, MemoryLimit>>20))
	}
}
