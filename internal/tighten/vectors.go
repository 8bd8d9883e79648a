package main

import "slices"

// isVectorFunction reports a function that computes on vectors.
func isVectorFunction(code []instruction) bool {
	return slices.ContainsFunc(code, func(i instruction) bool { return i.op >= opFirstVectorFloat })
}

// tuneVectorFunction runs the passes for vector functions. They use a 32-bit local beside each of the
// function's own, which the caller declares.
func tuneVectorFunction(code []instruction, locals int64, enabled passSet) []instruction {
	if enabled[passBases] {
		code = shareBases(code, locals)
	}
	if enabled[passFences] {
		code = fence(code, locals)
	}
	if enabled[passSplats] {
		code = fuseSplats(code)
	}
	return code
}

// fuseSplats joins a load of a float and its broadcast to four lanes, which is one instruction of the processor.
func fuseSplats(code []instruction) []instruction {
	for at, i := range code {
		if i.op == opSplat && code[at-1].op == opF32Load {
			code[at-1].op = opLoadSplat
			code[at].op = opNop
		}
	}
	return dropNops(code)
}
