package dataset

import (
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/table"
)

// Named is one table of a suite.
type Named struct {
	Name string
	data.Batch
}

// Suite reads the tables of a folder beside $HEBB_BENCH_DATA, and skips the test without it.
func Suite(t testing.TB, folder, label string) (tables []Named) {
	t.Helper()
	_, source, _, _ := runtime.Caller(0)
	root := filepath.Join(filepath.Dir(source), "..", "..")
	paths, err := filepath.Glob(filepath.Join(benchFolder(root), "..", folder, "*.csv.gz"))
	if err != nil || len(paths) == 0 {
		t.Skipf("skipped: there is no folder %s beside $HEBB_BENCH_DATA", folder)
	}
	for _, path := range paths {
		tables = append(tables, Named{strings.TrimSuffix(filepath.Base(path), ".csv.gz"), readGzippedTable(t, path, label)})
	}
	return tables
}

func readGzippedTable(t testing.TB, path, label string) data.Batch {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(unzipped)
	if err != nil {
		t.Fatal(err)
	}
	return parseTable(t, text, label)
}

func parseTable(t testing.TB, text []byte, label string) data.Batch {
	t.Helper()
	read, err := table.Parse(text, table.Options{Label: table.Column{Name: label}})
	if err != nil {
		t.Fatal(err)
	}
	return read.Batch
}

// Case reads a file of tests/cases.
func Case(t testing.TB, name, label string) data.Batch {
	t.Helper()
	_, source, _, _ := runtime.Caller(0)
	text, err := os.ReadFile(filepath.Join(filepath.Dir(source), "..", "cases", name))
	if err != nil {
		t.Fatal(err)
	}
	return parseTable(t, text, label)
}
