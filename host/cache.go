package host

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
)

const (
	sealSuffix = ".seal"
	// wazero checksums an entry's machine code, but trusts the tables before and after it.
	sealedHeadBytes = 256 << 10
	sealedTailBytes = 64
)

// cache keeps one module's machine code in a folder of its own.
//
// Even when wazero has the code, it validates and hashes every function first, which is most of a
// short run. So the code is filed as that of the module's outline, which has next to nothing to
// validate. Should wazero ever compile the outline itself, it traps on starting and is not used.
type cache struct {
	dir         string
	wasm        []byte
	memoryLimit int
}

// compile treats the cache as a saving, never as a need: it may be read-only, full or damaged.
func compile(ctx context.Context, wasm []byte, cacheDir string, memoryLimit int) (*wazeroEngine, error) {
	if dir, err := moduleDir(cacheDir, wasm); err == nil {
		c := cache{dir, wasm, memoryLimit}
		if e, err := c.read(ctx); err == nil {
			return e, nil
		}
		if e, err := c.fill(ctx); err == nil {
			return e, nil
		}
	}
	return newEngine(ctx, wasm, "", memoryLimit)
}

func moduleDir(dir string, wasm []byte) (string, error) {
	if dir == "" {
		base, err := os.UserCacheDir()
		if err != nil {
			return "", err
		}
		dir = filepath.Join(base, "hebb")
	}
	name := fmt.Sprintf("%08x%08x", crc32.ChecksumIEEE(wasm), crc32.Checksum(wasm, crc32.MakeTable(crc32.Castagnoli)))
	return filepath.Join(dir, name), nil
}

func (c cache) read(ctx context.Context) (*wazeroEngine, error) {
	names := entries(c.dir)
	if len(names) == 0 {
		return nil, fs.ErrNotExist
	}
	for _, name := range names {
		path := filepath.Join(c.dir, name)
		want, _ := os.ReadFile(path + sealSuffix) // a missing seal matches nothing
		if got, err := seal(path); err != nil || got != string(want) {
			return nil, errors.Join(errors.New("the cache is damaged"), os.Remove(path))
		}
	}
	e, err := newEngine(ctx, outline(c.wasm), c.dir, c.memoryLimit)
	if err != nil {
		return nil, err
	}
	first, err := e.Instantiate()
	if err != nil {
		return nil, errors.Join(err, e.Close())
	}
	e.started <- first
	return e, nil
}

// fill compiles the outline, to learn the name of its entry, and the module, for the entry's content.
func (c cache) fill(ctx context.Context) (*wazeroEngine, error) {
	if err := os.MkdirAll(c.dir, 0o755); err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp(c.dir, "scratch")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	nameDir, codeDir := filepath.Join(scratch, "name"), filepath.Join(scratch, "code")
	e, err := newEngine(ctx, outline(c.wasm), nameDir, c.memoryLimit)
	if err != nil {
		return nil, err
	}
	if err := e.Close(); err != nil {
		return nil, err
	}
	if e, err = newEngine(ctx, c.wasm, codeDir, c.memoryLimit); err != nil {
		return nil, err
	}
	if name, code := entries(nameDir), entries(codeDir); len(name) == 1 && len(code) == 1 {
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
	sum, err := seal(from)
	if err != nil {
		return err
	}
	return errors.Join(
		os.MkdirAll(filepath.Dir(to), 0o755),
		os.Chmod(from, 0o644),
		os.WriteFile(to+sealSuffix, []byte(sum), 0o644),
		os.Rename(from, to),
	)
}

// seal sums up an entry's size and its two ends.
func seal(path string) (string, error) {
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
	head, tail := io.NewSectionReader(file, 0, sealedHeadBytes), io.NewSectionReader(file, max(0, size-sealedTailBytes), sealedTailBytes)
	_, err = io.Copy(sum, io.MultiReader(head, tail))
	return fmt.Sprintf("%d %08x\n", size, sum.Sum32()), err
}
