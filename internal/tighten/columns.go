package main

import (
	"encoding/binary"
	"slices"
)

// structArray is a part of the initial memory that holds an array of structures.
type structArray struct{ address, stride, count int }

// storeByColumn moves each byte column of these arrays to the spare memory at an address, and gives the module a start
// function that puts the columns back. A column is far more regular than a row, and most columns are blank.
func storeByColumn(p *program, arrays []structArray, spare int) {
	scatter := p.addFunction(&function{signature: p.addSignature(slices.Repeat([]byte{i32Type}, 4), nil), code: scatterCode()})
	var code []instruction
	for _, array := range arrays {
		for first := array.address; first < array.address+array.stride; first++ {
			column := p.memory[spare:][:array.count]
			for row := range column {
				column[row] = p.memory[first+row*array.stride]
				p.memory[first+row*array.stride] = 0
			}
			if slices.Max(column) == 0 {
				continue
			}
			for _, argument := range []int{spare, spare + array.count, first, array.stride} {
				code = append(code, instruction{op: opI32Const, n: int64(argument)})
			}
			code = append(code, instruction{op: opCall, n: scatter})
			spare += array.count
		}
	}
	start := p.addFunction(&function{signature: p.addSignature(nil, nil), code: append(code, instruction{op: opEnd})})
	elements := slices.IndexFunc(p.sections, func(s section) bool { return s.id == elementSection })
	p.sections = slices.Insert(p.sections, elements, section{startSection, binary.AppendUvarint(nil, uint64(start))})
}

// scatterCode is a function that copies the bytes between two addresses to every so many bytes from a third.
func scatterCode() []instruction {
	const source, end, target, stride = 0, 1, 2, 3
	get := func(local int64) instruction { return instruction{op: opLocalGet, n: local} }
	return []instruction{
		{op: opLoop, bytes: []byte{emptyType}},
		get(target), get(source), {op: opLoadByte, bytes: []byte{0}}, {op: opStoreByte, bytes: []byte{0}},
		get(target), get(stride), {op: opI32Add}, {op: opLocalSet, n: target},
		get(source), {op: opI32Const, n: 1}, {op: opI32Add}, {op: opLocalTee, n: source},
		get(end), {op: opI32Ne}, {op: opBrIf},
		{op: opEnd},
		{op: opEnd},
	}
}
