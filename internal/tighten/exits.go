package main

import "slices"

// A call stores its return address, passes 0 as the point to resume from, reloads the stack pointer
// and tests for a pause:
//
//	i64.const address  i64.store  i32.const 0  call  global.get  local.set  br_if
//
// These are positions in that sequence, counted back from the test.
const (
	callBeforeTest    = 3
	addressBeforeTest = 6
)

// neverReturns reports a compiled function that can only panic, such as the one behind a failed
// bounds check. Only compiled functions begin by checking their stack. One in assembly may lack a
// return and still resume its caller.
func neverReturns(code []instruction, name string) bool {
	if name == "runtime.gopanic" || name == "runtime.throw" { // each ends in a return that is never reached
		return true
	}
	g, recognised := parse(code)
	if !recognised || slices.ContainsFunc(code, func(i instruction) bool { return i.op == opReturn }) {
		return false
	}
	first := g.basicBlocks[0]
	end := slices.IndexFunc(first, func(i instruction) bool { return i.op == opEnd })
	return end > 0 && first[end-1].op == opUnwindIf
}

// cutExits leaves the function straight after each call that can only come back to unwind the stack.
// panics holds the functions that never return.
func (g *graph) cutExits(panics map[int64]bool) {
	for index, basicBlock := range g.basicBlocks {
		if test := len(basicBlock) - 2; endsInCall(basicBlock) && isDirectCall(basicBlock, test) && panics[basicBlock[test-callBeforeTest].n] {
			g.basicBlocks[index] = append(basicBlock[:test-callBeforeTest+1], instruction{op: opReturn})
		}
	}
	addresses := map[int64]int64{}
	for index, basicBlock := range g.basicBlocks {
		g.basicBlocks[index] = cutChecks(basicBlock, addresses)
	}
}

// cutChecks handles the calls that Go makes within an if, which grow the stack or report a nil pointer.
// Neither resumes after the call. The runtime reads only the size of the frame from the return address
// of a nil check, so all of a function's checks share the first one's, and compress to almost nothing.
// addresses holds that first return address for each function that is called.
func cutChecks(basicBlock []instruction, addresses map[int64]int64) []instruction {
	for test, i := range basicBlock {
		if i.op != opUnwindIf || basicBlock[test+1].op != opEnd || !isDirectCall(basicBlock, test) {
			continue
		}
		callee := basicBlock[test-callBeforeTest].n
		address := &basicBlock[test-addressBeforeTest].n
		if _, seen := addresses[callee]; !seen {
			addresses[callee] = *address
		}
		*address = addresses[callee]
		copy(basicBlock[test-callBeforeTest+1:], []instruction{{op: opReturn}, {op: opNop}, {op: opNop}})
	}
	return dropNops(basicBlock)
}

// isDirectCall reports whether the test for a pause at a position ends the sequence above.
func isDirectCall(code []instruction, test int) bool {
	return test >= addressBeforeTest &&
		begins(code[test-addressBeforeTest:], opI64Const, opI64Store, opI32Const, opCall, opGlobalGet, opLocalSet)
}
