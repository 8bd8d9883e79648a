package main

import (
	"context"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/internal/modeltable"
)

// exportFormats holds the endings that name each format, and the mark of a file that may be replaced.
var exportFormats = map[string]struct {
	endings []string
	kind    outputKind
}{
	"c":    {[]string{".h", ".hpp"}, outputKind{name: "a header that Hebb exported", mark: "/* A model that Hebb has trained."}},
	"js":   {[]string{".js", ".mjs"}, outputKind{name: "a module that Hebb exported", mark: "// A model that Hebb has trained."}},
	"onnx": {[]string{".onnx"}, outputKind{name: "an ONNX file that Hebb exported", offset: 2, mark: "\x12\x04hebb"}},
}

func (a *app) exportCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "export MODEL [DATA.csv...] -o FILE",
		Short: "Write a model as a C header, a JavaScript module or an ONNX file",
		Long: `Write a model as a C header, a JavaScript module or an ONNX file, which gives its answers without Hebb.

The file's size goes to standard error. Given DATA.csv, so does the share of the rows on which
the file agrees with the model.`,
		Example: "  hebb export model.safetensors test.csv --weights int8 --prefix fan -o fan.h\n  hebb export model.safetensors -o model.onnx",
		Args:    takes(1, noLimit),
	}
	var options host.ExportOptions
	flags := command.Flags()
	output := flags.StringP("output", "o", "", "The `file` to write, or - for standard output.")
	flags.StringVar(&options.Format, "format", "", "The file's `format`: c, js or onnx. Default: found from the ending of -o.")
	flags.StringVar(&options.Weights, "weights", "", "The `type` in which c and js store the weights: float32 or int8. Default: float32.")
	flags.StringVar(&options.Prefix, "prefix", "", "The `name` that every name in a C header starts with. Default: model.")
	a.addJSONFlag(flags, "Print the sizes and the agreement, as JSON.")
	reading := addTableFlags(flags, unusedLabelHelp).addGroupsFlag()
	command.RunE = a.action(func(ctx context.Context, args []string) (err error) {
		switch {
		case *output == "":
			return fault.New(fault.Option, "export needs -o, with the file to write")
		case *output == standard && a.json:
			return errSharedOutput
		}
		if options.Format, err = exportFormat(options.Format, *output); err != nil {
			return err
		}
		if err := reading.checkInputs(args[1:], args[0]); err != nil {
			return err
		}
		if err := a.checkOutput(*output, exportFormats[options.Format].kind, args...); err != nil {
			return err
		}
		return a.withModel(ctx, args[0], func(model *host.Model, info host.Info) error {
			rows, err := a.readComparedRows(args[1:], reading, &info)
			if err != nil {
				return err
			}
			file, err := model.Export(ctx, options, rows)
			if err != nil {
				if code := fault.From(err).Code; rows != nil && (code == fault.Input || code == fault.Shape) {
					return inFiles(args[1:], err)
				}
				return err
			}
			if err := a.save(*output, file.Bytes); err != nil {
				return err
			}
			return a.describeExport(file, options.Format, rows != nil)
		})
	})
	return command
}

// exportFormat gives the format that was asked for, or else the one that the output's ending names.
func exportFormat(given, output string) (string, error) {
	if _, isKnown := exportFormats[given]; isKnown {
		return given, nil
	} else if given != "" {
		return "", fault.New(fault.Option, "--format must be c, js or onnx, not %q", given)
	}
	for name, format := range exportFormats {
		if slices.Contains(format.endings, strings.ToLower(filepath.Ext(output))) {
			return name, nil
		}
	}
	return "", fault.New(fault.Option, "export needs --format c, js or onnx, unless -o ends in .h, .js or .onnx")
}

// readComparedRows returns nil if there are no files.
func (a *app) readComparedRows(paths []string, reading *tableFlags, info *host.Info) (*host.Batch, error) {
	if len(paths) == 0 {
		return nil, nil
	}
	if err := reading.checkGroups(&info.Options); err != nil {
		return nil, err
	}
	rows, err := a.readTables(paths, reading, modeltable.Options(reading.options(false), info))
	if err != nil {
		return nil, err
	}
	modeltable.FindGroups(&rows.Batch, info)
	return &rows.Batch, nil
}

func (a *app) describeExport(file host.Export, format string, wasCompared bool) error {
	a.say("exported %s as %s, whose weights take %s", plural(len(file.Bytes), "byte"), format, plural(file.WeightBytes, "byte"))
	result := jsonval.Object{"format": format, "bytes": len(file.Bytes), "weightBytes": file.WeightBytes}
	if wasCompared && file.Rows == 0 {
		a.say("the rows hold no whole window, so the agreement is unknown")
		result["rows"] = 0
	} else if wasCompared {
		agreed := int(math.Round(file.Agreement * float64(file.Rows)))
		a.say("it agrees with the model in %d of %s (%.2f%%)", agreed, plural(file.Rows, "answer"), 100*file.Agreement)
		result["rows"] = file.Rows
		result["agreement"] = file.Agreement
	}
	return a.printJSON(result)
}
