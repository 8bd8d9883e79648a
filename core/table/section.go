package table

import (
	"errors"
	"io"
	"maps"
	"math"
	"runtime"
	"slices"
	"sync"

	"github.com/hebb-ml/hebb/core/data"
)

// hasThreads keeps the sections out of the module, which has one thread.
const hasThreads = runtime.GOARCH != "wasm"

// sectionsPerThread lets a thread go on with another section while the parser is busy.
const sectionsPerThread = 2

// section is a stretch of text that another thread reads before the parser gets there. That takes a guess at where its
// first row starts, and at the state that the parser will be in. The parser takes the section's rows only if the guess
// was right and they hold nothing to report. Otherwise it reads them itself, so no result depends on the threads.
type section struct {
	start   int // offset in the fork's text
	assumed carried
	fork    parser // its lines count from 0
	sound   bool   // the fork has met no error and made no note
	reading sync.WaitGroup
}

// carried is the part of a parser's state that changes how it reads the next row.
type carried struct {
	arranged *arrangement
	units    map[int]rune
	keys     []string // of JSON objects
	inArray  bool
}

func (p *parser) carried() carried {
	c := carried{arranged: p.arranged, units: p.units, inArray: p.inArray}
	if p.json != nil {
		c.keys = p.json.keys.words
	}
	return c
}

func (c carried) equals(other carried) bool {
	return c.arranged == other.arranged && c.inArray == other.inArray && maps.Equal(c.units, other.units) && slices.Equal(c.keys, other.keys)
}

// usesThreads reports whether reading on so many threads can pay. An array's numbers need only be copied.
func (p *parser) usesThreads(threads int) bool { return threads > 1 && p.array == nil }

// begin starts to read the rows of text that begin from the offset start up to end. It reuses the section's memory.
func (s *section) begin(p *parser, text []byte, start, end int) {
	s.start = start
	s.fork = p.fork(s.fork.values[:0])
	f := &s.fork
	f.text = text
	f.at = start
	s.assumed = f.carried()
	s.assumed.units = maps.Clone(f.units)
	s.assumed.keys = slices.Clone(s.assumed.keys)
	s.reading.Go(func() {
		var err error
		for err == nil && f.at < end {
			err = f.row()
		}
		s.sound = (err == nil || errors.Is(err, errIncomplete) || errors.Is(err, io.EOF)) && f.notes == nil
	})
}

// fork returns a parser in p's state that has kept no rows, and shares nothing with p that either may change.
func (p *parser) fork(values []float64) parser {
	l := *p.layout
	l.notes = nil
	l.wordColumns = slices.Clone(l.wordColumns)
	for i := range l.wordColumns {
		l.wordColumns[i].dictionary = dictionary{}
	}
	f := parser{
		scanner: p.scanner, layout: &l, runs: p.runs, labelColumn: p.labelColumn, emptyRows: p.emptyRows, keepsUnlabelled: p.keepsUnlabelled,
		units: maps.Clone(p.units), values: values, copies: make([]Copy, len(p.copies)), held: slices.Clone(p.held),
		arranged: p.arranged, rearranged: p.rearranged, nameSet: p.nameSet,
	}
	f.line = 0
	if p.labels != nil {
		f.labels = &labels{notation: p.notation}
	} else if p.targets != nil {
		f.targets = []float64{}
	}
	if j := p.json; j != nil {
		f.inArray = j.wrapped
		f.json = &jsonFormat{wrapped: j.wrapped, rowKind: j.rowKind, folded: maps.Clone(j.folded)}
		f.json.keys.codesOf(j.keys.words)
	}
	return f
}

// absorb waits for a section of p's text. If p is where it starts, p takes its rows and moves past them.
func (p *parser) absorb(s *section) {
	s.reading.Wait()
	f := &s.fork
	if !s.sound || p.at != s.start || !p.carried().equals(s.assumed) || p.labels != nil && !p.labels.hasRoomFor(f.labels.words) {
		return
	}
	for i := range p.wordColumns {
		w := &p.wordColumns[i]
		codes := w.codesOf(f.wordColumns[i].words)
		for at := w.place; at < len(f.values); at += p.cols {
			if code := f.values[at]; !math.IsNaN(code) {
				f.values[at] = float64(codes[int(code)])
			}
		}
	}
	p.values = append(p.values, f.values...)
	p.targets = append(p.targets, f.targets...)
	if p.labels != nil {
		p.labels.absorb(f.labels)
	}
	for i, c := range f.copies {
		p.copies[i].Cells = append(p.copies[i].Cells, c.Cells...)
	}
	if len(f.values) > 0 {
		p.lastRow = f.lastRow
	}
	p.unlabelled.add(f.unlabelled.count, p.line+f.unlabelled.line)
	p.at = f.at
	p.line += f.line
	p.inArray = f.inArray
	p.json = f.json
	p.units = f.units
	p.arranged = f.arranged
}

// codesOf returns the index of each word, and adds those that are new.
func (d *dictionary) codesOf(words []string) []int32 {
	codes := make([]int32, len(words))
	for i, word := range words {
		codes[i] = d.code([]byte(word))
	}
	return codes
}

func (l *labels) hasRoomFor(words []string) bool {
	classes := len(l.words)
	for _, word := range words {
		if _, seen := l.index[word]; !seen {
			classes++
		}
	}
	return classes <= data.MaxClasses
}

func (l *labels) absorb(other *labels) {
	codes := l.codesOf(other.words)
	for _, code := range other.codes {
		if code >= 0 {
			code = codes[code]
		}
		l.codes = append(l.codes, code)
	}
}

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
