package table

import (
	"slices"
	"strings"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
)

// maxHeaderRows is how many of the first rows without a number are tried as the header that a later one rearranges.
const maxHeaderRows = 4

// arrangement is where a later header, as in files that were joined, puts the columns of the first.
type arrangement struct {
	positions []int // of each column in a row, or −1
	needed    int   // cells that a row must have
	width     int   // cells that it may have
}

// headerError is about a later header that lacks a column. No row below it can be read.
type headerError struct{ error }

// Unwrap returns the cause.
func (e headerError) Unwrap() error { return e.error }

// locate returns the position of each column in a row that is mostly their names, and nil for any other row.
func (h *columnNames) locate(r *record) (positions []int) {
	isName := func(c token) bool {
		if c.kind != cell.Word {
			return false
		}
		i, _ := h.Find(string(c.text))
		return i >= 0
	}
	if h.header == nil || !slices.ContainsFunc(r.cells, isName) {
		return nil
	}
	names := texts(r.cells)
	names[0] = strings.TrimPrefix(names[0], "# ") // NumPy's header
	if h.lacksFirst {
		names = slices.Insert(names, 0, "")
	}
	later := newColumnNames(names, len(names))
	positions, err := later.FindAll(h.Names)
	found := 0
	for i, position := range positions {
		if position >= 0 && names[position] != "" && i < len(h.header) {
			found++
		}
	}
	if width := min(len(h.Names), r.filled()); err != nil || 2*found < width || found < min(2, len(h.Names)) {
		return nil
	}
	return positions
}

// isRearrangedBy recognises a later header that moves a column. The rows below it would mislead about the layout.
func (h *columnNames) isRearrangedBy(r *record) bool {
	if r.hasNumber() {
		return false
	}
	for i, position := range h.locate(r) {
		if position >= 0 && position != i {
			return true
		}
	}
	return false
}

// aboveNextHeader returns the part of a sample above a row that rearranges its header, or else all of it.
func aboveNextHeader(s split, options *Options) split {
	var wordRows []int
	for i := range s.records {
		if r := &s.records[i]; !r.hasNumber() && r.filled() > 1 {
			wordRows = append(wordRows, i)
		}
	}
	for k := range min(len(wordRows)-1, maxHeaderRows) {
		header := &s.records[wordRows[k]]
		names := newColumnNames(texts(header.cells), len(header.cells))
		next := slices.IndexFunc(wordRows, func(i int) bool { return i > wordRows[k]+1 && names.isRearrangedBy(&s.records[i]) })
		if next < 0 {
			continue
		}
		end := s.records[wordRows[next]].start
		above, err := bestSplit(scanner{text: end.text[:end.at], line: 1, final: true}, options.Separator)
		if err != nil || len(above.records) == 0 {
			continue
		}
		if found, _, err := newHeaderFinder(above, options).find(); err == nil && found >= 0 && above.records[found].start.at == header.start.at {
			return above
		}
	}
	return s
}

// lastArrangement passes over a header that another follows at once, as when the first of two joined files has no rows.
func (t *headerFinder) lastArrangement(header, firstNumeric int) int {
	for ; header+1 < firstNumeric; header++ {
		cells := t.records[header].cells
		names := newColumnNames(texts(cells), len(cells))
		if next := &t.records[header+1]; !t.fits(*next) || !names.isRearrangedBy(next) || t.holdsCategories(header+1) {
			break
		}
	}
	return header
}

// followHeader reports whether a row is a header, and if so has the rows below it read by its names. A row
// that is sound as data is a header only if it names every column that is read.
func (p *parser) followHeader(r *record, sound bool) (isHeader bool, _ error) {
	if r.equals(p.header) {
		p.arranged = nil
		return true, nil
	}
	positions := p.locate(r)
	if positions == nil {
		return false, nil
	}
	arranged := &arrangement{positions: positions, width: len(r.cells)}
	if p.lacksFirst {
		arranged.width++
	}
	for i, position := range positions[:p.needed] {
		arranged.needed = max(arranged.needed, position+1)
		if position >= 0 || !p.uses(i) {
			continue
		}
		if sound {
			return false, nil
		}
		return false, headerError{fault.New(fault.Shape, "%s is a new header, which has no %s", p.place(r.start.line), p.name(i))}
	}
	if !p.rearranged {
		p.notes.Add(data.NoteLayout, "", "%s is a new header, so the columns below it are matched by name to those of the first", p.place(r.start.line))
	}
	p.rearranged = true
	p.arranged = arranged
	return true, nil
}

// uses reports whether a column's cells reach the caller.
func (l *layout) uses(column int) bool {
	return l.roles[column].isRead() || l.roles[column] == labelRole || slices.Contains(l.copied, column)
}

// restoreOrder puts the cells of a row below a later header in the order of the first.
func (p *parser) restoreOrder(r *record) error {
	a := p.arranged
	if filled := r.filled(); filled > a.width || filled > 0 && len(r.cells) < a.needed {
		return tableError("%s has %s, but the header above it has %d", p.place(r.start.line), count(len(r.cells), "cell"), a.width)
	}
	restored := make([]token, len(a.positions))
	for i, position := range a.positions {
		if position >= 0 && position < len(r.cells) {
			restored[i] = r.cells[position]
		}
	}
	r.cells = restored
	return nil
}

// arrangedCells is cells for text below a later header.
func (p *parser) arrangedCells(values []float64) (info rowInfo, err error) {
	r := &p.lastRecord
	if err := p.anyRecord(r); err != nil {
		return info, err
	}
	info = rowInfo{cells: len(r.cells), filled: r.filled() > 0}
	if !info.filled {
		return info, nil
	}
	if err := p.restoreOrder(r); err != nil {
		return info, err
	}
	info.cells = len(r.cells)
	for i, c := range r.cells {
		if values, err = p.store(values, i, c.text, p.notation, r.start.line); err != nil {
			return info, err
		}
	}
	return info, nil
}
