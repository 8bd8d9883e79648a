// Package sheet lays out a model's answers as named columns, for the command line and the server.
package sheet

import (
	"strconv"

	"github.com/hebb-ml/hebb/host"
)

// Sheet is the columns that answer some rows.
type Sheet struct {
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
func (s *Sheet) AddLabels(labels []host.Label) {
	s.columns = append(s.columns, column{name: "label", label: func(i int) host.Label { return labels[i] }})
}

// AddProbabilities adds the answer of Probabilities.
func (s *Sheet) AddProbabilities(b host.Batch, classes []host.Label) {
	s.addBatch(b, func(j int) string { return "p_" + classes[j].String() })
}

// AddProjections adds the answer of Project.
func (s *Sheet) AddProjections(b host.Batch) {
	s.addBatch(b, func(j int) string { return "component_" + strconv.Itoa(j+1) })
}

// AddScores adds the answer of Score.
func (s *Sheet) AddScores(b host.Batch) {
	s.addBatch(b, func(int) string { return "score" })
}

// AddExplanations adds the answer of Explain.
func (s *Sheet) AddExplanations(why []host.Explanation, info host.Info) {
	s.columns = append(s.columns, column{name: "rival", label: func(i int) host.Label { return why[i].Rival.Label }})
	s.AddNumbers("margin", func(i int) float64 { return why[i].Margin })
	for j := range info.Cols {
		name := strconv.Itoa(j + 1)
		if info.Columns != nil {
			name = info.Columns[j]
		}
		s.AddNumbers("share_"+name, func(i int) float64 { return why[i].Shares[j] })
	}
}

// AddNumbers adds any column of numbers.
func (s *Sheet) AddNumbers(name string, at func(row int) float64) {
	s.columns = append(s.columns, column{name: name, number: at})
}

func (s *Sheet) addBatch(b host.Batch, name func(j int) string) {
	for j := range b.Cols {
		s.AddNumbers(name(j), func(i int) float64 { return b.At(i, j) })
	}
}
