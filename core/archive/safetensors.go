package archive

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/simd"
)

// width is the size in bytes of a value of a type, or 0 for a type that Hebb does not use.
func width(dtype string) int {
	switch dtype {
	case "F32", "I32":
		return 4
	case "F64", "I64":
		return 8
	}
	return 0
}

// The checksum is a CRC-32 of the whole file, taken with its own eight digits set to zero. It
// is written first, which puts it at a fixed place.
const (
	opening  = `{"__metadata__":{"checksum":"`
	digitsAt = 8 + len(opening)
	blank    = "00000000"
)

func checksum(file []byte) string {
	sum := crc32.ChecksumIEEE(file[:digitsAt])
	sum = crc32.Update(sum, crc32.IEEETable, []byte(blank))
	return fmt.Sprintf("%08x", crc32.Update(sum, crc32.IEEETable, file[digitsAt+len(blank):]))
}

// Encode returns the archive as a safetensors file.
func (a *Archive) Encode() []byte {
	// Wide types go first, so that every tensor is aligned.
	tensors := make([]*tensor, 0, len(a.tensors))
	for _, wide := range [...]bool{true, false} {
		for i := range a.tensors {
			if t := &a.tensors[i]; (width(t.dtype) == 8) == wide {
				tensors = append(tensors, t)
			}
		}
	}
	header, size := a.encodeHeader(tensors)
	header = append(header, "       "[:-len(header)&7]...)
	size += 8 + len(header)
	if size > data.MaxFileBytes {
		panic(tooLarge(size))
	}
	file := append(binary.LittleEndian.AppendUint64(simd.Make[byte](size)[:0], uint64(len(header))), header...)
	for _, t := range tensors {
		file = append(file, t.bytes...)
	}
	copy(file[digitsAt:], checksum(file))
	return file
}

// encodeHeader returns the JSON header, and the size of the tensors. It writes the text directly, since
// for a small model a jsonval.Object would take most of the time of a save.
func (a *Archive) encodeHeader(tensors []*tensor) (header []byte, size int) {
	header = append(make([]byte, 0, 1024+96*len(tensors)), opening+blank+`"`...)
	for _, key := range slices.Sorted(maps.Keys(a.Metadata)) {
		header = append(header, `,"`+key+`":`...)
		header = jsonval.Append(header, a.Metadata[key])
	}
	header = append(header, '}')
	for _, t := range tensors {
		header = append(append(header, `,"`...), t.name...)
		header = appendSizes(append(header, `":{"data_offsets":`...), size, size+len(t.bytes))
		header = append(append(header, `,"dtype":"`...), t.dtype...)
		header = appendSizes(append(header, `","shape":`...), t.shape...)
		header = append(header, '}')
		size += len(t.bytes)
	}
	return append(header, '}'), size
}

func appendSizes(dst []byte, sizes ...int) []byte {
	dst = append(dst, '[')
	for i, size := range sizes {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = strconv.AppendInt(dst, int64(size), 10)
	}
	return append(dst, ']')
}

func tooLarge(size int) error {
	return fault.New(fault.Limit, "the model file has %d bytes, and the limit is %d", size, data.MaxFileBytes)
}

// Decode checks a file and opens it for loading. The archive refers to the file's memory.
func Decode(file []byte) (*Archive, error) {
	switch {
	case len(file) > data.MaxFileBytes:
		return nil, tooLarge(len(file))
	case !opensAsModel(file) || checksum(file) != string(file[digitsAt:][:len(blank)]):
		return nil, refusal(file)
	}
	entries, body, ok := split(file)
	if !ok {
		return nil, damaged("its header is not JSON, or is longer than the file")
	}
	a := &Archive{Metadata: map[string]string{}, loading: true}
	for name, value := range entries {
		entry, _ := value.(jsonval.Object)
		if name == "__metadata__" {
			for key, text := range entry {
				a.Metadata[key], _ = text.(string)
			}
			continue
		}
		t, ok := decodeTensor(name, entry, body)
		if !ok {
			return nil, damaged("a tensor's shape and offsets do not fit")
		}
		a.tensors = append(a.tensors, t)
	}
	return a, nil
}

func opensAsModel(file []byte) bool {
	return len(file) >= digitsAt+len(blank) && bytes.HasPrefix(file[8:], []byte(opening))
}

// split returns the header of any safetensors file, and the bytes of its tensors.
func split(file []byte) (entries jsonval.Object, body []byte, ok bool) {
	if len(file) < 8 {
		return nil, nil, false
	}
	length := binary.LittleEndian.Uint64(file)
	if length > uint64(len(file)-8) {
		return nil, nil, false
	}
	entries, err := jsonval.ParseObject(file[8 : 8+length])
	return entries, file[8+length:], err == nil && length > 0
}

// refusal says what a file is that does not have the right checksum in the right place.
func refusal(file []byte) error {
	entries, body, isSafetensors := split(file)
	metadata, _ := entries["__metadata__"].(jsonval.Object)
	// A program that saves the tensors again may drop the metadata, but every model has this tensor.
	wasModel := metadata["checksum"] != nil && metadata["format_version"] != nil && metadata["kind"] != nil || entries["frame.origin"] != nil
	switch {
	case wasModel && holdsTensors(entries, body):
		return fault.New(fault.File, "the model file was changed after Hebb saved it, so its checksum no longer holds: "+
			"it was damaged, or another program saved it again; use the file that Hebb wrote")
	case wasModel || opensAsModel(file):
		return damaged("its checksum does not match, so it was cut short or altered")
	case isSafetensors:
		return fault.New(fault.File, "this is a safetensors file of another program, not a Hebb model file")
	}
	return fault.New(fault.File, "this is not a Hebb model file, or its start is damaged")
}

// holdsTensors reports whether body is long enough for all the tensors of a header.
func holdsTensors(entries jsonval.Object, body []byte) bool {
	for _, value := range entries {
		entry, _ := value.(jsonval.Object)
		if offsets, _ := sizes(entry["data_offsets"]); len(offsets) == 2 && offsets[1] > len(body) {
			return false
		}
	}
	return true
}

func decodeTensor(name string, entry jsonval.Object, body []byte) (tensor, bool) {
	t := tensor{name: name}
	t.dtype, _ = entry["dtype"].(string)
	shape, hasShape := sizes(entry["shape"])
	offsets, _ := sizes(entry["data_offsets"])
	if !hasShape || len(shape) > 2 || len(offsets) != 2 || offsets[0] > offsets[1] || offsets[1] > len(body) {
		return t, false
	}
	t.shape = shape
	t.bytes = body[offsets[0]:offsets[1]]
	size := int64(width(t.dtype))
	for _, n := range shape {
		size *= int64(n)
	}
	return t, size == int64(len(t.bytes))
}

// sizes reads a list of whole numbers, small enough for two and a width to multiply without overflow.
func sizes(value any) ([]int, bool) {
	numbers, ok := jsonval.List[float64](value)
	list := make([]int, len(numbers))
	for i, x := range numbers {
		if x < 0 || x >= data.MaxFileBytes || x != math.Trunc(x) {
			return nil, false
		}
		list[i] = int(x)
	}
	return list, ok
}
