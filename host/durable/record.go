package durable

import (
	"encoding/binary"
	"math"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/host"
)

// The flags of a record of rows.
const (
	flagTable = 1 << iota
	flagSelection
	flagTargets
	flagGroups
	flagChannels
)

var (
	littleEndian = binary.LittleEndian
	errRecord    = fault.New(fault.File, "a record has the right checksum, but holds no rows")
)

// appendBatch encodes all that a model learns from, bit for bit.
func appendBatch(dst []byte, b *host.Batch) []byte {
	flags := byte(0)
	if b.Table {
		flags |= flagTable
	}
	if b.Selection != nil {
		flags |= flagSelection
	}
	if b.Targets != nil {
		flags |= flagTargets
	}
	groupColumn := ""
	if b.Selection != nil {
		groupColumn = b.Selection.Groups
	}
	if b.Groups != nil || groupColumn != "" {
		flags |= flagGroups
	}
	if b.Channels > 0 {
		flags |= flagChannels
	}
	dst = append(dst, flags)
	dst = binary.AppendUvarint(dst, uint64(b.Rows))
	dst = binary.AppendUvarint(dst, uint64(b.Cols))
	dst = appendNumbers(dst, b.Float32)
	dst = appendNumbers(dst, b.Float64)
	dst = appendNumbers(dst, b.Codes)
	dst = appendList(dst, b.Classes, appendLabel)
	dst = appendList(dst, b.Columns, appendText)
	dst = appendList(dst, b.Fields, appendField)
	if s := b.Selection; s != nil {
		dst = appendList(dst, s.Ignore, appendText)
		dst = appendList(dst, s.Keep, appendText)
		dst = appendList(dst, s.Categorical, appendText)
	}
	if b.Targets != nil {
		dst = appendNumbers(dst, b.Targets)
	}
	if flags&flagGroups != 0 {
		dst = appendNumbers(dst, b.Groups)
		dst = appendText(dst, groupColumn)
	}
	if b.Channels > 0 {
		dst = binary.AppendUvarint(dst, uint64(b.Channels))
	}
	return dst
}

type number interface{ float32 | float64 | int32 }

// appendLength tells a nil list from an empty one, as a batch does.
func appendLength[T any](dst []byte, list []T) []byte {
	if list == nil {
		return append(dst, 0)
	}
	return binary.AppendUvarint(dst, uint64(len(list))+1)
}

func appendNumbers[T number](dst []byte, numbers []T) []byte {
	dst, _ = binary.Append(appendLength(dst, numbers), littleEndian, numbers) // fails only for other types
	return dst
}

func appendList[T any](dst []byte, list []T, appendItem func([]byte, T) []byte) []byte {
	dst = appendLength(dst, list)
	for _, item := range list {
		dst = appendItem(dst, item)
	}
	return dst
}

func appendText(dst []byte, text string) []byte {
	return append(binary.AppendUvarint(dst, uint64(len(text))), text...)
}

func appendLabel(dst []byte, label host.Label) []byte {
	if value, ok := label.Number(); ok {
		return littleEndian.AppendUint64(append(dst, 1), math.Float64bits(value))
	}
	return appendText(append(dst, 0), label.String())
}

func appendField(dst []byte, field host.Field) []byte {
	date := byte(0)
	if field.Date {
		date = 1
	}
	return appendList(append(dst, date), field.Words, appendText)
}

// decodeBatch is the inverse of appendBatch.
func decodeBatch(record []byte) (b host.Batch, err error) {
	d := &decoder{rest: record}
	flags := d.byte()
	b.Table = flags&flagTable != 0
	b.Rows = d.count()
	b.Cols = d.count()
	b.Float32 = decodeNumbers[float32](d)
	b.Float64 = decodeNumbers[float64](d)
	b.Codes = decodeNumbers[int32](d)
	b.Classes = decodeList(d, d.label)
	b.Columns = decodeList(d, d.text)
	b.Fields = decodeList(d, d.field)
	if flags&flagSelection != 0 {
		b.Selection = &host.Selection{Ignore: decodeList(d, d.text), Keep: decodeList(d, d.text), Categorical: decodeList(d, d.text)}
	}
	if flags&flagTargets != 0 {
		b.Targets = decodeNumbers[float64](d)
	}
	if flags&flagGroups != 0 {
		b.Groups = decodeNumbers[int32](d)
		if column := d.text(); b.Selection != nil {
			b.Selection.Groups = column
		}
	}
	if flags&flagChannels != 0 {
		b.Channels = d.count()
	}
	if d.failed || len(d.rest) > 0 {
		return host.Batch{}, errRecord
	}
	return b, b.Check()
}

// decoder reads a record from its start. After a failure it gives zeros.
type decoder struct {
	rest   []byte
	failed bool
}

func (d *decoder) fail() {
	d.rest = nil
	d.failed = true
}

func (d *decoder) take(size int) []byte {
	if size > len(d.rest) {
		d.fail()
		return nil
	}
	taken := d.rest[:size]
	d.rest = d.rest[size:]
	return taken
}

func (d *decoder) byte() byte {
	if taken := d.take(1); taken != nil {
		return taken[0]
	}
	return 0
}

func (d *decoder) count() int {
	value, size := binary.Uvarint(d.rest)
	if size <= 0 || value > math.MaxInt32 {
		d.fail()
		return 0
	}
	d.take(size)
	return int(value)
}

func (d *decoder) text() string { return string(d.take(d.count())) }

func (d *decoder) label() host.Label {
	if d.byte() == 0 {
		return host.Text(d.text())
	}
	if taken := d.take(8); taken != nil {
		return host.Number(math.Float64frombits(littleEndian.Uint64(taken)))
	}
	return host.Label{}
}

func (d *decoder) field() host.Field {
	date := d.byte() != 0
	return host.Field{Date: date, Words: decodeList(d, d.text)}
}

// makeList reads a length. It allocates only for as many items of leastBytes as the record can still hold.
func makeList[T any](d *decoder, leastBytes int) []T {
	length := d.count() - 1
	if length > len(d.rest)/leastBytes {
		d.fail()
	}
	if length < 0 || d.failed {
		return nil
	}
	return make([]T, length)
}

func decodeNumbers[T number](d *decoder) []T {
	size := binary.Size(T(0))
	numbers := makeList[T](d, size)
	_, _ = binary.Decode(d.take(size*len(numbers)), littleEndian, numbers) // makeList has checked the size
	return numbers
}

func decodeList[T any](d *decoder, decodeItem func() T) []T {
	list := makeList[T](d, 1)
	for i := range list {
		list[i] = decodeItem()
	}
	return list
}
