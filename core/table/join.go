package table

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
)

// SetClass gives every row the same label, which is read as a cell of a label column would be.
func (t *Table) SetClass(class string) {
	l := labels{notation: cell.Plain}
	l.code([]byte(class))
	_, t.Classes = l.take()
	t.Codes = make([]int32, t.Rows)
}

// Join puts the rows of tables that were read with the same options one below another. Columns are matched by
// name, or by position where no table has names. Messages and notes call each table by its entry in names.
func Join(tables []Table, names []string) (Table, error) {
	if len(tables) == 1 {
		return tables[0], nil
	}
	joined := Table{Batch: data.Batch{Table: true}}
	places := make([][]int, len(tables))
	for i := range tables {
		t := &tables[i]
		var err error
		if places[i], err = joined.admit(t, i == 0); err != nil {
			return Table{}, fault.New(fault.From(err).Code, "%s does not fit %s: %v", names[i], names[0], err)
		}
		for _, note := range t.Notes {
			joined.Notes.Add(note.Code, note.Column, "%s: %s", names[i], note.Text)
		}
	}
	if joined.Rows > data.MaxValues/max(1, joined.Cols) {
		return Table{}, tooManyValues(data.MaxValues)
	}
	joined.Float64 = make([]float64, 0, joined.Rows*joined.Cols)
	for i := range tables {
		joined.appendValues(&tables[i].Batch, places[i])
	}
	for j := range joined.Cols {
		joined.joinColumn(j, tables, places, names)
	}
	if joined.Codes != nil {
		return joined, joined.joinLabels(tables)
	}
	return joined, nil
}

// admit makes room for a table. It returns which of that table's columns each of t's is so far, or −1.
func (t *Table) admit(part *Table, first bool) (sources []int, err error) {
	if first {
		t.Cols = part.Cols
		t.Columns = slices.Clone(part.Columns)
		t.Codes = part.Codes
		t.Targets = part.Targets[:0:0]
		t.Selection = part.Selection
		for _, c := range part.Copies {
			t.Copies = append(t.Copies, Copy{Name: c.Name})
		}
	}
	switch {
	case (t.Columns == nil) != (part.Columns == nil):
		return nil, fault.New(fault.Shape, "only one of them has a header")
	case (t.Codes == nil) != (part.Codes == nil), (t.Targets == nil) != (part.Targets == nil):
		return nil, fault.New(fault.Label, "only one of them has labels")
	case t.Columns == nil && t.Cols != part.Cols:
		return nil, fault.New(fault.Shape, "it has %s, not %d", count(part.Cols, "column"), t.Cols)
	}
	t.Rows += part.Rows
	t.Targets = append(t.Targets, part.Targets...)
	for i, c := range part.Copies {
		t.Copies[i].Cells = append(t.Copies[i].Cells, c.Cells...)
	}
	if t.Columns == nil {
		for j := range t.Cols {
			sources = append(sources, j)
		}
		return sources, nil
	}
	if sources, err = (&data.ColumnFinder{Names: part.Columns}).FindAll(t.Columns); err != nil {
		return nil, err
	}
	if slices.Max(sources) < 0 {
		return nil, fault.New(fault.Shape, "its columns are %s, not %s", list(part.Columns), list(t.Columns))
	}
	for j, name := range part.Columns {
		if !slices.Contains(sources, j) {
			sources = append(sources, j)
			t.Columns = append(t.Columns, name)
			t.Cols++
		}
	}
	return sources, nil
}

// appendValues adds the rows of a batch, given which of its columns each of t's is. Words keep their indices for now.
func (t *Table) appendValues(b *data.Batch, sources []int) {
	if b.Cols == t.Cols && len(sources) == t.Cols && !slices.Contains(sources, -1) && slices.IsSorted(sources) && b.Float64 != nil {
		t.Float64 = append(t.Float64, b.Float64...)
		return
	}
	for i := range b.Rows {
		for j := range t.Cols {
			value := math.NaN()
			if j < len(sources) && sources[j] >= 0 {
				value = b.At(i, sources[j])
			}
			t.Float64 = append(t.Float64, value)
		}
	}
}

// joinColumn completes column j. It holds words if it does in any of the tables.
func (t *Table) joinColumn(j int, tables []Table, sources [][]int, names []string) {
	hasColumn := func(i int) bool { return j < len(sources[i]) && sources[i][j] >= 0 }
	var words *dictionary
	for i := range tables {
		if hasColumn(i) && tables[i].Field(sources[i][j]).Words != nil {
			words = new(dictionary)
		}
	}
	row := 0
	for i := range tables {
		part := &tables[i]
		if !hasColumn(i) {
			t.Notes.Add(data.NoteMissing, t.Columns[j], "%s has nothing in column %.40q, so its rows are empty there", names[i], t.Columns[j])
		} else if words != nil {
			copyWords(t.Float64[row*t.Cols+j:], t.Cols, &part.Batch, sources[i][j], words)
		}
		row += part.Rows
	}
	if words == nil {
		return
	}
	if t.Fields == nil {
		t.Fields = make([]data.Field, t.Cols)
	}
	t.Fields[j].Words = words.take()
	t.TextColumns = append(t.TextColumns, (&columnNames{ColumnFinder: data.ColumnFinder{Names: t.Columns}}).column(j))
}

// copyWords writes column j of a batch at every stride of dst, as indices into words.
func copyWords(dst []float64, stride int, b *data.Batch, j int, words *dictionary) {
	var codes []float64
	for _, word := range b.Field(j).Words {
		codes = append(codes, words.value([]byte(word)))
	}
	for i := range b.Rows {
		switch x := b.At(i, j); {
		case math.IsNaN(x):
			dst[i*stride] = x
		case codes != nil:
			dst[i*stride] = codes[int(x)]
		default:
			dst[i*stride] = words.value([]byte(data.Number(x).String()))
		}
	}
}

func (t *Table) joinLabels(tables []Table) error {
	l := labels{notation: cell.Plain}
	for i := range tables {
		var codes []int32
		for _, class := range tables[i].Classes {
			codes = append(codes, l.code([]byte(class.String())))
		}
		for _, code := range tables[i].Codes {
			l.codes = append(l.codes, codes[code])
		}
	}
	if len(l.words) > data.MaxClasses {
		return fault.New(fault.Limit, "the tables have more than %d different labels, the most classes that a model can have: if they are measurements, use regressor", data.MaxClasses)
	}
	l.joinStrays(&t.Notes)
	l.noteLookAlikes(&t.Notes)
	t.Codes, t.Classes = l.take()
	return nil
}
