//go:build unix

package main

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// TestChildProcess is the command itself in a process that prepare made.
func TestChildProcess(t *testing.T) {
	line := os.Getenv("HEBB_TEST_LINE")
	if line == "" {
		t.Skip("runs only as a child of other tests")
	}
	os.Args = strings.Fields("hebb " + line)
	main()
}

// prepare makes a process of a command line.
func prepare(t *testing.T, line string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	check(t, err)
	child := exec.CommandContext(t.Context(), self, "-test.run=^TestChildProcess$")
	child.Env = append(os.Environ(), "HEBB_TEST_LINE="+line)
	child.Stderr = new(strings.Builder)
	return child
}

// process starts a command line that reads from the returned pipe.
func process(t *testing.T, line string) (*exec.Cmd, io.WriteCloser) {
	t.Helper()
	child := prepare(t, line)
	rows, err := child.StdinPipe()
	check(t, err)
	check(t, child.Start())
	return child, rows
}

func awaitSave(t *testing.T, before []byte) {
	t.Helper()
	for start := time.Now(); time.Since(start) < time.Minute; time.Sleep(time.Millisecond) {
		if now, _ := os.ReadFile("m"); !bytes.Equal(now, before) {
			return
		}
	}
	t.Fatal("the model was not saved")
}

func TestStepSavesWhileIdleAndOnASignal(t *testing.T) {
	inFolder(t)
	child, rows := process(t, "step lvq m --label kind --ignore id --save-every 500ms")
	_, _ = io.WriteString(rows, points)
	awaitSave(t, nil)
	_, _ = io.WriteString(rows, "7,1,1,low\n8,1,1,lo")
	check(t, child.Process.Signal(syscall.SIGTERM))
	check(t, child.Wait())
	out, _ := hebb(t, 0, "", "info m --json")
	contains(t, out, `"rows":7`)
}

func TestKillsLeaveAModelThatLoads(t *testing.T) {
	inFolder(t)
	hebb(t, 0, points, "step pca m --ignore id")
	for i := range 4 {
		before, _ := os.ReadFile("m")
		child, rows := process(t, "step m --save-every 1ns")
		go func() {
			for _, err := io.WriteString(rows, points); err == nil; {
				_, err = io.WriteString(rows, points)
			}
		}()
		awaitSave(t, before)
		time.Sleep(time.Duration(i) * 700 * time.Microsecond)
		check(t, child.Process.Kill())
		_ = child.Wait()
		hebb(t, 0, "", "info m")
	}
	hebb(t, 0, points, "step m")
	if litter, _ := filepath.Glob(".m*"); litter != nil {
		t.Errorf("left behind: %v", litter)
	}
}

func TestAFullDiskLeavesTheOldModel(t *testing.T) {
	inFolder(t)
	hebb(t, 0, points, "step pca m --ignore id")
	before, _ := os.ReadFile("m")
	self, err := os.Executable()
	check(t, err)
	child := exec.CommandContext(t.Context(), "sh", "-c", `ulimit -f 1 && exec "$0" -test.run='^TestChildProcess$'`, self)
	child.Env = append(os.Environ(), "HEBB_TEST_LINE=step m points.csv")
	message, _ := child.CombinedOutput()
	contains(t, string(message), "cannot save to m")
	after, _ := os.ReadFile("m")
	if litter, _ := filepath.Glob(".m*"); child.ProcessState.ExitCode() != exitFailure || !bytes.Equal(before, after) || litter != nil {
		t.Errorf("%v, with %d of %d bytes and the litter %v", child.ProcessState, len(after), len(before), litter)
	}
}

func TestStepOutlivesTheReaderOfItsLog(t *testing.T) {
	inFolder(t)
	check(t, os.WriteFile("more.csv", []byte(points+"7,oops,1,low\n8,1,1,low\n"), 0o600))
	hebb(t, 0, points, "step pca m --ignore id")
	reader, log, err := os.Pipe()
	check(t, err)
	defer discard(log)
	discard(reader)
	child := prepare(t, "step m more.csv")
	child.Stderr = log
	check(t, child.Run())
	out, _ := hebb(t, 0, "", "info m --json")
	contains(t, out, `"rows":13`)
}
