package main

import (
	"slices"
	"strings"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/filterbank"
	"github.com/hebb-ml/hebb/core/table"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/internal/modeltable"
)

var fileIsRecording = host.Note{Code: data.NoteLayout, Text: "took each file as one recording, with a row for each sample; " +
	"if a file holds several, name the column that tells them apart with --groups"}

// checkGroups refuses --groups where it would do nothing.
func (f *tableFlags) checkGroups(options *host.Options) error {
	if f.groups != "" && !options.Signal() {
		return fault.New(fault.Option, "--groups is for a model of a signal, which has --series or --window-size; to leave a column out, use --ignore")
	}
	return nil
}

// readForTraining reads whole tables for a new model. In a signal, it keeps each window or recording within one file.
func (a *app) readForTraining(kind string, paths []string, reading *tableFlags, options *host.Options) (table.Table, error) {
	rows, sizes, err := a.readFiles(paths, reading, reading.optionsFor(kind))
	if err != nil || !options.Signal() {
		return rows, err
	}
	if options.Series && !modeltable.HasGroups(&rows.Batch) {
		if !holdsSamples(&rows.Batch, options, len(paths)) || !hasOneLabelEach(&rows.Batch, sizes) {
			return rows, nil
		}
		rows.Notes = append(rows.Notes, fileIsRecording)
	} else if len(paths) == 1 {
		return rows, nil
	}
	if rows.Groups, err = groupsWithinFiles(rows.Batch, sizes); err != nil {
		return rows, inFiles(paths, err)
	}
	return rows, nil
}

// groupsWithinFiles numbers the groups of joined files, which have so many rows each. No two files share a number.
func groupsWithinFiles(b host.Batch, sizes []int) (groups []int32, _ error) {
	taken := 0
	for _, size := range sizes {
		file := b.Slice(len(groups), len(groups)+size)
		names, codes, err := modeltable.Groups(&file)
		if err != nil {
			return nil, err
		}
		for _, code := range codes {
			groups = append(groups, int32(taken)+code)
		}
		taken += len(names)
	}
	return groups, nil
}

// holdsSamples reports whether the rows of so many files make no sense as recordings. Such a row is either shorter
// than a filter, or its columns have names such as ax, ay and gx, where a recording's are numbered.
func holdsSamples(b *host.Batch, options *host.Options, files int) bool {
	switch {
	case options.Shape != nil:
		return false
	case b.Cols < filterbank.Taps:
		return true
	case b.Columns == nil || files == 1:
		return false
	}
	numbered := map[string]int{}
	for _, name := range b.Columns {
		stem := strings.Join(strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune("0123456789.-", r) }), "")
		numbered[stem]++
		if numbered[stem] == filterbank.Taps {
			return false
		}
	}
	return true
}

// hasOneLabelEach reports whether no file has two labels or targets.
func hasOneLabelEach(b *host.Batch, sizes []int) bool {
	from := 0
	for _, size := range sizes {
		if file := b.Slice(from, from+size); varies(file.Codes) || varies(file.Targets) {
			return false
		}
		from += size
	}
	return true
}

func varies[T comparable](values []T) bool {
	return slices.ContainsFunc(values, func(value T) bool { return value != values[0] })
}
