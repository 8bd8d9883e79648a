package serve

import (
	"bytes"
	"fmt"
	"math"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/table"
	"github.com/hebb-ml/hebb/host"
)

// readJSON reads one row, a list of rows, or {"rows": …, "labels": …}, where labels may be called targets.
// It only takes the body apart, and leaves every cell to package table, but for the numbers of a plain row.
func (q *request) readJSON(info *host.Info, options table.Options, labelled bool) (table.Table, error) {
	text, labels, err := openEnvelope(bytes.TrimPrefix(q.body, []byte("\uFEFF")))
	if err != nil {
		return table.Table{}, err
	}
	if labelled && len(labels) == 1 && !q.hasOptions {
		if row, ok := plainRow(text[1:len(text)-1], info); ok { // inside the brackets of the list
			return withLabel(row, labels[0], options.Targets)
		}
	}
	rows, err := parseRows(text, options)
	if err != nil || !labelled || rows.Codes != nil || rows.Targets != nil {
		return rows, err
	}
	if len(labels) != rows.Rows {
		return table.Table{}, fault.New(fault.Label, `there are %d labels for %d rows: send {"rows": […], "labels": […]}, or name the member that holds an object's label, as in /step?label=species`, len(labels), rows.Rows)
	}
	return rows, attachLabels(&rows, labels, options.Targets)
}

// openEnvelope returns any other body as it is. One row may have a column named rows, but no list in it.
func openEnvelope(body []byte) (rows []byte, labels []jsontext.Value, err error) {
	var members map[string]jsontext.Value
	if jsontext.Value(body).Kind() != '{' || !bytes.Contains(body, []byte(`"rows"`)) ||
		json.Unmarshal(body, &members) != nil || members["rows"].Kind() != '[' {
		return body, nil, nil
	}
	for name, value := range members {
		switch {
		case (name == "labels" || name == "targets") && labels == nil && value.Kind() == '[':
			labels, err = items(value)
		case name != "rows":
			return nil, nil, fault.New(fault.Input, "beside rows there may be only a list named labels or targets, not %.40q", name)
		}
	}
	return members["rows"], labels, err
}

// items splits a JSON array. The items share its memory.
func items(list []byte) (values []jsontext.Value, err error) {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(list))
	_, err = decoder.ReadToken()
	for err == nil && decoder.PeekKind() != ']' {
		if len(values) == maxRows {
			return nil, errTooManyRows
		}
		var value jsontext.Value
		value, err = decoder.ReadValue()
		end := int(decoder.InputOffset())
		values = append(values, list[end-len(value):end])
	}
	return values, err
}

// parseRows also takes a list that has both arrays and objects, which it reads as a table for each run of one kind.
func parseRows(text []byte, options table.Options) (table.Table, error) {
	runs := splitByKind(text)
	if len(runs) < 2 {
		return parseRun(text, options)
	}
	tables := make([]table.Table, len(runs))
	names := make([]string, len(runs))
	first := 1
	for i, run := range runs {
		names[i] = fmt.Sprintf("the rows from row %d on", first)
		var err error
		if tables[i], err = parseRun(run, options); err != nil {
			return table.Table{}, fault.New(fault.From(err).Code, "in %s: %v", names[i], err)
		}
		first += tables[i].Rows
		options.MaxValues = max(1, options.MaxValues-len(tables[i].Float64))
	}
	return table.Join(tables, names)
}

// parseRun gives arrays the model's names, so that they can be joined with objects.
func parseRun(text []byte, options table.Options) (table.Table, error) {
	rows, err := table.ParseJSON(text, options)
	switch {
	case err != nil:
	case rows.Columns != nil && options.Columns == nil:
		err = fault.New(fault.Shape, "the model's columns have no names, so send each row as an array")
	case rows.Columns == nil && rows.Cols == len(options.Columns):
		rows.Columns = options.Columns
	}
	return rows, err
}

// splitByKind returns each run of items of one kind as JSON lines, or nil if the text is no list with both kinds.
func splitByKind(text []byte) (runs [][]byte) {
	if jsontext.Value(text).Kind() != '[' || bytes.IndexByte(text, '{') < 0 || bytes.Count(text, []byte("[")) < 2 || !jsontext.Value(text).IsValid() {
		return nil
	}
	rows, err := items(text)
	if err != nil {
		return nil
	}
	for i, row := range rows {
		if i == 0 || row.Kind() != rows[i-1].Kind() {
			runs = append(runs, nil)
		}
		runs[len(runs)-1] = append(append(runs[len(runs)-1], row...), '\n')
	}
	return runs
}

// attachLabels reads the labels as a table's label column, beside the numbers of their rows. A row that the
// reader leaves out for having no label keeps the code −1, or the target NaN.
func attachLabels(rows *table.Table, labels []jsontext.Value, areTargets bool) error {
	var text []byte
	for row, label := range labels {
		text = fmt.Appendf(text, "[%d,%s]\n", row, label)
	}
	labelled, err := table.ParseJSON(text, table.Options{Label: table.Column{Number: 2}, Targets: areTargets})
	if err != nil {
		return fault.New(fault.Label, "in the labels: %v", err)
	}
	if areTargets {
		rows.Targets = slices.Repeat([]float64{math.NaN()}, rows.Rows)
		for i, target := range labelled.Targets {
			rows.Targets[int(labelled.At(i, 0))] = target
		}
		return nil
	}
	rows.Classes = labelled.Classes
	rows.Codes = slices.Repeat([]int32{-1}, rows.Rows)
	for i, code := range labelled.Codes {
		rows.Codes[int(labelled.At(i, 0))] = code
	}
	return nil
}
