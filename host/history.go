package host

import (
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"
)

// The journal may grow to journalRatio times the checkpoint, within these bounds. That keeps the
// cost of saving small beside the cost of the steps between two saves.
const (
	journalRatio    = 16
	minJournalBytes = 2 << 20
	maxJournalBytes = 64 << 20
)

// maxFitBytes is the largest batch whose fit is journalled. Beside a larger fit, a save costs little.
const maxFitBytes = 1 << 20

// history is all it takes to rebuild a model in any instance: a checkpoint, and what it has learned since.
// The module is deterministic, so replaying that gives the same bytes. Only the holder of the
// model's first seat writes to it.
type history struct {
	mutex      sync.RWMutex
	maker      export // create or load
	checkpoint []byte // the maker's input
	journal    journal

	version  atomic.Uint64 // counts the changes to the model
	disposed atomic.Bool
}

// journal holds copies of batches. They share three buffers, so that a step allocates nothing.
type journal struct {
	batches []Batch
	fitted  bool // the first batch is the rows of a fit, and not a step
	float32 []float32
	float64 []float64
	codes   []int32
	bytes   int
}

func journalBytes(b *Batch) int {
	return int(unsafe.Sizeof(*b)) + len(valueBytes(b)) + len(bytesOf(b.Codes))
}

func (h *history) hasRoom(bytes int) bool {
	return h.journal.bytes+bytes <= min(max(minJournalBytes, journalRatio*len(h.checkpoint)), maxJournalBytes)
}

// record adds a step that was learned. It copies the numbers, but the names must never change.
func (h *history) record(b Batch, bytes int) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.journal.add(b, bytes)
	h.version.Add(1)
}

// recordFit replaces the journal, since a fit owes nothing to what was learned before it.
func (h *history) recordFit(b Batch) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	b.Columns, b.Classes = slices.Clone(b.Columns), slices.Clone(b.Classes)
	h.journal.empty()
	h.journal.add(b, journalBytes(&b))
	h.journal.fitted = true
	h.version.Add(1)
}

func (j *journal) add(b Batch, bytes int) {
	b.Float32, b.Float64, b.Codes = keep(&j.float32, b.Float32), keep(&j.float64, b.Float64), keep(&j.codes, b.Codes)
	j.batches, j.bytes = append(j.batches, b), j.bytes+bytes
}

// empty keeps the buffers.
func (j *journal) empty() {
	clear(j.batches)
	*j = journal{batches: j.batches[:0], float32: j.float32[:0], float64: j.float64[:0], codes: j.codes[:0]}
}

// keep copies values to the end of a buffer.
func keep[T any](buffer *[]T, values []T) []T {
	if len(values) == 0 {
		return values[:0:0]
	}
	*buffer = append(*buffer, values...)
	return (*buffer)[len(*buffer)-len(values):]
}

// restart begins again from a model file.
func (h *history) restart(file []byte) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.journal.empty()
	h.maker, h.checkpoint = exportLoad, append(h.checkpoint[:0], file...)
	h.version.Add(1)
}

// shrink frees the buffers of an empty journal.
func (h *history) shrink() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if len(h.journal.batches) == 0 {
		h.journal = journal{}
	}
}

func (h *history) erase() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.checkpoint, h.journal = nil, journal{}
}

func (h *history) bytes() int {
	h.mutex.RLock()
	defer h.mutex.RUnlock()
	return len(h.checkpoint) + h.journal.bytes
}
