package main

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"time"

	"github.com/hebb-ml/hebb/core/table"
)

const (
	// layoutTimeout is how long a slow pipe may take over the lines that its layout is judged from.
	layoutTimeout = 200 * time.Millisecond
	// drainTime is how long a pipe is still read after a stop, for the rows already written to it.
	drainTime  = 100 * time.Millisecond
	chunkBytes = 256 << 10
)

var errStopped = errors.New("stopped by a signal")

// pipe reads ahead in a goroutine, so that a wait for input can be cut short.
type pipe struct {
	chunks  chan []byte
	err     error // why chunks was closed
	pending []byte
	ended   chan struct{}
	first   time.Time // when the first bytes came
}

// newPipe reads source until it ends or stop is done, and stays at most so many chunks ahead.
func newPipe(stop context.Context, source io.Reader, ahead int) *pipe {
	p := &pipe{chunks: make(chan []byte, ahead), ended: make(chan struct{})}
	context.AfterFunc(stop, func() { time.AfterFunc(drainTime, func() { close(p.ended) }) })
	go func() {
		defer close(p.chunks)
		for buffer := make([]byte, chunkBytes); p.err == nil; {
			var n int
			n, p.err = source.Read(buffer)
			select {
			case p.chunks <- append([]byte{}, buffer[:n]...):
			case <-p.ended:
				p.err = errStopped
			}
		}
	}()
	return p
}

func (p *pipe) Read(into []byte) (int, error) {
	if len(p.pending) == 0 {
		var open bool
		select {
		case p.pending, open = <-p.chunks:
			if !open {
				return 0, p.err
			}
		case <-p.ended:
			return 0, errStopped
		}
	}
	if p.first.IsZero() {
		p.first = time.Now()
	}
	n := copy(into, p.pending)
	p.pending = p.pending[n:]
	return n, nil
}

// Stalled makes a pipe a table.Live.
func (p *pipe) Stalled() bool {
	if len(p.pending) > 0 {
		return false
	}
	select {
	case p.pending = <-p.chunks:
		return false
	case <-time.After(max(layoutTimeout-time.Since(p.first), layoutTimeout/20)):
		return true
	}
}

// Ready makes a pipe a table.Eager.
func (p *pipe) Ready() bool { return len(p.pending) > 0 || len(p.chunks) > 0 }

// withReader reads a table in constant memory for the length of use, or until stop is done. It says the notes on the first
// lines, since a live stream may never end.
func (a *app) withReader(stop context.Context, path, encoding string, options table.Options, use func(*table.Reader) error) error {
	file, err := a.open(path)
	if err != nil {
		return err
	}
	defer discard(file)
	stop, cancel := context.WithCancel(stop)
	defer cancel()
	decoded, err := decode(path, file, encoding)
	if err != nil {
		return err
	}
	var source io.Reader
	switch ahead := max(1, 2*options.Threads); {
	case !isRegular(file):
		source = newPipe(stop, decoded, ahead)
	case decoded == file:
		source = fileReader{stop, file}
	default: // Another goroutine decodes it. However slow that is, a file never stalls.
		source = struct{ io.Reader }{newPipe(stop, fileReader{stop, decoded}, ahead)}
	}
	reader, err := table.NewReader(source, options)
	if err != nil {
		return inFile(path, err)
	}
	a.sayNotes(reader.Notes())
	return use(reader)
}

// fileReader fills each chunk, and ends early if stop is done.
type fileReader struct {
	stop   context.Context
	source io.Reader
}

func (f fileReader) Read(into []byte) (total int, err error) {
	if f.stop.Err() != nil {
		return 0, errStopped
	}
	for total < len(into) && err == nil {
		var n int
		n, err = f.source.Read(into[total:])
		total += n
	}
	return total, err
}

func isRegular(source io.Reader) bool {
	file, ok := source.(fs.File)
	if !ok {
		return false
	}
	stat, err := file.Stat()
	return err == nil && stat.Mode().IsRegular()
}
