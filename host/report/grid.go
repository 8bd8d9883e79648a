package report

import (
	"fmt"
	"math"
	"slices"
	"strconv"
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

func (s *summary) prototypeTable() *grid {
	g := &grid{Title: "Prototypes", Corner: "Class", Caption: "In the units of the data."}
	return s.fill(g, s.learned["prototypes"], s.prototypeNames(), s.vector("relevances"), "most relevant")
}

// componentTable is nil where the components weigh landmarks or products, and not the columns.
func (s *summary) componentTable() *grid {
	components := s.learned["components"]
	if len(components) == 0 || len(components[0]) != s.Cols || slices.Contains(s.Properties, "landmarks") {
		return nil
	}
	weights := make([]float64, s.Cols)
	names := make([]string, len(components))
	for i, component := range components {
		names[i] = strconv.Itoa(i + 1)
		for j, weight := range component {
			weights[j] += weight * weight
		}
	}
	g := &grid{Title: "Components", Corner: "Component", Caption: "The weight of each column."}
	return s.fill(g, components, names, weights, "weightiest")
}

func (s *summary) fill(g *grid, vectors [][]float64, names []string, weights []float64, chosen string) *grid {
	columns := largest(weights, mostGridColumns)
	slices.Sort(columns)
	if len(columns) < s.Cols {
		g.Caption += fmt.Sprintf(" The %d %s of %d columns.", len(columns), chosen, s.Cols)
	}
	shown := stratified(names, mostGridRows)
	if len(shown) < len(vectors) {
		g.Caption += fmt.Sprintf(" Only %d of the %d rows are listed.", len(shown), len(vectors))
	}
	for _, i := range shown {
		g.Rows = append(g.Rows, gridRow{Name: names[i]})
	}
	for _, j := range columns {
		g.Columns = append(g.Columns, s.column(j))
		var values extent
		for _, i := range shown {
			values.include(vectors[i][j])
		}
		for row, i := range shown {
			g.Rows[row].Cells = append(g.Rows[row].Cells, values.format(vectors[i][j]))
		}
	}
	return g
}

// format gives the values of one column the same decimals: enough for three digits of the largest,
// and for all of a large offset, such as a timestamp's.
func (e extent) format(value float64) string {
	size := max(-e.low, e.high)
	switch {
	case size == 0:
		return "0"
	case size < 1e-4 || size >= 1e13:
		return strconv.FormatFloat(value, 'e', 2, 64)
	}
	return strconv.FormatFloat(value, 'f', max(0, 2-int(math.Floor(math.Log10(size)))), 64)
}
