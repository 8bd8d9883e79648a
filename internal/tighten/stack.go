package main

import "slices"

// accesses maps the position of each wrap that makes an address to the load or store that uses it.
// It follows the stack along straight runs of code, and forgets it at anything else.
func accesses(code []instruction) map[int]*instruction {
	found := map[int]*instruction{}
	var stack []int // the position that pushed each value
	for at, i := range code {
		pops, pushes, straight := stackEffect(i)
		if !straight {
			stack = nil
			continue
		}
		if (i.loads() || i.stores()) && len(stack) >= pops && code[stack[len(stack)-pops]].op == opWrap {
			found[stack[len(stack)-pops]] = &code[at]
		}
		stack = append(stack[:max(0, len(stack)-pops)], slices.Repeat([]int{at}, pushes)...)
	}
	return found
}

// Opcodes by the number of operands, as ranges from first to last. Each leaves one result. Of the
// vector operations, these are the ones that the SIMD routines use.
var arities = [][][2]int{
	0: {{opLocalGet, opLocalGet}, {opGlobalGet, opGlobalGet}, {opI32Const, opF64Const}, {opV128Const, opV128Const}},
	1: {
		{opLocalTee, opLocalTee}, {opFirstLoad, opFirstStore - 1}, {0x45, 0x45}, {0x50, 0x50}, {0x67, 0x69}, {0x79, 0x7b},
		{0x8b, 0x91}, {0x99, 0x9f}, {opWrap, 0xc4}, {0xfc00, 0xfc07},
		{opV128Load, opV128Load}, {0xfd0f, 0xfd14}, {0xfd1b, 0xfd1b}, {0xfd1f, 0xfd1f}, {0xfde0, 0xfde1}, {0xfde3, 0xfde3},
	},
	2: {
		{0x46, 0x4f}, {0x51, 0x66}, {0x6a, 0x78}, {opI64Add, 0x8a}, {0x92, 0x98}, {0xa0, 0xa6},
		{0xfd20, 0xfd20}, {0xfd23, 0xfd4c}, {0xfd4e, 0xfd51}, {0xfdab, 0xfdae}, {0xfdb5, 0xfdba}, {0xfde4, 0xfdeb},
	},
	3: {{opSelect, opSelect}, {0xfd52, 0xfd52}},
}

// isStraight reports an instruction that goes on to the next, and whose effect is known.
func isStraight(i instruction) bool {
	_, _, straight := stackEffect(i)
	return straight
}

func stackEffect(i instruction) (pops, pushes int, straight bool) {
	switch {
	case i.stores():
		return 2, 0, true
	case i.op == opLocalSet, i.op == opGlobalSet, i.op == opDrop:
		return 1, 0, true
	}
	for pops, ranges := range arities {
		for _, r := range ranges {
			if i.op >= r[0] && i.op <= r[1] {
				return pops, 1, true
			}
		}
	}
	return 0, 0, false
}
