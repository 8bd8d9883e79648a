package host

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hebb-ml/hebb/core/data"
)

const (
	// partsPerThread is about how many parts a batch is cut into for each thread, so that all end together.
	partsPerThread = 8
	// minParts is the fewest parts that are worth the extra call which times the first.
	minParts = 32
	// minPartRows is enough rows for the module to work on them at its full speed.
	minPartRows = 64
	// minPartRecordings is the same for rows that are whole recordings.
	minPartRecordings = 2
	// handoverTime is what it costs to wake another thread, and to wait for it.
	handoverTime = 200 * time.Microsecond
)

// partRows returns the size of the parts in which several replicas may answer b, or 0 if one should answer it all.
func (set *replicaSet) partRows(t *traits, b *Batch) int {
	least := minPartRows
	if s := t.signal; s != nil && s.Form == data.Windows {
		least = max(least, 2*max(s.WindowSize, s.Hop))
	} else if s != nil {
		if s.Long || s.Groups != "" || b.Groups != nil || b.Selection != nil && b.Selection.Groups != "" {
			return 0 // a recording may span any of the rows
		}
		least = minPartRecordings
	}
	if len(set.secondaries) == 0 || b.Rows/minParts < least {
		return 0
	}
	return max(least, min(cachedRows(b), b.Rows/(partsPerThread*set.size())))
}

// answerSpread is the answer of a replica that the caller holds. The idle replicas help if the work is long enough.
func (set *replicaSet) answerSpread(ctx context.Context, lead *replica, work *sharedAnswer) (Batch, error) {
	err := set.share(ctx, lead, work)
	if err != nil && ctx.Err() == nil { // Which of several errors comes first must not depend on the threads.
		return lead.answer(ctx, &lead.recipient, work.function, work.rows)
	} else if err != nil {
		return Batch{}, err
	}
	return work.out, nil
}

func (set *replicaSet) share(ctx context.Context, lead *replica, work *sharedAnswer) error {
	dropTrainingFields(work.rows)
	if _, err := lead.describe(&lead.recipient, work.rows); err != nil {
		return err
	}
	work.version = lead.stateVersion()
	first, err := work.join(lead)
	if err != nil {
		return err
	}
	defer first.leave()
	start := time.Now()
	if _, err := first.answerNext(ctx); err != nil {
		return err
	}
	helpers := set.lockHelpers(time.Since(start) * time.Duration(work.rows.Rows/work.partRows-1))
	if helpers == nil {
		work.partRows = max(work.partRows, cachedRows(work.rows))
	}
	var helping sync.WaitGroup
	for _, r := range helpers {
		helping.Go(func() { work.help(ctx, r) })
	}
	first.answerRest(ctx)
	helping.Wait()
	if failure := work.failure.Load(); failure != nil {
		return *failure
	}
	return nil
}

// lockHelpers returns the idle secondaries that are worth their cost, for work that would take one thread so long.
func (set *replicaSet) lockHelpers(work time.Duration) (helpers []*replica) {
	for i := range set.secondaries {
		share := work / time.Duration(len(helpers)+2)
		if share < handoverTime {
			break
		}
		r := &set.secondaries[i]
		if !r.mutex.tryLock() {
			continue
		}
		if !r.current() && !set.hasEarnedReplica(share) {
			r.mutex.unlock()
			break
		}
		helpers = append(helpers, r)
	}
	return helpers
}

// sharedAnswer is a batch whose parts several replicas take in turn.
type sharedAnswer struct {
	function   export
	rows       *Batch
	hasWindows bool
	partRows   int
	version    uint64 // of the model that answers
	out        Batch  // made for the first part, before any helper starts

	taken   atomic.Int64 // rows
	failure atomic.Pointer[error]
}

// help answers with a replica that the caller has locked, unless it cannot be made a copy of the lead.
func (w *sharedAnswer) help(ctx context.Context, r *replica) {
	if r.ready(ctx) != nil {
		return
	}
	defer r.release()
	if r.version != w.version {
		return
	}
	if p, err := w.join(r); err == nil {
		defer p.leave()
		p.answerRest(ctx)
	}
}

// participant is a replica at work on a shared answer. For windows it has a stream, which skips the parts of the others.
type participant struct {
	*sharedAnswer
	replica *replica
	to      *recipient
	passed  int // rows
}

func (w *sharedAnswer) join(r *replica) (*participant, error) {
	if !w.hasWindows {
		return &participant{sharedAnswer: w, replica: r, to: &r.recipient}, nil
	}
	handle, err := r.in.call(exportStream, r.handle)
	return &participant{sharedAnswer: w, replica: r, to: &recipient{handle: handle}}, err
}

func (p *participant) leave() {
	if p.hasWindows {
		p.replica.in.dispose(p.to.handle)
	}
}

func (p *participant) answerRest(ctx context.Context) {
	for p.failure.Load() == nil {
		more, err := p.answerNext(ctx)
		if err != nil {
			p.failure.Store(&err)
		} else if !more {
			return
		}
	}
}

func (p *participant) answerNext(ctx context.Context) (more bool, _ error) {
	start := p.taken.Add(int64(p.partRows)) - int64(p.partRows)
	if start >= int64(p.rows.Rows) {
		return false, nil
	}
	if err := ctx.Err(); err != nil {
		return false, err
	}
	from := int(start)
	if p.hasWindows && p.passed < from {
		if _, err := p.send(ctx, exportSkip, p.passed, from); err != nil {
			return false, err
		}
	}
	p.passed = from + min(p.partRows, p.rows.Rows-from)
	cols, err := p.send(ctx, p.function, from, p.passed)
	if err != nil {
		return false, err
	}
	if from == 0 {
		p.out = blankAnswer(p.rows.Rows, cols, p.rows)
	}
	values, _ := p.replica.in.reply()
	copy(valueBytes(&p.out)[from*rowBytes(&p.out):], values)
	return true, nil
}

func (p *participant) send(ctx context.Context, function export, from, to int) (int, error) {
	part := p.rows.Slice(from, to)
	flags, err := p.replica.describe(p.to, &part)
	if err != nil {
		return 0, err
	}
	return p.replica.sendRows(ctx, p.to, function, &part, flags, p.partRows, nil)
}
