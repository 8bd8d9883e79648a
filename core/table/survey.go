package table

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/data"
)

// Survey is what a program needs to offer a choice of columns and of the label.
type Survey struct {
	// Columns are all of the file's, in its order.
	Columns []Column
	// Label is the one that was asked for or guessed, if any.
	Label Column
	// Targets says that the labels are numbers to predict, and not classes.
	Targets bool
}

// NewSurvey fails only where it cannot find the columns. A bad cell is for Parse to report, and leaves the label unjudged.
func NewSurvey(text []byte, options Options) (Survey, error) {
	columns, err := listColumns(text, options)
	if err != nil {
		return Survey{}, err
	}
	s := Survey{Columns: columns, Label: options.Label}
	if s.Label == (Column{}) && !options.GuessLabel {
		return s, nil
	}
	options.OrTargets = true
	if t, err := Parse(text, options); err == nil {
		s.Label = t.label
		s.Targets = t.Targets != nil || areMeasurements(t.label.Name, t.Classes, t.Rows)
	}
	return s, nil
}

// listColumns reads only the first lines. It leaves out the empty column that a separator at the end of each row makes.
func listColumns(text []byte, options Options) ([]Column, error) {
	text, err := checkText(text)
	if err != nil {
		return nil, err
	}
	format := Options{Header: options.Header, Separator: options.Separator, json: isJSON(text), whole: true}
	sample, _ := firstLines(text)
	scanned := len(sample)
	if format.json { // a late row may bring a new key
		scanned = len(text)
	}
	p, err := newParser(text, len(sample), scanned, true, format)
	if err != nil {
		return nil, err
	}
	var columns []Column
	for i, r := range p.roles {
		if r != emptyRole || i < len(p.roles)-1 {
			columns = append(columns, p.column(i))
		}
	}
	return columns, nil
}

// areMeasurements judges the different labels of a column of so many rows.
func areMeasurements(name string, labels []data.Label, rows int) bool {
	if len(labels) <= 2 {
		return false
	}
	whole, codes := true, false
	for _, label := range labels {
		if x, isNumber := label.Number(); isNumber {
			whole = whole && x == math.Trunc(x)
			continue
		}
		form := cell.FormOf([]byte(label.String()))
		if !form.IsNumber() {
			return false
		}
		whole = whole && form == cell.Whole
		codes = true // such as 007
	}
	if !whole {
		return true
	}
	return !codes && !slices.Contains(classNames, data.FoldName(name)) && !areNumberedClasses(name, len(labels), rows)
}
