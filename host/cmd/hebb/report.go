package main

import (
	"context"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/internal/modeltable"
	"github.com/hebb-ml/hebb/host/report"
)

func (a *app) reportCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "report MODEL DATA.csv -o PAGE.html",
		Short: "Draw a model and a table as one HTML page",
		Long: `Draw a model and a table as one HTML page, which needs no script and no network.

It shows the projection of the rows and their scores, with the model's prototypes or components.
A regressor adds its predictions against the targets, and a vq its clusters or its map.
Without --label, the points are coloured by the model's predictions.`,
		Example: "  hebb report iris.safetensors iris.csv --label species -o report.html",
		Args:    takes(2, 2),
	}
	output := command.Flags().StringP("output", "o", "", "The `file` to save the page to, or - for standard output.")
	reading := addTableFlags(command.Flags(), "The `column` of classes or targets that colour the points, by name or number from 1.").addGroupsFlag()
	command.RunE = a.action(func(ctx context.Context, args []string) error {
		source, input := args[0], args[1]
		if *output == "" {
			return fault.New(fault.Option, "report needs -o, with the file to save the page to")
		}
		if err := reading.checkInputs(args[1:], source); err != nil {
			return err
		}
		if err := a.checkOutput(*output, pageOutput, source, input, reading.labelFile); err != nil {
			return err
		}
		return a.withModel(ctx, source, func(model *host.Model, info host.Info) error {
			if err := reading.checkGroups(&info.Options); err != nil {
				return err
			}
			options := modeltable.Options(reading.options(reading.hasLabels()), &info)
			rows, err := a.readTables(args[1:], reading, options)
			if err != nil {
				return err
			}
			a.sayNotes(rows.Notes)
			about := report.About{Title: shortName(source), Data: shortName(input), Options: optionsAsFlags(info.Options), Notes: rows.Notes}
			page, err := report.Page(ctx, model, rows.Batch, about)
			if err != nil {
				return inFile(input, err)
			}
			return a.save(*output, page)
		})
	})
	return command
}

// shortName leaves out the folders, which a page that is passed on should not give away.
func shortName(path string) string { return filepath.Base(displayName(path)) }
