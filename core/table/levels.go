package table

import (
	"bytes"
	"slices"

	"github.com/hebb-ml/hebb/core/cell"
)

// findLevels recognises the header that pandas writes for columns with several levels, where a level of numbers
// would pass for data. Each row starts with its level's name above the row numbers, and the top row repeats itself.
func (t *headerFinder) findLevels(firstNumeric int) (header, first int) {
	isLevel := func(r record) bool { return t.fits(r) && r.cells[0].kind == cell.Word && !t.isPadded(r) }
	if index := &t.body[0]; index.numbers == 0 || index.numbers != index.kinds[cell.Whole] || !isLevel(t.records[firstNumeric]) {
		return 0, 0
	}
	header = firstNumeric
	for header > 0 && isLevel(t.records[header-1]) {
		header--
	}
	size := slices.IndexFunc(t.records[header:], func(r record) bool { return !isLevel(r) })
	if top := t.records[header]; size < 2 || len(distinct(top.cells)) == top.filled() {
		return 0, 0
	}
	first = header + size
	t.levels = t.records[header:first]
	if t.isPadded(t.records[first]) { // the name of the row numbers
		first++
	}
	return header, first
}

// joinLevels names each column by its cells in all the levels. The row numbers get no name.
func (t *headerFinder) joinLevels() []token {
	names := make([]token, t.used)
	for i := 1; i < len(names); i++ {
		var parts [][]byte
		for _, r := range t.levels {
			parts = append(parts, r.cells[i].text)
		}
		names[i] = newToken(trim(bytes.Join(parts, []byte(" "))))
	}
	return names
}
