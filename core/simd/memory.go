package simd

import (
	"sync"
	"unsafe"

	"github.com/hebb-ml/hebb/core/fault"
)

// MemoryLimit is the most bytes that the process may hold, or 0 for no limit. The module sets it,
// because running out of memory there would end the instance and every model in it. Under a limit,
// only one goroutine may work at a time.
var MemoryLimit int

const (
	// checkBytes is how much Make allocates between two checks against the limit.
	checkBytes = 1 << 20
	// collectBytes is the size from which garbage is collected first. A module's memory never
	// shrinks, so a second fit should reuse the block that the first one left.
	collectBytes = 4 << 20
)

// The bytes that have been asked for since Make and Claim last looked at the heap.
var uncheckedMakes, uncheckedClaims int

// Make is make for sizes that users control. Past the Ceiling it panics with a fault.Limit, which
// the model's methods return as their error. Inlining it would only make the module larger.
//
//go:noinline
func Make[T any](n int) []T {
	var one T
	reserve(int64(n) * int64(unsafe.Sizeof(one)))
	return make([]T, n)
}

// Claim asks for memory that a model is to keep. It refuses while a quarter of the limit is still free,
// so that the models that there are can go on answering, saving and undoing a batch.
func Claim(bytes int) error {
	if MemoryLimit == 0 {
		return nil
	}
	uncheckedClaims += bytes
	if uncheckedClaims < MemoryLimit/128 {
		return nil
	}
	needed := bytes + MemoryLimit/4
	if !readHeap().holds(needed) {
		if h := collect(); !h.holds(needed) {
			return fault.New(fault.Limit, "the models take %d MiB, and the rest of the memory limit of %d MiB is kept for saving them: "+
				"dispose of some, or raise the limit", h.used>>20, MemoryLimit>>20)
		}
	}
	uncheckedClaims = 0
	return nil
}

// MaxModelBytes is the most that a model's tensors may take under the Ceiling. A model holds up to six copies
// of them, and saving or loading it takes three more.
func MaxModelBytes() int { return Ceiling() / 12 }

// CheckModelSize refuses a model whose tensors are too large to be saved and loaded again.
func CheckModelSize(bytes int) error {
	if Ceiling() == 0 || bytes <= MaxModelBytes() {
		return nil
	}
	return fault.New(fault.Limit, "the model would grow past %d KiB, the most that can be saved and loaded again "+
		"within the memory limit of %d MiB: raise the limit", MaxModelBytes()>>10, Ceiling()>>20)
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

func reserve(size int64) {
	if MemoryLimit == 0 {
		if err := checkSize(size); err != nil {
			panic(err)
		}
		return
	}
	bytes := int(size)
	uncheckedClaims += bytes
	uncheckedMakes += bytes
	if uncheckedMakes < checkBytes {
		return
	}
	uncheckedMakes = 0
	if bytes >= collectBytes && readHeap().used >= collectBytes {
		collect()
	}
	if err := CheckBlock(bytes); err != nil {
		panic(err)
	}
}

// CheckBlock returns an error unless Make could give so many bytes now.
func CheckBlock(bytes int) error {
	if MemoryLimit == 0 {
		return checkSize(int64(bytes))
	}
	isSmall := bytes < checkBytes
	if h := readHeap(); h.holds(bytes) && (isSmall || h.canGrow(bytes)) {
		return nil
	}
	h := collect()
	if h.holds(bytes) && (isSmall || h.canGrow(bytes) || h.hasGap(bytes)) {
		return nil
	}
	return fault.New(fault.Limit, "this needs %d MiB more memory in one piece, with %d MiB in use and a limit of %d MiB",
		(bytes-1)>>20+1, h.used>>20, MemoryLimit>>20)
}
