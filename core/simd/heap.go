package simd

import (
	"runtime"
	"unsafe"
)

// heap is the state of the memory, in bytes.
type heap struct {
	used  int
	idle  int // freed, and ready for other use
	taken int // from the system, in all
}

func readHeap() heap {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return heap{used: int(stats.HeapInuse), idle: int(stats.HeapIdle), taken: int(stats.Sys)}
}

// collect frees all that it can.
func collect() heap {
	spare.Get()
	runtime.GC()
	return readHeap()
}

// HeapLimit is the part of MemoryLimit that the heap may use. The rest is for the program, the runtime's
// own tables, and objects that do not pass through Make.
func HeapLimit() int {
	const leastRest = 12 << 20
	return max(MemoryLimit-max(MemoryLimit/8, leastRest), MemoryLimit/2)
}

func (h heap) holds(bytes int) bool { return h.used+bytes <= HeapLimit() }

// canGrow reports whether a block fits, with some to spare, even if none of the idle memory can be used for it.
func (h heap) canGrow(bytes int) bool {
	const programBytes = 3 << 20 // the module's data, which the runtime does not count
	margin := max(MemoryLimit/16, 4<<20)
	return programBytes+h.taken+bytes+margin <= MemoryLimit
}

// page fills one page of the heap, so it fits in any gap.
type page struct {
	previous *page
	_        [pageBytes - 64]byte
}

const pageBytes = 8 << 10

// hasGap reports whether the idle memory has so many bytes in one piece. The runtime does not tell, and it
// stops the program if it has to grow and cannot. It does put each block in the lowest gap that fits, so
// pages fill one gap after another, and their addresses show how long each is.
func (h heap) hasGap(bytes int) bool {
	const slack = 512 << 10 // for the small objects that the runtime makes in the meantime
	wanted := bytes + slack
	var last *page
	gap := 0
	for left := h.idle - slack; gap < wanted && gap+left >= wanted; left -= pageBytes {
		last = &page{previous: last}
		if uintptr(unsafe.Pointer(last))-uintptr(unsafe.Pointer(last.previous)) != pageBytes {
			gap = 0
		}
		gap += pageBytes
	}
	runtime.GC()
	return gap >= wanted
}
