package quality

import (
	"testing"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/tests/dataset"
)

func TestLVQOnMixedTables(t *testing.T) {
	t.Parallel()
	tables := dataset.Suite(t, "mixed", "label")
	mean := 0.0
	for _, table := range tables {
		mean += crossValidated(t, core.Options{}, table.Batch) / float64(len(tables))
	}
	atLeast(t, "the mean accuracy", mean, 88.2)
}
