package main

import "maps"

// maxOffset keeps a fold sound. Go puts nothing in the first 4096 bytes, so if base + offset is an
// address, base is not negative, and the sum in a load cannot overflow where Go's would have wrapped.
const maxOffset = 4096

// sum is a local plus a constant.
type sum struct{ local, offset int64 }

// foldOffsets moves the constant of an address wrap(base + constant) into the load or store that uses it.
func foldOffsets(code []instruction) []instruction {
	code = splitTees(code)
	used := accesses(code)
	sums := map[int64]sum{} // what each local is known to hold
	for at, i := range code {
		offset, adds := addsConstant(code[:at])
		if !isStraight(i) {
			clear(sums)
		} else if i.setsLocal() {
			maps.DeleteFunc(sums, func(local int64, s sum) bool { return local == i.n || s.local == i.n })
			if adds && code[at-3].op == opLocalGet && code[at-3].n != i.n {
				sums[i.n] = sum{code[at-3].n, offset}
			}
		} else if access := used[at]; access != nil && adds {
			access.n += offset
			code[at-2].op = opNop
			code[at-1].op = opNop
		} else if access != nil && code[at-1].op == opLocalGet {
			if s, known := sums[code[at-1].n]; known {
				access.n += s.offset
				code[at-1].n = s.local
			}
		}
	}
	return dropNops(code)
}

// splitTees writes a tee that feeds a wrap as a set and a get, so that every address begins with a get.
func splitTees(code []instruction) []instruction {
	var out []instruction
	for at, i := range code {
		if _, adds := addsConstant(code[:at]); adds && i.op == opLocalTee && code[at+1].op == opWrap {
			out = append(out, instruction{op: opLocalSet, n: i.n})
			i.op = opLocalGet
		}
		out = append(out, i)
	}
	return out
}

// addsConstant reports whether code ends by adding a small constant to a 64-bit value.
func addsConstant(code []instruction) (int64, bool) {
	if len(code) < 3 {
		return 0, false
	}
	constant := code[len(code)-2]
	return constant.n, code[len(code)-1].op == opI64Add && constant.op == opI64Const && constant.n >= 0 && constant.n < maxOffset
}
