package main

import (
	"bufio"
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/table"
	"github.com/hebb-ml/hebb/host"
)

func (a *app) predictCommand() *cobra.Command {
	var wanted extras
	command := a.answerCommand("predict", "Print each row's class, as CSV", wanted.predict)
	command.Flags().BoolVar(&wanted.probabilities, "probabilities", false, "Add the probability of each class.")
	command.Flags().BoolVar(&wanted.score, "score", false, "Add a score of how unusual the row is.")
	command.Flags().BoolVar(&wanted.explain, "explain", false, "Add the rival class, the margin, and each column's share of it.")
	return command
}

func (a *app) projectCommand() *cobra.Command {
	var wanted extras
	command := a.answerCommand("project", "Print each row's coordinates in the model's space, as CSV", wanted.project)
	command.Flags().BoolVar(&wanted.score, "score", false, "Add a score of how unusual the row is.")
	return command
}

func (a *app) answerCommand(name, short string, answer answerer) *cobra.Command {
	command := &cobra.Command{
		Use:   name + " MODEL [DATA.csv]",
		Short: short,
		Long: short + `.

Columns are matched to the model's by name, in any order, and others are ignored. Where the file or
the model has no names, they go by position. Without DATA.csv the rows come from standard input.`,
		Example: "  hebb " + name + " model.safetensors new.csv > answers.csv\n  sensor | hebb " + name + " model.safetensors --json",
		Args:    takes(1, 2),
	}
	a.addJSONFlag(command.Flags(), "Print a line of JSON for each row, in place of CSV.")
	reading := addTableFlags(command.Flags(), unusedLabelHelp)
	command.RunE = a.action(func(ctx context.Context, args []string) error {
		input := append(args, standard)[1]
		if args[0] == standard && input == standard {
			return fault.New(fault.Option, "the model and the rows cannot both come from standard input")
		}
		return a.withModel(ctx, args[0], func(model *host.Model, info host.Info) error {
			options := reading.options(false)
			options.Columns, options.Width = info.Columns, info.Cols
			return a.stream(ctx, input, options, func(reader *table.Reader) error {
				return a.answerAll(ctx, sheet{model: model, info: info, json: a.json}, input, reader, answer)
			})
		})
	})
	return command
}

// answerAll streams, so that a file of any length takes the same memory.
func (a *app) answerAll(ctx context.Context, blank sheet, path string, reader *table.Reader, answer answerer) error {
	out := bufio.NewWriter(a.stdout)
	for {
		b, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return inFile(path, err)
		}
		s := blank
		s.input, s.rows = b, make([][]string, b.Rows)
		if err := answer(ctx, &s); err != nil {
			return err
		}
		if err := s.write(out); err != nil {
			return err
		}
	}
}
