// Package stubcache is a compile cache that starts the command hebb faster than wazero's own.
//
// Even when wazero has the machine code, it validates and hashes every function first, which is most
// of a short run. So the code is filed as that of a stub module, which has next to nothing to
// validate. Should wazero ever compile the stub itself, it traps on starting and is not used.
//
// This relies on how wazero lays out its files. The command is built with a known version of wazero.
// The users of the library choose their own, so package host must not import this one.
package stubcache

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/hebb-ml/hebb/internal/engine"
)

const (
	folderName     = "command"
	checksumSuffix = ".sum"
	// wazero checksums an entry's machine code, but trusts the tables before and after it.
	checkedHeadBytes = 256 << 10
	checkedTailBytes = 64
)

// cache keeps one module's machine code in a folder of its own.
type cache struct {
	dir         string
	wasm        []byte
	memoryLimit int
}

// Use returns a context under which host.Open uses this cache.
func Use(ctx context.Context) context.Context { return engine.WithCompiler(ctx, compile) }

// compile treats the cache as a saving, never as a need: it may be read-only, full or damaged.
func compile(ctx context.Context, wasm []byte, cacheDir string, memoryLimit int) (*engine.Engine, error) {
	if dir, err := engine.CacheFolder(cacheDir, wasm, folderName); err == nil {
		c := cache{dir, wasm, memoryLimit}
		if e, err := c.read(ctx); err == nil {
			return e, nil
		}
		if e, err := c.fill(ctx); err == nil {
			return e, nil
		}
	}
	return engine.Compile(ctx, wasm, "", memoryLimit)
}

func (c cache) read(ctx context.Context) (*engine.Engine, error) {
	names := entries(c.dir)
	if len(names) == 0 {
		return nil, fs.ErrNotExist
	}
	for _, name := range names {
		path := filepath.Join(c.dir, name)
		want, _ := os.ReadFile(path + checksumSuffix) // a missing checksum matches nothing
		if got, err := checksum(path); err != nil || got != string(want) {
			return nil, errors.Join(errors.New("the cache is damaged"), os.Remove(path))
		}
	}
	e, err := engine.Compile(ctx, stubModule(c.wasm), c.dir, c.memoryLimit)
	if err != nil {
		return nil, err
	}
	if err := e.Prestart(); err != nil {
		return nil, errors.Join(err, e.Close())
	}
	return e, nil
}

// fill compiles the stub module, to learn the name of its entry, and the module, for the entry's content.
func (c cache) fill(ctx context.Context) (*engine.Engine, error) {
	if err := os.MkdirAll(c.dir, 0o755); err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp(c.dir, "scratch")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	nameDir := filepath.Join(scratch, "name")
	codeDir := filepath.Join(scratch, "code")
	e, err := engine.Compile(ctx, stubModule(c.wasm), nameDir, c.memoryLimit)
	if err != nil {
		return nil, err
	}
	if err := e.Close(); err != nil {
		return nil, err
	}
	if e, err = engine.Compile(ctx, c.wasm, codeDir, c.memoryLimit); err != nil {
		return nil, err
	}
	name := entries(nameDir)
	code := entries(codeDir)
	if len(name) == 1 && len(code) == 1 {
		_ = install(filepath.Join(codeDir, code[0]), filepath.Join(c.dir, name[0])) // on failure, the next run compiles again
	}
	return e, nil
}

// entries lists wazero's finished files under dir. Their names have no extension.
func entries(dir string) (names []string) {
	all, _ := fs.Glob(os.DirFS(dir), "wazero-*/*") // the pattern is sound
	for _, name := range all {
		if !strings.Contains(filepath.Base(name), ".") {
			names = append(names, name)
		}
	}
	return names
}

// install leaves the entry readable by all, so that a cache made with a disk image serves any user.
func install(from, to string) error {
	sum, err := checksum(from)
	if err != nil {
		return err
	}
	return errors.Join(
		os.MkdirAll(filepath.Dir(to), 0o755),
		os.Chmod(from, 0o644),
		os.WriteFile(to+checksumSuffix, []byte(sum), 0o644),
		os.Rename(from, to),
	)
}

// checksum covers an entry's size and its two ends.
func checksum(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return "", err
	}
	sum := crc32.NewIEEE()
	head := io.NewSectionReader(file, 0, checkedHeadBytes)
	tail := io.NewSectionReader(file, max(0, size-checkedTailBytes), checkedTailBytes)
	_, err = io.Copy(sum, io.MultiReader(head, tail))
	return fmt.Sprintf("%d %08x\n", size, sum.Sum32()), err
}
