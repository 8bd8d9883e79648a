package main

import "slices"

// A fence needs so many loads or additions since the last.
const fenceLoads, fenceAdds = 4, 4

// fence keeps the arithmetic of an unrolled loop among its loads. V8's TurboFan, which Node 20 uses,
// delays arithmetic until a store or a branch needs it, so it would hold all the loads of a loop at
// once and spill them. Between the loop's steps, where nothing loaded is needed any more, this puts
// a branch that needs the sums and is never taken. It puts one halfway through a long step too, since
// processors dispatch a mix of loads and arithmetic faster. It follows shareBases, whose addresses are
// in the locals from first on.
func fence(code []instruction, first int64) []instruction {
	var out []instruction
	var sums, loaded []int64 // the locals that hold results of arithmetic, and of loads
	loads := 0
	adds := 0
	fences := int64(0)
	for at, i := range code {
		isDead := func(local int64) bool { return !isRead(code[at:], local) }
		if i.loads() || i.setsLocal() {
			sums = slices.DeleteFunc(sums, isDead)
			loaded = slices.DeleteFunc(loaded, isDead)
		}
		switch {
		case !isStraight(i):
			sums = nil
			loaded = nil
			loads = 0
			adds = 0
		case i.op == opVectorAdd, i.op == opIntegerAdd:
			adds++
		case i.setsLocal():
			if source := code[at-1]; source.op >= opFirstVectorFloat || source.op == opIntegerAdd {
				sums = append(sums, i.n)
			} else if source.isVector() {
				loaded = append(loaded, i.n)
			}
		case i.loads() && code[at-1].op == opLocalGet && code[at-1].n >= first:
			loads++
			if len(sums) > 0 && (loads > fenceLoads && len(loaded) == 0 || adds >= fenceAdds && len(loaded) <= 2) {
				loads = 1
				adds = 0
				fences = fences + 1
				out = append(out, sideExit(code[at-1].n, fences%maxOffset, sums)...)
			}
		}
		out = append(out, i)
	}
	return out
}

// isRead reports whether the straight run that code begins with reads a local before it sets it.
func isRead(code []instruction, local int64) bool {
	at := slices.IndexFunc(code, func(i instruction) bool {
		return !isStraight(i) || i.op >= opLocalGet && i.op <= opLocalTee && i.n == local
	})
	return code[at].op == opLocalGet
}

// sideExit stores some locals and traps, if an address has a value that none has. Each fence needs
// its own value, or the engine would know the answer from the fence before. It is a block and not an
// if, across which wazero would forget the bounds that it has checked.
func sideExit(address, impossible int64, locals []int64) []instruction {
	code := []instruction{
		{op: opBlock, bytes: []byte{emptyType}},
		{op: opLocalGet, n: address}, {op: opI32Const, n: impossible}, {op: opI32Ne}, {op: opBrIf},
	}
	for _, local := range locals {
		code = append(code, []instruction{{op: opI32Const}, {op: opLocalGet, n: local}, {op: opV128Store, bytes: []byte{0}}}...)
	}
	return append(code, instruction{op: opUnreachable}, instruction{op: opEnd})
}
