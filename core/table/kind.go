package table

import (
	"bytes"
	"iter"

	"github.com/hebb-ml/hebb/core/cell"
)

// kindCounts counts the kinds of one column's cells.
type kindCounts struct {
	kinds      [cell.FormCount]int32
	numbers    int32
	otherWords int32
	firstWord  []byte
	isText     bool // the verdict, once judge has given it
}

func (t *kindCounts) add(c *token) {
	t.kinds[c.kind]++
	switch {
	case c.kind == cell.Amount: // its number has a say in the file's notation
		bare, _ := cell.CutUnit(c.text)
		t.kinds[cell.FormOf(bare)]++
		t.numbers++
	case c.kind.IsNumber():
		t.numbers++
	case c.kind == cell.Word && t.firstWord == nil:
		t.firstWord = c.text
	case c.kind == cell.Word && !bytes.Equal(c.text, t.firstWord):
		t.otherWords++
	}
}

// numeric is a quick guess for finding the header. It counts the repeats of a word once, as cell.Judge does.
func (t *kindCounts) numeric() bool { return t.numbers > t.otherWords }

func (t *kindCounts) empty() bool { return t.numbers+t.kinds[cell.Word] == 0 }

type columnCounts []kindCounts

func (t columnCounts) add(cells []token) {
	for i := range min(len(cells), len(t)) {
		t[i].add(&cells[i])
	}
}

// judge settles which columns are text. It reads the rows again only for those that mix words and numbers.
func (t columnCounts) judge(rows iter.Seq[*record]) {
	type mixedColumn struct {
		dictionary
		column int
		counts []int
	}
	var mixed []*mixedColumn
	for i := range t {
		t[i].isText = t[i].kinds[cell.Word] > 0
		if t[i].isText && t[i].numbers > 0 {
			mixed = append(mixed, &mixedColumn{column: i})
		}
	}
	if mixed == nil {
		return
	}
	for r := range rows {
		for _, m := range mixed {
			if m.column >= len(r.cells) {
				break
			}
			code := int(m.code(r.cells[m.column].text))
			if code == len(m.counts) {
				m.counts = append(m.counts, 0)
			}
			m.counts[code]++
		}
	}
	for _, m := range mixed {
		t[m.column].isText = cell.Judge(m.words, m.counts) != cell.Numbers
	}
}
