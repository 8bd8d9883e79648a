package main

import (
	"slices"
	"strconv"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/table"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/internal/modeltable"
)

// readGrouped reads labelled tables, and puts in the plan where the groups of their rows are.
func (a *app) readGrouped(kind string, paths []string, reading *tableFlags, model *host.Options, plan *host.Plan) (table.Table, error) {
	groups := reading.groups
	if groups != "" && groups == reading.label {
		return table.Table{}, fault.New(fault.Option, "--groups and --label name the same column, so no label could be both learned and tested")
	}
	if model.Signal() {
		rows, err := a.readForTraining(kind, paths, reading, model)
		if modeltable.HasGroups(&rows.Batch) {
			plan.GroupColumn = rows.Selection.Groups
		}
		plan.SplitGroups = groups == "" // a file may be all that there is of its class
		return rows, err
	}
	options := reading.optionsFor(kind)
	options.Groups = table.Column{}
	if _, err := strconv.Atoi(groups); err != nil && !slices.Contains(reading.ignore, groups) {
		plan.GroupColumn = groups
		return a.readTables(paths, reading, options)
	}
	// A batch lacks the ignored columns, and numbers the rest otherwise than the file does.
	options.Copy = columnsNamed([]string{groups})
	options.Ignore = append(options.Ignore, options.Copy...)
	rows, err := a.readTables(paths, reading, options)
	if err != nil {
		return rows, err
	}
	plan.Groups = make([]host.Label, rows.Rows)
	for row, group := range rows.Copies[0].Cells {
		if !cell.IsMissing(group) {
			plan.Groups[row] = host.Text(group)
		}
	}
	return rows, nil
}
