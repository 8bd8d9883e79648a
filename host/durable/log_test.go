package durable

import (
	"bytes"
	"crypto/sha256"
	"reflect"
	"testing"

	"github.com/hebb-ml/hebb/host"
)

var fullBatch = host.Batch{
	Float32: []float32{1, 0, 2, 1}, Rows: 2, Cols: 2, Table: true,
	Columns: []string{"x", "\xff"}, Fields: []host.Field{{Date: true}, {Words: []string{"", "é"}}},
	Selection: &host.Selection{Ignore: []string{}, Keep: []string{"x"}, Categorical: []string{"y"}},
	Codes:     []int32{1, -1}, Classes: []host.Label{host.Text("3"), host.Number(3)},
}

func TestARecordHoldsAllOfABatch(t *testing.T) {
	if fields := reflect.TypeFor[host.Batch]().NumField(); fields != 14 {
		t.Errorf("a batch now has %d fields: add any that a model learns from to the record", fields)
	}
	grouped := host.Batch{Float32: []float32{1, 2}, Rows: 2, Cols: 1, Groups: []int32{7, -3}}
	named := host.Batch{Float32: []float32{1, 2}, Rows: 1, Cols: 2, Selection: &host.Selection{Groups: "take"}}
	divided := host.Batch{Float32: []float32{1, 2}, Rows: 1, Cols: 2, Channels: 2}
	for _, b := range []host.Batch{fullBatch, row(1), {}, {Float64: []float64{1}, Rows: 1, Cols: 1, Targets: []float64{-2.5}}, grouped, named, divided} {
		if got, err := decodeBatch(appendBatch(nil, &b)); err != nil || !reflect.DeepEqual(got, b) {
			t.Errorf("got %+v (%v), want %+v", got, err, b)
		}
	}
}

// FuzzLog reads its input as a log, and as a record with the right checksum, which a model then learns.
func FuzzLog(f *testing.F) {
	file := oracle(f)
	model := sha256.Sum256(file)
	seed := newLogWriter(nil, "", model)
	for _, b := range []host.Batch{fullBatch, row(1)} {
		f.Add(appendBatch(nil, &b))
		seed.add(kindRows, func(dst []byte) []byte { return appendBatch(dst, &b) })
	}
	f.Add(seed.content)
	f.Fuzz(func(t *testing.T, input []byte) {
		raw, _ := parseLog(input, model)
		w := newLogWriter(nil, "", model)
		w.add(kindRows, func(dst []byte) []byte { return append(dst, input...) })
		framed, err := parseLog(w.content, model)
		if err != nil || len(framed.batches) != 1 || !bytes.Equal(framed.batches[0], input) {
			t.Fatalf("a record came back as %+v (%v)", framed, err)
		}
		for _, record := range append(raw.batches, input) {
			b, err := decodeBatch(record)
			if err != nil {
				continue
			}
			encoded := appendBatch(nil, &b)
			if again, err := decodeBatch(encoded); err != nil || !bytes.Equal(appendBatch(nil, &again), encoded) {
				t.Fatalf("%+v changes when it is written again (%v)", b, err)
			}
			if learned, err := rebuild(t.Context(), hebb, "m", file, [][]byte{record}); err == nil {
				learned.Dispose()
			}
		}
	})
}
