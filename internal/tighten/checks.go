package main

import "slices"

// inlineChecks moves the report of a failed bounds check from the end of the function into an if at the check,
// as Go does for nil checks. Every check then has much the same bytes, where a branch would have its own depth.
func (g *graph) inlineChecks(mayRecover bool) {
	g.findEntries(mayRecover)
	g.dropDeadCode()
	jumps := g.countJumps()
	for index, code := range g.basicBlocks {
		var out []instruction
		for _, i := range code {
			if i.op != opJumpIf || jumps[i.n] != 1 || !isReport(g.basicBlocks[i.n]) {
				out = append(out, i)
				continue
			}
			out = append(out, instruction{op: opIf, bytes: []byte{emptyType}})
			out = append(out, g.basicBlocks[i.n]...)
			out = append(out, instruction{op: opEnd})
		}
		g.basicBlocks[index] = out
	}
}

// isReport recognises a basic block that only makes a call that never comes back.
func isReport(code []instruction) bool {
	call := len(code) - 2
	return call >= 0 && begins(code[call:], opCall, opReturn) && !slices.ContainsFunc(code[:call], func(i instruction) bool { return !isStraight(i) })
}

// shareOperands handles code that ends by comparing two values and opening an if, in which those values are wanted
// again. It keeps them in the operand locals, and returns the code that pushes them from there.
// If the comparison is of anything else, the code stays as it is and the values are computed again.
func shareOperands(code []instruction, values [][]instruction) (_ []instruction, pushes []instruction) {
	comparison := len(code) - 2
	if comparison < 0 || !begins(code[comparison+1:], opIf) || !code[comparison].comparesI64() {
		return code, slices.Concat(values...)
	}
	for side, right := range values {
		leftEnd := comparison - len(right)
		if !endsWith(code[:comparison], right) || !endsWith(code[:leftEnd], values[1-side]) && !endsWithTee(code[:leftEnd], values[1-side]) {
			continue
		}
		code = slices.Insert(code, comparison, instruction{op: opLocalTee, n: operandLocal + int64(side)})
		code = slices.Insert(code, leftEnd, instruction{op: opLocalTee, n: operandLocal + int64(1-side)})
		return code, []instruction{{op: opLocalGet, n: operandLocal}, {op: opLocalGet, n: operandLocal + 1}}
	}
	return code, slices.Concat(values...)
}

func endsWith(code, end []instruction) bool {
	return len(code) >= len(end) && slices.EqualFunc(code[len(code)-len(end):], end, func(a, b instruction) bool { return a.op == b.op && a.n == b.n })
}

// endsWithTee reports code whose result is also left in the local that value reads.
func endsWithTee(code, value []instruction) bool {
	return len(value) == 1 && value[0].op == opLocalGet && endsWith(code, []instruction{{op: opLocalTee, n: value[0].n}})
}
