package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/table"
	"github.com/hebb-ml/hebb/host"
)

func (a *app) predictCommand() *cobra.Command {
	wanted := outputs{predict: true}
	command := a.answerCommand("predict", "Print each row's class, as CSV", &wanted)
	command.Flags().BoolVar(&wanted.probabilities, "probabilities", false, "Add the probability of each class.")
	command.Flags().BoolVar(&wanted.explain, "explain", false, "Add the rival class, the margin, and each column's share of it.")
	return command
}

func (a *app) projectCommand() *cobra.Command {
	return a.answerCommand("project", "Print each row's coordinates in the model's space, as CSV", &outputs{project: true})
}

func (a *app) answerCommand(name, short string, wanted *outputs) *cobra.Command {
	command := &cobra.Command{
		Use:   name + " MODEL [DATA.csv]",
		Short: short,
		Long: short + `.

Columns are matched to the model's by name, in any order, and others are ignored. Where the file or
the model has no names, they go by position. Without DATA.csv the rows come from standard input.`,
		Example: "  hebb " + name + " model.safetensors new.csv > answers.csv\n  sensor | hebb " + name + " model.safetensors --json",
		Args:    takes(1, 2),
	}
	command.Flags().BoolVar(&wanted.score, "score", false, "Add a score of how unusual the row is.")
	a.addJSONFlag(command.Flags(), "Print a line of JSON for each row, in place of CSV.")
	reading := addTableFlags(command.Flags(), unusedLabelHelp)
	command.RunE = a.action(func(ctx context.Context, args []string) error {
		input := append(args, standard)[1]
		if args[0] == standard && input == standard {
			return errOneInput
		}
		return a.withModel(ctx, args[0], func(model *host.Model, info host.Info) error {
			if wanted.predict && info.Kind != host.LVQ {
				return fault.New(fault.Usage, "%s holds a model of kind %s, which has no classes to predict: use hebb project", args[0], info.Kind)
			}
			options := reading.options(false)
			options.Columns = info.Columns
			options.Width = info.Cols
			return a.stream(ctx, input, options, func(reader *table.Reader) error {
				return (&answerer{app: a, wanted: *wanted, model: model, info: info, input: input}).answerAll(ctx, reader)
			})
		})
	})
	return command
}
