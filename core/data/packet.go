package data

import (
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/packet"
	"github.com/hebb-ml/hebb/core/simd"
)

// Bytes returns the memory of the batch's values.
func (b *Batch) Bytes() []byte {
	if b.Float64 != nil {
		return simd.Bytes(b.Float64)
	}
	return simd.Bytes(b.Float32)
}

// View is the reverse of Bytes. The size of the memory tells the type of the values.
func View(values []byte, rows, cols int) Batch {
	b := Batch{Rows: rows, Cols: cols}
	if len(values) == 8*rows*cols {
		b.Float64 = simd.View[float64](values, rows*cols)
	} else {
		b.Float32 = simd.View[float32](values, rows*cols)
	}
	return b
}

// Pack returns a packet of some parts followed by the batch. It leaves the values, of so many bytes, for the caller to fill in.
func (b *Batch) Pack(valueBytes int, parts ...[]byte) (packed, values []byte) {
	description := b.Declare()
	description["rows"] = b.Rows
	description["cols"] = b.Cols
	description["table"] = b.Table
	parts = append(parts, jsonval.Append(nil, description), simd.Bytes(b.Codes), simd.Bytes(b.Targets), simd.Bytes(b.Groups))
	return packet.JoinBlank(valueBytes, parts...)
}

// Unpack reads the batch that Pack has written. It shares the packet's memory.
func Unpack(r *packet.Reader) (Batch, error) {
	description := r.Object()
	codes := packet.Numbers[int32](r)
	targets := packet.Numbers[float64](r)
	groups := packet.Numbers[int32](r)
	b := View(r.Bytes(), int(description["rows"].(float64)), int(description["cols"].(float64)))
	b.Table = description["table"].(bool)
	b.Codes = codes
	b.Targets = targets
	b.Groups = groups
	declared, err := ParseDeclaration(description)
	declared.Describe(&b)
	return b, err
}
