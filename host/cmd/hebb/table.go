package main

import (
	"github.com/spf13/pflag"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/table"
	"github.com/hebb-ml/hebb/internal/abi"
)

// What --label means to a command that learns classes or targets, and to one that does not.
const (
	classesHelp     = "The `column` of classes or of a regressor's targets, by name or number from 1."
	unusedLabelHelp = "The `column` of classes or targets, if the file has one, by name or number from 1. It is left out."
)

func errNoLabels(kind string) error {
	return fault.New(fault.Option, "%s needs --label, with the name or number of the column to predict, or --labels with a file of its values, or --label-from-name", kind)
}

// tableFlags say how to read the files of rows.
type tableFlags struct {
	set                                 *pflag.FlagSet
	label, separator, decimal, encoding string
	ignore, keep, categorical           []string
	header, labelFromName               bool
	labelFile, groups                   string
}

func addTableFlags(flags *pflag.FlagSet, labelHelp string) *tableFlags {
	f := &tableFlags{set: flags}
	flags.StringVar(&f.label, "label", "", labelHelp)
	if labelHelp != unusedLabelHelp {
		flags.StringVar(&f.labelFile, "labels", "", "A `file` of one class or target a row, as text or .npy, in place of --label.")
		flags.BoolVar(&f.labelFromName, "label-from-name", false, "Take each file's name, without folder and extension, as the class of its rows.")
	}
	flags.StringSliceVar(&f.ignore, "ignore", nil, "Leave out these `columns`: names or numbers from 1, between commas.")
	flags.BoolVar(&f.header, "header", false, "Whether the file has a header: --header or --header=false. Default: found from the text.")
	flags.StringVar(&f.separator, "separator", "", "The `character` between cells, or tab. Default: found from the text.")
	flags.StringVar(&f.decimal, "decimal", "", "The decimal `mark`, a point or a comma. Default: found from the text.")
	flags.StringVar(&f.encoding, "encoding", "", "The `name` of the text's encoding, such as windows-1252 or shift_jis. Default: UTF-8.")
	return f
}

// addSelectionFlags is for the commands that may start a model, which is when it settles its columns.
func (f *tableFlags) addSelectionFlags() *tableFlags {
	f.set.StringSliceVar(&f.keep, "keep", nil, "Learn from these `columns`, although they look like ids, times or free text.")
	f.set.StringSliceVar(&f.categorical, "categorical", nil, "Learn from these `columns` as categories, also if they hold numbers.")
	return f
}

// addGroupsFlag is for the commands that may read a signal.
func (f *tableFlags) addGroupsFlag() *tableFlags {
	f.set.StringVar(&f.groups, "groups", "", "In a signal, the `column` that says which recording or subject each sample belongs to.")
	return f
}

func (f *tableFlags) hasLabels() bool { return f.label != "" || f.labelFile != "" || f.labelFromName }

// options gives the reader's options. Where labels are of no use their column is only left out, so
// that a row without a label still counts.
func (f *tableFlags) options(labelled bool) table.Options {
	options := table.Options{
		Separator: f.separator, Decimal: f.decimal, Groups: table.Column{Name: f.groups},
		Ignore: columnsNamed(f.ignore), Keep: columnsNamed(f.keep), Categorical: columnsNamed(f.categorical),
	}
	if f.set.Changed("header") {
		options.Header = &f.header
	}
	label := table.Column{Name: f.label}
	if labelled && f.labelFile == "" {
		options.Label = label
	} else if f.label != "" {
		options.Ignore = append(options.Ignore, label)
	}
	return options
}

// optionsFor gives the reader's options for a new model of some kind.
func (f *tableFlags) optionsFor(kind string) table.Options {
	options := f.options(abi.Supervised(kind))
	options.Targets = abi.Predicts(kind) == abi.Number
	return options
}

func columnsNamed(names []string) (columns []table.Column) {
	for _, name := range names {
		columns = append(columns, table.Column{Name: name})
	}
	return columns
}
