package main

import "encoding/binary"

// pcTable is a value for each position in a function. In memory it is pairs of varints: a zigzag change
// in the value, which starts at −1, and the count of positions that have it. A later change of 0 ends it.
type pcTable []int

func readPCTable(tables []byte, offset int) pcTable {
	if offset == 0 {
		return nil
	}
	var table pcTable
	r := &reader{tables[offset:]}
	value := -1
	for first := true; ; first = false {
		change := r.unsigned()
		if change == 0 && !first {
			return table
		}
		value += change>>1 ^ -(change & 1)
		for range r.unsigned() {
			table = append(table, value)
		}
	}
}

// encode lets the last value run on for longer than it must, so that more functions have equal tables.
func (table pcTable) encode() []byte {
	if table == nil {
		return nil
	}
	var out []byte
	previous := -1
	for at := 0; at < len(table); {
		value := table[at]
		start := at
		for at < len(table) && table[at] == value {
			at++
		}
		count := at - start
		if at == len(table) {
			count |= 0x7f
		}
		out = binary.AppendUvarint(binary.AppendVarint(out, int64(value-previous)), uint64(count))
		previous = value
	}
	return append(out, 0)
}
