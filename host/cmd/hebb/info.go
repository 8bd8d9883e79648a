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
	"github.com/hebb-ml/hebb/host/internal/signaltext"
	"github.com/hebb-ml/hebb/internal/abi"
)

func (a *app) infoCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "info MODEL",
		Short:   "Describe a saved model",
		Example: "  hebb info model.safetensors\n  hebb info model.safetensors --json",
		Args:    takes(1, 1),
		RunE: a.action(func(ctx context.Context, args []string) error {
			return a.withModel(ctx, args[0], func(model *host.Model, info host.Info) error {
				shares, err := readShares(ctx, model, info)
				if err != nil {
					return err
				}
				if a.json {
					return a.printJSON(infoObject(info, shares))
				}
				prototypes, err := prototypesText(ctx, model, info, shares["relevances"])
				if err != nil {
					return err
				}
				_, err = io.WriteString(a.stdout, infoText(info, shares)+prototypes+engineText())
				return err
			})
		}),
	}
	a.addJSONFlag(command.Flags(), "Print the description as JSON, with no list cut short.")
	return command
}

// readShares gives those of the vectors worth printing that the model has, by name.
func readShares(ctx context.Context, model *host.Model, info host.Info) (map[string][]float64, error) {
	shares := map[string][]float64{}
	for _, name := range []string{"explainedVariance", "explainedVarianceRatio", "relevances", "scaleRelevances", "threshold"} {
		if slices.Contains(info.Properties, name) {
			rows, err := model.Property(ctx, name)
			if err != nil {
				return nil, err
			}
			shares[name] = slices.Concat(rows...)
		}
	}
	return shares, nil
}

func infoObject(info host.Info, shares map[string][]float64) jsonval.Object {
	object := jsonval.Object{
		"kind": info.Kind, "rows": info.Rows, "cols": info.Cols, "options": info.Options.Object(),
		"operations": info.Operations, "supervised": info.Supervised, "predicts": info.PredictsJSON(),
		"columns": jsonval.Array(info.Columns), "classes": jsonval.Array(info.Classes),
		"categories": info.CategoriesJSON(), "features": jsonval.Array(info.Features), "signal": info.SignalJSON(),
		"native": host.Native(),
	}
	for name, values := range shares {
		object[name] = values
	}
	if threshold, ok := shares["threshold"]; ok {
		object["threshold"] = threshold[0]
	}
	return object
}

// infoLine puts a name before some values, one below the other.
func infoLine(name string, values ...string) string {
	const nameWidth = 20
	return fmt.Sprintf("%-*s%s\n", nameWidth, name+":", strings.Join(shortened(values), "\n"+strings.Repeat(" ", nameWidth)))
}

func infoText(info host.Info, shares map[string][]float64) string {
	var text string
	line := func(name string, value any) { text += infoLine(name, fmt.Sprint(value)) }
	line("kind", info.Kind)
	line("operations", strings.Join(info.Operations, ", "))
	line(signaltext.Unit(info.Signal)+"s learned", info.Rows)
	if info.Signal == nil || info.Signal.Long {
		line("columns", counted(info.Cols, info.Columns))
	}
	if s := info.Signal; s != nil {
		line("signal", signaltext.Describe(s))
		if s.Groups != "" {
			line("groups", printable(s.Groups))
		}
		if s.Clock != "" {
			line("clock", printable(s.Clock))
		}
	}
	var categorical []string
	for j, words := range info.Categories {
		if words != nil {
			categorical = append(categorical, listed([]string{columnName(info, j)})+": "+counted(len(words), words))
		}
	}
	if categorical != nil {
		text += infoLine("categories", categorical...)
	}
	if len(info.Classes) > 0 {
		names := make([]string, len(info.Classes))
		for i, class := range info.Classes {
			names[i] = class.String()
		}
		line("classes", counted(len(names), names))
	}
	line("options", optionsAsFlags(info.Options))
	if threshold, ok := shares["threshold"]; ok {
		line("threshold", fmt.Sprintf("%.6g", threshold[0]))
	}
	if ratios, ok := shares["explainedVarianceRatio"]; ok {
		line("explained variance", listed(percentages(ratios)))
	}
	if relevances, ok := shares["relevances"]; ok {
		line("relevances", listed(ranked(relevances, info)))
	}
	if relevances, ok := shares["scaleRelevances"]; ok {
		var scales []string
		for i, share := range relevances {
			scales = append(scales, fmt.Sprintf("%s: %.3g", signaltext.Scale(info.Signal, i), share))
		}
		text += infoLine("time scales", scales...)
	}
	return text
}

// engineText says so if the model does not run in the module.
func engineText() string {
	if !host.Native() {
		return ""
	}
	return infoLine("engine", "native Go without SIMD, because WebAssembly cannot be compiled here")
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
			flags = append(flags, "--"+string(normalizeFlag(nil, field.Name)))
			if field.Type != option.Boolean {
				flags = append(flags, text)
			}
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
func ranked(shares []float64, info host.Info) (texts []string) {
	for _, j := range largestFirst(shares) {
		texts = append(texts, fmt.Sprintf("%s %.3g", columnName(info, j), shares[j]))
	}
	return texts
}

func largestFirst(shares []float64) []int {
	order := make([]int, len(shares))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(shares[j], shares[i]) })
	return order
}

func columnName(info host.Info, j int) string {
	if info.Signal != nil {
		return signaltext.Channel(&info, j)
	}
	if info.Columns == nil {
		return "column " + strconv.Itoa(j+1)
	}
	return info.Columns[j]
}

// prototypesText gives each prototype by what predict answers there, and by its values in the most relevant columns.
func prototypesText(ctx context.Context, model *host.Model, info host.Info, relevances []float64) (string, error) {
	const mostColumns = 5
	if !slices.Contains(info.Properties, "prototypes") || relevances == nil && info.Predicts == abi.Class {
		return "", nil
	}
	prototypes, err := model.Prototypes(ctx)
	if err != nil {
		return "", err
	}
	answers, err := prototypeAnswers(ctx, model, info, len(prototypes))
	if err != nil {
		return "", err
	}
	if relevances == nil {
		relevances = make([]float64, info.Cols)
	}
	columns := largestFirst(relevances)[:min(len(relevances), mostColumns)]
	var lines []string
	for i, answer := range answers {
		var cells []string
		for _, j := range columns {
			cells = append(cells, columnName(info, j)+" = "+valueText(info, j, prototypes[i][j]))
		}
		lines = append(lines, answer+": "+listed(cells))
	}
	return infoLine("prototypes", lines...), nil
}

// prototypeAnswers spells the class, the target or the index of each of so many prototypes.
func prototypeAnswers(ctx context.Context, model *host.Model, info host.Info, count int) (answers []string, err error) {
	switch info.Predicts {
	case abi.Class:
		classes, err := model.Property(ctx, "prototypeClasses")
		for _, class := range slices.Concat(classes...) {
			answers = append(answers, classText(info.Classes[int(class)]))
		}
		return answers, err
	case abi.Number:
		targets, err := model.PrototypeTargets(ctx)
		for _, target := range targets {
			answers = append(answers, strconv.FormatFloat(target, 'g', 4, 64))
		}
		return answers, err
	}
	for i := range count {
		answers = append(answers, strconv.Itoa(i))
	}
	return answers, nil
}

// valueText spells a learned value of column j, which in a categorical column is the index of a word.
func valueText(info host.Info, j int, value float64) string {
	switch {
	case info.Categories == nil || info.Categories[j] == nil:
		return strconv.FormatFloat(value, 'g', 4, 64)
	case value < 0:
		return "(empty or rare)"
	}
	return info.Categories[j][int(value)]
}
