package main

import (
	"log"
	"slices"
)

// The runtime's index from a position to its function has a bucket for every 2¹² positions, so sixteen for each function.
// It is a third of the initial memory.
const (
	bucketBytes = 20
	linkedShift = 12
	// wideShift gives sixteen functions one bucket. A bucket only says where to begin a search.
	wideShift = positionBits + 4
)

// dropTraceTables forgets what maps a position in the code to a file, a line, an inlined call or an
// argument, and packs the rest. The collector, the stack and panics keep all that they use.
// It returns the arrays that it wrote, and the address of the memory that the index has left spare.
func dropTraceTables(p *program, table *functionTable, records []*record) (arrays []structArray, spare int) {
	widenBuckets(p.functions[indexOf(records, "runtime.findfunc")].code)
	indexBytes := shrinkIndex(table.index, len(records))
	packed := table.write(records, table.indexAddress+indexBytes)
	entries := structArray{table.functionsAddress, entryBytes, len(records)}
	return []structArray{entries, packed}, packed.address + packed.stride*packed.count
}

// widenBuckets changes the shift by which findfunc picks a bucket.
func widenBuckets(findfunc []instruction) {
	var shifts []int
	for at := range findfunc {
		if begins(findfunc[at:], opI64Const, opI64ShiftRight) && findfunc[at].n == linkedShift {
			shifts = append(shifts, at)
		}
	}
	if len(shifts) != 1 {
		log.Fatal("the search for a function is not in a known form")
	}
	findfunc[shifts[0]].n = wideShift
}

// shrinkIndex rewrites the index for wide buckets, and returns its new length.
func shrinkIndex(index []byte, functions int) int {
	const linkedBytes = bucketBytes << (positionBits - linkedShift)
	const functionsEach = 1 << (wideShift - positionBits)
	for i := range functions - 1 {
		if word(index, i*linkedBytes) != i {
			log.Fatal("the index of functions is not in a known format")
		}
	}
	clear(index[:(functions-1)*linkedBytes])
	buckets := functions/functionsEach + 1
	for bucket := range buckets {
		putWord(index, bucket*bucketBytes, bucket*functionsEach)
	}
	return buckets * bucketBytes
}

func indexOf(records []*record, name string) int {
	index := slices.IndexFunc(records, func(r *record) bool { return r.name == name })
	if index < 0 {
		log.Fatalf("the module has no %s", name)
	}
	return index
}
