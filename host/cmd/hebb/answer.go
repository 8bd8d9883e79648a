package main

import (
	"context"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/internal/modeltable"
	"github.com/hebb-ml/hebb/internal/abi"
)

// answerGCPercent has the small heap of a stream collected less often. Each collection holds up all threads
// until the slowest is back from the module.
const answerGCPercent = 400

// answerCommands makes a subcommand of each operation that is declared to have one.
func (a *app) answerCommands() (commands []*cobra.Command) {
	for _, operation := range abi.Operations {
		if operation.CommandHelp != "" {
			commands = append(commands, a.answerCommand(&operation))
		}
	}
	return commands
}

// combines reports whether some kind of model offers both operations.
func combines(main, extra *abi.Operation) bool {
	return slices.ContainsFunc(option.Kinds, func(kind string) bool { return main.OfferedBy(kind) && extra.OfferedBy(kind) })
}

// lacksOperation says that a model does not offer an operation, and which subcommands suit it.
func lacksOperation(path string, info host.Info, name string) error {
	var others []string
	for _, operation := range abi.Operations {
		if operation.CommandHelp != "" && info.Offers(operation.Name) {
			others = append(others, "hebb "+operation.Name)
		}
	}
	return fault.New(fault.Usage, "%s holds a model of kind %s, which has no %s: use %s", path, info.Kind, name, strings.Join(others, " or "))
}

func (a *app) answerCommand(operation *abi.Operation) *cobra.Command {
	name := operation.Name
	command := &cobra.Command{
		Use:   name + " MODEL [DATA.csv...]",
		Short: operation.CommandHelp,
		Long: operation.CommandHelp + `.

Columns are matched to the model's by name, in any order, and others are ignored. Where the file or
the model has no names, they go by position. Without DATA.csv the rows come from standard input.

A model with --window-size answers each row from its latest whole window, and leaves the cells empty
before the first. One with --series answers each recording.`,
		Example: "  hebb " + name + " model.safetensors new.csv --copy id > answers.csv\n  sensor | hebb " + name + " model.safetensors --json",
		Args:    takes(1, noLimit),
	}
	added := map[string]*bool{}
	for _, extra := range abi.Operations {
		if extra.FlagHelp != "" && extra.Name != name && combines(operation, &extra) {
			added[extra.Name] = command.Flags().Bool(extra.Name, false, extra.FlagHelp)
		}
	}
	copied := command.Flags().StringSlice("copy", nil, "Copy these `columns`, such as an id, into the answers as they are spelt.")
	a.addJSONFlag(command.Flags(), "Print a line of JSON for each row, in place of CSV.")
	reading := addTableFlags(command.Flags(), unusedLabelHelp).addGroupsFlag()
	command.RunE = a.action(func(ctx context.Context, args []string) error {
		inputs := inputsOrStandard(args[1:])
		if err := reading.checkInputs(inputs, args[0]); err != nil {
			return err
		}
		a.notesAsJSON = a.json
		if a.threads() > 1 && os.Getenv("GOGC") == "" {
			defer debug.SetGCPercent(debug.SetGCPercent(answerGCPercent))
		}
		return a.withModel(ctx, args[0], func(model *host.Model, info host.Info) error {
			if !info.Offers(name) {
				return lacksOperation(args[0], info, name)
			}
			if err := reading.checkGroups(&info.Options); err != nil {
				return err
			}
			wanted := map[string]bool{name: true}
			for extra, isSet := range added {
				wanted[extra] = *isSet
			}
			if wanted["predict"] && info.Options.Reject > 0 {
				wanted["probabilities"] = true // they show why a row was rejected
			}
			options := modeltable.Options(reading.options(false), &info)
			options.Copy = columnsNamed(*copied)
			options.EmptyRows = true
			answers := &answerer{app: a, wanted: wanted, model: model, info: info, manyFiles: len(inputs) > 1}
			for _, input := range inputs {
				if err := answers.answerFile(ctx, input, reading.encoding, options); err != nil {
					return err
				}
			}
			return nil
		})
	})
	return command
}
