package main

import "slices"

// isKernel reports a function that computes on vectors.
func isKernel(code []instruction) bool {
	return slices.ContainsFunc(code, func(i instruction) bool { return i.op >= opFirstVectorFloat })
}

// tuneKernel runs the passes for kernels. They use a 32-bit local beside each of the function's own,
// which the caller declares.
func tuneKernel(code []instruction, locals int64) []instruction {
	return fuseSplats(fence(shareBases(code, locals), locals))
}

// fuseSplats joins a load of a float and its spread over four lanes, which is one instruction of the processor.
func fuseSplats(code []instruction) []instruction {
	for at, i := range code {
		if i.op == opSplat && code[at-1].op == opF32Load {
			code[at-1].op, code[at].op = opLoadSplat, opNop
		}
	}
	return dropNops(code)
}
