package data

import (
	"cmp"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
)

// Label names a class with a string or a number. Labels compare with ==.
type Label struct {
	text     string
	number   float64
	isNumber bool
	rejected bool
}

// Rejected is the prediction for a row that no class claims surely enough. It is spelled as the
// empty string, and is null in JSON.
var Rejected = Label{rejected: true}

// Text makes a label of a string.
func Text(text string) Label { return Label{text: text} }

// Number makes a label of a number.
func Number(number float64) Label { return Label{number: number + 0, isNumber: true} }

// Number returns the label's number, if it is one.
func (l Label) Number() (float64, bool) { return l.number, l.isNumber }

// String spells the label.
func (l Label) String() string {
	if l.isNumber {
		return string(jsonval.Append(nil, l.number))
	}
	return l.text
}

// JSONValue returns the string, the float64 or nil.
func (l Label) JSONValue() any {
	switch {
	case l.rejected:
		return nil
	case l.isNumber:
		return l.number
	}
	return l.text
}

// Compare orders numbers by value, and after them strings by their bytes.
func (l Label) Compare(other Label) int {
	switch {
	case l.isNumber == other.isNumber:
		return cmp.Or(cmp.Compare(l.number, other.number), cmp.Compare(l.text, other.text))
	case l.isNumber:
		return -1
	}
	return 1
}

// ParseLabels converts a parsed JSON array of strings and numbers. Null gives nil.
func ParseLabels(value any) ([]Label, error) {
	if value == nil {
		return nil, nil
	}
	items, ok := value.([]any)
	if !ok {
		return nil, fault.New(fault.Label, "the classes are not a list")
	}
	labels := make([]Label, len(items))
	for i, item := range items {
		switch v := item.(type) {
		case string:
			labels[i] = Text(v)
		case float64:
			labels[i] = Number(v)
		default:
			return nil, fault.New(fault.Label, "the label %s is neither a string nor a number", jsonval.Append(nil, item))
		}
	}
	return labels, nil
}
