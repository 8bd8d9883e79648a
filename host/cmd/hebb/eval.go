package main

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/hebb-ml/hebb/core/evaluate"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/internal/abi"
)

func (a *app) evalCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "eval lvq|regressor DATA.csv... --label COLUMN",
		Short: "Measure a classifier or a regressor by cross-validation",
		Long: `Measure a classifier's accuracy, or a regressor's error, by cross-validation.

The rows of each class are shuffled by --seed and dealt out to the folds. Each fold is then predicted by a model
that was trained on the others. A rejected row does not count as right. With --groups, the rows of
a group share a fold, so the result holds for groups that the model has not seen.

With --window-size, no window that is tested overlaps one that was trained on.`,
		Example: `  hebb eval lvq iris.csv --label species --folds 5
  hebb eval lvq iris.csv --label species --relevance diagonal --json
  hebb eval lvq trials.csv --label activity --groups subject
  hebb eval regressor meat.csv --label fat`,
		Args: takes(2, noLimit),
	}
	flags := command.Flags()
	flags.SortFlags = false
	folds := flags.Int("folds", evaluate.DefaultFolds, "The `number` of folds, from 2 to the number of rows or groups.")
	a.addJSONFlag(flags, "Print the result as JSON.")
	reading := addTableFlags(flags, classesHelp).addSelectionFlags()
	flags.StringVar(&reading.groups, "groups", "", "The `column` of groups, such as subjects or recordings, whose rows must share a fold. It is not learned from.")
	addOptionFlags(flags, host.LVQ)
	command.RunE = a.action(func(ctx context.Context, args []string) error {
		if !abi.Supervised(args[0]) {
			return fault.New(fault.Option, "eval measures predicted classes or numbers, so the kind must be lvq or regressor, not %q; to judge another model, use hebb report", args[0])
		}
		if !reading.hasLabels() {
			return errNoLabels(args[0])
		}
		if *folds == 0 { // A plan would take it for the default.
			return fault.New(fault.Option, "folds must be from 2 to the number of rows, but is 0")
		}
		inputs := args[1:]
		if err := reading.checkInputs(inputs); err != nil {
			return err
		}
		options, err := a.readOptionFlags(ctx, flags, args[0])
		if err != nil {
			return err
		}
		plan := host.Plan{Folds: *folds}
		rows, err := a.readGrouped(args[0], inputs, reading, &options, &plan)
		if err != nil {
			return err
		}
		a.sayNotes(rows.Notes)
		result, err := a.crossValidate(ctx, args[0], options, rows.Batch, plan)
		if err != nil {
			return inFiles(inputs, err)
		}
		a.sayNotes(result.Notes)
		result.Notes = a.notes
		if a.json {
			return a.printJSON(result.Object())
		}
		_, err = io.WriteString(a.stdout, scoresText(result))
		return err
	})
	return command
}

func (a *app) crossValidate(ctx context.Context, kind string, options host.Options, rows host.Batch, plan host.Plan) (*host.Evaluation, error) {
	hebb, err := host.Open(ctx, a.config)
	if err != nil {
		return nil, err
	}
	defer discard(hebb)
	model, err := hebb.New(ctx, kind, options)
	if err != nil {
		return nil, err
	}
	show, finish := a.showFraction("evaluating")
	defer finish()
	return model.EvaluateWithProgress(ctx, rows, plan, show)
}
