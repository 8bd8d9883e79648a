package modelfile

import (
	"errors"
	"io/fs"
	"os"
)

// ErrInUse says that Windows refused to replace or remove a file, because a reader has it open.
var ErrInUse = errors.New("another program has the file open")

// Disk is every call that changes what is stored, so that a test can make each of them fail.
type Disk interface {
	// Create makes a file that must not exist yet.
	Create(path string, mode fs.FileMode) (File, error)
	Rename(from, to string) error
	Remove(path string) error
	// SyncFolder makes the names in a folder outlast a power cut.
	SyncFolder(path string) error
}

// File is a file that is open for writing.
type File interface {
	Write(content []byte) (int, error)
	Truncate(size int64) error
	Chmod(mode fs.FileMode) error
	Sync() error
	Close() error
}

// System is the Disk of the operating system.
type System struct{}

// Create implements Disk.
func (System) Create(path string, mode fs.FileMode) (File, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, err
	}
	return file, nil
}

// Rename implements Disk.
func (System) Rename(from, to string) error { return markInUse(os.Rename(from, to)) }

// Remove implements Disk.
func (System) Remove(path string) error { return markInUse(os.Remove(path)) }

// SyncFolder implements Disk.
func (System) SyncFolder(path string) error { return syncFolder(path) }
