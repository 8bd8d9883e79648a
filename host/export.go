package host

import (
	"bytes"
	"context"

	"github.com/hebb-ml/hebb/core/jsonval"
)

// ExportOptions says what file Export makes.
type ExportOptions struct {
	Format  string // "c", "js" or "onnx"
	Weights string // "float32", which is the default, or "int8"
	Prefix  string // what every name in a C header starts with; "model" by default
}

// Export is a file that gives a model's answers without Hebb.
type Export struct {
	Bytes []byte
	// WeightBytes is the memory that the weights take where the file runs.
	WeightBytes int
	// Rows is the number of answers that were compared with the model's, and Agreement the share of them that agree.
	Rows      int
	Agreement float64
}

// Export prints the model as a C header, an ES module or an ONNX file. Given rows, which may be nil, it
// also measures how often that file agrees with the model.
func (m *Model) Export(ctx context.Context, o ExportOptions, rows *Batch) (Export, error) {
	r, err := m.replicas.acquirePrimary(ctx)
	if err != nil {
		return Export{}, err
	}
	defer m.release(r)
	request := jsonval.Object{"format": o.Format, "weights": o.Weights, "prefix": o.Prefix}
	weightBytes, err := r.in.send(exportExportModel, jsonval.Append(nil, request), r.handle)
	if err != nil {
		return Export{}, err
	}
	content, _ := r.in.reply()
	file := Export{Bytes: bytes.Clone(content), WeightBytes: weightBytes}
	if rows != nil {
		if file.Rows, file.Agreement, err = r.agreement(ctx, *rows); err != nil {
			return Export{}, err
		}
	}
	return file, nil
}

// agreement compares the model with its last export.
func (r *replica) agreement(ctx context.Context, b Batch) (rows int, share float64, err error) {
	dropTrainingFields(&b)
	flags, err := r.describe(&r.recipient, &b)
	if err != nil {
		return 0, 0, err
	}
	if _, err := r.sendRows(ctx, &r.recipient, exportAgreement, &b, flags, b.Rows, nil); err != nil {
		return 0, 0, err
	}
	reply, err := r.in.replyObject()
	count, _ := reply["rows"].(float64)
	share, _ = reply["agreement"].(float64)
	return int(count), share, err
}
