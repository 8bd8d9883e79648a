package main

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/evaluate"
)

func (a *app) evalCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "eval lvq DATA.csv --label COLUMN",
		Short: "Measure a classifier's accuracy by cross-validation",
		Long: `Measure a classifier's accuracy by cross-validation.

Each class is shuffled by --seed and dealt out to the folds. Each fold is then predicted by a model
that was trained on the others. A rejected row does not count as right.`,
		Example: `  hebb eval lvq iris.csv --label species --folds 5
  hebb eval lvq iris.csv --label species --relevance diagonal --json`,
		Args: takes(2, 2),
	}
	flags := command.Flags()
	flags.SortFlags = false
	folds := flags.Int("folds", 5, "The `number` of folds, from 2 to the number of rows.")
	a.addJSONFlag(flags, "Print the result as JSON.")
	reading := addTableFlags(flags, classesHelp)
	addOptionFlags(flags, host.LVQ)
	command.RunE = a.action(func(ctx context.Context, args []string) error {
		if args[0] != host.LVQ {
			return fault.New(fault.Option, "eval measures predicted classes, so the kind must be lvq, not %q; to judge components, use hebb report", args[0])
		}
		if !reading.hasLabels() {
			return errNoLabels
		}
		options, err := a.readOptionFlags(ctx, flags, host.LVQ)
		if err != nil {
			return err
		}
		rows, err := a.readTable(args[1], reading.labelFile, reading.options(true))
		if err != nil {
			return err
		}
		a.sayNotes(rows.Notes)
		result, err := a.crossValidate(ctx, rows.Batch, options, *folds)
		if err != nil {
			return inFile(args[1], err)
		}
		a.sayNotes(rareClassNotes(result))
		if a.json {
			return a.printJSON(scoresObject(result))
		}
		_, err = io.WriteString(a.stdout, scoresText(result))
		return err
	})
	return command
}

func (a *app) crossValidate(ctx context.Context, rows host.Batch, options host.Options, folds int) (*evaluate.Result, error) {
	hebb, err := host.Open(ctx, a.config)
	if err != nil {
		return nil, err
	}
	defer discard(hebb)
	show, finish := a.showFraction("evaluating")
	defer finish()
	return evaluate.CrossValidate(ctx, hebb, rows, evaluate.Plan{Options: options, Folds: folds, OnProgress: show})
}
