package host

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// tiny is a module that compiles at once: a memory, and an _initialize that does nothing.
var tiny = []byte("\x00asm\x01\x00\x00\x00" + "\x01\x04\x01\x60\x00\x00" + "\x03\x02\x01\x00" + "\x05\x03\x01\x00\x01" +
	"\x07\x0f\x01\x0b_initialize\x00\x00" + "\x0a\x04\x01\x02\x00\x0b")

// startsWarm starts tiny, and reports whether its code came from the cache.
func startsWarm(t *testing.T, dir string) bool {
	t.Helper()
	e := must(compile(t.Context(), tiny, dir, MinMemoryLimit))
	defer e.Close()
	warm := len(e.started) == 1
	check(t, must(e.Instantiate()).Close())
	return warm
}

func warmCache(t *testing.T) (dir, entry string) {
	dir = t.TempDir()
	if startsWarm(t, dir) || !startsWarm(t, dir) {
		t.Fatal("the first start must fill the cache, and the second use it")
	}
	own := must(moduleDir(dir, tiny))
	return dir, filepath.Join(own, entries(own)[0])
}

func makeReadOnly(t *testing.T, dir string) {
	set := func(mode fs.FileMode) {
		check(t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error { return os.Chmod(path, mode) }))
	}
	set(0o555)
	t.Cleanup(func() { set(0o755) })
	if os.Mkdir(filepath.Join(dir, "probe"), 0o700) == nil {
		t.Skip("permissions do not bind this user")
	}
}

func TestADamagedCacheIsRepaired(t *testing.T) {
	dir, entry := warmCache(t)
	sound := must(os.ReadFile(entry))
	for i := range sound {
		flipped := slices.Clone(sound)
		flipped[i] ^= 0x80
		for _, damaged := range [][]byte{flipped, sound[:i]} {
			check(t, os.WriteFile(entry, damaged, 0o600))
			if startsWarm(t, dir) || !bytes.Equal(must(os.ReadFile(entry)), sound) {
				t.Fatalf("damage at byte %d was missed or not repaired", i)
			}
		}
	}
}

func TestACacheFromAnotherProcessorIsAddedTo(t *testing.T) {
	dir, entry := warmCache(t)
	check(t, os.Rename(entry, entry+"0"))
	check(t, os.Rename(entry+sealSuffix, entry+"0"+sealSuffix))
	if startsWarm(t, dir) || !startsWarm(t, dir) {
		t.Error("the outline's own code must be replaced")
	}
}

func TestAReadOnlyCache(t *testing.T) {
	warm, _ := warmCache(t)
	damaged, entry := warmCache(t)
	check(t, os.Truncate(entry, 20))
	for _, dir := range []string{warm, damaged, t.TempDir()} {
		makeReadOnly(t, dir)
		if got := startsWarm(t, dir); got != (dir == warm) {
			t.Errorf("%s: warm is %v", dir, got)
		}
	}
}

func BenchmarkWarmOpen(b *testing.B) {
	shared()
	for b.Loop() {
		r := must(Open(b.Context(), Config{}))
		must(r.New(b.Context(), PCA, Options{}))
		check(b, r.Close())
	}
}
