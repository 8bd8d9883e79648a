package table

import (
	"bytes"
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/data"
)

// dropTotals leaves out a last row that calls itself a total and is the sum of a column.
func (p *parser) dropTotals() {
	rows := len(p.values)/p.cols - 1
	if rows < 2 || p.cols == len(p.roles) || !p.lastRowSaysTotal() { // a column of values holds no word
		return
	}
	for j, total := range p.values[rows*p.cols:] {
		sum := 0.0
		for i := range rows {
			if x := p.values[i*p.cols+j]; !math.IsNaN(x) {
				sum += x
			}
		}
		if math.Abs(sum-total) < 1e-3*math.Abs(total) {
			p.values = p.values[:rows*p.cols]
			if p.labels != nil {
				p.labels.dropLast()
			}
			p.notes.add("left out the last row, which holds totals")
			return
		}
	}
}

func (p *parser) lastRowSaysTotal() bool {
	last := p.scanner
	r := record{cells: make([]token, 0, len(p.roles))}
	last.at = p.lastRow
	return last.record(&r) == nil && slices.ContainsFunc(r.cells, func(c token) bool {
		return c.kind == cell.Word && slices.Contains(totalWords, data.FoldName(string(bytes.TrimSuffix(c.text, []byte(":")))))
	})
}

var totalWords = []string{"total", "totals", "grandtotal", "sum"}
