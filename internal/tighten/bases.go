package main

// shareBases makes the loads and stores of a vector function from one pointer share one 32-bit address, and
// touches the furthest byte that they reach before the first of them. An engine that checks bounds
// in code, as wazero does, then checks that pointer once. The address of local n is kept in local
// first + n.
func shareBases(code []instruction, first int64) []instruction {
	used := accesses(code)
	replaced := map[int][]instruction{} // by the position of a wrap
	groups := map[int64][]int{}         // the wraps of each local since it was last set
	finish := func(local int64) {
		wraps := groups[local]
		shared := instruction{op: opLocalGet, n: first + local}
		furthest := int64(0)
		delete(groups, local)
		if len(wraps) < 2 {
			return
		}
		for _, at := range wraps {
			replaced[at] = []instruction{shared}
			furthest = max(furthest, used[at].n+used[at].width()-1)
		}
		replaced[wraps[0]] = []instruction{
			{op: opLocalGet, n: local}, {op: opWrap}, {op: opLocalTee, n: shared.n},
			{op: opLoadByte, bytes: []byte{0}, n: furthest}, {op: opDrop}, shared,
		}
	}
	for at, i := range code {
		if !isStraight(i) {
			for local := range groups {
				finish(local)
			}
		} else if i.setsLocal() {
			finish(i.n)
		} else if access := used[at]; access != nil && (access.isVector() || access.op == opF32Load) && code[at-1].op == opLocalGet {
			groups[code[at-1].n] = append(groups[code[at-1].n], at)
		}
	}
	var out []instruction
	for at, i := range code {
		if with := replaced[at]; with != nil {
			out = append(out[:len(out)-1], with...)
		} else {
			out = append(out, i)
		}
	}
	return out
}
