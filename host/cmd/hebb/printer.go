package main

import (
	"io"
	"sync"
	"time"
)

const (
	// aloneTime is how long a printer works alone, so that a small job starts no other instance of the module.
	aloneTime = 5 * time.Millisecond
	// jobsPerThread bounds the jobs that have not been printed.
	jobsPerThread = 4
)

// job appends some lines to a text. After an error, the lines that it has made are still printed. Workers count from 0,
// and each does one job at a time, in the order in which they were added.
type job func(worker int, text []byte) ([]byte, error)

// printer has jobs done on several threads, and prints their lines in order, each as soon as it can. It prints
// nothing after the first error. One goroutine adds the jobs, and the first job is done before add returns.
type printer struct {
	out       io.Writer
	threads   int
	onFailure func()

	spent time.Duration // alone
	text  []byte        // kept for its memory

	free, waiting, unprinted chan *slot // nil while the printer works alone
	running                  sync.WaitGroup
	failed                   chan struct{} // closed once failure is set
	failure                  error
}

// slot holds a job on its way through a printer.
type slot struct {
	job  job
	text []byte
	done chan error
}

// add may return the error of an earlier job, after which the caller should finish.
func (p *printer) add(next job) error {
	if p.threads == 1 || p.spent < aloneTime {
		start := time.Now()
		var err error
		p.text, err = next(0, p.text[:0])
		p.spent += time.Since(start)
		return p.print(p.text, err)
	}
	if p.free == nil {
		p.start()
	}
	select {
	case s := <-p.free:
		s.job = next
		p.unprinted <- s
		p.waiting <- s
		return nil
	case <-p.failed:
		return p.failure
	}
}

// print sends its lines on at once, since a reader may be waiting for them.
func (p *printer) print(text []byte, jobErr error) error {
	if len(text) > 0 {
		if _, err := p.out.Write(text); err != nil {
			return err
		}
	}
	return jobErr
}

func (p *printer) start() {
	slots := jobsPerThread * p.threads
	p.free = make(chan *slot, slots)
	p.waiting = make(chan *slot, slots)
	p.unprinted = make(chan *slot, slots)
	p.failed = make(chan struct{})
	for range slots {
		p.free <- &slot{done: make(chan error, 1)}
	}
	for worker := range p.threads {
		p.running.Go(func() { p.work(worker) })
	}
	p.running.Go(p.printInOrder)
}

func (p *printer) work(worker int) {
	for s := range p.waiting {
		var err error
		s.text, err = s.job(worker, s.text[:0])
		s.job = nil
		s.done <- err
	}
}

func (p *printer) printInOrder() {
	for s := range p.unprinted {
		err := <-s.done
		if p.failure = p.print(s.text, err); p.failure != nil {
			close(p.failed)
			p.onFailure()
			return
		}
		p.free <- s
	}
}

// finish waits for the jobs that other threads were given, and returns the first error among them.
func (p *printer) finish() error {
	if p.free != nil {
		close(p.waiting)
		close(p.unprinted)
		p.running.Wait()
	}
	return p.failure
}
