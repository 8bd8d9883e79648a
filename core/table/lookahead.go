package table

import (
	"bytes"
	"io"
	"slices"
)

// maxGuessBytes bounds the text in which the end of a row is looked for.
const maxGuessBytes = 4 << 20

// lookahead gives a Reader the very chunks that its source would, but has by then had their rows read by other threads.
type lookahead struct {
	source  io.Reader
	parser  *parser
	threads int

	queue  []*chunk // read from the source, and not yet handed on
	latest *chunk   // the one that was last handed on
	spare  []*chunk
}

// chunk is the result of one read of a source.
type chunk struct {
	text   []byte // the unfinished row of the chunks before, and then what was read
	fresh  int    // offset of what was read
	err    error
	forked bool // the section is of this text
	section
}

func (a *lookahead) Read(into []byte) (int, error) {
	if a.latest != nil {
		a.latest.reading.Wait()
		a.spare = append(a.spare, a.latest)
	}
	if len(a.queue) == 0 {
		a.readChunk(a.parser.text, len(into))
	}
	for len(a.queue) < sectionsPerThread*a.threads && a.hasMore() {
		c := a.readChunk(a.unfinishedRow(), len(into))
		c.forked = c.err == nil
		if c.forked {
			c.begin(a.parser, c.text, 0, noEnd)
		}
	}
	a.latest = a.queue[0]
	a.queue = slices.Delete(a.queue, 0, 1)
	return copy(into, a.latest.text[a.latest.fresh:]), a.latest.err
}

// hasMore reports whether the source can be read without keeping rows waiting.
func (a *lookahead) hasMore() bool {
	if a.queue[len(a.queue)-1].err != nil {
		return false
	}
	if eager, ok := a.source.(Eager); ok {
		return eager.Ready()
	}
	_, live := a.source.(Live)
	return !live
}

// unfinishedRow guesses what the parser will leave of the last chunk.
func (a *lookahead) unfinishedRow() []byte {
	text := a.queue[len(a.queue)-1].text
	rest := text[a.parser.guessRowEnd(text):]
	if a.parser.json != nil {
		return bytes.TrimLeft(rest, jsonSpace+",")
	}
	return rest
}

func (a *lookahead) readChunk(unfinished []byte, size int) *chunk {
	if len(unfinished) > maxGuessBytes {
		unfinished = nil
	}
	var c *chunk
	if last := len(a.spare) - 1; last >= 0 {
		c = a.spare[last]
		a.spare = a.spare[:last]
	} else {
		c = new(chunk)
	}
	c.forked = false
	c.fresh = len(unfinished)
	c.text = slices.Grow(append(c.text[:0], unfinished...), size)
	var n int
	n, c.err = a.source.Read(c.text[c.fresh:][:size])
	c.text = c.text[:c.fresh+n]
	a.queue = append(a.queue, c)
	return c
}

// catchUp gives the parser the rows of the latest chunk, if its unfinished row was guessed right.
func (a *lookahead) catchUp() {
	if c := a.latest; c != nil && c.forked && bytes.Equal(c.text, a.parser.text) {
		a.parser.absorb(&c.section)
	}
}
