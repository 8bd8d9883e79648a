package table

import (
	"bytes"

	"github.com/hebb-ml/hebb/core/cell"
)

// kindCounts counts the kinds of one column's cells.
type kindCounts struct {
	kinds      [cell.FormCount]int32
	numbers    int32
	otherWords int32
	firstWord  []byte
}

func (t *kindCounts) add(c *token) {
	t.kinds[c.kind]++
	switch {
	case c.kind.IsNumber():
		t.numbers++
	case c.kind == cell.Word && t.firstWord == nil:
		t.firstWord = c.text
	case c.kind == cell.Word && !bytes.Equal(c.text, t.firstWord):
		t.otherWords++
	}
}

// numeric counts the repeats of a word once, so that a column of measurements with many a "<LOD"
// is refused by the cell rather than left out as text.
func (t *kindCounts) numeric() bool { return t.numbers > t.otherWords }

func (t *kindCounts) empty() bool { return t.numbers+t.kinds[cell.Word] == 0 }

type columnCounts []kindCounts

func (t columnCounts) add(cells []token) {
	for i := range min(len(cells), len(t)) {
		t[i].add(&cells[i])
	}
}
