package host

import (
	"sync"
	"sync/atomic"
	"time"
	"unsafe"
)

// The log may grow to logRatio times the checkpoint, within these bounds. That keeps the
// cost of saving small beside the cost of the steps between two saves.
const (
	logRatio    = 16
	minLogBytes = 2 << 20
	maxLogBytes = 64 << 20
)

// These are rough costs of making a replica: of its instance, and of each byte of the checkpoint and of the log.
const (
	instanceTime       = 2 * time.Millisecond
	checkpointByteTime = 4 * time.Nanosecond
	logByteTime        = 16 * time.Nanosecond
)

// recoveryState is all that it takes to rebuild a model in any instance: a checkpoint, and a log
// of the steps since. The module is deterministic, so replaying them gives the same bytes. Only the
// holder of the model's primary replica writes to it.
type recoveryState struct {
	mutex       sync.RWMutex
	constructor export // create or load
	checkpoint  []byte // the constructor's input
	log         stepLog

	version  atomic.Uint64 // counts the changes to the model
	disposed atomic.Bool
}

// stepLog holds copies of batches. They share their buffers, so that a step allocates nothing.
type stepLog struct {
	batches []Batch
	float32 []float32
	float64 []float64
	codes   []int32
	bytes   int
}

func logBytes(b *Batch) int {
	return int(unsafe.Sizeof(*b)) + len(valueBytes(b)) + len(bytesOf(b.Codes)) + len(bytesOf(b.Targets)) + len(bytesOf(b.Groups))
}

func (r *recoveryState) hasRoom(bytes int) bool {
	return r.log.bytes+bytes <= min(max(minLogBytes, logRatio*len(r.checkpoint)), maxLogBytes)
}

// record adds a step that was learned. It copies the numbers, but the names must never change.
func (r *recoveryState) record(b Batch, bytes int) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.log.add(b, bytes)
	r.version.Add(1)
}

func (l *stepLog) add(b Batch, bytes int) {
	b.Float32 = appendCopy(&l.float32, b.Float32)
	b.Float64 = appendCopy(&l.float64, b.Float64)
	b.Codes = appendCopy(&l.codes, b.Codes)
	b.Targets = appendCopy(&l.float64, b.Targets)
	b.Groups = appendCopy(&l.codes, b.Groups)
	l.batches = append(l.batches, b)
	l.bytes = l.bytes + bytes
}

// reset keeps the buffers.
func (l *stepLog) reset() {
	clear(l.batches)
	*l = stepLog{batches: l.batches[:0], float32: l.float32[:0], float64: l.float64[:0], codes: l.codes[:0]}
}

// appendCopy copies values to the end of a buffer.
func appendCopy[T any](buffer *[]T, values []T) []T {
	if len(values) == 0 {
		return values[:0:0]
	}
	*buffer = append(*buffer, values...)
	return (*buffer)[len(*buffer)-len(values):]
}

// restart begins again from a model file.
func (r *recoveryState) restart(file []byte) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.log.reset()
	r.constructor = exportLoad
	r.checkpoint = append(r.checkpoint[:0], file...)
	r.version.Add(1)
}

// shrink frees the buffers of an empty log.
func (r *recoveryState) shrink() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if len(r.log.batches) == 0 {
		r.log = stepLog{}
	}
}

func (r *recoveryState) erase() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.checkpoint = nil
	r.log = stepLog{}
}

// restoreTime estimates how long it takes to make a replica.
func (r *recoveryState) restoreTime() time.Duration {
	r.mutex.RLock()
	defer r.mutex.RUnlock()
	return instanceTime + time.Duration(len(r.checkpoint))*checkpointByteTime + time.Duration(r.log.bytes)*logByteTime
}
