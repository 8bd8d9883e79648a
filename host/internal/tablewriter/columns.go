// Package tablewriter lays out a model's answers as named columns, for the command line and the server.
package tablewriter

import (
	"strconv"

	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/internal/abi"
)

// Table is the columns that answer some rows.
type Table struct {
	Rows    int
	columns []column
}

// column has one of label, number and text.
type column struct {
	name   string
	label  func(row int) host.Label
	number func(row int) float64
	text   func(row int) string
}

// Add adds the columns of an operation's answer, from the model that info describes.
func (w *Table) Add(operation *abi.Operation, answer host.Answer, info *host.Info) {
	switch operation.Form {
	case abi.Matrix:
		w.addBatch(answer.Values, func(j int) string {
			if operation.PerClass {
				return operation.Column + info.Classes[j].String()
			}
			return operation.Column + strconv.Itoa(j+1)
		})
	case abi.Numbers:
		w.addBatch(answer.Values, func(int) string { return operation.Column })
	case abi.Labels:
		w.columns = append(w.columns, column{name: operation.Column, label: func(i int) host.Label { return answer.Labels[i] }})
	case abi.Explanations:
		w.addExplanations(answer.Explanations, info)
	}
}

func (w *Table) addExplanations(why []host.Explanation, info *host.Info) {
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

// AddText adds a column of cells as they were spelt. An empty one is null in JSON.
func (w *Table) AddText(name string, at func(row int) string) {
	w.columns = append(w.columns, column{name: name, text: at})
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
