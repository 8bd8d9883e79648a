package table

import (
	"maps"
	"slices"

	"github.com/hebb-ml/hebb/core/data"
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

// Options says what to read. The zero value reads every column that holds anything.
type Options struct {
	Label Column
	// Targets reads the labels as the numbers that a regressor is to predict, into the batch's Targets.
	Targets bool
	// OrTargets does the same where they are too many different numbers to be classes. Only Parse takes it.
	OrTargets bool
	Ignore    []Column
	// Keep and Categorical reach the model as the batch's Selection. A column of row names is read only if one
	// of them names it, and a Categorical column is read as words whatever it holds.
	Keep, Categorical []Column
	// Groups is the column that gives each sample of a signal its group. It is read as words, beside any Columns,
	// and the batch's Selection names it.
	Groups Column
	// Copy asks for these columns' cells as they are spelt, whatever else becomes of the columns.
	Copy []Column
	// EmptyRows reads a row of empty cells as a row of NaN rather than skipping it. A blank line is no row.
	EmptyRows bool
	// Unlabelled keeps a row without a label, with the code −1 or the target NaN.
	Unlabelled bool
	// FindLabel takes as the label, where Label picks none, the one column that Columns or Width leaves over.
	FindLabel bool
	// GuessLabel takes as the label, where Label picks none, the likeliest column if there is one, and names it in
	// the last note. Only Parse takes it.
	GuessLabel bool
	// Labels is a file of one label a row, as text or .npy, in place of a label column. Only Parse takes it.
	Labels []byte
	// Columns reads just these, in this order. A file without a header must have as many.
	Columns []string
	// Optional are read after Columns if the header has them. Groups may name one, and need then not be there.
	Optional []string
	// Width is the number of columns wanted where their names are unknown, or 0 for any. Columns of words are
	// left out if that gives this number.
	Width int

	// These override what the text suggests.
	Header    *bool
	Separator string // one ASCII character, or "tab"; a space stands for any run of spaces and tabs
	Decimal   string // "." or ","

	// MaxValues lowers the limit of data.MaxValues on rows × columns.
	MaxValues int
	// Threads above 1 has other goroutines read ahead in a large text. That changes no row, note or error.
	Threads int

	json  bool // the text is known to be JSON
	whole bool // the text is no stream
}

// wantedNames are those that the options ask for, folded. It is nil if they ask for none.
func (o *Options) wantedNames() (wanted map[string]bool) {
	want := func(name string) {
		if name == "" { // a column picked by number, which would match any cell of marks alone
			return
		}
		if wanted == nil {
			wanted = map[string]bool{}
		}
		wanted[data.FoldName(name)] = true
	}
	want(o.Label.Name)
	want(o.Groups.Name)
	for _, columns := range [][]Column{o.Ignore, o.Keep, o.Categorical, o.Copy} {
		for _, column := range columns {
			want(column.Name)
		}
	}
	for _, name := range o.Columns {
		want(name)
	}
	return wanted
}

// ParseOptions checks options given as parsed JSON. Null stands for the default.
func ParseOptions(object jsonval.Object) (Options, error) {
	const columnList = "a list of columns' names, or their numbers from 1"
	var o Options
	for _, name := range slices.Sorted(maps.Keys(object)) {
		value := object[name]
		ok := false
		want := "a string"
		switch name {
		case "label":
			o.Label, ok = parseColumn(value)
			want = "a column's name, or its number from 1"
		case "targets":
			o.Targets, ok = value.(bool)
			want = "true or false"
		case "guessLabel":
			o.GuessLabel, ok = value.(bool)
			want = "true or false"
		case "ignore":
			o.Ignore, ok = parseColumns(value)
			want = columnList
		case "keep":
			o.Keep, ok = parseColumns(value)
			want = columnList
		case "categorical":
			o.Categorical, ok = parseColumns(value)
			want = columnList
		case "copy":
			o.Copy, ok = parseColumns(value)
			want = columnList
		case "allRows":
			o.EmptyRows, ok = value.(bool)
			o.Unlabelled = o.EmptyRows
			want = "true or false"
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
			return o, fault.New(fault.Option, "unknown option %q: a table takes label, targets, guessLabel, ignore, keep, categorical, copy, allRows, columns, header, separator, decimal", name)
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
