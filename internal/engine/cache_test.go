package engine_test

import (
	"bytes"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hebb-ml/hebb/internal/engine"
	"github.com/hebb-ml/hebb/internal/stubcache"
)

// tiny is a module that compiles at once: a memory, and an _initialize that does nothing.
var tiny = []byte("\x00asm\x01\x00\x00\x00" + "\x01\x04\x01\x60\x00\x00" + "\x03\x02\x01\x00" + "\x05\x03\x01\x00\x01" +
	"\x07\x0f\x01\x0b_initialize\x00\x00" + "\x0a\x04\x01\x02\x00\x0b")

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// fixture is a folder with one of the two caches in it.
type fixture struct {
	*testing.T
	ctx context.Context
	dir string
}

// forEachCache holds the library's cache and the command's to the same promises.
func forEachCache(t *testing.T, test func(f fixture)) {
	t.Run("library", func(t *testing.T) { test(fixture{t, t.Context(), t.TempDir()}) })
	t.Run("command", func(t *testing.T) { test(fixture{t, stubcache.Use(t.Context()), t.TempDir()}) })
}

func (f fixture) start() {
	e, err := engine.Open(f.ctx, tiny, f.dir, 32)
	check(f.T, err)
	in, err := e.Instantiate()
	check(f.T, err)
	check(f.T, in.Close())
	check(f.T, e.Close())
}

func (f fixture) walk(visit func(path string, info fs.FileInfo)) {
	check(f.T, filepath.Walk(f.dir, func(path string, info fs.FileInfo, err error) error {
		if err == nil {
			visit(path, info)
		}
		return err
	}))
}

// entry finds the machine code, which is the only file with a hash for a name.
func (f fixture) entry() (entry string) {
	f.walk(func(path string, info fs.FileInfo) {
		if len(info.Name()) == 64 {
			entry = path
		}
	})
	return entry
}

// startsWarm starts tiny, and reports whether that left the machine code in the cache unwritten.
func (f fixture) startsWarm() bool {
	past := time.Unix(1e9, 0)
	if entry := f.entry(); entry != "" {
		check(f.T, os.Chtimes(entry, past, past))
	}
	f.start()
	info, err := os.Stat(f.entry())
	check(f.T, err)
	return info.ModTime().Equal(past)
}

func (f fixture) warmUp() {
	if f.startsWarm() || !f.startsWarm() {
		f.Fatal("the first start must fill the cache, and the second use it")
	}
}

func (f fixture) read(path string) []byte {
	content, err := os.ReadFile(path)
	check(f.T, err)
	return content
}

func TestADamagedCacheIsRepaired(t *testing.T) {
	forEachCache(t, func(f fixture) {
		f.warmUp()
		entry := f.entry()
		sound := f.read(entry)
		for i := range sound {
			flipped := slices.Clone(sound)
			flipped[i] ^= 0x80
			for _, damaged := range [][]byte{flipped, sound[:i]} {
				check(f.T, os.WriteFile(entry, damaged, 0o600))
				if f.startsWarm() || !bytes.Equal(f.read(entry), sound) {
					f.Fatalf("damage at byte %d was missed or not repaired", i)
				}
			}
		}
	})
}

func TestACacheFromAnotherProcessorIsAddedTo(t *testing.T) {
	forEachCache(t, func(f fixture) {
		f.warmUp()
		// Another processor's entry has another name, both on disk and where its checksum is kept.
		name := []byte(filepath.Base(f.entry()))
		rename := func(text []byte) []byte { return bytes.ReplaceAll(text, name, []byte("other")) }
		foreign := string(rename([]byte(f.entry())))
		f.walk(func(path string, info fs.FileInfo) {
			if !info.IsDir() {
				content := f.read(path)
				check(f.T, os.Remove(path))
				check(f.T, os.WriteFile(string(rename([]byte(path))), rename(content), 0o644))
			}
		})
		f.warmUp()
		_, err := os.Stat(foreign)
		check(f.T, err)
	})
}

func TestACacheServesEveryUser(t *testing.T) {
	forEachCache(t, func(f fixture) {
		f.warmUp()
		f.walk(func(path string, info fs.FileInfo) {
			if path != f.dir && info.Mode()&0o004 == 0 {
				f.Errorf("%s has mode %v", path, info.Mode())
			}
		})
	})
}

func TestAReadOnlyCache(t *testing.T) {
	for _, state := range []string{"cold", "warm", "damaged"} {
		t.Run(state, func(t *testing.T) {
			forEachCache(t, func(f fixture) {
				if state != "cold" {
					f.warmUp()
				}
				if state == "damaged" {
					check(f.T, os.Truncate(f.entry(), 20))
				}
				chmod := func(mode fs.FileMode) {
					f.walk(func(path string, _ fs.FileInfo) { check(f.T, os.Chmod(path, mode)) })
				}
				chmod(0o555)
				defer chmod(0o755)
				if os.Mkdir(filepath.Join(f.dir, "probe"), 0o700) == nil {
					f.Skip("permissions do not bind this user")
				}
				e, err := engine.Open(f.ctx, tiny, f.dir, 32)
				check(f.T, err)
				defer e.Close()
				if got := e.UsesCache(); got != (state == "warm") {
					f.Errorf("the use of the cache is %v", got)
				}
				check(f.T, e.Prestart())
			})
		})
	}
}
