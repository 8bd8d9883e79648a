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
	functionCountAt, namesAt, programsAt, functionsAt = 8, 32, 56, 64
	// in the description of the module,
	indexAt, funcdataBaseAt = 19 * 8, 43 * 8
	// and in the record of a function, which ends in a list of programs and one of data.
	stackProgramAt, fileProgramAt, lineProgramAt, programCountAt = 16, 20, 24, 28
	sourceAt, sourceEnd, dataCountAt, listsAt                    = 32, 40, 43, 44
	// Positions in those lists.
	stackMapProgram, inlineProgram, boundsProgram = 1, 2, 4
	inlineData, argumentData, liveArgumentData    = 3, 5, 6

	inlinedCallBytes = 16
	noData           = 1<<32 - 1
)

func word(b []byte, at int) int { return int(binary.LittleEndian.Uint32(b[at:])) }

// dropTraceTables blanks what maps a position in the code to a file, a line, an inlined call or an
// argument. That is a sixth of the gzipped module. A stack trace still names its functions, and the
// collector, the stack and panics keep all that they use.
func dropTraceTables(memory []byte) {
	start := bytes.Index(memory, []byte(tableMagic))
	header := memory[max(start, 0):]
	addresses := binary.LittleEndian.AppendUint64(nil, uint64(start))
	module := bytes.Index(memory, binary.LittleEndian.AppendUint64(addresses, uint64(start+word(header, namesAt))))
	if start < 0 || module < 0 {
		log.Fatal("the function table is not in a known format")
	}
	programs, functions := header[word(header, programsAt):], header[word(header, functionsAt):]
	funcdata := memory[word(memory, module+funcdataBaseAt):]
	thinIndex(memory[word(memory, module+indexAt):], word(header, functionCountAt))
	// The linker stores equal programs once, so one may serve another purpose too.
	unwanted, needed := map[int]bool{}, map[int]bool{0: true}
	for i := range word(header, functionCountAt) {
		record := functions[word(functions, 8*i+4):]
		count := word(record, programCountAt)
		data := record[listsAt+4*count:][:4*int(record[dataCountAt])]
		if len(data) > 4*inlineData && word(data, 4*inlineData) != noData && count > inlineProgram && word(record, listsAt+4*inlineProgram) != 0 {
			_, last := measureProgram(programs[word(record, listsAt+4*inlineProgram):])
			clear(funcdata[word(data, 4*inlineData):][:inlinedCallBytes*(last+1)])
		}
		for _, index := range []int{inlineData, argumentData, liveArgumentData} {
			if 4*index < len(data) {
				binary.LittleEndian.PutUint32(data[4*index:], noData)
			}
		}
		needed[word(record, stackProgramAt)] = true
		drop := []int{fileProgramAt, lineProgramAt}
		for index := range count {
			if at := listsAt + 4*index; index == stackMapProgram || index >= boundsProgram {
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
	for at := range unwanted {
		if !needed[at] {
			length, _ := measureProgram(programs[at:])
			clear(programs[at:][:length])
		}
	}
}

// thinIndex blanks most of the index from a position to its function, a sixth of the module's bytes.
// Each function has sixteen buckets, of which the runtime reads the first. A bucket only says
// where to begin a search, so even a blank one would give the right answer.
func thinIndex(index []byte, functions int) {
	const bucketBytes, bucketsEach = 20, 16
	for i := range functions - 1 {
		buckets := index[i*bucketsEach*bucketBytes:][:bucketsEach*bucketBytes]
		if word(buckets, 0) != i {
			log.Fatal("the index of functions is not in a known format")
		}
		clear(buckets[bucketBytes:])
	}
}

// measureProgram returns the length of a program, and the largest value that it gives. A program is
// pairs of varints: a zigzag change in the value, and one in the position. A later change of 0 ends it.
func measureProgram(program []byte) (length, largest int) {
	r, value := &reader{program}, -1
	largest = value
	for change, first := r.unsigned(), true; change != 0 || first; change, first = r.unsigned(), false {
		value += change>>1 ^ -(change & 1)
		largest = max(largest, value)
		r.unsigned()
	}
	return len(program) - len(r.rest), largest
}
