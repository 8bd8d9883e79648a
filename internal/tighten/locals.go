package main

import "slices"

// goStackLocal is the copy of the stack pointer, as Go numbers it. The locals after it are Go's registers.
const goStackLocal = 1

// localSet has a bit for each local.
type localSet uint64

// dropTemporaries computes a value that is read once in the place where it is read, without a local.
func (g *graph) dropTemporaries() {
	for _, code := range g.basicBlocks {
		if slices.ContainsFunc(code, defeatsLiveness) {
			return
		}
	}
	liveIn := make([]localSet, len(g.basicBlocks))
	for changed := true; changed; {
		changed = false
		for index, code := range slices.Backward(g.basicBlocks) {
			live := liveness(code, liveIn)[0]
			changed = changed || live != liveIn[index]
			liveIn[index] = live
		}
	}
	for index, code := range g.basicBlocks {
		code = splitAllTees(code)
		live := liveness(code, liveIn)
		for at := 0; at < len(code); at++ {
			var changed int
			if code, changed = sink(code, live, at); changed >= 0 {
				live = liveness(code, liveIn)
				at = changed - 1
			}
		}
		g.basicBlocks[index] = code
	}
}

func defeatsLiveness(i instruction) bool {
	const opElse = 0x05
	return i.op == opLoop || i.op == opElse || i.op == opBr || i.op == opBrIf || (i.op == opLocalGet || i.setsLocal()) && i.n >= 64
}

// liveness returns the locals that may still be read before each instruction of a basic block, and after the last.
func liveness(code []instruction, liveIn []localSet) []localSet {
	before := make([]localSet, len(code)+1)
	var live localSet
	depth := 0
	for at, i := range slices.Backward(code) {
		switch {
		case i.op == opEnd:
			depth++
		case i.opens():
			depth--
		case i.op == opJump || i.op == opJumpIf:
			live |= liveIn[i.n]
		case i.op == opLocalGet:
			live |= 1 << i.n
		case i.setsLocal() && depth == 0:
			live &^= 1 << i.n
		}
		before[at] = live
	}
	return before
}

// splitAllTees writes each tee of a register as a set and a get. The idioms pass joins those that remain.
func splitAllTees(code []instruction) []instruction {
	var out []instruction
	for _, i := range code {
		if i.op == opLocalTee && i.n > goStackLocal {
			out = append(out, instruction{op: opLocalSet, n: i.n})
			i.op = opLocalGet
		}
		out = append(out, i)
	}
	return out
}

// sink removes the set at a position if its value has one use, and can be computed there. It returns
// the new code and the first position that changed, which is −1 if none did.
func sink(code []instruction, live []localSet, set int) (_ []instruction, changed int) {
	local := code[set].n
	if code[set].op != opLocalSet || local <= goStackLocal {
		return code, -1
	}
	if set > 0 && code[set-1].op == opLocalGet && code[set-1].n == local { // a copy to itself
		return slices.Delete(code, set-1, set+1), set - 1
	}
	use := set + 1
	for use < len(code) && isStraight(code[use]) && !code[use].touches(local) {
		use++
	}
	if use == len(code) || code[use].op != opLocalGet || live[use+1]&(1<<local) != 0 {
		return code, -1
	}
	if use == set+1 {
		return slices.Delete(code, set, use+1), set
	}
	start := valueStart(code, set)
	if start < 0 {
		return code, -1
	}
	for at := set + 1; at < use; at++ {
		if disturbs(code, at, code[start:set]) {
			return code, -1
		}
	}
	return slices.Replace(code, start, use+1, slices.Concat(code[set+1:use], code[start:set])...), start
}

func (i instruction) touches(local int64) bool {
	return (i.op == opLocalGet || i.setsLocal()) && i.n == local
}

// valueStart returns where the code begins that leaves one value before a position, or −1 if that code
// does anything else.
func valueStart(code []instruction, end int) int {
	wanted := 1
	for at := end - 1; at >= 0; at-- {
		pops, pushes, straight := stackEffect(code[at])
		if !straight || pushes == 0 || code[at].setsLocal() {
			return -1
		}
		wanted += pops - pushes
		if wanted == 0 {
			return at
		}
	}
	return -1
}

// disturbs reports whether the instruction at a position may change what a value comes to.
func disturbs(code []instruction, at int, value []instruction) bool {
	switch i := code[at]; {
	case i.op == opGlobalSet:
		return true
	case i.setsLocal():
		return i.n == goStackLocal || slices.ContainsFunc(value, func(v instruction) bool { return v.touches(i.n) })
	case i.stores():
		stored := valueStart(code, at)
		inFrame := stored > 0 && isStackPointer(code[stored-1])
		for index, v := range value {
			apart := i.n+widthAtMost(i) <= v.n || v.n+widthAtMost(v) <= i.n
			if v.loads() && !(inFrame && isStackPointer(value[index-1]) && apart) {
				return true
			}
		}
	}
	return false
}

func isStackPointer(i instruction) bool { return i.op == opLocalGet && i.n == goStackLocal }

// widthAtMost bounds the bytes that a load or a store touches.
func widthAtMost(i instruction) int64 {
	if i.isVector() {
		return 16
	}
	return 8
}
