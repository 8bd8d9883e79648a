package modelfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// inUseTimeout is how long a writer waits for readers on Windows. Hebb's own close a file once they have read it.
const inUseTimeout = 10 * time.Second

// Draft is a whole file that is on the disk, but does not have its name yet.
type Draft struct {
	disk Disk
	path string
	// Stat describes the file, and still does once it is renamed.
	Stat fs.FileInfo
}

// WriteDraft writes and syncs the next content of the file at path, with that file's permissions.
func WriteDraft(disk Disk, path string, content []byte) (*Draft, error) {
	d := &Draft{disk: disk, path: beside(path, ".draft")}
	file, err := CreateLike(disk, d.path, path)
	if err != nil {
		return nil, err
	}
	if _, err = file.Write(content); err == nil {
		err = file.Sync()
	}
	if err = errors.Join(err, file.Close()); err == nil {
		d.Stat, err = os.Stat(d.path)
	}
	if err != nil {
		return nil, errors.Join(err, disk.Remove(d.path))
	}
	return d, nil
}

// Rename puts the draft in place of a file in the same folder, or else removes it. The caller then syncs the folder.
func (d *Draft) Rename(path string) error {
	if err := awaitReaders(func() error { return d.disk.Rename(d.path, path) }); err != nil {
		return errors.Join(err, d.disk.Remove(d.path))
	}
	return nil
}

// CreateLike makes an empty file in place of any at path, with the permissions of the original if that exists.
func CreateLike(disk Disk, path, original string) (File, error) {
	if err := Remove(disk, path); err != nil {
		return nil, err
	}
	stat, err := os.Stat(original)
	if err != nil {
		return disk.Create(path, 0o666)
	}
	file, err := disk.Create(path, stat.Mode().Perm())
	if err != nil {
		return nil, err
	}
	if err := file.Chmod(stat.Mode().Perm()); err != nil { // the umask may have taken some away
		return nil, errors.Join(err, file.Close(), disk.Remove(path))
	}
	return file, nil
}

// Remove removes a file if it exists, so that no power cut brings it back.
func Remove(disk Disk, path string) error {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err := awaitReaders(func() error { return disk.Remove(path) }); err != nil {
		return err
	}
	return disk.SyncFolder(filepath.Dir(path))
}

// awaitReaders tries a change again for as long as a reader is in its way.
func awaitReaders(change func() error) error {
	for began := time.Now(); ; time.Sleep(retry) {
		if err := change(); !errors.Is(err, ErrInUse) || time.Since(began) > inUseTimeout {
			return err
		}
	}
}
