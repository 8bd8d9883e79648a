package main

import (
	"slices"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/table"
	"github.com/hebb-ml/hebb/host"
)

// readGrouped reads a labelled table, and puts in the plan where the groups of its rows are.
func (a *app) readGrouped(path string, reading *tableFlags, groups string, plan *host.Plan) (_ table.Table, err error) {
	options := reading.options(true)
	if groups == "" {
		return a.readTable(path, reading.labelFile, options)
	}
	if groups == reading.label {
		return table.Table{}, fault.New(fault.Option, "--groups and --label name the same column, so no class could be both learned and tested")
	}
	if reading.labelFile != "" {
		if options.Labels, err = a.readAll(reading.labelFile); err != nil {
			return table.Table{}, err
		}
	}
	text, err := a.readAll(path)
	if err != nil {
		return table.Table{}, err
	}
	// A named column of numbers stays among the values, and the evaluation takes it out.
	rows, err := table.Parse(text, options)
	if err == nil && slices.Contains(rows.Columns, groups) {
		plan.GroupColumn = groups
		return rows, nil
	}
	if rows, plan.Groups, err = parseWithTextGroups(text, options, table.Column{Name: groups}); err != nil {
		return rows, inFile(path, err)
	}
	return rows, nil
}

// parseWithTextGroups reads the column of groups as if it held the labels, which is the only text that a
// table keeps. A reading leaves out the rows where its label is empty, so both must have every row to line up.
func parseWithTextGroups(text []byte, options table.Options, column table.Column) (table.Table, []host.Label, error) {
	without := options
	without.Ignore = append(slices.Clone(options.Ignore), column)
	unlabelled := options
	unlabelled.Labels = nil
	unlabelled.Label = column
	unlabelled.Ignore = slices.DeleteFunc(append(slices.Clone(options.Ignore), options.Label), func(c table.Column) bool {
		return c == column || c == table.Column{}
	})
	grouped, err := table.Parse(text, unlabelled)
	if err != nil {
		return grouped, nil, fault.New(fault.From(err).Code, "while reading --groups as a column of labels: %v", err)
	}
	rows, err := table.Parse(text, without)
	if err != nil {
		return rows, nil, err
	}
	unlabelled.Label = table.Column{}
	unlabelled.Ignore = append(unlabelled.Ignore, column)
	every, err := table.Parse(text, unlabelled)
	if err != nil {
		return rows, nil, err
	}
	if rows.Rows != every.Rows || grouped.Rows != every.Rows {
		return rows, nil, fault.New(fault.Label, "--groups needs a label and a group in every row, but of %d rows, %d have a label and %d have a group",
			every.Rows, rows.Rows, grouped.Rows)
	}
	groups := make([]host.Label, grouped.Rows)
	for row, code := range grouped.Codes {
		groups[row] = grouped.Classes[code]
	}
	return rows, groups, nil
}
