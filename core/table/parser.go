package table

import (
	"errors"
	"io"
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/data"
)

// parser turns rows into numbers under a layout.
type parser struct {
	scanner
	*layout
	runs      []int // how many value columns follow one another from each column on
	labels    *labels
	tentative bool // the caller can scan the whole file, and wants to hear of a number among the text

	values    []float64
	spare     []float64 // a row in the file's order
	taken     int       // rows already handed over
	lastRow   int       // offset of the last row that was kept
	empties   occurrences
	unlabeled occurrences
}

// occurrences counts something, and remembers the line where it was first seen.
type occurrences struct{ count, line int }

func (s *occurrences) add(count, line int) {
	if s.count == 0 {
		s.line = line
	}
	s.count += count
}

// rowInfo is what a row holds besides its values.
type rowInfo struct {
	cells, empties int
	filled         bool
	label          []byte
}

func newParser(text []byte, sampled, scanned int, final bool, options Options) (*parser, error) {
	l, start, err := newLayout(scanner{text: text, line: 1, final: final}, sampled, scanned, &options)
	if err != nil {
		return nil, err
	}
	p := &parser{scanner: start, layout: l, runs: make([]int, len(l.roles)+1)}
	for i, r := range slices.Backward(l.roles) {
		if r == valueRole && p.notation.Decimal != p.separator {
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

// row reads one row, and keeps it if it is data. After errIncomplete the scanner is where it was; after
// any other error it is past the row.
func (p *parser) row() error {
	if p.at == len(p.text) && p.final && p.array == nil {
		return io.EOF
	}
	at := p.at
	line := p.line
	kept := len(p.values)
	p.values = slices.Grow(p.values, p.cols)
	values := p.values[kept : kept+p.cols]
	info, err := p.cells(values)
	if err != nil && p.array != nil {
		return err
	} else if err != nil {
		p.at, p.line = at, line
		return p.skipRow(err)
	}
	switch {
	case !info.filled:
		return nil
	case info.cells < p.needed:
		return raggedRow(line, info.cells, p.needed)
	case p.labels != nil && isUnlabeled(info.label):
		p.unlabeled.add(1, line)
		return nil
	case p.labels != nil:
		if err := p.labels.add(info.label, line); err != nil {
			return err
		}
	}
	if p.order != nil {
		p.spare = append(p.spare[:0], values...)
		for i, place := range p.order {
			values[place] = p.spare[i]
		}
	}
	p.empties.add(info.empties, line)
	p.values = p.values[:kept+p.cols]
	p.lastRow = at
	return nil
}

// cells reads a row's cells, with its values in the file's order.
func (p *parser) cells(values []float64) (info rowInfo, err error) {
	if p.array != nil {
		return p.arrayCells(values)
	}
	line := p.line
	for p.ended = false; !p.ended; info.cells++ {
		if run := p.runs[min(info.cells, len(p.roles))]; run > 0 {
			var n int
			var atLineEnd bool
			n, p.at, atLineEnd = plainNumbers(values[:run], p.text, p.at, p.separator, p.notation.Decimal)
			values = values[n:]
			info.cells += n
			info.filled = info.filled || n > 0
			if atLineEnd || n > 0 && p.separator == ' ' { // spaces at the end of a line start no cell
				if err := p.endCell(); err != nil || p.ended {
					return info, err
				}
			}
		}
		text, err := p.cell()
		if err != nil {
			return info, err
		}
		info.filled = info.filled || len(text) > 0
		if info.cells >= len(p.roles) {
			if len(text) > 0 {
				return info, tableError("line %d has %.40q beyond the table's %s", line, text, count(len(p.roles), "column"))
			}
			continue
		}
		ok := true
		switch p.roles[info.cells] {
		case valueRole:
			if values[0], ok = p.notation.Read(text); !ok && cell.IsMissing(text) {
				values[0], ok = math.NaN(), true
				info.empties++
			}
			values = values[1:]
		case labelRole:
			info.label = text
		case textRole:
			ok = !p.tentative || !cell.FormOf(text).IsNumber()
		case emptyRole:
			ok = cell.IsMissing(text)
		case ignoredRole:
		}
		if !ok {
			return info, p.badCell(line, info.cells, text)
		}
	}
	return info, nil
}

func (p *parser) badCell(line, column int, text []byte) error {
	cause := "is not a number: correct it, empty it or ignore the column"
	switch f := cell.FormOf(text); {
	case p.roles[column] != valueRole:
		cause = "is in a column that began empty and was left out: ignore the column, or move a full row to the top"
	case f == cell.EitherMark:
		cause = `may have a decimal comma or a thousands separator: set decimal to "," or "."`
	case f == cell.PointNumber || f == cell.CommaNumber:
		cause = `has a different decimal mark from the other numbers: correct it, or set decimal to "," or "."`
	}
	return tableError("line %d, %s: %.40q %s", line, p.name(column), text, cause)
}

// skipRow moves past the row that gave an error. The header again, as in files that were joined, is no error.
func (p *parser) skipRow(cause error) error {
	var r record
	err := p.record(&r)
	switch {
	case errors.Is(err, errIncomplete):
		p.scanner = r.start
		return err
	case err == nil && r.equals(p.header):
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
	p.values = p.values[:0]
	p.taken += b.Rows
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
