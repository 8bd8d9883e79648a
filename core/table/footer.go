package table

import (
	"bytes"
	"errors"
	"io"
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/data"
)

// dropTotals leaves out a last row that calls itself a total and is the sum of a column.
func (p *parser) dropTotals() {
	rows := len(p.values)/p.cols - 1
	if rows < 2 || p.held == nil && p.cols == len(p.roles) || !p.lastRowSaysTotal() { // a column of numbers holds no word
		return
	}
	isWords := make([]bool, p.cols)
	for i := range p.wordColumns {
		isWords[p.wordColumns[i].place] = true
	}
	for j, total := range p.values[rows*p.cols:] {
		if isWords[j] {
			continue
		}
		sum := 0.0
		for i := range rows {
			if x := p.values[i*p.cols+j]; !math.IsNaN(x) {
				sum += x
			}
		}
		if math.Abs(sum-total) < 1e-3*math.Abs(total) {
			p.keepRows(func(row int) bool { return row < rows })
			if p.labels != nil {
				p.labels.dropLast()
			} else if p.targets != nil {
				p.targets = p.targets[:rows]
			}
			p.notes.Add(data.NoteLayout, "", "left out the last row, which holds totals")
			return
		}
	}
}

func (p *parser) lastRowSaysTotal() bool {
	last := p.scanner
	r := record{cells: make([]token, 0, len(p.roles))}
	last.at = p.lastRow
	last.inArray = last.json != nil && last.json.wrapped
	return last.record(&r) == nil && slices.ContainsFunc(r.cells, func(c token) bool {
		return c.kind == cell.Word && slices.Contains(totalWords, data.FoldName(string(bytes.TrimSuffix(c.text, []byte(":")))))
	})
}

var totalWords = []string{"total", "totals", "grandtotal", "sum"}

// skipFooter passes over the rest of the text, if a row that has just been read and all those after it are remarks.
func (p *parser) skipFooter(first *record) (skipped bool, err error) {
	var lines []string
	rest := p.scanner
	for r := first; err == nil; err = rest.record(r) {
		if !p.isRemark(r) || len(lines) == sampleLines {
			return false, nil
		}
		lines = append(lines, r.String())
		r = new(record)
	}
	if !errors.Is(err, io.EOF) {
		return false, err
	}
	p.scanner = rest
	p.footerLines = len(lines)
	p.notes.Add(data.NoteLayout, "", "passed over %s below the data: %s", count(len(lines), "line"), list(lines))
	return true, nil
}

// isRemark recognises a line without the shape of a row that is a comment or has no number.
func (p *parser) isRemark(r *record) bool {
	if r.cells[0].kind != cell.Word || r.filled() == p.needed {
		return false
	}
	return r.cells[0].text[0] == '#' || !r.hasNumber()
}
