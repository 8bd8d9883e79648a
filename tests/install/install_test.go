//go:build linux

// Package install_test uses Hebb as it is installed: outside the checkout, with no Node and no newer Go.
package install_test

import (
	"debug/elf"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/samples"
)

const checkout = "../.."

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// run gives a command's standard output. The go command may not fetch another toolchain.
func run(t *testing.T, dir string, env []string, words ...string) string {
	t.Helper()
	var notes strings.Builder
	command := exec.CommandContext(t.Context(), words[0], words[1:]...)
	command.Dir, command.Stderr = dir, &notes
	command.Env = slices.Concat(os.Environ(), []string{"GOTOOLCHAIN=local", "GOWORK=off"}, env)
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", strings.Join(words, " "), err, out, &notes)
	}
	return string(out)
}

// sample finds the block of code on a page that holds some text.
func sample(t *testing.T, page, language, holding string) string {
	t.Helper()
	for _, rest := range strings.Split(string(must(os.ReadFile(filepath.Join(checkout, page)))), "```"+language+"\n")[1:] {
		if code, _, _ := strings.Cut(rest, "```"); strings.Contains(code, holding) {
			return code
		}
	}
	t.Fatalf("%s has no sample with %q", page, holding)
	return ""
}

// workplace is a new folder that holds only the samples.
func workplace(t *testing.T) string {
	dir := t.TempDir()
	check(os.CopyFS(filepath.Join(dir, "samples"), samples.Files))
	return dir
}

// dist builds the Linux binary for an architecture, and checks that it needs no loader.
func dist(t *testing.T, arch string) string {
	t.Helper()
	dir := t.TempDir()
	run(t, checkout, nil, "make", "dist", "DIST="+dir, "PLATFORMS=linux-"+arch)
	binary := filepath.Join(dir, "hebb-linux-"+arch)
	file := must(elf.Open(binary))
	if slices.ContainsFunc(file.Progs, func(p *elf.Prog) bool { return p.Type == elf.PT_INTERP }) {
		t.Errorf("the binary for %s is not static", arch)
	}
	check(file.Close())
	return binary
}

// runsTheReadme has nothing on its PATH but the hebb in bin.
func runsTheReadme(t *testing.T, bin string) {
	out := run(t, workplace(t), []string{"PATH=" + bin}, "/bin/sh", "-ec", sample(t, "README.md", "sh", "hebb train"))
	if !strings.Contains(out, "label\n"+strings.Repeat("setosa\n", 50)) || !strings.Contains(out, "virginica\n") {
		t.Errorf("want the species of the irises, got:\n%s", out)
	}
}

func TestGoInstall(t *testing.T) {
	bin := t.TempDir()
	run(t, checkout, []string{"GOBIN=" + bin}, "go", "install", "-buildvcs=false", "./host/cmd/hebb")
	runsTheReadme(t, bin)
}

func TestDist(t *testing.T) {
	binary := dist(t, runtime.GOARCH)
	check(os.Rename(binary, filepath.Join(filepath.Dir(binary), "hebb")))
	runsTheReadme(t, filepath.Dir(binary))
}

func TestAnotherModuleImportsHost(t *testing.T) {
	dir, root := t.TempDir(), must(filepath.Abs(checkout))
	check(os.WriteFile(filepath.Join(dir, "main.go"), []byte(sample(t, "docs/go.md", "go", "package main")), 0o600))
	// With the checksums at hand, the module cache is enough.
	check(os.WriteFile(filepath.Join(dir, "go.sum"), must(os.ReadFile(filepath.Join(root, "go.sum"))), 0o600))
	run(t, dir, nil, "go", "mod", "init", "example.com/user")
	run(t, dir, nil, "go", "mod", "edit", "-require=github.com/hebb-ml/hebb@v0.0.0", "-replace=github.com/hebb-ml/hebb="+root)
	if out := run(t, dir, nil, "go", "run", "-mod=mod", "."); out != "high\n" {
		t.Errorf("the sample printed %q", out)
	}
}
