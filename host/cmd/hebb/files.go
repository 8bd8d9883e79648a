package main

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/durable"
	"github.com/hebb-ml/hebb/host/modelfile"
)

// standard is the name of standard input or output.
const standard = "-"

var errSharedOutput = fault.New(fault.Option, "--json and -o - cannot share standard output")

func (a *app) open(path string) (io.ReadCloser, error) {
	if file, ok := a.stdin.(*os.File); ok && path == standard {
		return file, nil
	} else if path == standard {
		return io.NopCloser(a.stdin), nil
	}
	return os.Open(path)
}

// loadModel opens a model with the rows of its log, or one from standard input.
func (a *app) loadModel(ctx context.Context, hebb *host.Runtime, path string) (*host.Model, error) {
	if path != standard {
		return durable.Load(ctx, hebb, path, a.warn)
	}
	file, err := modelfile.ReadAll(a.stdin, displayName(path))
	if err != nil {
		return nil, err
	}
	model, err := hebb.Load(ctx, file)
	if err != nil {
		return nil, inFile(path, err)
	}
	return model, nil
}

func (a *app) warn(format string, args ...any) { a.say("hebb: "+format, args...) }

// discard closes what was only read from, where a failure loses nothing.
func discard(c io.Closer) { _ = c.Close() }

func displayName(path string) string {
	if path == standard {
		return "standard input"
	}
	return path
}

func inFile(path string, err error) error { return fmt.Errorf("%s: %w", displayName(path), err) }

// inFiles is inFile for rows that were joined, and so are counted through all the files.
func inFiles(paths []string, err error) error {
	if len(paths) == 1 {
		return inFile(paths[0], err)
	}
	return fmt.Errorf("the %d files, one after another: %w", len(paths), err)
}

// save writes a whole file safely, or to standard output.
func (a *app) save(path string, content []byte) error {
	if path == standard {
		_, err := a.stdout.Write(content)
		return err
	}
	return modelfile.Save(path, content)
}

// lockOutput makes the command the only writer of a model file. Standard output needs no lock.
func lockOutput(path string) (release func(), err error) {
	if path == standard {
		return func() {}, nil
	}
	return modelfile.Lock(path)
}

// saveModel saves a model to a path that is locked, and describes what it saved.
func (a *app) saveModel(ctx context.Context, model *host.Model, path string) (host.Info, error) {
	info, err := model.Info(ctx)
	if err != nil {
		return info, err
	}
	file, err := model.Save(ctx)
	if err != nil {
		return info, err
	}
	if path == standard {
		return info, a.save(path, file)
	}
	return info, durable.Replace(path, file)
}
