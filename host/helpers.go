package host

import (
	"bytes"
	"context"
	"sync"
)

// helperGroup is the other instances that do the tasks of one fit or evaluation, each on a goroutine of its own.
// docs/module.md describes how tasks are lent. Only the goroutine of the job calls its methods.
type helperGroup struct {
	pool    *pool
	ctx     context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup

	isAwaited bool // the job can do nothing until a task is returned
	started   int
	reports   chan report // with room for one from each helper
	unread    []report
	idle      []chan<- task
}

// task is the bytes of a loan: the work, or its result.
type task struct {
	loan  int
	bytes []byte
}

// report says that a helper has started or has ended a task. A task that failed has no bytes.
type report struct {
	task
	next chan<- task // nil if the helper has stopped
}

func newHelperGroup(ctx context.Context, p *pool) *helperGroup {
	g := &helperGroup{pool: p, reports: make(chan report, p.threads)}
	g.ctx, g.cancel = context.WithCancel(ctx)
	return g
}

// stop ends the tasks that are under way, and waits until the instances are back in the pool.
func (g *helperGroup) stop() {
	g.cancel()
	g.running.Wait()
}

// exchange returns the finished tasks to a job, and lends its spare ones. The caller holds the job's instance.
func (g *helperGroup) exchange(in *instance, job int) error {
	if g.pool.threads == 1 {
		return nil
	}
	if err := g.collect(in, job); err != nil {
		return err
	}
	for len(g.idle) > 0 {
		loan, err := in.call(exportLendTask, job)
		if err != nil || loan == 0 {
			return err
		}
		packed, _ := in.reply()
		g.idle[0] <- task{loan, bytes.Clone(packed)}
		g.idle = g.idle[1:]
	}
	wanted, err := in.call(exportSpareTasks, job)
	for g.started < wanted && g.pool.reserveHelper() {
		g.started++
		g.running.Go(g.help)
	}
	return err
}

func (g *helperGroup) collect(in *instance, job int) error {
	for len(g.reports) > 0 {
		g.unread = append(g.unread, <-g.reports)
	}
	for _, r := range g.unread {
		if r.next != nil {
			g.idle = append(g.idle, r.next)
		}
		if r.loan == 0 {
			continue
		}
		if _, err := in.send(exportReturnTask, r.bytes, job, r.loan); err != nil {
			// There may be no room for the result. The job then does the task itself.
			if _, err := in.send(exportReturnTask, nil, job, r.loan); err != nil {
				return err
			}
		}
	}
	g.unread = nil
	return nil
}

// wait returns once the job may be able to go on.
func (g *helperGroup) wait() error {
	if !g.isAwaited {
		return nil
	}
	select {
	case r := <-g.reports:
		g.unread = append(g.unread, r)
		return nil
	case <-g.ctx.Done():
		return g.ctx.Err()
	}
}

// help does tasks until the job ends or one fails. Its replica has no model, and only keeps its instance from the pool.
func (g *helperGroup) help() {
	defer g.pool.freeHelper()
	r := &replica{mutex: newContextMutex(), pool: g.pool}
	defer r.clear()
	if r.occupy() != nil {
		return
	}
	next := make(chan task, 1)
	g.reports <- report{next: next}
	for {
		select {
		case <-g.ctx.Done():
			return
		case t := <-next:
			result, err := r.runTask(g.ctx, t.bytes)
			if err != nil {
				g.reports <- report{task: task{loan: t.loan}}
				return
			}
			g.reports <- report{task{t.loan, result}, next}
		}
	}
}

func (r *replica) occupy() (err error) {
	r.mutex.lock()
	defer r.mutex.unlock()
	r.fitting = true
	r.in, err = r.pool.acquire(r)
	return err
}

// runTask holds the replica for one slice at a time, so that closing the runtime need not wait for the whole task.
func (r *replica) runTask(ctx context.Context, packed []byte) (result []byte, _ error) {
	var handle int
	err := r.withInstance(ctx, func(in *instance) (err error) {
		if handle, err = in.call(exportBeginTask, len(packed)); err == nil {
			room, _ := in.reply()
			copy(room, packed)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	for ended := 0; ended == 0 && err == nil; {
		err = r.withInstance(ctx, func(in *instance) (err error) {
			if ended, err = in.call(exportRunTask, handle); ended == 1 {
				reply, _ := in.reply()
				result = bytes.Clone(reply)
			}
			return err
		})
	}
	_ = r.withInstance(context.Background(), func(in *instance) error { // The pool closes an instance that is broken.
		in.free(exportEndTask, handle)
		return nil
	})
	return result, err
}

func (r *replica) withInstance(ctx context.Context, use func(*instance) error) error {
	if err := r.mutex.lockContext(ctx); err != nil {
		return err
	}
	defer r.release()
	if r.in == nil {
		return errClosed
	}
	return use(r.in)
}
