package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/spelling"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/internal/abi"
)

// classEdit is one --remove or --rename.
type classEdit struct {
	apply    func(ctx context.Context, model *host.Model, classes []host.Label, argument string) (report string, err error)
	argument string
}

func (a *app) classesCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "classes MODEL",
		Short: "List, remove and rename the classes of a classifier",
		Long: `List, remove and rename the classes of a classifier.

Without flags, this lists the classes. Changes are made in the order of their flags, and are
saved to MODEL, or to the file of -o. If one of them fails, none is saved.`,
		Example: `  hebb classes model.safetensors
  hebb classes model.safetensors --remove clod --rename Star=star`,
		Args: takes(1, 1),
	}
	var edits []classEdit
	flags := command.Flags()
	flags.Func("remove", "Forget this `class`. You can repeat the flag.", func(argument string) error {
		edits = append(edits, classEdit{removeClass, argument})
		return nil
	})
	flags.Func("rename", "Rename a class, as `OLD=NEW`. If NEW is a class, the two are joined. You can repeat the flag.", func(argument string) error {
		edits = append(edits, classEdit{renameClass, argument})
		return nil
	})
	output := flags.StringP("output", "o", "", "The `file` to save the changed model to, or - for standard output. Default: MODEL.")
	a.addJSONFlag(flags, "Print the classes, after any changes, as JSON.")
	command.RunE = a.action(func(ctx context.Context, args []string) error {
		path := args[0]
		target := cmp.Or(*output, path)
		switch {
		case edits == nil && *output != "":
			return fault.New(fault.Option, "-o needs a change to save: give --remove or --rename")
		case edits == nil:
			return a.withModel(ctx, path, func(_ *host.Model, info host.Info) error { return a.listClasses(path, info) })
		case path == standard && *output == "":
			return fault.New(fault.Option, "a model from standard input needs -o, with the file to save it to")
		case target == standard && a.json:
			return errSharedOutput
		}
		if *output != "" {
			if err := a.checkOutput(*output, modelOutput, path); err != nil {
				return err
			}
		}
		return a.editClasses(ctx, path, target, edits)
	})
	return command
}

func requireClassifier(path string, info host.Info) error {
	if info.Predicts != abi.Class {
		return inFile(path, fault.New(fault.Usage, "a %s model has no classes, since it is not a classifier", info.Kind))
	}
	return nil
}

func (a *app) listClasses(path string, info host.Info) error {
	if err := requireClassifier(path, info); err != nil {
		return err
	}
	if a.json {
		return a.printJSON(jsonval.Object{"classes": jsonval.Array(info.Classes)})
	}
	var lines strings.Builder
	for _, label := range info.Classes {
		lines.WriteString(printable(label.String()) + "\n")
	}
	_, err := io.WriteString(a.stdout, lines.String())
	return err
}

func (a *app) editClasses(ctx context.Context, path, output string, edits []classEdit) error {
	release, err := lockOutput(output)
	if err != nil {
		return err
	}
	defer release()
	return a.withModel(ctx, path, func(model *host.Model, info host.Info) error {
		if err := requireClassifier(path, info); err != nil {
			return err
		}
		reports := make([]string, len(edits))
		for i, edit := range edits {
			if reports[i], err = edit.apply(ctx, model, info.Classes, edit.argument); err != nil {
				return inFile(path, err)
			}
			if info, err = model.Info(ctx); err != nil {
				return err
			}
		}
		if _, err := a.saveModel(ctx, model, output); err != nil {
			return err
		}
		a.say("%s", strings.Join(reports, "\n"))
		return a.printJSON(jsonval.Object{"classes": jsonval.Array(info.Classes)})
	})
}

func removeClass(ctx context.Context, model *host.Model, classes []host.Label, name string) (string, error) {
	label, _ := labelNamed(classes, name)
	return fmt.Sprintf("removed %q", name), model.RemoveClass(ctx, label)
}

func renameClass(ctx context.Context, model *host.Model, classes []host.Label, argument string) (string, error) {
	oldName, newName, err := splitRename(classes, argument)
	if err != nil {
		return "", err
	}
	from, _ := labelNamed(classes, oldName)
	to, known := labelNamed(classes, newName)
	report := "renamed %q to %q"
	if known && to != from {
		report = "joined %q into %q"
	}
	return fmt.Sprintf(report, oldName, newName), model.RenameClass(ctx, from, to)
}

// splitRename reads OLD=NEW. A label such as <=50K may hold the sign too, so it cuts where OLD is a class.
func splitRename(classes []host.Label, argument string) (oldName, newName string, err error) {
	oldName, newName, _ = strings.Cut(argument, "=")
	readings := 0
	for at, letter := range argument {
		if letter != '=' {
			continue
		}
		if _, known := labelNamed(classes, argument[:at]); known {
			oldName, newName = argument[:at], argument[at+1:]
			readings++
		}
	}
	switch {
	case readings > 1:
		return "", "", fault.New(fault.Option, "--rename %q fits more than one class: first rename the shorter to a name without =", argument)
	case newName == "":
		return "", "", fault.New(fault.Option, "--rename takes OLD=NEW, not %q", argument)
	}
	return oldName, newName, nil
}

// labelNamed returns the class that a name spells, or else the name as a new label. Like a table, a
// command line cannot tell 3 from "3".
func labelNamed(classes []host.Label, name string) (label host.Label, known bool) {
	if slices.Contains(classes, host.Text(name)) {
		return host.Text(name), true
	}
	for _, class := range classes {
		if spelling.Canonical(class.String()) == spelling.Canonical(name) {
			return class, true
		}
	}
	return host.Text(name), false
}
