package main

import (
	"github.com/spf13/pflag"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/table"
)

// What --label means to a command that learns classes, and to one that does not.
const (
	classesHelp     = "The `column` of classes, by name or number from 1."
	unusedLabelHelp = "The `column` of classes, if the file has one, by name or number from 1. It is left out."
)

var errNoLabels = fault.New(fault.Option, "lvq needs --label, with the name or number of the column of classes, or --labels with a file of them")

// tableFlags say how to read a CSV file.
type tableFlags struct {
	set                       *pflag.FlagSet
	label, separator, decimal string
	ignore                    []string
	header                    bool
	labelFile                 string
}

func addTableFlags(flags *pflag.FlagSet, labelHelp string) *tableFlags {
	f := &tableFlags{set: flags}
	flags.StringVar(&f.label, "label", "", labelHelp)
	if labelHelp != unusedLabelHelp {
		flags.StringVar(&f.labelFile, "labels", "", "A `file` of one class a row, as text or .npy, in place of --label.")
	}
	flags.StringSliceVar(&f.ignore, "ignore", nil, "Leave out these `columns`: names or numbers from 1, between commas.")
	flags.BoolVar(&f.header, "header", false, "Whether the file has a header: --header or --header=false. Default: found from the text.")
	flags.StringVar(&f.separator, "separator", "", "The `character` between cells, or tab. Default: found from the text.")
	flags.StringVar(&f.decimal, "decimal", "", "The decimal `mark`, a point or a comma. Default: found from the text.")
	return f
}

func (f *tableFlags) hasLabels() bool { return f.label != "" || f.labelFile != "" }

// options gives the reader's options. Where labels are of no use their column is only left out, so
// that a row without a label still counts.
func (f *tableFlags) options(labelled bool) table.Options {
	options := table.Options{Separator: f.separator, Decimal: f.decimal}
	if f.set.Changed("header") {
		options.Header = &f.header
	}
	for _, name := range f.ignore {
		options.Ignore = append(options.Ignore, table.Column{Name: name})
	}
	label := table.Column{Name: f.label}
	if labelled && f.labelFile == "" {
		options.Label = label
	} else if f.label != "" {
		options.Ignore = append(options.Ignore, label)
	}
	return options
}

// readTable reads a whole table, and its labels from labelFile if that is not empty.
func (a *app) readTable(path, labelFile string, options table.Options) (_ table.Table, err error) {
	if path == standard && labelFile == standard {
		return table.Table{}, fault.New(fault.Option, "the rows and their labels cannot both come from standard input")
	}
	if labelFile != "" {
		if options.Labels, err = a.readAll(labelFile); err != nil {
			return table.Table{}, err
		}
	}
	text, err := a.readAll(path)
	if err != nil {
		return table.Table{}, err
	}
	rows, err := table.Parse(text, options)
	if err != nil {
		return rows, inFile(path, err)
	}
	return rows, nil
}
