package main

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
)

// standard is the name of standard input or output.
const standard = "-"

func (a *app) open(path string) (io.ReadCloser, error) {
	if path == standard {
		return io.NopCloser(a.stdin), nil
	}
	return os.Open(path)
}

// readAll reads a whole file, up to the stated limit.
func (a *app) readAll(path string) ([]byte, error) {
	file, err := a.open(path)
	if err != nil {
		return nil, err
	}
	defer discard(file)
	tooLarge := inFile(path, fault.New(fault.Limit, "a file that is read whole holds at most %d bytes", data.MaxFileBytes))
	var content bytes.Buffer
	if stat, err := os.Stat(path); err == nil && path != standard {
		if stat.Size() > data.MaxFileBytes {
			return nil, tooLarge
		}
		content.Grow(int(stat.Size()) + bytes.MinRead)
	}
	if _, err := content.ReadFrom(io.LimitReader(file, data.MaxFileBytes+1)); err != nil {
		return nil, err
	}
	if content.Len() > data.MaxFileBytes {
		return nil, tooLarge
	}
	return content.Bytes(), nil
}

// discard closes what was only read from, where a failure loses nothing.
func discard(c io.Closer) { _ = c.Close() }

func inFile(path string, err error) error {
	if path == standard {
		path = "standard input"
	}
	return fmt.Errorf("%s: %w", path, err)
}

// checkOutput finds the mistakes in an output path that should not cost a fit, or the data.
func checkOutput(output, input string) error {
	if output == standard {
		return nil
	}
	if _, err := os.Stat(filepath.Dir(output)); err != nil {
		return fmt.Errorf("cannot save to %s: %w", output, err)
	}
	if target, err := os.Stat(output); err == nil {
		if target.IsDir() {
			return fault.New(fault.Option, "--output must name a file, but %s is a folder", output)
		}
		if source, err := os.Stat(input); err == nil && os.SameFile(source, target) {
			return fault.New(fault.Option, "--output would replace the data in %s", input)
		}
	}
	return nil
}

func (a *app) save(path string, content []byte) (err error) {
	if path == standard {
		_, err = a.stdout.Write(content)
		return err
	}
	old, err := os.Stat(path)
	switch {
	case err != nil:
		err = replace(path, content, nil)
	case !old.Mode().IsRegular(): // a pipe or a device is written to, never replaced
		err = os.WriteFile(path, content, 0o666)
	default:
		var target string
		if target, err = filepath.EvalSymlinks(path); err == nil {
			err = replace(target, content, old)
		}
	}
	if err != nil {
		return fmt.Errorf("cannot save to %s: %w", path, err)
	}
	return nil
}

// replace leaves either the old file or the whole new one, whenever the process or the power is cut.
func replace(path string, content []byte, old fs.FileInfo) error {
	folder := filepath.Dir(path)
	file, err := os.OpenFile(filepath.Join(folder, ".hebb-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old != nil {
		err = file.Chmod(old.Mode().Perm())
	}
	if err == nil {
		_, err = file.Write(content)
	}
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	if dir, err := os.Open(folder); err == nil {
		_ = dir.Sync() // Windows and some file systems cannot sync a folder
		discard(dir)
	}
	return nil
}
