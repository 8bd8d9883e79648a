package durable

//go:generate go tool mockgen -source ../modelfile/disk.go -destination mock_test.go -package durable

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"testing"

	"github.com/hebb-ml/hebb/host"
)

var hebb *host.Runtime

func TestMain(m *testing.M) {
	var err error
	if hebb, err = host.Open(context.Background(), host.Config{}); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func row(n int) host.Batch {
	return host.Row(float64(n), float64(n*n%7)).WithLabels([]host.Label{host.Number(float64(n % 2))})
}

func fileOf(t testing.TB, model *host.Model) []byte {
	t.Helper()
	file, err := model.Save(t.Context())
	check(t, err)
	return file
}

var oracles = map[string][]byte{}

// oracle returns the file of a model that has learned two first rows and then these, with no store.
func oracle(t testing.TB, rows ...int) []byte {
	key := fmt.Sprint(rows)
	if file, known := oracles[key]; known {
		return file
	}
	model, err := hebb.New(t.Context(), host.LVQ, host.Options{})
	check(t, err)
	defer model.Dispose()
	for _, n := range append([]int{100, 101}, rows...) {
		check(t, model.Step(t.Context(), row(n)))
	}
	oracles[key] = fileOf(t, model)
	return oracles[key]
}

func newFile(t testing.TB) string {
	path := filepath.Join(t.TempDir(), "m")
	check(t, os.WriteFile(path, oracle(t), 0o600))
	return path
}

// loaded returns the model that a reader finds, as a file.
func loaded(t testing.TB, path string, warn Warn) []byte {
	t.Helper()
	model, err := Load(t.Context(), hebb, path, warn)
	check(t, err)
	defer model.Dispose()
	return fileOf(t, model)
}

// learn makes one group of rows, as the server does.
func learn(t testing.TB, s *Store, rows ...int) error {
	if err := s.Begin(t.Context()); err != nil {
		return err
	}
	for _, n := range rows {
		check(t, s.Step(t.Context(), row(n)))
	}
	err := s.Seal()()
	if err != nil {
		check(t, s.Rollback(t.Context()))
	}
	return err
}

// crashed returns a model whose log holds the rows 1, 2 and 3, and that log.
func crashed(t testing.TB) (path string, content []byte) {
	path = newFile(t)
	s, err := Open(t.Context(), hebb, Config{Path: path, Warn: t.Errorf})
	check(t, err)
	check(t, errors.Join(learn(t, s, 1), learn(t, s, 2, 3)))
	s.closeLog()
	s.release()
	content, err = os.ReadFile(logPath(path))
	check(t, err)
	return path, content
}

func TestALogThatIsCutAnywhereGivesItsWholeRecords(t *testing.T) {
	path, content := crashed(t)
	recordBytes := (len(content) - headerBytes) / 3
	for size := range len(content) + 1 {
		check(t, os.WriteFile(logPath(path), content[:size], 0o600))
		whole := []int{1, 2, 3}[:max(0, size-headerBytes)/recordBytes]
		if !bytes.Equal(loaded(t, path, t.Errorf), oracle(t, whole...)) {
			t.Fatalf("%d bytes of the log do not give the rows %v", size, whole)
		}
	}
}

func TestNoChangedByteOfALogGoesUnnoticed(t *testing.T) {
	path, content := crashed(t)
	found, err := read(path, t.Errorf)
	check(t, err)
	for at := range content {
		changed := bytes.Clone(content)
		changed[at] ^= 0x10
		if log, err := parseLog(changed, found.digest); err == nil && (log.problem == "" || len(log.batches) == 3) {
			t.Errorf("a change to byte %d gives %d records and the problem %q", at, len(log.batches), log.problem)
		}
	}
}

func TestTheLogOfAnotherFileIsKeptButNotUsed(t *testing.T) {
	path, content := crashed(t)
	other := oracle(t, 9)
	check(t, os.WriteFile(path, other, 0o600))
	var warnings []string
	warn := func(format string, args ...any) { warnings = append(warnings, fmt.Sprintf(format, args...)) }
	s, err := Open(t.Context(), hebb, Config{Path: path, Warn: warn})
	check(t, err)
	check(t, s.Close(t.Context()))
	aside, _ := filepath.Glob(path + ".unused-*.wal")
	if len(aside) != 1 || len(warnings) != 2 || !bytes.Equal(loaded(t, path, t.Errorf), other) {
		t.Fatalf("the model changed, or the log was kept as %v with the warnings %q", aside, warnings)
	}
	if kept, _ := os.ReadFile(aside[0]); !bytes.Equal(kept, content) {
		t.Error("the copy differs from the log")
	}
}

func TestReplacingAFileByItselfEndsItsLog(t *testing.T) {
	path, _ := crashed(t)
	check(t, Replace(path, oracle(t)))
	if !bytes.Equal(loaded(t, path, t.Errorf), oracle(t)) {
		t.Error("the old log was replayed")
	}
}

func TestAReaderMissesNoRowWhileTheWriterSaves(t *testing.T) {
	path := newFile(t)
	s, err := Open(t.Context(), hebb, Config{Path: path, Warn: t.Errorf})
	check(t, err)
	committed := make(chan int64, 1)
	go func() {
		defer close(committed)
		for n := range 100 {
			if err := learn(t, s, n); err != nil {
				t.Error(err)
			}
			committed <- int64(n + 1)
			if err := s.Save(t.Context()); err != nil {
				t.Error(err)
			}
		}
	}()
	for rows := range committed {
		model, err := Load(t.Context(), hebb, path, t.Errorf)
		check(t, err)
		if info, err := model.Info(t.Context()); err != nil || info.Rows < 2+rows {
			t.Errorf("a reader found %d of %d rows (%v)", info.Rows, 2+rows, err)
		}
		model.Dispose()
	}
	check(t, s.Close(t.Context()))
}
