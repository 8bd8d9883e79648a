package engine

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// CacheFolder names the folder in which one kind of cache keeps the machine code of one module.
// An empty dir stands for hebb in the user's cache folder.
func CacheFolder(dir string, wasm []byte, kind string) (string, error) {
	if dir == "" {
		base, err := os.UserCacheDir()
		if err != nil {
			return "", err
		}
		dir = filepath.Join(base, "hebb")
	}
	name := fmt.Sprintf("%08x%08x", crc32.ChecksumIEEE(wasm), crc32.Checksum(wasm, crc32.MakeTable(crc32.Castagnoli)))
	return filepath.Join(dir, name, kind), nil
}

// CompileCached compiles wasm through wazero's own cache. If that is read-only, full or damaged
// beyond repair, it compiles without it.
func CompileCached(ctx context.Context, wasm []byte, cacheDir string, memoryLimit int) (*Engine, error) {
	if dir, err := CacheFolder(cacheDir, wasm, "library"); err == nil {
		c := cache{codeDir: filepath.Join(dir, "code"), manifest: filepath.Join(dir, "checksums")}
		if e, err := c.compile(ctx, wasm, memoryLimit); err == nil {
			return e, nil
		}
	}
	return Compile(ctx, wasm, "", memoryLimit)
}

// cache is a folder that belongs to wazero, and a list of the checksums of its files. wazero does not
// notice all damage to those files, and damaged code would crash the process. Nothing here depends
// on what the files are called or what they hold.
type cache struct{ codeDir, manifest string }

func (c cache) compile(ctx context.Context, wasm []byte, memoryLimit int) (*Engine, error) {
	verified, err := c.verify()
	if err != nil {
		if err := os.RemoveAll(c.codeDir); err != nil {
			return nil, err
		}
	}
	if err := os.MkdirAll(c.codeDir, 0o755); err != nil {
		return nil, err
	}
	e, err := Compile(ctx, wasm, c.codeDir, memoryLimit)
	if err != nil {
		return nil, err
	}
	if files, err := c.files(); err == nil && !slices.Equal(files, verified) {
		_ = c.record(files) // on failure, the next run compiles again
	}
	return e, nil
}

// verify lists the files, and fails unless the manifest has the checksum of each.
func (c cache) verify() ([]string, error) {
	files, err := c.files()
	if err != nil {
		return nil, err
	}
	manifest, _ := os.ReadFile(c.manifest) // a missing manifest matches no file
	for _, name := range files {
		line, err := c.checksumLine(name)
		if err != nil {
			return nil, err
		}
		if !strings.Contains(string(manifest), line) {
			return nil, errors.New("the cache is damaged")
		}
	}
	return files, nil
}

// record writes the manifest. It leaves everything readable by all, so that a cache made with a
// disk image serves any user.
func (c cache) record(files []string) error {
	var manifest []byte
	for _, name := range files {
		line, err := c.checksumLine(name)
		if err != nil {
			return err
		}
		manifest = append(manifest, line...)
		err = os.Chmod(filepath.Join(c.codeDir, name), 0o644)
		for dir := filepath.Dir(name); dir != "."; dir = filepath.Dir(dir) {
			err = errors.Join(err, os.Chmod(filepath.Join(c.codeDir, dir), 0o755))
		}
		if err != nil {
			return err
		}
	}
	return os.WriteFile(c.manifest, manifest, 0o644)
}

func (c cache) files() (names []string, err error) {
	err = fs.WalkDir(os.DirFS(c.codeDir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	})
	return names, err
}

func (c cache) checksumLine(name string) (string, error) {
	file, err := os.Open(filepath.Join(c.codeDir, name))
	if err != nil {
		return "", err
	}
	defer file.Close()
	sum := crc32.NewIEEE()
	size, err := io.Copy(sum, file)
	return fmt.Sprintf("%08x %d %s\n", sum.Sum32(), size, name), err
}
