package table

import (
	"errors"
	"io"
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/data"
)

// parser turns rows into a batch under a layout.
type parser struct {
	scanner
	*layout
	runs            []int // how many columns of plain numbers follow one another from each column on
	labels          *labels
	targets         []float64 // in place of labels, and nil unless they are wanted
	labelColumn     int
	emptyRows       bool
	keepsUnlabelled bool
	units           map[int]rune // of each column of amounts, from its first

	values      []float64
	copies      []Copy
	pool        stringPool // of the copies
	held        [][]byte   // the row's cells that are not just numbers, which count only once the row proves sound
	lastRecord  record     // kept for its memory
	spare       []float64  // a row in the file's order
	taken       int        // rows already handed over
	lastRow     int        // offset of the last row that was kept
	unlabelled  occurrences
	footerLines int

	arranged   *arrangement    // nil while the columns are in the order of the first header
	rearranged bool            // a later header has been noted
	nameSet    map[string]bool // the header's cells, once mayBeHeader has needed them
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
	cells  int
	filled bool
}

func newParser(text []byte, sampled, scanned int, final bool, options Options) (*parser, error) {
	l, start, err := newLayout(scanner{text: text, line: 1, final: final}, sampled, scanned, &options)
	if err != nil {
		return nil, err
	}
	p := &parser{scanner: start, layout: l, runs: make([]int, len(l.roles)+1), emptyRows: options.EmptyRows, keepsUnlabelled: options.Unlabelled}
	for i, r := range slices.Backward(l.roles) {
		if r == valueRole && p.notation.Decimal != p.separator && !slices.Contains(l.copied, i) {
			p.runs[i] = p.runs[i+1] + 1
		} else if r == labelRole && options.Targets {
			p.targets = []float64{}
			p.labelColumn = i
		} else if r == labelRole {
			p.labels = &labels{notation: l.notation}
			p.labelColumn = i
		}
	}
	if p.hasLabel() || l.wordColumns != nil || l.copied != nil {
		p.held = make([][]byte, len(l.roles))
	}
	for _, i := range l.copied {
		name := l.name(i)
		if l.Names != nil {
			name = l.Names[i]
		}
		p.copies = append(p.copies, Copy{Name: name})
	}
	return p, nil
}

func (p *parser) hasLabel() bool { return p.labels != nil || p.targets != nil }

func (p *parser) reserve(rows int) {
	p.values = make([]float64, 0, rows*p.cols)
	if p.labels != nil {
		p.labels.codes = make([]int32, 0, rows)
	} else if p.targets != nil {
		p.targets = make([]float64, 0, rows)
	}
}

// row reads one row, and keeps it if it is data. After errIncomplete the scanner is where it was; after
// any other error it is past the row.
func (p *parser) row() error {
	if p.at == len(p.text) && p.final && !p.byRow {
		return io.EOF
	}
	at := p.at
	line := p.line
	kept := len(p.values)
	p.values = slices.Grow(p.values, p.cols)
	values := p.values[kept : kept+p.cols]
	info, err := p.cells(values)
	if err == nil && info.filled && info.cells < p.needed {
		err = raggedRow(line, info.cells, p.needed)
	}
	target := math.NaN()
	if err == nil && info.filled && p.targets != nil {
		target, err = p.readTarget(p.held[p.labelColumn], line)
	}
	switch {
	case err != nil && p.byRow:
		return err
	case err != nil || info.filled && p.mayBeHeader():
		p.at, p.line = at, line
		if skipped, err := p.skipRow(err); skipped || err != nil {
			return err
		}
	}
	if !info.filled {
		if !p.emptyRows || !p.byRow && info.cells == 1 && len(trim(p.text[at:p.at])) == 0 {
			return nil
		}
		clear(p.held)
		for i := range values {
			values[i] = math.NaN()
		}
	}
	if p.targets != nil {
		if math.IsNaN(target) && !p.keepsUnlabelled {
			p.unlabelled.add(1, line)
			return nil
		}
		p.targets = append(p.targets, target)
	} else if p.labels != nil {
		label := p.held[p.labelColumn]
		if isUnlabelled(label) && !p.keepsUnlabelled {
			p.unlabelled.add(1, line)
			return nil
		}
		if err := p.labels.add(label, line); err != nil {
			return err
		}
	}
	p.keep(values)
	p.lastRow = at
	return nil
}

// keep completes a sound row, whose values lie just past those that have been kept, and adds it to them.
func (p *parser) keep(values []float64) {
	if p.order != nil {
		p.spare = append(p.spare[:0], values...)
		for i, place := range p.order {
			values[place] = p.spare[i]
		}
	}
	for i := range p.wordColumns {
		w := &p.wordColumns[i]
		values[w.place] = w.value(p.held[w.column])
	}
	for i, column := range p.copied {
		p.copies[i].Cells = append(p.copies[i].Cells, p.pool.copyOf(p.held[column]))
	}
	p.values = p.values[:len(p.values)+p.cols]
}

// keepRows drops the other rows' values and copies. Their labels are the caller's to drop.
func (p *parser) keepRows(wanted func(row int) bool) {
	kept := 0
	for row := range len(p.values) / p.cols {
		if !wanted(row) {
			continue
		}
		copy(p.values[kept*p.cols:], p.values[row*p.cols:][:p.cols])
		for _, c := range p.copies {
			c.Cells[kept] = c.Cells[row]
		}
		kept++
	}
	p.values = p.values[:kept*p.cols]
	for i := range p.copies {
		p.copies[i].Cells = p.copies[i].Cells[:kept]
	}
}

// mayBeHeader is for the tables in which a header can come again without causing an error: those whose names
// are numbers but for the label's, and those of words alone.
func (p *parser) mayBeHeader() bool {
	switch {
	case p.byRow:
		return false
	case p.labels != nil && p.labelColumn < len(p.header) && string(p.held[p.labelColumn]) == p.header[p.labelColumn]:
		return true
	case len(p.wordColumns) < p.cols:
		return false
	}
	if p.nameSet == nil {
		p.nameSet = map[string]bool{}
		for _, name := range p.header {
			p.nameSet[name] = true
		}
	}
	return p.nameSet[string(p.held[p.wordColumns[0].column])]
}

// cells reads a row's cells, with its values in the file's order.
func (p *parser) cells(values []float64) (info rowInfo, err error) {
	if p.array != nil {
		return p.arrayCells(values)
	}
	if p.json != nil {
		return p.jsonCells(values)
	}
	if p.arranged != nil {
		return p.arrangedCells(values)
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
		if values, err = p.store(values, info.cells, text, p.notation, line); err != nil {
			return info, err
		}
	}
	return info, nil
}

// skipRow moves past a doubtful row. It reports it as skipped if it is another header, as in files that were
// joined, or starts a footer. Otherwise it returns the cause of the doubt.
func (p *parser) skipRow(cause error) (skipped bool, _ error) {
	var r record
	err := p.record(&r)
	if err == nil {
		if skipped, err = p.followHeader(&r, cause == nil); err != nil {
			return false, err
		}
		if !skipped && cause != nil {
			skipped, err = p.skipFooter(&r)
		}
	}
	switch {
	case errors.Is(err, errIncomplete):
		p.scanner = r.start
		return false, err
	case skipped:
		return true, nil
	}
	return false, cause
}

// hasMisjudgedWords reports a column that was read as words, but that all its rows may show to be numbers.
func (p *parser) hasMisjudgedWords() bool {
	for i := range p.wordColumns {
		w := &p.wordColumns[i]
		if w.beganEmpty && !w.categorical && len(w.words) > 0 {
			return true
		}
		if w.categorical || !slices.ContainsFunc(w.words, func(word string) bool { return cell.FormOf([]byte(word)).IsNumber() }) {
			continue
		}
		counts := make([]int, len(w.words))
		for at := w.place; at < len(p.values); at += p.cols {
			if code := p.values[at]; !math.IsNaN(code) {
				counts[int(code)]++
			}
		}
		if cell.Judge(w.words, counts) == cell.Numbers {
			return true
		}
	}
	return false
}

// take hands over the rows that have been kept. The next rows reuse their memory, but not their words.
func (p *parser) take() data.Batch {
	b := data.Batch{Float64: p.values, Rows: len(p.values) / p.cols, Cols: p.cols, Columns: p.columns, Selection: p.selection, Table: true, First: p.taken}
	if p.labels != nil {
		b.Codes, b.Classes = p.labels.take()
	}
	b.Targets = p.targets
	p.targets = p.targets[:0]
	if p.wordColumns != nil {
		b.Fields = make([]data.Field, p.cols)
	}
	for i := range p.wordColumns {
		w := &p.wordColumns[i]
		b.Fields[w.place].Words = w.take()
		if word := escapeInvalid(b.Fields[w.place].Words); word != "" && !w.invalid {
			w.invalid = true
			p.notes.Add(data.NoteLayout, p.key(w.column), "found %.40q in %s, which is not UTF-8 text: %s", word, p.name(w.column), encodingAdvice)
		}
	}
	p.values = p.values[:0]
	p.taken += b.Rows
	return b
}

func (p *parser) allNotes() data.Notes {
	all := slices.Clone(p.notes)
	if p.unlabelled.count > 0 {
		all.Add(data.NoteUnlabelled, "", "left out %s without a label, the first on %s; the model's notes count only the other rows", count(p.unlabelled.count, "row"), p.place(p.unlabelled.line))
	}
	if p.labels != nil {
		p.labels.noteLookAlikes(&all)
	}
	return all
}
