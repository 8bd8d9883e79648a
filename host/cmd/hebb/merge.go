package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/host"
)

func (a *app) mergeCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "merge MODEL... -o MERGED",
		Short: "Combine models that learned from different rows",
		Long: `Combine models that learned from different rows into one that knows what all of them do.

Rows that two of the models have both learned count twice, so MERGED may not be one of the MODELs.`,
		Example: "  hebb merge kitchen.safetensors hall.safetensors -o fleet.safetensors",
		Args:    takes(1, noLimit),
	}
	output := command.Flags().StringP("output", "o", "", "The `file` to save the merged model to, or - for standard output.")
	a.addJSONFlag(command.Flags(), "Print the kind, rows and classes of the merged model, as JSON.")
	command.RunE = a.action(func(ctx context.Context, args []string) error {
		switch {
		case *output == "":
			return fault.New(fault.Option, "merge needs -o, with the file to save the merged model to")
		case *output == standard && a.json:
			return errSharedOutput
		}
		return a.merge(ctx, args, *output)
	})
	return command
}

func (a *app) merge(ctx context.Context, inputs []string, output string) error {
	if err := a.checkOutput(output, modelOutput, inputs...); err != nil {
		return err
	}
	release, err := lockOutput(output)
	if err != nil {
		return err
	}
	defer release()
	hebb, err := host.Open(ctx, a.config)
	if err != nil {
		return err
	}
	defer discard(hebb)
	models := make([]*host.Model, len(inputs))
	for i, path := range inputs {
		if models[i], err = a.loadModel(ctx, hebb, path); err != nil {
			return err
		}
	}
	merged, err := hebb.Merge(ctx, models...)
	if err != nil {
		return err
	}
	info, err := a.saveModel(ctx, merged, output)
	if err != nil {
		return err
	}
	a.say("merged %s: %s on %s", plural(len(inputs), "model"), info.Kind, describeRows(info))
	return a.printJSON(jsonval.Object{"kind": info.Kind, "rows": info.Rows, "cols": info.Cols, "classes": jsonval.Array(info.Classes)})
}
