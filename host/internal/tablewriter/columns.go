// Package tablewriter lays out a model's answers as named columns, for the command line and the server.
package tablewriter

import (
	"math"
	"slices"
	"strconv"

	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/internal/signaltext"
	"github.com/hebb-ml/hebb/internal/abi"
)

// Table is the columns that answer some rows.
type Table struct {
	Rows    int
	columns []column
}

// column has one of label, number, boolean and text.
type column struct {
	name    string
	label   func(row int) host.Label
	number  func(row int) float64
	boolean func(row int) bool
	text    func(row int) string
	// unanswered, unless it is nil, marks the rows whose cell is empty.
	unanswered []bool
}

// Add adds the columns of an operation's answer, from the model that info describes.
func (w *Table) Add(operation *abi.Operation, answer host.Answer, info *host.Info) {
	first := len(w.columns)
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
	case abi.Booleans:
		w.columns = append(w.columns, column{name: operation.Column, boolean: func(i int) bool { return answer.Booleans[i] }})
	case abi.Explanations:
		w.addExplanations(answer.Explanations, info)
	}
	for j := first; j < len(w.columns); j++ {
		w.columns[j].unanswered = answer.Unanswered
	}
}

func (w *Table) addExplanations(why []host.Explanation, info *host.Info) {
	if info.Classes != nil {
		w.columns = append(w.columns, column{name: "rival", label: func(i int) host.Label { return why[i].Rival.Label }})
		w.AddNumbers("margin", func(i int) float64 { return why[i].Margin })
	}
	if info.Signal != nil {
		for j := range info.Signal.Channels {
			w.AddNumbers("share_"+signaltext.Channel(info, j), func(i int) float64 { return why[i].Shares[j] })
		}
		return
	}
	for j := range info.Cols {
		name := strconv.Itoa(j + 1)
		if info.Columns != nil {
			name = info.Columns[j]
		}
		w.AddNumbers("share_"+name, func(i int) float64 { return why[i].Shares[j] })
	}
}

// AddReasons adds, for each row, the cell that has the largest share, as in "sex = female".
func (w *Table) AddReasons(why []host.Explanation, rows *host.Batch, info *host.Info) {
	w.columns = append(w.columns, column{name: "reason", text: func(i int) string {
		largest := slices.Max(why[i].Shares)
		if !(largest > 0) {
			return ""
		}
		j := slices.Index(why[i].Shares, largest)
		if info.Signal != nil { // no one cell is the reason
			return signaltext.Channel(info, j)
		}
		name := "column " + strconv.Itoa(j+1)
		if info.Columns != nil {
			name = info.Columns[j]
		}
		if rows.Cols != info.Cols { // only the model knows which of the rows' columns it uses
			return name
		}
		switch value, words := rows.At(i, j), rows.Field(j).Words; {
		case math.IsNaN(value):
			return name + " is empty"
		case words != nil:
			return name + " = " + words[int(value)]
		default:
			return name + " = " + host.Number(value).String()
		}
	}})
}

// PrependCopy puts a column of the input before the others. If its name is taken, "input_" goes before that.
func (w *Table) PrependCopy(name string, cells []string) {
	for slices.ContainsFunc(w.columns, func(c column) bool { return c.name == name }) {
		name = "input_" + name
	}
	w.columns = slices.Insert(w.columns, 0, column{name: name, text: func(i int) string { return cells[i] }})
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
