package archive

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/simd"
)

var widths = map[string]int{"F32": 4, "I32": 4, "F64": 8, "I64": 8}

// The checksum is a CRC-32 of the whole file, taken with its own eight digits set to zero. Names
// are written in order, which puts it at a fixed place as long as no other sorts before it.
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
	metadata := jsonval.Object{"checksum": blank}
	for key, value := range a.Metadata {
		metadata[key] = value
	}
	// Wide types go first, so that every tensor is aligned.
	tensors := slices.Clone(a.tensors)
	slices.SortStableFunc(tensors, func(s, t tensor) int { return cmp.Compare(widths[t.dtype], widths[s.dtype]) })
	entries := jsonval.Object{"__metadata__": metadata}
	size := 0
	for _, t := range tensors {
		entries[t.name] = jsonval.Object{
			"dtype":        t.dtype,
			"shape":        append([]int{}, t.shape...),
			"data_offsets": []int{size, size + len(t.bytes)},
		}
		size += len(t.bytes)
	}
	header := jsonval.Append(nil, entries)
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

func tooLarge(size int) error {
	return fault.New(fault.Limit, "the model file has %d bytes, and the limit is %d", size, data.MaxFileBytes)
}

// Decode checks a file and opens it for loading. The archive refers to the file's memory.
func Decode(file []byte) (*Archive, error) {
	switch {
	case len(file) > data.MaxFileBytes:
		return nil, tooLarge(len(file))
	case len(file) < digitsAt+len(blank) || !bytes.HasPrefix(file[8:], []byte(opening)):
		return nil, fault.New(fault.File, "this is not a Hebb model file, or its start is damaged")
	case checksum(file) != string(file[digitsAt:][:len(blank)]):
		return nil, damaged("its checksum does not match, so it was cut short or altered")
	}
	length := binary.LittleEndian.Uint64(file)
	if length > uint64(len(file)-8) {
		return nil, damaged("its header is longer than the file")
	}
	entries, err := jsonval.ParseObject(file[8 : 8+length])
	if err != nil {
		return nil, damaged("its header is not JSON")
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
		t, ok := decodeTensor(name, entry, file[8+length:])
		if !ok {
			return nil, damaged("a tensor's shape and offsets do not fit")
		}
		a.tensors = append(a.tensors, t)
	}
	return a, nil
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
	size := widths[t.dtype]
	for _, n := range shape {
		size *= n
	}
	return t, size == len(t.bytes)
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
