package table

import (
	"bytes"
	"slices"
	"strings"

	"github.com/hebb-ml/hebb/core/data"
)

// fixedFormatRows is how many numbers with the same count of decimals show that a column always has as many.
const fixedFormatRows = 32

// lastCells remembers how the lines of a stream have ended, to judge a last line that has no line end. Such a line
// is whole in many files, but it is also what a writer leaves when it dies.
type lastCells struct {
	known func(column string, isLabel bool) []string
	live  bool // a line is then refused if it may be cut, and otherwise only if it shows it

	column int // that the rest describes
	rows   int
	words  dictionary
	// These count the bytes of numbers: from the decimal mark on, and in all.
	shortestFraction, longestFraction, longest int
}

// SkipCutLine makes a last line that seems cut short a RowError, for a caller that would learn from it. The function
// known returns the words that a column, or the label, is known to hold apart from this stream.
func (r *Reader) SkipCutLine(known func(column string, isLabel bool) []string) {
	if !r.parser.byRow { // JSON and .npy show by their form where they end
		_, live := r.source.(Live)
		r.ends = &lastCells{known: known, live: live}
	}
}

// row is parser.row, but for a last line that is cut short.
func (e *lastCells) row(p *parser) error {
	if column := p.lastColumn(); column != e.column {
		*e = lastCells{known: e.known, live: e.live, column: column}
	}
	if e.column < 0 || !p.uses(e.column) {
		return p.row()
	}
	if err := e.checkLastLine(p); err != nil {
		return err
	}
	kept := len(p.values)
	err := p.row()
	if len(p.values) > kept {
		e.add(p)
	}
	return err
}

// lastColumn is the column whose cells end the lines, or −1 if the first header lacks it.
func (p *parser) lastColumn() int {
	if p.arranged != nil {
		return slices.Index(p.arranged.positions, p.arranged.width-1)
	}
	return len(p.roles) - 1
}

func (e *lastCells) holdsWords(p *parser) bool {
	return p.roles[e.column] == labelRole && p.targets == nil || p.roles[e.column] == wordRole
}

// add takes in the row that was just kept.
func (e *lastCells) add(p *parser) {
	if e.holdsWords(p) {
		e.rows++
		if len(e.words.words) < data.MaxClasses {
			e.words.code(p.held[e.column])
		}
		return
	}
	line := bytes.TrimRight(p.text[p.lastRow:p.at], " \r\n")
	number := trim(line[bytes.LastIndexByte(line, p.separator)+1:])
	fraction := fractionLength(number, p.notation.Decimal)
	if e.rows == 0 || fraction < e.shortestFraction {
		e.shortestFraction = fraction
	}
	e.longestFraction = max(e.longestFraction, fraction)
	e.longest = max(e.longest, len(number))
	e.rows++
}

func fractionLength(number []byte, decimal byte) int {
	if mark := bytes.IndexByte(number, decimal); mark >= 0 {
		return len(number) - mark
	}
	return 0
}

// checkLastLine passes over the next row with an error, if the text ends in it and its last cell seems cut.
func (e *lastCells) checkLastLine(p *parser) error {
	if !p.final || p.at == len(p.text) {
		return nil
	}
	if end := p.text[len(p.text)-1]; isLineEnd(end) || end == '"' || p.semicolon && end == ';' {
		return nil
	}
	width := len(p.roles)
	if p.arranged != nil {
		width = p.arranged.width
	}
	after := p.scanner
	var r record
	if after.anyRecord(&r) != nil || after.at < len(p.text) || len(r.cells) != width || r.equals(p.header) {
		return nil
	}
	last := r.cells[width-1].text
	if e.holdsWords(p) && !e.isCutWord(p, string(last)) || !e.holdsWords(p) && !e.isCutNumber(p, last) {
		return nil
	}
	p.scanner = after
	return tableError("line %d seems cut short, since it stops at %.40q without a line end; if it is whole, end it with one", r.start.line, last)
}

func (e *lastCells) isCutWord(p *parser, word string) bool {
	words := slices.Concat(e.words.words, e.known(p.key(e.column), p.roles[e.column] == labelRole))
	isNew := !slices.Contains(words, word)
	startsAnother := slices.ContainsFunc(words, func(other string) bool { return other != word && strings.HasPrefix(other, word) })
	if e.live && e.rows > 0 {
		return isNew || startsAnother
	}
	return isNew && startsAnother && word != ""
}

func (e *lastCells) isCutNumber(p *parser, number []byte) bool {
	fraction := fractionLength(number, p.notation.Decimal)
	if e.live {
		return fraction < e.longestFraction || e.longestFraction == 0 && len(number) < e.longest
	}
	return e.rows >= fixedFormatRows && e.shortestFraction == e.longestFraction && fraction < e.longestFraction && len(number) > 0
}
