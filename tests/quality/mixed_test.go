package quality

import (
	"cmp"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/table"
	"github.com/hebb-ml/hebb/tests/dataset"
)

func readGzippedTable(t *testing.T, path string) core.Batch {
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
	read, err := table.Parse(text, table.Options{Label: table.Column{Name: "label"}})
	if err != nil {
		t.Fatal(err)
	}
	return read.Batch
}

func TestLVQOnMixedTables(t *testing.T) {
	folder := filepath.Join(cmp.Or(os.Getenv("HEBB_BENCH_DATA"), "../shared/data/bench"), "..", "mixed")
	if !filepath.IsAbs(folder) {
		folder = filepath.Join("..", "..", folder)
	}
	paths, err := filepath.Glob(filepath.Join(folder, "*.csv.gz"))
	if err != nil || len(paths) == 0 {
		t.Skip("skipped: there is no folder mixed beside $HEBB_BENCH_DATA")
	}
	mean := 0.0
	for _, path := range paths {
		b := readGzippedTable(t, path)
		for fold := range 5 {
			train, test := dataset.Fold(b, fold)
			for _, part := range []*core.Batch{&train, &test} {
				part.Fields = b.Fields
				part.Table = true
			}
			mean += accuracy(t, fitted(t, "lvq", core.Options{}, train), test) / float64(5*len(paths))
		}
	}
	atLeast(t, "the mean accuracy", mean, 87.4)
}
