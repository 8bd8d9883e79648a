package main

import "slices"

const (
	// A return address is the number of its function, followed by so many bits for the position within it.
	positionBits = 16
	// startLocal holds the address of the function's start. It is the first local after the parameter.
	startLocal = 1
	// operandLocal and the next are for the two values that a bounds check compares.
	operandLocal = 2
	addedLocals  = 3
)

// splitReturnAddresses writes each return address as the function's start plus a small position. Calls
// in different functions then look alike, and compress well. An optimising engine adds the two
// constants as it compiles. The caller declares the added locals, and the others move up.
func splitReturnAddresses(code []instruction) []instruction {
	var out []instruction
	start := int64(0)
	for at, i := range code {
		if i.op >= opLocalGet && i.op <= opLocalTee && i.n >= startLocal {
			i.n += addedLocals
		}
		isAddress := isReturnAddress(code, at)
		if isAddress && start == 0 {
			start = i.n >> positionBits << positionBits
		}
		if isAddress && start != 0 {
			i.n -= start
			out = append(out, instruction{op: opLocalGet, n: startLocal}, i, instruction{op: opI64Add})
		} else {
			out = append(out, i)
		}
	}
	if start == 0 {
		return out
	}
	return slices.Insert(out, 0, instruction{op: opI64Const, n: start}, instruction{op: opLocalSet, n: startLocal})
}

// isReturnAddress reports the constant that a call stores as its return address.
func isReturnAddress(code []instruction, at int) bool {
	return at >= 2 && begins(code[at-2:], opGlobalSet, opLocalGet, opI64Const, opI64Store) && precedesCall(code[at+2:])
}

// precedesCall reports code that begins with a direct call, or with the shift that finds the target of an indirect one.
func precedesCall(code []instruction) bool {
	return begins(code, opI32Const, opCall) || begins(code, opCall) || begins(code, opI64Const, opI64ShiftRight)
}
