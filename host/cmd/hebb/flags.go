package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/pflag"

	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/table"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/modelfile"
)

// normalizeFlag lets kernelSpace, as JavaScript spells it, stand for kernel-space.
func normalizeFlag(_ *pflag.FlagSet, name string) pflag.NormalizedName {
	var kebab strings.Builder
	for i, r := range name {
		if unicode.IsUpper(r) && i > 0 {
			kebab.WriteByte('-')
		}
		kebab.WriteRune(unicode.ToLower(r))
	}
	return pflag.NormalizedName(kebab.String())
}

// addOptionFlags makes a flag of every option. Those of other kinds are hidden but there, so that
// using one is answered with the kind that it is for.
func addOptionFlags(flags *pflag.FlagSet, kind string) {
	for _, field := range option.Fields() {
		flags.String(field.Name, "", optionHelp(field, kind))
		flags.Lookup(field.Name).Hidden = !slices.Contains(field.Kinds, kind)
	}
}

func optionHelp(field option.Field, kind string) string {
	values := fmt.Sprintf("A `%s`", field.Type)
	switch field.Type {
	case option.Choice:
		values += " of " + strings.Join(field.Choices(kind), ", ")
	case option.Integer:
		values = "An `integer` in " + field.Interval
	case option.Number:
		values = strings.TrimSuffix(values+" in "+field.Interval, " in ")
	case option.Pair:
		values += ", such as 28x28"
	case option.Matrices:
		values += " in JSON, or the file of a trained lvq"
	case option.Weighting:
		values = "The `weights` in JSON, or the word balanced"
	default:
		values += " in JSON"
	}
	return fmt.Sprintf("%s\n%s. Default: %s.", field.Help, values, field.Default(kind))
}

func (a *app) readOptionFlags(ctx context.Context, flags *pflag.FlagSet, kind string) (options option.Set, err error) {
	for _, field := range option.Fields() {
		flag := flags.Lookup(field.Name)
		if !flag.Changed {
			continue
		}
		text := flag.Value.String()
		if field.Type == option.Matrices && !isJSON(text) {
			err = a.withModel(ctx, text, func(model *host.Model, _ host.Info) (err error) {
				options.Metric, err = model.Metric(ctx)
				return err
			})
		} else {
			err = putOption(&options, kind, field, text)
		}
		if err != nil {
			break
		}
	}
	return options, err
}

func isJSON(text string) bool { return strings.IndexAny(strings.TrimSpace(text), "[{") == 0 }

func putOption(options *option.Set, kind string, field option.Field, text string) error {
	if field.Type == option.Pair && !isJSON(text) {
		text = "[" + strings.Replace(text, "x", ",", 1) + "]"
	}
	return options.PutText(kind, field.Name, text)
}

// tableFlags say how to read a CSV file.
type tableFlags struct {
	set                       *pflag.FlagSet
	label, separator, decimal string
	ignore                    []string
	header                    bool
	labels                    []byte // the file that --labels names
}

func addTableFlags(flags *pflag.FlagSet, labelHelp string) *tableFlags {
	f := &tableFlags{set: flags}
	flags.StringVar(&f.label, "label", "", labelHelp)
	if labelHelp != unusedLabelHelp {
		flags.Func("labels", "A `file` of one class a row, as text or .npy, in place of --label.", func(path string) (err error) {
			f.labels, err = modelfile.Read(path)
			return err
		})
	}
	flags.StringSliceVar(&f.ignore, "ignore", nil, "Leave out these `columns`: names or numbers from 1, between commas.")
	flags.BoolVar(&f.header, "header", false, "Whether the file has a header: --header or --header=false. Default: found from the text.")
	flags.StringVar(&f.separator, "separator", "", "The `character` between cells, or tab. Default: found from the text.")
	flags.StringVar(&f.decimal, "decimal", "", "The decimal `mark`, a point or a comma. Default: found from the text.")
	return f
}

func (f *tableFlags) hasLabels() bool { return f.label != "" || f.labels != nil }

// options gives the reader's options. Where labels are of no use their column is only left out, so
// that a row without a label still counts.
func (f *tableFlags) options(labelled bool) table.Options {
	options := table.Options{Separator: f.separator, Decimal: f.decimal}
	if f.separator == "tab" || f.separator == `\t` {
		options.Separator = "\t"
	}
	if f.set.Changed("header") {
		options.Header = &f.header
	}
	for _, name := range f.ignore {
		options.Ignore = append(options.Ignore, table.Column{Name: name})
	}
	if labelled {
		options.Labels = f.labels
	}
	if label := (table.Column{Name: f.label}); labelled && f.labels == nil {
		options.Label = label
	} else if f.label != "" {
		options.Ignore = append(options.Ignore, label)
	}
	return options
}

const unusedLabelHelp = "The `column` of classes, if the file has one, by name or number from 1. It is left out."
