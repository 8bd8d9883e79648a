package main

import "slices"

// Go lays a function out as basic blocks, each behind the end of a wasm block:
//
//	prefix  [block]  [loop]  block … block  local.get 0  br_table  end  b₀  end  b₁ …  [end]  unreachable  [end  i32.const 1]  end
//
// Local 0 numbers the point to resume from. The outer block is left to unwind the stack when a
// goroutine pauses, and the function is later called again to resume after the call that paused. A
// jump sets local 0 and branches to the loop.

// Within a basic block, a branch that leaves it has one of these pseudo-opcodes.
const (
	opJump     = -1 - iota // to basic block n
	opJumpIf               // likewise, on a condition
	opUnwindIf             // to the outer block
)

// graph is a function as basic blocks and the jumps between them.
type graph struct {
	prefix      []instruction
	basicBlocks [][]instruction
	jumpTable   []int  // the basic block that each value of local 0 selects
	entries     []bool // basic blocks that the table must reach
}

// parse recognises Go's layout.
func parse(code []instruction) (*graph, bool) {
	table := slices.IndexFunc(code, func(i instruction) bool { return i.op == opBrTable })
	if table < 1 || code[table-1].op != opLocalGet || code[table-1].n != 0 || code[table+1].op != opEnd {
		return nil, false
	}
	g := &graph{jumpTable: code[table].table}
	count := slices.Max(g.jumpTable) + 1
	start := table - 1
	for start > 0 && (code[start-1].op == opBlock || code[start-1].op == opLoop) {
		start--
	}
	if table-1-start < count || slices.ContainsFunc(code[:start], func(i instruction) bool { return i.opens() || i.calls() }) {
		return nil, false
	}
	// outer lists what encloses the basic blocks, innermost first.
	g.prefix = code[:start]
	outer := slices.Clone(code[start : table-1-count])
	slices.Reverse(outer)
	rest := code[table+2:]
	for index := range count {
		basicBlock, length, ok := g.parseBasicBlock(rest, count-1-index, outer)
		if !ok {
			return nil, false
		}
		rest = rest[length+1:]
		if !endsFlow(basicBlock) && index+1 < count {
			basicBlock = append(basicBlock, instruction{op: opJump, n: int64(index + 1)})
		} else if !endsFlow(basicBlock) {
			basicBlock = append(basicBlock, instruction{op: opUnreachable})
		}
		g.basicBlocks = append(g.basicBlocks, basicBlock)
	}
	return g, true
}

// parseBasicBlock reads up to the end that closes a basic block, which lies within later blocks and then outer.
func (g *graph) parseBasicBlock(code []instruction, later int, outer []instruction) (basicBlock []instruction, length int, ok bool) {
	depth := 0
	for length, i := range code {
		switch target := int(i.n) - depth - later; {
		case i.opens():
			depth++
		case i.op == opEnd:
			depth--
			if depth < 0 {
				return basicBlock, length, true
			}
			if n := len(basicBlock); basicBlock[n-1].op == opJump && basicBlock[n-2].op == opIf {
				basicBlock = append(basicBlock[:n-2], instruction{op: opJumpIf, n: basicBlock[n-1].n})
				continue
			}
		case i.op == opBrTable:
			return nil, 0, false
		case i.op != opBr && i.op != opBrIf || int(i.n) < depth:
		case target < 0 || target >= len(outer):
			return nil, 0, false
		case i.op == opBrIf && outer[target].op == opBlock:
			i = instruction{op: opUnwindIf}
		default:
			n := len(basicBlock)
			if i.op != opBr || outer[target].op != opLoop || n < 2 || basicBlock[n-2].op != opI32Const || basicBlock[n-1].op != opLocalSet || basicBlock[n-1].n != 0 {
				return nil, 0, false
			}
			i = instruction{op: opJump, n: int64(g.jumpTable[min(int(basicBlock[n-2].n), len(g.jumpTable)-1)])}
			basicBlock = basicBlock[:n-2]
		}
		basicBlock = append(basicBlock, i)
	}
	return nil, 0, false
}

func endsFlow(basicBlock []instruction) bool {
	return len(basicBlock) > 0 && slices.Contains([]int{opJump, opReturn, opUnreachable}, basicBlock[len(basicBlock)-1].op)
}

// findEntries marks where a call of the function can begin: at the start, after a call that paused,
// and, once a panic is recovered, at the call that runs the deferred functions. That call has no
// arguments and a basic block to itself.
func (g *graph) findEntries(mayRecover bool) {
	g.entries = make([]bool, len(g.basicBlocks))
	g.entries[0] = true
	for index, basicBlock := range g.basicBlocks {
		if endsInCall(basicBlock) {
			g.entries[index] = g.entries[index] || mayRecover && len(basicBlock) == bareCallLength
			g.entries[min(index+1, len(g.basicBlocks)-1)] = true
		}
	}
}

// dropDeadCode empties the basic blocks that no entry leads to, and returns the others.
func (g *graph) dropDeadCode() (reached []int) {
	seen := make([]bool, len(g.basicBlocks))
	var visit func(index int)
	visit = func(index int) {
		if seen[index] {
			return
		}
		seen[index] = true
		for _, next := range g.successors(index) {
			visit(next)
		}
	}
	for index, isEntry := range g.entries {
		if isEntry {
			visit(index)
		}
	}
	for index := range g.basicBlocks {
		if seen[index] {
			reached = append(reached, index)
		} else {
			g.basicBlocks[index] = nil
		}
	}
	return reached
}

// bareCallLength counts the instructions of a basic block that holds only a call without arguments.
const bareCallLength = 14

// endsInCall reports a basic block that ends in a call, the test for a pause, and the jump to the next.
func endsInCall(basicBlock []instruction) bool {
	return len(basicBlock) >= 2 && basicBlock[len(basicBlock)-2].op == opUnwindIf
}

func (g *graph) successors(index int) []int {
	var next []int
	for _, i := range g.basicBlocks[index] {
		if i.op == opJump || i.op == opJumpIf {
			next = append(next, int(i.n))
		}
	}
	return next
}

// countJumps returns how many jumps lead to each basic block.
func (g *graph) countJumps() []int {
	jumps := make([]int, len(g.basicBlocks))
	for index := range g.basicBlocks {
		for _, next := range g.successors(index) {
			jumps[next]++
		}
	}
	return jumps
}
