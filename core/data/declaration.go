package data

import (
	"slices"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
)

// Declaration is the part of a batch that a host sends once, as JSON, before the rows.
type Declaration struct {
	Columns   []string
	Classes   []Label
	Selection *Selection
	Channels  int
	fields    []Field // as far as any is not plain
}

// Describe gives a batch, which has its Cols, all that has been declared.
func (d *Declaration) Describe(b *Batch) {
	if d.fields != nil && len(d.fields) < b.Cols && b.Cols <= MaxColumns {
		d.fields = append(d.fields, make([]Field, b.Cols-len(d.fields))...)
	}
	b.Columns = d.Columns
	b.Fields = d.fields
	b.Selection = d.Selection
	b.Classes = d.Classes
	b.Channels = d.Channels
}

// Declare returns the object that declares the batch.
func (b *Batch) Declare() jsonval.Object {
	object := jsonval.Object{"columns": jsonval.Array(b.Columns), "classes": jsonval.Array(b.Classes)}
	if b.Channels != 0 {
		object["channels"] = b.Channels
	}
	if b.Fields != nil {
		words := make([]any, len(b.Fields))
		var dates []int
		for j, field := range b.Fields {
			if field.Words != nil {
				words[j] = field.Words
			}
			if field.Date {
				dates = append(dates, j)
			}
		}
		object["words"] = words
		object["dates"] = dates
	}
	if s := b.Selection; s != nil {
		object["ignore"] = jsonval.Array(s.Ignore)
		object["keep"] = jsonval.Array(s.Keep)
		object["categorical"] = jsonval.Array(s.Categorical)
		if s.Groups != "" {
			object["groups"] = s.Groups
		}
	}
	return object
}

// ParseDeclaration reads the object that docs/module.md describes.
func ParseDeclaration(object jsonval.Object) (d Declaration, err error) {
	var selection Selection
	for _, list := range [...]struct {
		name    string
		strings *[]string
	}{{"columns", &d.Columns}, {"ignore", &selection.Ignore}, {"keep", &selection.Keep}, {"categorical", &selection.Categorical}} {
		var ok bool
		if *list.strings, ok = jsonval.List[string](object[list.name]); !ok && object[list.name] != nil {
			return d, fault.New(fault.Shape, "%s must be a list of column names, which are strings", list.name)
		}
	}
	var named bool
	if selection.Groups, named = object["groups"].(string); !named && object["groups"] != nil {
		return d, fault.New(fault.Option, "groups must be a column's name or one value a row, not %.60s", jsonval.Append(nil, object["groups"]))
	}
	if len(selection.Ignore)+len(selection.Keep)+len(selection.Categorical)+len(selection.Groups) > 0 {
		d.Selection = &selection
	}
	channels, _ := object["channels"].(float64)
	d.Channels = int(min(channels, MaxColumns))
	if d.fields, err = parseFields(object["words"], object["dates"]); err != nil {
		return d, err
	}
	d.Classes, err = ParseLabels(object["classes"])
	return d, err
}

// parseFields returns nil where every column holds plain numbers.
func parseFields(words, dates any) ([]Field, error) {
	lists, _ := words.([]any)
	fields := make([]Field, len(lists))
	for j, list := range lists {
		var ok bool
		if fields[j].Words, ok = jsonval.List[string](list); !ok && list != nil {
			return nil, fault.New(fault.Input, "the words of column %d are not a list of strings", j+1)
		}
	}
	dated, _ := jsonval.List[float64](dates)
	for _, column := range dated {
		if !(column >= 0 && column < MaxColumns) {
			return nil, fault.New(fault.Shape, "dates names column %g, which is not one of the columns", column)
		}
		j := int(column)
		fields = append(fields, make([]Field, max(0, j+1-len(fields)))...)
		fields[j].Date = true
	}
	if !slices.ContainsFunc(fields, func(f Field) bool { return f.Words != nil || f.Date }) {
		return nil, nil
	}
	return fields, nil
}
