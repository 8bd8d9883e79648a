package report

import (
	"fmt"
	"math"
	"slices"
	"strconv"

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

// features lists what a component weighs.
func (s *summary) features() (columns []gridColumn) {
	for _, name := range s.Features {
		columns = append(columns, gridColumn{name: name})
	}
	if s.Features == nil {
		for j := range s.Cols {
			columns = append(columns, gridColumn{name: s.column(j)})
		}
	}
	return columns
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

// componentTable is nil where the components weigh landmarks or products, and not the columns.
func (s *summary) componentTable() *grid {
	components := s.learned["components"]
	columns := s.features()
	if len(components) == 0 || len(components[0]) != len(columns) || slices.Contains(s.Properties, "landmarks") {
		return nil
	}
	weights := make([]float64, len(columns))
	names := make([]string, len(components))
	for i, component := range components {
		names[i] = strconv.Itoa(i + 1)
		for j, weight := range component {
			weights[j] += weight * weight
		}
	}
	g := &grid{Title: "Components", Corner: "Component", Caption: "The weight of each column."}
	return g.fill(components, names, columns, weights, "%d weightiest")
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
	for _, i := range shown {
		g.Rows = append(g.Rows, gridRow{Name: names[i]})
	}
	for _, j := range columns {
		g.Columns = append(g.Columns, all[j].name)
		var values extent
		for _, i := range shown {
			values.include(vectors[i][j])
		}
		for row, i := range shown {
			g.Rows[row].Cells = append(g.Rows[row].Cells, all[j].format(vectors[i][j], values))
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
	decimals := max(0, 2-int(math.Floor(math.Log10(size))))
	if math.Abs(value) <= 0.5*math.Pow10(-decimals) {
		value = 0 // and not −0
	}
	return strconv.FormatFloat(value, 'f', decimals, 64)
}
