package table

import (
	"maps"
	"slices"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
)

// Column picks a column by its name or by its number from 1. A Name that no column has, but that
// spells a number, counts as that number. The zero value picks none.
type Column struct {
	Name   string
	Number int
}

// JSONValue returns the name or the number, as ParseOptions takes it.
func (c Column) JSONValue() any {
	if c.Name != "" {
		return c.Name
	}
	return c.Number
}

// Options says what to read. The zero value reads every column of numbers.
type Options struct {
	Label  Column
	Ignore []Column
	// FindLabel takes as the label, where Label picks none, the one column that Columns or Width leaves over.
	FindLabel bool
	// Labels is a file of one label a row, as text or .npy, in place of a label column. Only Parse takes it.
	Labels []byte
	// Columns reads just these, in this order. A file without a header must have as many.
	Columns []string
	// Width is the number of columns wanted where their names are unknown, or 0 for any.
	Width int

	// These override what the text suggests.
	Header    *bool
	Separator string // one ASCII character, or "tab"; a space stands for any run of spaces and tabs
	Decimal   string // "." or ","

	// MaxValues lowers the limit of data.MaxValues on rows × columns.
	MaxValues int
}

// ParseOptions checks options given as parsed JSON. Null stands for the default.
func ParseOptions(object jsonval.Object) (Options, error) {
	var o Options
	for _, name := range slices.Sorted(maps.Keys(object)) {
		value := object[name]
		ok := false
		want := "a string"
		switch name {
		case "label":
			o.Label, ok = parseColumn(value)
			want = "a column's name, or its number from 1"
		case "ignore":
			o.Ignore, ok = parseColumns(value)
			want = "a list of columns' names, or their numbers from 1"
		case "columns":
			o.Columns, ok = jsonval.List[string](value)
			want = "a list of names"
		case "header":
			var header bool
			if header, ok = value.(bool); ok {
				o.Header = &header
			}
			want = "true or false"
		case "separator":
			o.Separator, ok = value.(string)
		case "decimal":
			o.Decimal, ok = value.(string)
		default:
			return o, fault.New(fault.Option, "unknown option %q: a table takes label, ignore, columns, header, separator, decimal", name)
		}
		if !ok && value != nil {
			return o, fault.New(fault.Option, "option %s must be %s, not %.60s", name, want, jsonval.Append(nil, value))
		}
	}
	return o, nil
}

func parseColumn(value any) (Column, bool) {
	if number, ok := value.(float64); ok {
		return Column{Number: int(number)}, number >= 1 && float64(int32(number)) == number
	}
	name, _ := value.(string)
	return Column{Name: name}, name != ""
}

func parseColumns(value any) ([]Column, bool) {
	items, ok := value.([]any)
	columns := make([]Column, len(items))
	for i := 0; ok && i < len(items); i++ {
		columns[i], ok = parseColumn(items[i])
	}
	return columns, ok
}
