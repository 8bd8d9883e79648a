package serve

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"
	"sync"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/hebb-ml/hebb/core/table"
	"github.com/hebb-ml/hebb/host"
)

// maxSearchedColumns bounds the search for a member that is not in the model's order.
const maxSearchedColumns = 256

var decoders = sync.Pool{New: func() any { return new(jsontext.Decoder) }}

// plainRow reads the commonest body: one array or object with a number for each of a model's columns, and
// nothing else. There is nothing to judge in it, and settling a table's layout would cost more than the answer.
func plainRow(body []byte, info *host.Info) (_ host.Batch, ok bool) {
	if info.Categories != nil || info.Options.Series {
		return host.Batch{}, false
	}
	decoder := decoders.Get().(*jsontext.Decoder)
	defer decoders.Put(decoder)
	decoder.Reset(bytes.NewBuffer(body))
	start, _ := decoder.ReadToken()
	named := start.Kind() == '{' && info.Columns != nil
	if !named && start.Kind() != '[' {
		return host.Batch{}, false
	}
	values := make([]float64, info.Cols)
	for i := range values {
		column := i
		if named { // the decoder refuses a name that comes twice
			column = readColumn(decoder, info.Columns, i)
		}
		value, err := decoder.ReadValue()
		if err != nil || column < 0 {
			return host.Batch{}, false
		}
		if values[column], err = strconv.ParseFloat(string(value), 64); err != nil {
			return host.Batch{}, false
		}
	}
	_, closeErr := decoder.ReadToken()
	_, endErr := decoder.ReadToken()
	return host.Row(values...), closeErr == nil && decoder.StackDepth() == 0 && errors.Is(endErr, io.EOF)
}

// readColumn reads a member's name, and returns its place among the columns, or −1.
func readColumn(decoder *jsontext.Decoder, columns []string, likeliest int) int {
	token, err := decoder.ReadToken()
	if err != nil || token.Kind() != '"' {
		return -1
	}
	name := token.String()
	if name == columns[likeliest] {
		return likeliest
	}
	return slices.Index(columns[:min(len(columns), maxSearchedColumns)], name)
}

// The bounds of readLabels.
const (
	maxReadLabels     = 4096
	maxReadLabelBytes = 256
)

// readLabels holds the class that package table has made of each label's JSON. Labels recur, and a table of
// one label costs more than the rest of a request.
var readLabels = struct {
	sync.Mutex
	classes map[string]host.Label
}{classes: map[string]host.Label{}}

// withLabel is attachLabels for one row.
func withLabel(row host.Batch, label jsontext.Value, isTarget bool) (table.Table, error) {
	rows := table.Table{Batch: row}
	if isTarget {
		target, err := strconv.ParseFloat(string(label), 64)
		rows.Targets = []float64{target}
		if err != nil {
			err = attachLabels(&rows, []jsontext.Value{label}, true)
		}
		return rows, err
	}
	readLabels.Lock()
	class, known := readLabels.classes[string(label)]
	readLabels.Unlock()
	if known {
		rows.Classes = []host.Label{class}
		rows.Codes = []int32{0}
		return rows, nil
	}
	err := attachLabels(&rows, []jsontext.Value{label}, false)
	if err == nil && rows.Codes[0] == 0 && len(label) <= maxReadLabelBytes {
		readLabels.Lock()
		defer readLabels.Unlock()
		if len(readLabels.classes) == maxReadLabels {
			clear(readLabels.classes)
		}
		readLabels.classes[string(label)] = rows.Classes[0]
	}
	return rows, err
}
