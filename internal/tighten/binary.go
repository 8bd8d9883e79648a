package main

import (
	"encoding/binary"
	"log"
	"slices"
)

// The opcodes that the passes name. Those behind a prefix byte are prefix<<8 | code.
const (
	opUnreachable      = 0x00
	opNop              = 0x01
	opBlock            = 0x02
	opLoop             = 0x03
	opIf               = 0x04
	opEnd              = 0x0b
	opBr               = 0x0c
	opBrIf             = 0x0d
	opBrTable          = 0x0e
	opReturn           = 0x0f
	opCall             = 0x10
	opCallIndirect     = 0x11
	opDrop             = 0x1a
	opSelect           = 0x1b
	opLocalGet         = 0x20
	opLocalSet         = 0x21
	opLocalTee         = 0x22
	opGlobalGet        = 0x23
	opGlobalSet        = 0x24
	opFirstLoad        = 0x28
	opI32Load          = 0x28
	opI64Load          = 0x29
	opF32Load          = 0x2a
	opLoadByte         = 0x2d
	opI64LoadWord      = 0x35
	opFirstStore       = 0x36
	opStoreByte        = 0x3a
	opI64Store         = 0x37
	opLastStore        = 0x3e
	opI32Const         = 0x41
	opI64Const         = 0x42
	opF32Const         = 0x43
	opF64Const         = 0x44
	opI32IsZero        = 0x45
	opI32Ne            = 0x47
	opI64IsZero        = 0x50
	opI32Add           = 0x6a
	opI32Sub           = 0x6b
	opI64Add           = 0x7c
	opI64ShiftRight    = 0x88
	opWrap             = 0xa7
	opExtend           = 0xad
	opV128Load         = 0xfd00
	opLoadSplat        = 0xfd09
	opV128Store        = 0xfd0b
	opV128Const        = 0xfd0c
	opSplat            = 0xfd13
	opFirstVectorFloat = 0xfde0
	opVectorAdd        = 0xfde4
	opIntegerAdd       = 0xfdae

	emptyType = 0x40
	i64Type   = 0x7e
	i32Type   = 0x7f
)

// instruction is an opcode and its immediates.
type instruction struct {
	op    int
	n     int64  // the index, depth, constant or offset, if it has one
	bytes []byte // immediates that no pass changes. They precede n.
	table []int  // of br_table, with the default last
}

func (i instruction) loads() bool {
	return i.op >= opFirstLoad && i.op < opFirstStore || i.op == opV128Load || i.op == opLoadSplat
}

func (i instruction) stores() bool {
	return i.op >= opFirstStore && i.op <= opLastStore || i.op == opV128Store
}

func (i instruction) setsLocal() bool { return i.op == opLocalSet || i.op == opLocalTee }

func (i instruction) isVector() bool { return i.op >= opV128Load }

// width is the bytes that a load or store of a float or a vector touches.
func (i instruction) width() int64 {
	if i.op == opV128Load || i.op == opV128Store {
		return 16
	}
	return 4
}

func (i instruction) comparesI64() bool { return i.op >= 0x51 && i.op <= 0x5a }

func (i instruction) opens() bool { return i.op >= opBlock && i.op <= opIf }

func (i instruction) calls() bool { return i.op == opCall || i.op == opCallIndirect }

func (i instruction) indexed() bool {
	return i.op == opBr || i.op == opBrIf || i.op == opCall || i.op >= opLocalGet && i.op <= opGlobalSet || i.loads() || i.stores()
}

// begins reports whether code begins with these opcodes.
func begins(code []instruction, ops ...int) bool {
	return slices.EqualFunc(code[:min(len(code), len(ops))], ops, func(i instruction, op int) bool { return i.op == op })
}

// dropNops removes the instructions that a pass has blanked.
func dropNops(code []instruction) []instruction {
	return slices.DeleteFunc(code, func(i instruction) bool { return i.op == opNop })
}

// fixedBytes is the length of the immediates that are kept as they are.
func (i instruction) fixedBytes() int {
	switch op := i.op; {
	case i.opens(), i.loads(), i.stores(), op == 0x3f, op == 0x40, op == 0xfc0b, op >= 0xfd15 && op <= 0xfd22:
		return 1 // a block type, an alignment, a memory or a lane
	case op == opCallIndirect, op == 0xfc0a:
		return 2
	case op == opF32Const:
		return 4
	case op == opF64Const:
		return 8
	case op == opV128Const, op == 0xfd0d:
		return 16
	case op > 0xc4 && op < 0xfc00, op > 0xfc07 && op < opV128Store, op >= 0xfd54 && op <= 0xfd5d, op > 0xfdff:
		log.Fatalf("opcode %#x is not known", op)
	}
	return 0
}

// decode reads a function's instructions, less its nops.
func decode(r *reader) []instruction {
	var code []instruction
	for len(r.rest) > 0 {
		i := instruction{op: int(r.byte())}
		if i.op >= 0xfc {
			i.op = i.op<<8 + r.unsigned()
		}
		i.bytes = r.take(i.fixedBytes())
		switch {
		case i.op == opNop:
			continue
		case i.indexed():
			i.n = int64(r.unsigned())
		case i.op == opI32Const, i.op == opI64Const:
			i.n = r.signed()
		case i.op == opBrTable:
			for range r.unsigned() + 1 {
				i.table = append(i.table, r.unsigned())
			}
		}
		code = append(code, i)
	}
	return code
}

func encode(out []byte, code []instruction) []byte {
	for _, i := range code {
		if i.op > 0xff {
			out = binary.AppendUvarint(append(out, byte(i.op>>8)), uint64(i.op&0xff))
		} else {
			out = append(out, byte(i.op))
		}
		out = append(out, i.bytes...)
		switch {
		case i.indexed():
			out = binary.AppendUvarint(out, uint64(i.n))
		case i.op == opI32Const, i.op == opI64Const:
			out = appendSigned(out, i.n)
		case i.op == opBrTable:
			out = binary.AppendUvarint(out, uint64(len(i.table)-1))
			for _, depth := range i.table {
				out = binary.AppendUvarint(out, uint64(depth))
			}
		}
	}
	return out
}

// reader consumes the binary format. Its input is the linker's, so a short one may panic.
type reader struct{ rest []byte }

func (r *reader) take(n int) (taken []byte) {
	taken = r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) byte() byte { return r.take(1)[0] }

func (r *reader) sized() []byte { return r.take(r.unsigned()) }

func (r *reader) unsigned() int {
	value, length := binary.Uvarint(r.rest)
	r.take(length)
	return int(value)
}

func (r *reader) signed() (value int64) {
	for shift := 0; ; shift += 7 {
		b := r.byte()
		if b < 0x80 {
			return value | int64(int8(b<<1)>>1)<<shift
		}
		value |= int64(b&0x7f) << shift
	}
}

func appendSigned(out []byte, value int64) []byte {
	for ; value < -64 || value > 63; value >>= 7 {
		out = append(out, byte(value)|0x80)
	}
	return append(out, byte(value)&0x7f)
}

func appendSized(out, body []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(body))), body...)
}
