// Package tablewriter lays out a model's answers as named columns, for the command line and the server.
package tablewriter

import (
	"strconv"

	"github.com/hebb-ml/hebb/host"
)

// Table is the columns that answer some rows.
type Table struct {
	Rows    int
	columns []column
}

// column has one of label and number.
type column struct {
	name   string
	label  func(row int) host.Label
	number func(row int) float64
}

// AddLabels adds the answer of Predict.
func (w *Table) AddLabels(labels []host.Label) {
	w.columns = append(w.columns, column{name: "label", label: func(i int) host.Label { return labels[i] }})
}

// AddProbabilities adds the answer of Probabilities.
func (w *Table) AddProbabilities(b host.Batch, classes []host.Label) {
	w.addBatch(b, func(j int) string { return "p_" + classes[j].String() })
}

// AddProjections adds the answer of Project.
func (w *Table) AddProjections(b host.Batch) {
	w.addBatch(b, func(j int) string { return "component_" + strconv.Itoa(j+1) })
}

// AddScores adds the answer of Score.
func (w *Table) AddScores(b host.Batch) {
	w.addBatch(b, func(int) string { return "score" })
}

// AddExplanations adds the answer of Explain.
func (w *Table) AddExplanations(why []host.Explanation, info host.Info) {
	w.columns = append(w.columns, column{name: "rival", label: func(i int) host.Label { return why[i].Rival.Label }})
	w.AddNumbers("margin", func(i int) float64 { return why[i].Margin })
	for j := range info.Cols {
		name := strconv.Itoa(j + 1)
		if info.Columns != nil {
			name = info.Columns[j]
		}
		w.AddNumbers("share_"+name, func(i int) float64 { return why[i].Shares[j] })
	}
}

// AddNumbers adds any column of numbers.
func (w *Table) AddNumbers(name string, at func(row int) float64) {
	w.columns = append(w.columns, column{name: name, number: at})
}

func (w *Table) addBatch(b host.Batch, name func(j int) string) {
	for j := range b.Cols {
		w.AddNumbers(name(j), func(i int) float64 { return b.At(i, j) })
	}
}
