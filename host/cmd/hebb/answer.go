package main

import (
	"context"
	"encoding/csv"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/table"
	"github.com/hebb-ml/hebb/host"
)

// answerer gives the output's header, and a row of cells for each row of a batch.
type answerer func(ctx context.Context, model *host.Model, b host.Batch) (header []string, rows [][]string, err error)

func (a *app) predictCommand() *cobra.Command {
	return a.answerCommand("predict", "Print each row's class, as CSV", predict)
}

func (a *app) projectCommand() *cobra.Command {
	return a.answerCommand("project", "Print each row's coordinates in the model's space, as CSV", project)
}

func (a *app) answerCommand(name, short string, answer answerer) *cobra.Command {
	command := &cobra.Command{
		Use:   name + " MODEL [DATA.csv]",
		Short: short,
		Long: short + `.

Columns are matched to the model's by name, in any order, and others are ignored. Where the file or
the model has no names, they go by position. Without DATA.csv the rows come from standard input.`,
		Example: "  hebb " + name + " model.safetensors new.csv > answers.csv",
		Args:    takes(1, 2),
	}
	reading := addTableFlags(command.Flags(), unusedLabelHelp)
	command.RunE = a.action(func(ctx context.Context, args []string) error {
		input := append(args, standard)[1]
		if args[0] == standard && input == standard {
			return fault.New(fault.Option, "the model and the rows cannot both come from standard input")
		}
		return a.withModel(ctx, args[0], func(model *host.Model, info host.Info) error {
			options := reading.options(false)
			options.Columns, options.Width = info.Columns, info.Cols
			return a.answerAll(ctx, model, input, options, answer)
		})
	})
	return command
}

// answerAll streams, so that a file of any length takes the same memory.
func (a *app) answerAll(ctx context.Context, model *host.Model, path string, options table.Options, answer answerer) error {
	file, err := a.open(path)
	if err != nil {
		return err
	}
	defer discard(file)
	reader, err := table.NewReader(file, options)
	if err != nil {
		return inFile(path, err)
	}
	defer func() { a.sayNotes(reader.Notes()) }()
	out := csv.NewWriter(a.stdout)
	for {
		b, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return inFile(path, err)
		}
		header, rows, err := answer(ctx, model, b)
		if err != nil {
			return err
		}
		if b.First == 0 {
			rows = append([][]string{header}, rows...)
		}
		if err := out.WriteAll(rows); err != nil {
			return err
		}
	}
}

func predict(ctx context.Context, model *host.Model, b host.Batch) (header []string, rows [][]string, err error) {
	labels, err := model.Predict(ctx, b)
	for _, label := range labels {
		rows = append(rows, []string{labelCell(label)})
	}
	return []string{"label"}, rows, err
}

// labelCell puts an apostrophe before text that a spreadsheet would run as a formula.
func labelCell(label host.Label) string {
	text := label.String()
	if _, isNumber := label.Number(); !isNumber && strings.IndexAny(strings.TrimLeft(text, " "), "=+-@\t\r\n") == 0 {
		return "'" + text
	}
	return text
}

func project(ctx context.Context, model *host.Model, b host.Batch) (header []string, rows [][]string, err error) {
	y, err := model.Project(ctx, b)
	for j := range y.Cols {
		header = append(header, "component_"+strconv.Itoa(j+1))
	}
	for i := range y.Rows {
		row := make([]string, y.Cols)
		for j := range row {
			row[j] = strconv.FormatFloat(y.At(i, j), 'g', -1, 64)
		}
		rows = append(rows, row)
	}
	return header, rows, err
}
