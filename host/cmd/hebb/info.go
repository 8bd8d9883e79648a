package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/host"
)

// mostListed keeps a summary of a wide model on one screen.
const mostListed = 40

func (a *app) infoCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "info MODEL",
		Short:   "Describe a saved model",
		Example: "  hebb info model.safetensors\n  hebb info model.safetensors --json",
		Args:    takes(1, 1),
		RunE: a.action(func(ctx context.Context, args []string) error {
			return a.withModel(ctx, args[0], func(model *host.Model, info host.Info) error {
				if a.json {
					return a.printInfo(ctx, model, info)
				}
				text, err := summary(ctx, model, info)
				if err == nil {
					_, err = io.WriteString(a.stdout, text)
				}
				return err
			})
		}),
	}
	a.addJSONFlag(command.Flags(), "Print the description as JSON, with no list cut short.")
	return command
}

func (a *app) printInfo(ctx context.Context, model *host.Model, info host.Info) error {
	result := jsonval.Object{
		"kind": info.Kind, "rows": info.Rows, "cols": info.Cols, "options": info.Options.Object(),
		"columns": jsonval.Array(info.Columns), "classes": jsonval.Array(info.Classes),
	}
	for _, name := range []string{"explainedVariance", "explainedVarianceRatio", "relevances"} {
		if info.Trained && slices.Contains(info.Properties, name) {
			rows, err := model.Property(ctx, name)
			if err != nil {
				return err
			}
			result[name] = slices.Concat(rows...)
		}
	}
	return a.printJSON(result)
}

func summary(ctx context.Context, model *host.Model, info host.Info) (string, error) {
	var text string
	line := func(name string, value any) { text += fmt.Sprintf("%-20s%v\n", name+":", value) }
	line("kind", info.Kind)
	line("rows learned", info.Rows)
	line("columns", counted(info.Cols, info.Columns))
	if len(info.Classes) > 0 {
		names := make([]string, len(info.Classes))
		for i, class := range info.Classes {
			names[i] = class.String()
		}
		line("classes", counted(len(names), names))
	}
	line("options", optionsAsFlags(info.Options))
	for _, shares := range []struct {
		property, title string
		list            func([]float64) []string
	}{
		{"explainedVarianceRatio", "explained variance", percentages},
		{"relevances", "relevances", func(values []float64) []string { return ranked(values, info.Columns) }},
	} {
		if info.Trained && slices.Contains(info.Properties, shares.property) {
			rows, err := model.Property(ctx, shares.property)
			if err != nil {
				return "", err
			}
			line(shares.title, listed(shares.list(slices.Concat(rows...))))
		}
	}
	return text, nil
}

func optionsAsFlags(options host.Options) string {
	var flags []string
	values := options.Object()
	for _, field := range option.Fields() {
		if value, ok := values[field.Name]; ok {
			text := strings.Trim(string(jsonval.Append(nil, value)), `"`)
			if field.Type == option.Matrix || field.Type == option.Matrices {
				text = "[…]"
			}
			flags = append(flags, fmt.Sprintf("--%s %s", normalizeFlag(nil, field.Name), text))
		}
	}
	return strings.Join(flags, " ")
}

func percentages(shares []float64) []string {
	texts := make([]string, len(shares))
	for i, share := range shares {
		texts[i] = fmt.Sprintf("%.3g%%", 100*share)
	}
	return texts
}

// ranked lists the columns from the largest share down.
func ranked(shares []float64, columns []string) []string {
	order := make([]int, len(shares))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(shares[j], shares[i]) })
	texts := make([]string, len(order))
	for place, i := range order {
		name := "column " + strconv.Itoa(i+1)
		if i < len(columns) {
			name = columns[i]
		}
		texts[place] = fmt.Sprintf("%s %.3g", name, shares[i])
	}
	return texts
}

func counted(n int, names []string) string {
	if len(names) == 0 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%d (%s)", n, listed(names))
}

// listed quotes any item that could break the list or command the terminal.
func listed(items []string) string {
	shown := slices.Clone(items[:min(len(items), mostListed)])
	for i, item := range shown {
		if quoted := strconv.Quote(item); len(quoted) != len(item)+2 || strings.Contains(item, ",") {
			shown[i] = quoted
		}
	}
	if len(items) > len(shown) {
		shown = append(shown, "…")
	}
	return strings.Join(shown, ", ")
}
