// Package packet lays out the bytes that pass between instances of the module: a task, or its result. A packet is a
// list of parts, each after its length and aligned for any number. Only the build that wrote a packet reads it.
package packet

import (
	"encoding/binary"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/simd"
)

// word is the size of a length, and the alignment of a part.
const word = 8

var errDamaged = fault.New(fault.Usage, "the bytes are not those of a task or of its result")

func padded(size int) int { return (size + word - 1) &^ (word - 1) }

// Make returns memory that is aligned for a packet.
func Make(size int) []byte { return simd.Bytes(simd.Make[float64](padded(size) / word))[:size] }

// Join returns a packet of some parts.
func Join(parts ...[]byte) []byte {
	packet, _ := JoinBlank(0, parts...)
	return packet
}

// JoinBlank is Join with one more part, of the given size, for the caller to fill. That spares a large part a copy.
func JoinBlank(blankSize int, parts ...[]byte) (packet, blank []byte) {
	size := word + blankSize
	for _, part := range parts {
		size += word + padded(len(part))
	}
	packet = Make(size)
	rest := packet
	for _, part := range parts {
		binary.LittleEndian.PutUint64(rest, uint64(len(part)))
		copy(rest[word:], part)
		rest = rest[word+padded(len(part)):]
	}
	binary.LittleEndian.PutUint64(rest, uint64(blankSize))
	return packet, rest[word:]
}

// Reader gives the parts of a packet in order, without copying them. It panics with a fault if one is missing.
type Reader []byte

// Bytes returns the next part.
func (r *Reader) Bytes() []byte {
	rest := *r
	if len(rest) < word || binary.LittleEndian.Uint64(rest) > uint64(len(rest)-word) {
		panic(errDamaged)
	}
	size := int(binary.LittleEndian.Uint64(rest))
	*r = rest[min(len(rest), word+padded(size)):]
	return rest[word:][:size]
}

// Object returns the next part, which is a JSON object.
func (r *Reader) Object() jsonval.Object {
	object, err := jsonval.ParseObject(r.Bytes())
	if err != nil {
		panic(errDamaged)
	}
	return object
}

// Numbers returns the next part as numbers, or nil if it is empty.
func Numbers[T simd.Number](r *Reader) []T {
	part := r.Bytes()
	if len(part) == 0 {
		return nil
	}
	var one [1]T
	return simd.View[T](part, len(part)/len(simd.Bytes(one[:])))
}
