package table

import (
	"bytes"
	"io"
	"slices"
)

const (
	// sectionsPerThread lets a thread go on with another section while the parser is busy.
	sectionsPerThread = 2
	// maxGuessBytes bounds the text in which the end of a row is looked for.
	maxGuessBytes = 4 << 20
)

// readSections is readRows for the rest of a whole text, on several threads.
func (p *parser) readSections(threads, limit int) error {
	sections := make([]section, sectionsPerThread*threads)
	defer func() {
		for i := range sections {
			sections[i].reading.Wait()
		}
	}()
	next := p.sectionEnd(p.at) // the parser reads the first section itself
	begun := 0
	for taken := 0; ; taken++ {
		for ; begun-taken < len(sections) && next < len(p.text); begun++ {
			end := p.sectionEnd(next)
			sections[begun%len(sections)].begin(p, p.text, next, end)
			next = end
		}
		if taken == begun {
			return p.readRows(noEnd, limit)
		}
		s := &sections[taken%len(sections)]
		if err := p.readRows(s.start, limit); err != nil {
			return err
		}
		p.absorb(s)
	}
}

// sectionEnd guesses where a row ends that is well past the offset start. Failing that, it returns the end of the text.
func (p *parser) sectionEnd(start int) int {
	for size := readBytes; start+size < len(p.text); size *= 2 {
		if end := p.guessRowEnd(p.text[start:][:size]); end > 0 {
			return start + end
		}
	}
	return len(p.text)
}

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
		if c.forked = c.err == nil; c.forked {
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
