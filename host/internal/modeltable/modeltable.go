// Package modeltable says how to read a table for a model that has columns already.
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
	options.Columns = info.Columns
	options.Targets = info.Predicts == abi.Number
	options.Width = info.Cols
	for j, words := range info.Categories {
		if words != nil && info.Columns != nil {
			options.Categorical = append(slices.Clip(options.Categorical), table.Column{Name: info.Columns[j]})
		}
	}
	return options
}
