package main

import "slices"

// opposites pairs each comparison of integers with the one that gives the other answer.
var opposites = [][2]int{
	{0x46, 0x47}, {0x48, 0x4e}, {0x49, 0x4f}, {0x4a, 0x4c}, {0x4b, 0x4d},
	{0x51, 0x52}, {0x53, 0x59}, {0x54, 0x5a}, {0x55, 0x57}, {0x56, 0x58},
}

// shortenIdioms replaces pairs of instructions by shorter code that does the same.
func shortenIdioms(code []instruction) []instruction {
	var out []instruction
	for _, i := range code {
		out = appendShortened(out, i)
	}
	return out
}

func appendShortened(code []instruction, i instruction) []instruction {
	if len(code) < 2 {
		return append(code, i)
	}
	last := code[len(code)-1]
	before := code[:len(code)-1]
	switch {
	case last.op == opExtend && i.op == opWrap:
		return before
	case last.op == opI64Const && i.op == opWrap:
		return append(before, instruction{op: opI32Const, n: int64(int32(last.n))})
	case last.op == opI64LoadWord && i.op == opI64IsZero:
		last.op = opI32Load
		return append(before, last, instruction{op: opI32IsZero})
	case i.op == opReturn && len(code) >= epilogueLength && isEpilogue(code[len(code)-epilogueLength:]):
		c := code[len(code)-epilogueLength:]
		c[1].n += c[6].n
		return append(code[:len(code)-epilogueLength+3], c[4], c[10], i)
	case last.op == opExtend && i.op == opI64IsZero:
		return appendShortened(before, instruction{op: opI32IsZero})
	case last.op == opLocalSet && i.op == opLocalGet && last.n == i.n:
		return append(before, instruction{op: opLocalTee, n: i.n})
	case (i.op == opIf || i.op == opBrIf) && begins(code[len(code)-2:], opI32IsZero, opI32IsZero):
		return appendShortened(code[:len(code)-2], i)
	case i.op == opEnd && begins(code[len(code)-2:], opIf, opBr) && last.n > 0:
		return appendShortened(code[:len(code)-2], instruction{op: opBrIf, n: last.n - 1})
	case i.op == opI32IsZero:
		for _, pair := range opposites {
			if side := slices.Index(pair[:], last.op); side >= 0 {
				return append(before, instruction{op: pair[1-side]})
			}
		}
	}
	return append(code, i)
}

const epilogueLength = 11

// isEpilogue reports the two steps by which a function pops its frame and its return address, and its result.
func isEpilogue(c []instruction) bool {
	return begins(c, opLocalGet, opI32Const, opI32Add, opLocalTee, opGlobalSet, opLocalGet, opI32Const, opI32Add, opLocalTee, opGlobalSet, opI32Const) &&
		c[3].n == c[5].n && c[4].n == c[9].n
}
