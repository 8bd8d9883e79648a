package host

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// spreadParts is about how many parts a batch is cut into for each thread, so that all end together.
	spreadParts = 8
	// minPartRows is enough rows for the module to work on them at its full speed.
	minPartRows = 64
	// handoverTime is what it costs to wake another thread, and to wait for it.
	handoverTime = 200 * time.Microsecond
)

// maySpread reports whether a batch is large enough to time its first rows, and see if more threads would pay.
func (set *replicaSet) maySpread(b *Batch) bool {
	return len(set.secondaries) > 0 && b.Rows >= 4*minPartRows
}

// answerSpread is the answer of a replica that the caller holds, for rows that do not depend on each other. The idle
// replicas help if the work is long enough.
func (set *replicaSet) answerSpread(ctx context.Context, lead *replica, function export, b *Batch) (Batch, error) {
	out, err := set.answerInParts(ctx, lead, function, b)
	if err != nil && ctx.Err() == nil { // Which of several errors comes first must not depend on the threads.
		return lead.answer(ctx, &lead.recipient, function, b)
	}
	return out, err
}

func (set *replicaSet) answerInParts(ctx context.Context, lead *replica, function export, b *Batch) (Batch, error) {
	dropTeaching(b)
	if err := b.Check(); err != nil {
		return Batch{}, err
	}
	work := &sharedAnswer{function: function, rows: b, version: lead.stateVersion()}
	work.partRows = min(cachedRows(b), max(minPartRows, b.Rows/(spreadParts*set.size())))
	if _, err := lead.describe(&lead.recipient, b); err != nil {
		return Batch{}, err
	}
	start := time.Now()
	if _, err := work.answerNext(ctx, lead); err != nil {
		return Batch{}, err
	}
	left := time.Since(start) * time.Duration(b.Rows/work.partRows-1)
	var helpers sync.WaitGroup
	threads := 1
	for i := range set.secondaries {
		r := &set.secondaries[i]
		if !r.mutex.tryLock() {
			continue
		}
		if share := left / time.Duration(threads+1); share < handoverTime || !r.current() && !set.hasEarnedReplica(share) {
			r.mutex.unlock()
			continue
		}
		threads++
		helpers.Go(func() { work.help(ctx, r) })
	}
	if threads == 1 {
		work.partRows = cachedRows(b)
	}
	work.answerRest(ctx, lead)
	helpers.Wait()
	if failure := work.failure.Load(); failure != nil {
		return Batch{}, *failure
	}
	return work.out, nil
}

// sharedAnswer is a batch whose parts several replicas take in turn.
type sharedAnswer struct {
	function export
	rows     *Batch
	version  uint64 // of the model that answers
	partRows int
	out      Batch // made by the first part, before any helper starts

	taken   atomic.Int64 // rows
	failure atomic.Pointer[error]
}

// help answers with a replica that the caller has locked, unless it cannot be made a copy of the lead.
func (w *sharedAnswer) help(ctx context.Context, r *replica) {
	if r.ready(ctx) != nil {
		return
	}
	defer r.release()
	if r.version == w.version {
		w.answerRest(ctx, r)
	}
}

func (w *sharedAnswer) answerRest(ctx context.Context, r *replica) {
	for w.failure.Load() == nil {
		more, err := w.answerNext(ctx, r)
		if err != nil {
			w.failure.Store(&err)
		} else if !more {
			return
		}
	}
}

func (w *sharedAnswer) answerNext(ctx context.Context, r *replica) (more bool, _ error) {
	end := w.taken.Add(int64(w.partRows))
	if end-int64(w.partRows) >= int64(w.rows.Rows) {
		return false, nil
	}
	if err := ctx.Err(); err != nil {
		return false, err
	}
	from := int(end - int64(w.partRows))
	part := w.rows.Slice(from, int(min(end, int64(w.rows.Rows))))
	flags, err := r.describe(&r.recipient, &part)
	if err != nil {
		return false, err
	}
	cols, err := r.sendRows(ctx, &r.recipient, w.function, &part, flags, part.Rows, nil)
	if err != nil {
		return false, err
	}
	if from == 0 {
		w.out = blankAnswer(w.rows.Rows, cols, w.rows)
	}
	values, _ := r.in.reply()
	copy(valueBytes(&w.out)[from*rowBytes(&w.out):], values)
	return true, nil
}
