package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/pflag"

	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/host"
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
		if field.Type == option.Boolean {
			flags.Bool(field.Name, false, field.Help)
		} else {
			flags.String(field.Name, "", optionHelp(field, kind))
		}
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
		if namesModel(field, text) {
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

// namesModel reports whether the text of an option is the path of a model to take its value from.
func namesModel(field option.Field, text string) bool {
	return field.Type == option.Matrices && !isJSON(text)
}

func isJSON(text string) bool { return strings.IndexAny(strings.TrimSpace(text), "[{") == 0 }

func putOption(options *option.Set, kind string, field option.Field, text string) error {
	if field.Type == option.Pair && !isJSON(text) {
		text = "[" + strings.NewReplacer("x", ",", "X", ",", "×", ",").Replace(text) + "]"
	}
	return options.PutText(kind, field.Name, text)
}
