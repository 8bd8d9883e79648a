package main

import (
	"bytes"
	"encoding/binary"
	"log"
	"slices"
)

// The layout of the runtime's function table in Go 1.27, from symtab.go and runtime2.go.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"
	// Offsets in the table's header,
	functionCountAt = 8
	namesAt         = 32
	unitsAt         = 40
	pcTablesAt      = 56
	functionsAt     = 64
	// in the description of the module,
	functionsLengthAt = 14 * 8
	indexAt           = 19 * 8
	funcdataBaseAt    = 43 * 8
	// and in the record of a function, which ends in a list of PC-value tables and one of data.
	nameAt        = 4
	deferReturnAt = 12
	stackTableAt  = 16
	fileTableAt   = 20
	tableCountAt  = 28
	sourceEnd     = 40
	flagsAt       = 41
	dataCountAt   = 43
	listsAt       = 44
	// Positions in those lists.
	stackMapTable   = 1
	boundsTable     = 4
	argumentMapData = 0
	localMapData    = 1
	objectData      = 2
	deferData       = 4

	entryBytes       = 8
	assemblyFlag     = 4
	stackObjectBytes = 16
	noData           = 1<<32 - 1
)

func word(b []byte, at int) int { return int(binary.LittleEndian.Uint32(b[at:])) }

func putWord(b []byte, at, value int) { binary.LittleEndian.PutUint32(b[at:], uint32(value)) }

// record is what the collector, the stack and panics need to know about a function.
type record struct {
	fixed     []byte // the fields before the lists
	name      string
	traceName string   // what a stack trace calls it
	frames    pcTable  // the size of the frame at each position
	stackMaps pcTable  // which of the maps of pointers holds there
	data      [][]byte // nil where there is none
}

func (r *record) isCompiled() bool { return r.fixed[flagsAt]&assemblyFlag == 0 }

// mayRecover reports a function in which a recovered panic can resume.
func (r *record) mayRecover() bool { return word(r.fixed, deferReturnAt) != 0 }

// functionTable is the parts of the initial memory that describe functions.
type functionTable struct {
	count     int
	names     []byte
	files     []byte
	pcTables  []byte
	functions []byte // the address and the offset of each record, and then the records
	funcdata  []byte
	index     []byte
	module    []byte // the description of the module

	functionsAddress int
	indexAddress     int
}

func findFunctionTable(memory []byte) *functionTable {
	start := bytes.Index(memory, []byte(tableMagic))
	head := memory[max(start, 0):]
	addresses := binary.LittleEndian.AppendUint64(nil, uint64(start))
	module := bytes.Index(memory, binary.LittleEndian.AppendUint64(addresses, uint64(start+word(head, namesAt))))
	if start < 0 || module < 0 {
		log.Fatal("the function table is not in a known format")
	}
	funcdata := word(memory, module+funcdataBaseAt)
	index := word(memory, module+indexAt)
	return &functionTable{
		count:     word(head, functionCountAt),
		names:     head[word(head, namesAt):word(head, unitsAt)],
		files:     head[word(head, unitsAt):word(head, pcTablesAt)],
		pcTables:  head[word(head, pcTablesAt):word(head, functionsAt)],
		functions: memory[start+word(head, functionsAt) : funcdata],
		funcdata:  memory[funcdata:index],
		index:     memory[index:],
		module:    memory[module:],

		functionsAddress: start + word(head, functionsAt),
		indexAddress:     index,
	}
}

// read returns a copy of each function's record, in the order of the code section.
func (t *functionTable) read() []*record {
	records := make([]*record, t.count)
	for i := range records {
		records[i] = t.readRecord(t.functions[word(t.functions, entryBytes*i+4):])
	}
	return records
}

func (t *functionTable) readRecord(b []byte) *record {
	name, _, _ := bytes.Cut(t.names[word(b, nameAt):], []byte{0})
	r := &record{fixed: slices.Clone(b[:listsAt]), name: string(name), traceName: string(name)}
	r.frames = readPCTable(t.pcTables, word(b, stackTableAt))
	tables := word(b, tableCountAt)
	if tables > boundsTable {
		log.Fatalf("%s has a table that is not known", name)
	}
	if tables > stackMapTable {
		r.stackMaps = readPCTable(t.pcTables, word(b, listsAt+4*stackMapTable))
	}
	for kind := range int(b[dataCountAt]) {
		at := word(b, listsAt+4*(tables+kind))
		if at == noData {
			continue
		}
		if length := neededBytes(kind, t.funcdata[at:]); length > 0 {
			r.data = append(r.data, make([][]byte, kind-len(r.data))...)
			r.data = append(r.data, slices.Clone(t.funcdata[at:][:length]))
		}
	}
	return r
}

// neededBytes is the length of a function's data of some kind, or 0 if only traces use that kind.
func neededBytes(kind int, data []byte) int {
	switch kind {
	case argumentMapData, localMapData: // a count of maps, their length in bits, and the maps
		return 8 + word(data, 0)*((word(data, 4)+7)/8)
	case objectData:
		return 8 + word(data, 0)*stackObjectBytes
	case deferData: // two offsets in the frame
		r := &reader{data}
		r.unsigned()
		r.unsigned()
		return len(data) - len(r.rest)
	}
	return 0
}

// write replaces the table's contents by these records. It pads them to one length, and puts them at an address within the index.
func (t *functionTable) write(records []*record, address int) structArray {
	const dataAlignment = 4
	clear(t.files)
	names := newPool(t.names, 1)
	pcTables := newPool(t.pcTables, 1)
	funcdata := newPool(t.funcdata, dataAlignment)
	clear(t.functions[entryBytes*(t.count+1):])
	// The offset 0 means that there is no name, or no table.
	names.add([]byte{0})
	pcTables.add(nil)
	pcTables.add([]byte{0})
	packed := structArray{address: address, count: len(records)}
	var encoded [][]byte
	for _, r := range records {
		b := slices.Clone(r.fixed)
		putWord(b, nameAt, names.add(append([]byte(r.traceName), 0)))
		putWord(b, stackTableAt, pcTables.add(r.frames.encode()))
		clear(b[fileTableAt:sourceEnd])
		putWord(b, tableCountAt, stackMapTable+1)
		b = append(b, make([]byte, 4*stackMapTable)...)
		b = binary.LittleEndian.AppendUint32(b, uint32(pcTables.add(r.stackMaps.encode())))
		b[dataCountAt] = byte(len(r.data))
		for _, data := range r.data {
			at := noData
			if data != nil {
				at = funcdata.add(data)
			}
			b = binary.LittleEndian.AppendUint32(b, uint32(at))
		}
		encoded = append(encoded, b)
		packed.stride = max(packed.stride, len(b))
	}
	for i, b := range encoded {
		at := address + i*packed.stride
		copy(t.index[at-t.indexAddress:], b)
		putWord(t.functions, entryBytes*i+4, at-t.functionsAddress)
	}
	// The runtime checks a record's offset against a slice, whose length and capacity now grow.
	length := address + packed.count*packed.stride - t.functionsAddress
	putWord(t.module, functionsLengthAt, length)
	putWord(t.module, functionsLengthAt+8, length)
	return packed
}

// pool fills a part of the memory with byte strings, and stores equal ones once.
type pool struct {
	space     []byte
	alignment int
	used      int
	offsets   map[string]int
}

func newPool(space []byte, alignment int) *pool {
	clear(space)
	return &pool{space: space, alignment: alignment, offsets: map[string]int{}}
}

func (p *pool) add(b []byte) (offset int) {
	if offset, found := p.offsets[string(b)]; found {
		return offset
	}
	offset = (p.used + p.alignment - 1) / p.alignment * p.alignment
	p.used = offset + len(b)
	if p.used > len(p.space) {
		log.Fatal("the function table has outgrown its place")
	}
	copy(p.space[offset:], b)
	p.offsets[string(b)] = offset
	return offset
}
