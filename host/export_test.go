package host

import (
	"bytes"
	"testing"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/fault"
)

func TestExportGivesTheFilesOfCore(t *testing.T) {
	ctx := t.Context()
	m := newModel(t, LVQ, Options{})
	_, err := m.Export(ctx, ExportOptions{Format: "c"}, nil)
	wantError(t, err, fault.Untrained, "")
	rows := fruit(60, "blue", "green", "red")
	must(m.Train(ctx, rows))
	twin := must(core.Load(must(m.Save(ctx))))
	for _, options := range []ExportOptions{{Format: "c", Prefix: "fruit"}, {Format: "js", Weights: "int8"}, {Format: "onnx"}} {
		got := must(m.Export(ctx, options, &rows))
		want := must(twin.Export(core.ExportOptions(options), nil))
		if !bytes.Equal(got.Bytes, want.Bytes) || got.WeightBytes != want.WeightBytes {
			t.Errorf("%v: the file is not that of core", options)
		}
		if got.Rows != 60 || got.Agreement != 1 {
			t.Errorf("%v: an agreement of %v in %d rows", options, got.Agreement, got.Rows)
		}
	}
	if got := must(m.Export(ctx, ExportOptions{Format: "c"}, nil)); got.Rows != 0 {
		t.Errorf("%d rows were compared, of none", got.Rows)
	}
	_, err = m.Export(ctx, ExportOptions{Format: "rust"}, nil)
	wantError(t, err, fault.Option, "rust")
}
