// Package durable keeps what a model has learned on the disk, through crashes, power cuts and full disks.
//
// A stored model is its file and a write-ahead log of the rows that it has learned since. The module is
// deterministic, so learning those rows again gives the same model. The log names the file that it
// continues by its digest. The one rename that puts a newer file in place therefore also retires the log,
// and there is no moment at which a row is in both or in neither.
package durable

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/modelfile"
)

// Warn tells the user of something that is no failure. It takes the arguments of fmt.Printf.
type Warn func(format string, args ...any)

// stored is a model file and its log, as they were read.
type stored struct {
	file, log []byte
	digest    digest
	parsedLog
}

// Load opens a model with all the rows that were committed to it. It takes no lock and writes nothing.
func Load(ctx context.Context, hebb *host.Runtime, path string, warn Warn) (*host.Model, error) {
	found, err := read(path, warn)
	if err != nil {
		return nil, err
	}
	return rebuild(ctx, hebb, path, found.file, found.batches)
}

// read takes the log first. If a writer saves in between, the newer file holds all of that log's rows.
// The result has the log even if the file is missing.
func read(path string, warn Warn) (found stored, err error) {
	log, logErr := modelfile.Read(logPath(path))
	found.log = log
	if found.file, err = modelfile.Read(path); err != nil {
		return found, err
	}
	if logErr != nil && !errors.Is(logErr, fs.ErrNotExist) && !errors.Is(logErr, syscall.ENAMETOOLONG) {
		return found, logErr
	}
	found.digest = sha256.Sum256(found.file)
	if found.parsedLog, err = parseLog(log, found.digest); err != nil {
		return found, fmt.Errorf("%s: %w", logPath(path), err)
	}
	if found.problem == "" {
		return found, nil
	}
	// A log that has changed meanwhile was only overtaken by its writer.
	if again, _ := modelfile.Read(logPath(path)); bytes.Equal(again, log) {
		warn("%s %s", logPath(path), found.problem)
	}
	return found, nil
}

// rebuild loads a model file, and learns the encoded batches again.
func rebuild(ctx context.Context, hebb *host.Runtime, path string, file []byte, batches [][]byte) (*host.Model, error) {
	model, err := hebb.Load(ctx, file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for i, record := range batches {
		b, err := decodeBatch(record)
		if err == nil {
			err = model.Replay(ctx, b)
		}
		if err != nil {
			model.Dispose()
			return nil, fmt.Errorf("%s, record %d: %w", logPath(path), i+1, err)
		}
	}
	model.TakeNotes() // they were delivered when the rows were first learned
	return model, nil
}

// Replace saves a model file in place of the model at path and its log. The caller holds modelfile's Lock.
func Replace(path string, file []byte) error {
	if err := modelfile.Save(path, file); err != nil {
		return err
	}
	// Training again can give the very same file, which the old log would continue.
	return modelfile.Remove(modelfile.System{}, logPath(path))
}
