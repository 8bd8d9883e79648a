package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/option"
)

// outputKind is a kind of file that a command writes, and the text by which one is known.
type outputKind struct {
	name   string
	offset int
	mark   string
}

var (
	modelOutput = outputKind{name: "a Hebb model", offset: 8, mark: `{"__metadata__":{"checksum":"`}
	pageOutput  = outputKind{name: "an HTML page", mark: "<!doctype html"}
)

// checkOutput finds the mistakes in an output path that should not cost a fit, or a file. Only an empty file, or
// one of the same kind that is no input, may be replaced.
func (a *app) checkOutput(output string, kind outputKind, inputs ...string) error {
	if output == standard {
		return nil
	}
	if _, err := os.Stat(filepath.Dir(output)); err != nil {
		return fmt.Errorf("cannot save to %s: %w", output, err)
	}
	target, err := os.Stat(output)
	if err == nil && target.IsDir() {
		return fault.New(fault.Option, "--output must name a file, but %s is a folder", output)
	}
	if err != nil || !target.Mode().IsRegular() {
		return nil
	}
	for _, input := range inputs {
		if source, err := a.stat(input); err == nil && os.SameFile(source, target) {
			return fault.New(fault.Option, "--output would replace the data in %s, which this command reads", output)
		}
	}
	if target.Size() == 0 {
		return nil
	}
	return kind.checkReplaces(output)
}

func (k outputKind) checkReplaces(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return fmt.Errorf("cannot tell what --output would replace: %w", err)
	}
	defer discard(file)
	start, err := io.ReadAll(io.NewSectionReader(file, int64(k.offset), int64(len(k.mark))))
	if err != nil {
		return fmt.Errorf("cannot tell what --output would replace: %w", err)
	}
	if !bytes.EqualFold(start, []byte(k.mark)) {
		return fault.New(fault.Option, "saving would replace %s, which is not %s: choose another name, or remove that file first", path, k.name)
	}
	return nil
}

func (a *app) stat(path string) (os.FileInfo, error) {
	if file, ok := a.stdin.(*os.File); ok && path == standard {
		return file.Stat()
	}
	return os.Stat(path)
}

// optionFiles returns the models that options are read from, such as that of --metric.
func optionFiles(flags *pflag.FlagSet) (paths []string) {
	for _, field := range option.Fields() {
		if text := flags.Lookup(field.Name).Value.String(); text != "" && namesModel(field, text) {
			paths = append(paths, text)
		}
	}
	return paths
}
