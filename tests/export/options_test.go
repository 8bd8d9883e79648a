package export

import (
	"bytes"
	"compress/gzip"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/tests/dataset"
)

func TestBadOptionsAreNamed(t *testing.T) {
	m := trained(t, "pca", "{}", blobs(1, 30, 4))
	for name, options := range map[string]core.ExportOptions{
		`"rust"`:   {Format: "rust"},
		`"int4"`:   {Format: "c", Weights: "int4"},
		"not onnx": {Format: "onnx", Weights: "int8"},
		`"2d"`:     {Format: "c", Prefix: "2d"},
		`"a;b"`:    {Format: "c", Prefix: "a;b"},
	} {
		if _, err := m.Export(options, nil); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("the error for %+v is %v, want one with %s", options, err, name)
		}
	}
	narrow := blobs(1, 5, 3)
	if _, err := m.Export(core.ExportOptions{Format: "c"}, &narrow); err == nil || !strings.Contains(err.Error(), "3 columns") {
		t.Errorf("the error for narrow rows is %v", err)
	}
	if _, err := m.Untrained().Export(core.ExportOptions{Format: "c"}, nil); err == nil || !strings.Contains(err.Error(), "untrained") {
		t.Errorf("the error for an untrained model is %v", err)
	}
}

func TestDigitsInInt8AreSmallAndAgree(t *testing.T) {
	train, test := dataset.Fold(dataset.Load(t, "digits"), 0)
	m := trained(t, "lvq", `{"decision": "nearest", "rank": 16, "prototypes": 4}`, train)
	exported, err := m.Export(core.ExportOptions{Format: "js", Weights: "int8"}, &test)
	must(t, err)
	var packed bytes.Buffer
	file := gzip.NewWriter(&packed)
	_, err = file.Write(exported.Bytes)
	must(t, err)
	must(t, file.Close())
	t.Logf("%d bytes gzipped, %d of weights, agreement %g", packed.Len(), exported.WeightBytes, exported.Agreement)
	if packed.Len() > 8000 || exported.Rows != test.Rows || exported.Agreement < 0.99 {
		t.Error("want at most 8000 bytes, and an agreement of 0.99 on all the rows")
	}
}
