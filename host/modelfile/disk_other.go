//go:build !windows

package modelfile

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// markInUse has nothing to mark, because readers hold up no writer here.
func markInUse(err error) error { return err }

// syncFolder passes over a folder that may not be read, and a file system that cannot sync one.
func syncFolder(path string) error {
	folder, err := os.Open(path)
	if err == nil {
		err = errors.Join(folder.Sync(), folder.Close())
	}
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		return nil
	}
	return err
}
