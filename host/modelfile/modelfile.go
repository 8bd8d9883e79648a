// Package modelfile keeps model files safe from crashes, full disks and rival writers.
//
// A writer takes the Lock before it reads the model that it will change, and holds it past its last
// Save. Readers need no lock, since a save replaces the file in one step. Package durable adds
// the log of a model that learns.
package modelfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
)

// Read returns a file's bytes. One past the stated limit is refused before it is read.
func Read(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return ReadAll(file, path)
}

// ReadAll is Read for a file that is open already. Errors call it name.
func ReadAll(source io.Reader, name string) ([]byte, error) {
	tooLarge := fmt.Errorf("%s: %w", name, fault.New(fault.Limit, "a file that is read whole holds at most %d bytes", data.MaxFileBytes))
	var content bytes.Buffer
	if file, ok := source.(fs.File); ok {
		if stat, err := file.Stat(); err == nil {
			if stat.Size() > data.MaxFileBytes {
				return nil, tooLarge
			}
			content.Grow(int(stat.Size()) + bytes.MinRead)
		}
	}
	if _, err := content.ReadFrom(io.LimitReader(source, data.MaxFileBytes+1)); err != nil {
		if _, named := errors.AsType[*fs.PathError](err); !named {
			err = fmt.Errorf("%s: %w", name, err)
		}
		return nil, err
	}
	if content.Len() > data.MaxFileBytes {
		return nil, tooLarge
	}
	return content.Bytes(), nil
}

// Save leaves either the old file or the whole new one, whenever the process or the power is cut.
// It keeps links and permissions. The caller holds the Lock.
func Save(path string, content []byte) (err error) {
	if IsSpecial(path) {
		err = os.WriteFile(path, content, 0o666)
	} else {
		err = replace(Resolve(path), content)
	}
	if err != nil {
		return fmt.Errorf("cannot save to %s: %w", path, err)
	}
	return nil
}

// IsSpecial recognises a pipe or a device, which is written to and never replaced.
func IsSpecial(path string) bool {
	stat, err := os.Stat(path)
	return err == nil && !stat.Mode().IsRegular()
}

// Resolve follows links, so that all the names of a model share one lock and one log.
func Resolve(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// beside names a hidden companion of a file. The name is fixed, so that kills cannot pile them up.
func beside(path, suffix string) string {
	return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+suffix)
}

func replace(path string, content []byte) error {
	draft, err := WriteDraft(System{}, path, content)
	if err != nil {
		return err
	}
	if err := draft.Rename(path); err != nil {
		return err
	}
	return syncFolder(filepath.Dir(path))
}
