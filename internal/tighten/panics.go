package main

import "slices"

// stackLocal is a function's copy of the stack pointer, which is global 0. It follows the added locals.
const stackLocal = goStackLocal + addedLocals

// exit is a call that a function leaves straight after.
type exit struct {
	callee    int64
	position  int64
	arguments int
}

// exitLength counts the instructions of such a call, once its return address is split and its idioms are short.
const exitLength = 13

// sharePanics moves the calls that report a failed check or grow the stack into a few new functions.
// These store the arguments and the return address, which leaves little code on the cold paths.
func sharePanics(p *program) {
	const leastUses = 4
	uses := map[exit]int{}
	for _, f := range p.functions {
		for at := range f.code {
			if e, _, _, found := readExit(f.code, at); found {
				uses[e]++
			}
		}
	}
	var signatures []int
	for count := range mostArguments + 1 {
		signatures = append(signatures, p.addSignature(slices.Repeat([]byte{i64Type}, count+1), []byte{i32Type}))
	}
	helpers := map[exit]int64{}
	for _, f := range p.functions {
		var out []instruction
		for at := 0; at < len(f.code); at++ {
			e, values, storesLength, found := readExit(f.code, at)
			if !found || uses[e] < leastUses {
				out = append(out, f.code[at])
				continue
			}
			if _, written := helpers[e]; !written {
				helpers[e] = p.addFunction(&function{signature: signatures[e.arguments], code: e.helper()})
			}
			var pushes []instruction
			out, pushes = shareOperands(out[:len(out)-storesLength], values)
			out = append(out, pushes...)
			out = append(out, instruction{op: opLocalGet, n: startLocal}, instruction{op: opCall, n: helpers[e]}, instruction{op: opReturn})
			at += exitLength - 1
		}
		f.code = out
	}
}

// mostArguments is what a failed bounds check passes: the index and the length.
const mostArguments = 2

// readExit recognises an exit at a position. If the stores of two arguments precede it, it also
// returns the code that pushes each value, and the length of those stores.
func readExit(code []instruction, at int) (e exit, values [][]instruction, storesLength int, found bool) {
	c := code[at:]
	if !begins(c, opLocalGet, opI32Const, opI32Sub, opLocalTee, opGlobalSet, opLocalGet, opLocalGet, opI64Const, opI64Add, opI64Store, opI32Const, opCall, opReturn) ||
		c[0].n != stackLocal || c[1].n != 8 || c[6].n != startLocal || c[10].n != 0 {
		return exit{}, nil, 0, false
	}
	e = exit{callee: c[11].n, position: c[7].n}
	second := storedValue(code[:at], 8)
	if second == nil {
		return e, nil, 0, true
	}
	first := storedValue(code[:at-len(second)-2], 0)
	if first == nil {
		return e, nil, 0, true
	}
	e.arguments = mostArguments
	return e, [][]instruction{slices.Clone(first), slices.Clone(second)}, len(first) + len(second) + 2*mostArguments, true
}

// storedValue returns the code for a simple value, if code ends by storing one at an offset in the frame.
// A load is simple if it is from beyond the arguments.
func storedValue(code []instruction, offset int64) []instruction {
	if len(code) < 4 || code[len(code)-1].op != opI64Store || code[len(code)-1].n != offset {
		return nil
	}
	isStack := func(i instruction) bool { return i.op == opLocalGet && i.n == stackLocal }
	switch c := code[len(code)-4:]; {
	case isStack(c[1]) && (c[2].op == opLocalGet || c[2].op == opI64Const):
		return c[2:3]
	case isStack(c[0]) && isStack(c[1]) && c[2].op == opI64Load && c[2].n >= 8*mostArguments:
		return c[1:3]
	}
	return nil
}

// helper is the code of a function that makes the call. It takes the arguments and the caller's start.
func (e exit) helper() []instruction {
	stack := instruction{op: opGlobalGet}
	store := func(offset int) instruction { return instruction{op: opI64Store, bytes: []byte{3}, n: int64(offset)} }
	var code []instruction
	for index := range e.arguments {
		code = append(code, stack, instruction{op: opLocalGet, n: int64(index)}, store(8*index))
	}
	return append(code, []instruction{
		stack, {op: opI32Const, n: 8}, {op: opI32Sub}, {op: opGlobalSet},
		stack, {op: opLocalGet, n: int64(e.arguments)}, {op: opI64Const, n: e.position}, {op: opI64Add}, store(0),
		{op: opI32Const}, {op: opCall, n: e.callee}, {op: opEnd},
	}...)
}
