package table

import (
	"errors"
	"io"
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/data"
)

// parser turns rows into numbers under a layout.
type parser struct {
	scanner
	*layout
	runs      []int // how many value columns follow one another from each column on
	labels    *labels
	tentative bool // the caller can survey again, and wants to hear of a number among the text

	values    []float64
	spare     []float64 // a row in the file's order
	taken     int       // rows already handed over
	lastRow   int       // offset of the last row that was kept
	empties   sighting
	unlabeled sighting
}

// sighting counts something, and remembers the line where it was first seen.
type sighting struct{ count, line int }

func (s *sighting) add(count, line int) {
	if s.count == 0 {
		s.line = line
	}
	s.count += count
}

// rowFacts is what a row holds besides its values.
type rowFacts struct {
	cells, empties int
	filled         bool
	label          []byte
}

func newParser(text []byte, sampled, surveyed int, final bool, options Options) (*parser, error) {
	l, start, err := newLayout(scanner{text: text, line: 1, final: final}, sampled, surveyed, &options)
	if err != nil {
		return nil, err
	}
	p := &parser{scanner: start, layout: l, runs: make([]int, len(l.roles)+1)}
	for i, r := range slices.Backward(l.roles) {
		if r == valueRole && p.decimal != p.separator {
			p.runs[i] = p.runs[i+1] + 1
		} else if r == labelRole {
			p.labels = &labels{index: map[string]int32{}, notation: l.notation}
		}
	}
	return p, nil
}

func (p *parser) reserve(rows int) {
	p.values = make([]float64, 0, rows*p.cols)
	if p.labels != nil {
		p.labels.codes = make([]int32, 0, rows)
	}
}

// row reads one row, and keeps it if it is data. After errShort the scanner is where it was; after
// any other error it is past the row.
func (p *parser) row() error {
	if p.at == len(p.text) && p.final && p.array == nil {
		return io.EOF
	}
	at, line, kept := p.at, p.line, len(p.values)
	p.values = slices.Grow(p.values, p.cols)
	values := p.values[kept : kept+p.cols]
	facts, err := p.cells(values)
	if err != nil && p.array != nil {
		return err
	} else if err != nil {
		p.at, p.line = at, line
		return p.passOver(err)
	}
	switch {
	case !facts.filled:
		return nil
	case facts.cells < p.needed:
		return raggedRow(line, facts.cells, p.needed)
	case p.labels != nil && isUnlabeled(facts.label):
		p.unlabeled.add(1, line)
		return nil
	case p.labels != nil:
		if err := p.labels.add(facts.label, line); err != nil {
			return err
		}
	}
	if p.order != nil {
		p.spare = append(p.spare[:0], values...)
		for i, place := range p.order {
			values[place] = p.spare[i]
		}
	}
	p.empties.add(facts.empties, line)
	p.values, p.lastRow = p.values[:kept+p.cols], at
	return nil
}

// cells reads a row's cells, with its values in the file's order.
func (p *parser) cells(values []float64) (facts rowFacts, err error) {
	if p.array != nil {
		return p.arrayCells(values)
	}
	line := p.line
	for p.ended = false; !p.ended; facts.cells++ {
		if run := p.runs[min(facts.cells, len(p.roles))]; run > 0 {
			var n int
			var atLineEnd bool
			n, p.at, atLineEnd = plainNumbers(values[:run], p.text, p.at, p.separator, p.decimal)
			values, facts.cells, facts.filled = values[n:], facts.cells+n, facts.filled || n > 0
			if atLineEnd || n > 0 && p.separator == ' ' { // spaces at the end of a line start no cell
				if err := p.endCell(); err != nil || p.ended {
					return facts, err
				}
			}
		}
		cell, err := p.cell()
		if err != nil {
			return facts, err
		}
		facts.filled = facts.filled || len(cell) > 0
		if facts.cells >= len(p.roles) {
			if len(cell) > 0 {
				return facts, problem("line %d has %.40q beyond the table's %s", line, cell, count(len(p.roles), "column"))
			}
			continue
		}
		ok := true
		switch p.roles[facts.cells] {
		case valueRole:
			if values[0], ok = p.read(cell); !ok && isMissing(cell) {
				values[0], ok = math.NaN(), true
				facts.empties++
			}
			values = values[1:]
		case labelRole:
			facts.label = cell
		case textRole:
			ok = !p.tentative || !formOf(cell).isNumber()
		case emptyRole:
			ok = isMissing(cell)
		case ignoredRole:
		}
		if !ok {
			return facts, p.badCell(line, facts.cells, cell)
		}
	}
	return facts, nil
}

func (p *parser) badCell(line, column int, cell []byte) error {
	cause := "is not a number: correct it, empty it or ignore the column"
	switch f := formOf(cell); {
	case p.roles[column] != valueRole:
		cause = "is in a column that began empty and was left out: ignore the column, or move a full row to the top"
	case f == eitherMark:
		cause = `may have a decimal comma or a thousands separator: set decimal to "," or "."`
	case f == pointNumber || f == commaNumber:
		cause = `has a different decimal mark from the other numbers: correct it, or set decimal to "," or "."`
	}
	return problem("line %d, %s: %.40q %s", line, p.name(column), cell, cause)
}

// passOver moves past the row that gave an error. The header again, as in files that were joined, is no error.
func (p *parser) passOver(cause error) error {
	var r record
	err := p.record(&r)
	switch {
	case errors.Is(err, errShort):
		p.scanner = r.start
		return err
	case err == nil && r.spells(p.header):
		return nil
	}
	return cause
}

// take hands over the rows that have been kept. The next rows reuse their memory.
func (p *parser) take() data.Batch {
	b := data.Batch{Float64: p.values, Rows: len(p.values) / p.cols, Cols: p.cols, Columns: p.columns, Table: true, First: p.taken}
	if p.labels != nil {
		b.Codes, b.Classes = p.labels.take()
	}
	p.values, p.taken = p.values[:0], p.taken+b.Rows
	return b
}

func (p *parser) allNotes() []string {
	all := slices.Clone(p.notes)
	if p.unlabeled.count > 0 {
		all.add("left out %s without a label, the first on line %d", count(p.unlabeled.count, "row"), p.unlabeled.line)
	}
	if p.empties.count > 0 {
		all.add("found %s, the first on line %d; by default a model puts the column's mean there", count(p.empties.count, "empty cell"), p.empties.line)
	}
	if p.labels != nil {
		p.labels.noteLookAlikes(&all)
	}
	return all
}
