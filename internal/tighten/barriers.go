package main

import "slices"

// While the collector marks, Go records a pointer and the one that it overwrites before it stores it:
//
//	br_if next  spills  call gcWriteBarrier  stores into the buffer that it returns  reloads  next:
//
// The compiler takes the call to destroy every register. In WebAssembly it cannot, since it neither
// pauses nor moves the stack. Both ways into next bring the same values in the same places, so the
// call and the stores into the buffer are all that is needed.

// opUnknown stands for a value that trimBarrier does not follow.
const opUnknown = opUnwindIf - 1

// bufferLocal holds the address of the buffer. Local 0 is free once the jump table has read it.
const bufferLocal = 0

// trimBarriers removes the spills and reloads around the calls of these functions.
func (g *graph) trimBarriers(barriers map[int64]bool) {
	jumps := g.countJumps()
	isOther := func(i instruction) bool { return !isStraight(i) && !(i.op == opCall && barriers[i.n]) }
	for _, test := range g.basicBlocks {
		branch := test[max(0, len(test)-2):]
		if !begins(branch, opJumpIf, opJump) {
			continue
		}
		for side, way := range branch {
			code := g.basicBlocks[way.n]
			last := len(code) - 1
			if jumps[way.n] != 1 || code[last].op != opJump || code[last].n != branch[1-side].n || slices.ContainsFunc(code[:last], isOther) {
				continue
			}
			if trimmed, ok := trimBarrier(code[:last]); ok {
				g.basicBlocks[way.n] = append(trimmed, code[last])
			}
		}
	}
}

// trimBarrier follows each value as the code that computes it from what the locals and the memory
// held at the start. It fails on code that has no call, or that stores anywhere else.
func trimBarrier(code []instruction) (out []instruction, ok bool) {
	var stack [][]instruction
	locals := map[int64][]instruction{}
	spills := map[int64][]instruction{}
	buffer := []instruction{{op: opLocalGet, n: bufferLocal}, {op: opExtend}}
	isUnknown := func(i instruction) bool { return i.op == opUnknown }
	for at := 0; at < len(code); at++ {
		i := code[at]
		pops, _, _ := stackEffect(i)
		if pops > len(stack) {
			return nil, false
		}
		operands := slices.Clone(stack[len(stack)-pops:])
		stack = stack[:len(stack)-pops]
		inFrame := pops > 0 && len(operands[0]) == 1 && isStackPointer(operands[0][0])
		switch {
		case i.op == opCall && out == nil && begins(code[at+1:], opGlobalGet, opLocalSet):
			out = []instruction{i, {op: opWrap}, {op: opLocalSet, n: bufferLocal}}
			stack = append(stack, buffer)
			at += 2 // the stack pointer has not changed
		case i.op == opLocalGet && locals[i.n] != nil:
			stack = append(stack, locals[i.n])
		case i.op == opLocalSet && i.n > goStackLocal:
			locals[i.n] = operands[0]
		case i.op == opLocalTee && i.n > goStackLocal:
			locals[i.n] = operands[0]
			stack = append(stack, operands[0])
		case i.op == opI64Store && inFrame:
			spills[i.n] = operands[1]
		case i.stores() && inFrame:
			spills[i.n] = []instruction{{op: opUnknown}}
		case i.op == opI64Store && out != nil && operands[0][0].touches(bufferLocal):
			out = slices.Concat(out, operands[0], operands[1], []instruction{i})
		case i.op == opI64Load && inFrame && spills[i.n] != nil:
			stack = append(stack, spills[i.n])
		case i.loads() && inFrame && spills[i.n] != nil:
			stack = append(stack, []instruction{{op: opUnknown}})
		case i.op == opCall, i.stores(), i.setsLocal(), i.op == opGlobalSet, i.op == opDrop:
			return nil, false
		default:
			stack = append(stack, append(slices.Concat(operands...), i))
		}
	}
	return out, out != nil && len(stack) == 0 && !slices.ContainsFunc(out, isUnknown)
}
