package main

import (
	"encoding/binary"
	"log"
)

// dropTraceTables forgets what maps a position in the code to a file, a line, an inlined call or an
// argument, and packs the rest. The collector, the stack and panics keep all that they use.
func dropTraceTables(table *functionTable, records []*record) {
	thinIndex(table.index, len(records))
	table.write(records)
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
