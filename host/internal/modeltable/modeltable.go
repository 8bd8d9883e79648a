// Package modeltable says how to read a table for a model that has columns already, and finds its recordings.
package modeltable

import (
	"slices"

	"github.com/hebb-ml/hebb/core/table"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/internal/abi"
)

// Options adds the model's columns to options. Its categorical ones are read as words, so that a code such
// as 007 keeps its spelling, and so that a word may follow many numbers.
func Options(options table.Options, info *host.Info) table.Options {
	options.Targets = info.Predicts == abi.Number
	options.Columns = info.Columns
	options.Width = info.Cols
	for j, words := range info.Categories {
		if words != nil && info.Columns != nil {
			options.Categorical = append(slices.Clip(options.Categorical), table.Column{Name: info.Columns[j]})
		}
	}
	if info.Signal != nil && info.Cols > 0 {
		addSignalColumns(&options, info)
	}
	return options
}

// addSignalColumns also reads the model's clock and groups, where the table has them.
func addSignalColumns(options *table.Options, info *host.Info) {
	signal := info.Signal
	hasGroups := options.Groups != table.Column{}
	if !signal.Long && (signal.Channels == 1 || hasGroups) { // the columns are not fixed, since recordings differ in length
		options.Columns = nil
	}
	switch {
	case hasGroups:
		options.Width++
	case signal.Groups != "" && info.Columns == nil: // a column of words may be the groups
		options.Width = 0
	case signal.Groups != "":
		options.Groups.Name = signal.Groups
		options.Optional = append(options.Optional, signal.Groups)
	}
	if signal.Clock != "" {
		options.Optional = append(options.Optional, signal.Clock)
	}
}
