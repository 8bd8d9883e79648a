package main

import (
	"bytes"
	"encoding/binary"
	"log"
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
	indexAt        = 19 * 8
	funcdataBaseAt = 43 * 8
	// and in the record of a function, which ends in a list of PC-value tables and one of data.
	nameAt       = 4
	stackTableAt = 16
	fileTableAt  = 20
	lineTableAt  = 24
	tableCountAt = 28
	sourceAt     = 32
	sourceEnd    = 40
	dataCountAt  = 43
	listsAt      = 44
	// Positions in those lists.
	stackMapTable    = 1
	inlineTable      = 2
	boundsTable      = 4
	inlineData       = 3
	argumentData     = 5
	liveArgumentData = 6

	inlinedCallBytes = 16
	noData           = 1<<32 - 1
)

func word(b []byte, at int) int { return int(binary.LittleEndian.Uint32(b[at:])) }

// dropTraceTables blanks what maps a position in the code to a file, a line, an inlined call or an
// argument. That is a sixth of the gzipped module. A stack trace still names its functions, and the
// collector, the stack and panics keep all that they use.
func dropTraceTables(memory []byte) {
	start := bytes.Index(memory, []byte(tableMagic))
	head := memory[max(start, 0):]
	addresses := binary.LittleEndian.AppendUint64(nil, uint64(start))
	module := bytes.Index(memory, binary.LittleEndian.AppendUint64(addresses, uint64(start+word(head, namesAt))))
	if start < 0 || module < 0 {
		log.Fatal("the function table is not in a known format")
	}
	pcTables := head[word(head, pcTablesAt):]
	functions := head[word(head, functionsAt):]
	funcdata := memory[word(memory, module+funcdataBaseAt):]
	thinIndex(memory[word(memory, module+indexAt):], word(head, functionCountAt))
	clear(head[word(head, unitsAt):word(head, pcTablesAt)]) // the names of files
	names := head[word(head, namesAt):word(head, unitsAt)]
	ownNames := make([]byte, len(names)) // without those of functions that are only ever inlined
	// The linker stores equal tables once, so one may serve another purpose too.
	unwanted := map[int]bool{}
	needed := map[int]bool{0: true}
	for i := range word(head, functionCountAt) {
		record := functions[word(functions, 8*i+4):]
		name, _, _ := bytes.Cut(names[word(record, nameAt):], []byte{0})
		copy(ownNames[word(record, nameAt):], name)
		count := word(record, tableCountAt)
		data := record[listsAt+4*count:][:4*int(record[dataCountAt])]
		if len(data) > 4*inlineData && word(data, 4*inlineData) != noData && count > inlineTable && word(record, listsAt+4*inlineTable) != 0 {
			_, last := measureTable(pcTables[word(record, listsAt+4*inlineTable):])
			clear(funcdata[word(data, 4*inlineData):][:inlinedCallBytes*(last+1)])
		}
		for _, index := range []int{inlineData, argumentData, liveArgumentData} {
			if 4*index < len(data) {
				binary.LittleEndian.PutUint32(data[4*index:], noData)
			}
		}
		needed[word(record, stackTableAt)] = true
		drop := []int{fileTableAt, lineTableAt}
		for index := range count {
			if at := listsAt + 4*index; index == stackMapTable || index >= boundsTable {
				needed[word(record, at)] = true
			} else {
				drop = append(drop, at)
			}
		}
		for _, at := range drop {
			unwanted[word(record, at)] = true
			clear(record[at:][:4])
		}
		clear(record[sourceAt:sourceEnd])
	}
	copy(names, ownNames)
	for at := range unwanted {
		if !needed[at] {
			length, _ := measureTable(pcTables[at:])
			clear(pcTables[at:][:length])
		}
	}
}

// thinIndex blanks most of the index from a position to its function, a sixth of the module's bytes.
// Each function has sixteen buckets, of which the runtime reads the first. A bucket only says
// where to begin a search, so even a blank one would give the right answer. Neighbouring functions
// share one start, which compresses better and keeps the search short.
func thinIndex(index []byte, functions int) {
	const bucketBytes = 20
	const bucketsEach = 16
	const functionsEachStart = 16
	for i := range functions - 1 {
		buckets := index[i*bucketsEach*bucketBytes:][:bucketsEach*bucketBytes]
		if word(buckets, 0) != i {
			log.Fatal("the index of functions is not in a known format")
		}
		clear(buckets[bucketBytes:])
		binary.LittleEndian.PutUint32(buckets, uint32(i-i%functionsEachStart))
	}
}

// measureTable returns the length of a PC-value table, and the largest value in it. A table is
// pairs of varints: a zigzag change in the value, and one in the position. A later change of 0 ends it.
func measureTable(table []byte) (length, largest int) {
	r := &reader{table}
	value := -1
	largest = value
	for first := true; ; first = false {
		change := r.unsigned()
		if change == 0 && !first {
			break
		}
		value += change>>1 ^ -(change & 1)
		largest = max(largest, value)
		r.unsigned()
	}
	return len(table) - len(r.rest), largest
}
