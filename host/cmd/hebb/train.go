package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/table"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/internal/signaltext"
	"github.com/hebb-ml/hebb/internal/abi"
)

// trainRun is one run of hebb train.
type trainRun struct {
	kind    string
	options host.Options
	reading *tableFlags
	inputs  []string
	output  string
}

func (a *app) trainCommand() *cobra.Command {
	kinds := strings.Join(option.Kinds, ", ")
	command := &cobra.Command{
		Use:   "train KIND DATA.csv... -o MODEL",
		Short: "Fit a model to a table and save it",
		Example: `  hebb train lvq iris.csv --label species -o iris.safetensors
  hebb train lvq walk.csv run.csv --label-from-name -o gait.safetensors
  hebb train lvq walk.csv run.csv --label-from-name --window-size 100 -o live.safetensors
  hebb train regressor meat.csv --label fat -o fat.safetensors
  hebb train vq normal.csv -o detector.safetensors
  hebb train pca spectra.csv --components 0.99 -o spectra.safetensors`,
		// A wrong kind is the thing to report, rather than the flags that follow it.
		FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: true},
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return fmt.Errorf("train needs a kind of model: one of %s", kinds)
			}
			return fmt.Errorf("unknown kind of model %q: use one of %s", args[0], kinds)
		},
	}
	for _, kind := range option.Kinds {
		command.AddCommand(a.trainKindCommand(kind))
	}
	return command
}

func (a *app) trainKindCommand(kind string) *cobra.Command {
	labelHelp := unusedLabelHelp
	labelExample := ""
	short := "Fit " + kind + " to the columns of numbers"
	if abi.Supervised(kind) {
		labelHelp = classesHelp
		labelExample = " --label COLUMN"
		short = "Fit " + kind + " to labelled rows"
	}
	command := &cobra.Command{
		Use:     kind + " DATA.csv... -o MODEL",
		Short:   short,
		Example: "  hebb train " + kind + " data.csv" + labelExample + " -o model.safetensors",
		Args:    takes(1, noLimit),
	}
	flags := command.Flags()
	flags.SortFlags = false
	output := flags.StringP("output", "o", "", "The `file` to save the model to, or - for standard output.")
	reading := addTableFlags(flags, labelHelp).addSelectionFlags().addGroupsFlag()
	a.addJSONFlag(flags, "Print the result of the fit, as JSON.")
	addOptionFlags(flags, kind)
	command.RunE = a.action(func(ctx context.Context, args []string) error {
		options, err := a.readOptionFlags(ctx, flags, kind)
		switch {
		case err != nil:
			return err
		case abi.Supervised(kind) && !reading.hasLabels():
			return errNoLabels(kind)
		case *output == standard && a.json:
			return errSharedOutput
		case *output == "":
			return fault.New(fault.Option, "train needs -o, with the file to save the model to")
		}
		return a.train(ctx, trainRun{kind: kind, options: options, reading: reading, inputs: args, output: *output})
	})
	return command
}

func (a *app) train(ctx context.Context, t trainRun) error {
	if err := t.reading.checkInputs(t.inputs); err != nil {
		return err
	}
	if err := t.reading.checkGroups(&t.options); err != nil {
		return err
	}
	if err := a.checkOutput(t.output, modelOutput, slices.Concat(t.inputs, optionFiles(t.reading.set), []string{t.reading.labelFile})...); err != nil {
		return err
	}
	release, err := lockOutput(t.output)
	if err != nil {
		return err
	}
	defer release()
	var (
		rows    table.Table
		readErr error
		reading sync.WaitGroup
	)
	reading.Go(func() { // while the module starts
		rows, readErr = a.readForTraining(t.kind, t.inputs, t.reading, &t.options)
	})
	hebb, err := host.Open(ctx, a.config)
	if err != nil {
		return err
	}
	defer discard(hebb)
	model, err := hebb.New(ctx, t.kind, t.options)
	if err != nil {
		return err
	}
	reading.Wait()
	if readErr != nil {
		return readErr
	}
	a.sayNotes(rows.Notes)
	show, finish := a.showFraction("training")
	result, err := model.TrainWithProgress(ctx, rows.Batch, func(p host.Progress) { show(p.Fraction) })
	finish()
	if err != nil {
		return inFiles(t.inputs, err)
	}
	a.sayNotes(result.Notes)
	info, err := a.saveModel(ctx, model, t.output)
	if err != nil {
		return err
	}
	a.say("trained %s on %s: %s after %s, cost %.6g", t.kind, describeRows(info), result.Status, plural(result.Steps, "step"), result.Cost)
	return a.printJSON(jsonval.Object{
		"kind": t.kind, "status": string(result.Status), "steps": result.Steps, "cost": result.Cost,
		"rows": info.Rows, "cols": info.Cols, "columns": jsonval.Array(info.Columns), "classes": jsonval.Array(info.Classes),
		"notes": a.notesJSON(),
	})
}

func describeRows(info host.Info) string {
	text := plural(info.Rows, "row") + " of " + plural(info.Cols, "column")
	if s := info.Signal; s != nil {
		text = plural(info.Rows, signaltext.Unit(s)) + " of " + plural(s.Channels, "channel")
	}
	if len(info.Classes) > 0 {
		text += fmt.Sprintf(" in %d classes", len(info.Classes))
	}
	return text
}
