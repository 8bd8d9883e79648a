package report

import (
	"fmt"
	"slices"

	"github.com/hebb-ml/hebb/internal/abi"
)

const mostGridRows, mostGridColumns = 100, 16

// grid is a table of vectors, with a column for each of the weightiest columns of the data.
type grid struct {
	Title, Caption, Corner string
	Columns                []string
	Rows                   []gridRow
}

type gridRow struct {
	Name  string
	Cells []string
}

// gridColumn names one value of the vectors. If it has words, the value is an index into them, or −1.
type gridColumn struct {
	name  string
	words []string
}

func (c gridColumn) format(value float64, among extent) string {
	switch {
	case c.words == nil:
		return among.format(value)
	case value < 0:
		return "(empty or rare)"
	}
	return c.words[int(value)]
}

func (s *summary) prototypeTable() *grid {
	g := &grid{Title: "Prototypes", Caption: "In the units of the data."}
	g.Corner = map[string]string{abi.Class: "Class", abi.Cluster: "Cluster", abi.Number: "Prediction"}[s.Predicts]
	if s.Categories != nil {
		g.Caption += " A column of categories shows the prototype's likeliest one."
	}
	columns := make([]gridColumn, s.Cols)
	for j := range columns {
		columns[j] = gridColumn{name: s.column(j), words: s.words(j)}
	}
	prototypes, names := s.learned["prototypes"], s.prototypeNames()
	if targets := s.vector("prototypeTargets"); len(targets) > 0 {
		order := spread(largest(targets, len(targets)), mostGridRows)
		if len(order) < len(targets) {
			g.Caption += fmt.Sprintf(" These %d span the %d prototypes.", len(order), len(targets))
		}
		prototypes, names = pick(prototypes, order), pick(names, order)
	}
	if s.learned["relevances"] == nil {
		return g.fill(prototypes, names, columns, make([]float64, s.Cols), "first %d")
	}
	return g.fill(prototypes, names, columns, s.vector("relevances"), "%d most relevant")
}

// fill keeps the columns with the largest weights. The format chosen describes them, given their number.
func (g *grid) fill(vectors [][]float64, names []string, all []gridColumn, weights []float64, chosen string) *grid {
	columns := largest(weights, mostGridColumns)
	slices.Sort(columns)
	if len(columns) < len(all) {
		g.Caption += fmt.Sprintf(" The "+chosen+" of %d columns.", len(columns), len(all))
	}
	shown := stratified(names, mostGridRows)
	if len(shown) < len(vectors) {
		g.Caption += fmt.Sprintf(" Only %d of the %d rows are listed.", len(shown), len(vectors))
	}
	for _, name := range abbreviate(longestName, pick(names, shown)) {
		g.Rows = append(g.Rows, gridRow{Name: name})
	}
	for _, j := range columns {
		g.Columns = append(g.Columns, all[j].name)
		var values extent
		for _, i := range shown {
			values.include(vectors[i][j])
		}
		var cells []string
		for _, i := range shown {
			cells = append(cells, all[j].format(vectors[i][j], values))
		}
		for row, cell := range abbreviate(longestName, cells) {
			g.Rows[row].Cells = append(g.Rows[row].Cells, cell)
		}
	}
	g.Columns = abbreviate(longestName, g.Columns)
	return g
}
