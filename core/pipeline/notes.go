package pipeline

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/scale"
)

// maxNotedColumns bounds the columns whose far cells get a note of their own.
const maxNotedColumns = 10

// noteCell adds a note that starts with a cell's place and value. The cell's Row is its number from 1.
func (p *Pipeline) noteCell(columns []string, cell scale.Cell, text string) {
	column := strconv.Itoa(cell.Col + 1)
	if columns != nil {
		column = columns[cell.Col]
	}
	p.Notes.Add(data.NoteOutlier, column, "row %d, %s is %.6g, %s", cell.Row, columnName(columns, cell.Col), cell.Value, text)
}

// markFarCell has the first far cell of each column of a stream noted.
func (p *Pipeline) markFarCell(j int) {
	if !p.OfSignal && len(p.farColumns) < maxNotedColumns && !slices.Contains(p.farColumns, j) {
		p.farColumns = append(p.farColumns, j)
	}
}

func (p *Pipeline) noteFarCell(row *data.Batch) {
	j := p.farColumns[p.farNoted]
	p.farNoted++
	cell := scale.Cell{Row: row.First + 1, Col: j, Value: row.At(0, j)}
	p.noteCell(row.Columns, cell, "far from the column's earlier values, so its pull on the model was limited")
}

// note is noteCell for a cell of the fit.
func (f *FitBuffer) note(cell scale.Cell, text string) {
	cell.Row = f.RowNumber(cell.Row)
	f.pipeline.noteCell(f.columns, cell, text)
}

// noteFindings tells of the wild rows, of the other wild cells column by column, and of the sentinels.
func (f *FitBuffer) noteFindings(found scale.Findings) {
	cells := f.noteWildRows(found.Wild)
	if f.pipeline.OfSignal {
		return
	}
	slices.SortStableFunc(cells, func(a, b scale.Cell) int { return cmp.Compare(a.Col, b.Col) })
	for noted := 0; len(cells) > 0; noted++ {
		if noted == maxNotedColumns {
			f.pipeline.Notes.Add(data.NoteOutlier, "", "%d more far cells in other columns were treated as empty", len(cells))
			break
		}
		count := 1
		for count < len(cells) && cells[count].Col == cells[0].Col {
			count++
		}
		others := ""
		if count > 1 {
			others = ", as was the same column in " + f.rowList(cells[1:count])
		}
		f.note(cells[0], "far from the rest of the column, and was treated as empty"+others)
		cells = cells[count:]
	}
	for _, cell := range found.Sentinels {
		f.note(cell, "as are many other rows, far from the rest of the column: if that value means unknown, leave those cells empty")
	}
}

// noteWildRows tells of the rows in which most numbers are wild, and returns the cells of the other rows.
func (f *FitBuffer) noteWildRows(wild []scale.Cell) (rest []scale.Cell) {
	counts := map[int]int{}
	for _, cell := range wild {
		counts[cell.Row]++
	}
	var rows []scale.Cell
	for _, cell := range wild {
		switch count := counts[cell.Row]; {
		case count > max(1, f.pipeline.layout.Numeric/2):
			rows = append(rows, cell)
			counts[cell.Row] = 0
		case count > 0:
			rest = append(rest, cell)
		}
	}
	if rows != nil && f.pipeline.OfSignal {
		f.pipeline.Notes.Add(data.NoteOutlier, "", "the signal at %s is far from all the others, so its pull on the model was limited", f.rowList(rows))
	} else if rows != nil {
		f.pipeline.Notes.Add(data.NoteOutlier, "", "most numbers in %s are far from the rest of their columns, and were treated as empty", f.rowList(rows))
	}
	return rest
}

// noteWildTargets tells of the rows that a regressor has left out.
func (f *FitBuffer) noteWildTargets(targets []float64) {
	screener, ok := f.pipeline.Learner.(learn.TargetScreener)
	if !ok || len(screener.WildTargets()) == 0 {
		return
	}
	var cells []scale.Cell
	for _, row := range screener.WildTargets() {
		cells = append(cells, scale.Cell{Row: row})
	}
	f.pipeline.Notes.Add(data.NoteOutlier, "", "left out %s, where the target is far from all the others, such as %.6g", f.rowList(cells), targets[cells[0].Row])
}

// rowList names the rows of the first few cells, and counts the others.
func (f *FitBuffer) rowList(cells []scale.Cell) string {
	const maxRows = 5
	list := "row "
	if len(cells) > 1 {
		list = "rows "
	}
	for k, cell := range cells {
		if k == maxRows {
			return list + " and " + strconv.Itoa(len(cells)-k) + " more"
		}
		if k > 0 {
			list += ", "
		}
		list += strconv.Itoa(f.RowNumber(cell.Row))
	}
	return list
}
