package main

import "slices"

// Go lays a function out as
//
//	prefix  [block]  [loop]  block … block  local.get 0  br_table  end  piece₀  end  piece₁ …  [end]  unreachable  [end  i32.const 1]  end
//
// Local 0 numbers the place to go on from. The outer block is left to unwind the stack when a
// goroutine pauses, and the function is later called again to resume after the call that paused. A
// jump sets local 0 and branches to the loop.

// Within a piece, a branch that leaves it has one of these pseudo-opcodes.
const (
	opJump     = -1 - iota // to piece n
	opJumpIf               // likewise, on a condition
	opUnwindIf             // to the outer block
)

// graph is a function as pieces and the jumps between them.
type graph struct {
	prefix  []instruction
	pieces  [][]instruction
	places  []int  // the piece that each value of local 0 selects
	entries []bool // pieces that the table must reach
}

// parse recognises Go's layout.
func parse(code []instruction) (*graph, bool) {
	table := slices.IndexFunc(code, func(i instruction) bool { return i.op == opBrTable })
	if table < 1 || code[table-1].op != opLocalGet || code[table-1].n != 0 || code[table+1].op != opEnd {
		return nil, false
	}
	g := &graph{places: code[table].table}
	count, start := slices.Max(g.places)+1, table-1
	for start > 0 && (code[start-1].op == opBlock || code[start-1].op == opLoop) {
		start--
	}
	if table-1-start < count || slices.ContainsFunc(code[:start], func(i instruction) bool { return i.opens() || i.calls() }) {
		return nil, false
	}
	// outer lists what encloses the pieces, innermost first.
	g.prefix = code[:start]
	outer := slices.Clone(code[start : table-1-count])
	slices.Reverse(outer)
	rest := code[table+2:]
	for index := range count {
		piece, length, ok := g.parsePiece(rest, count-1-index, outer)
		if !ok {
			return nil, false
		}
		if rest = rest[length+1:]; !endsFlow(piece) && index+1 < count {
			piece = append(piece, instruction{op: opJump, n: int64(index + 1)})
		} else if !endsFlow(piece) {
			piece = append(piece, instruction{op: opUnreachable})
		}
		g.pieces = append(g.pieces, piece)
	}
	g.findEntries()
	return g, true
}

// parsePiece reads up to the end that closes a piece, which lies within later blocks and then outer.
func (g *graph) parsePiece(code []instruction, later int, outer []instruction) (piece []instruction, length int, ok bool) {
	depth := 0
	for length, i := range code {
		switch target := int(i.n) - depth - later; {
		case i.opens():
			depth++
		case i.op == opEnd:
			if depth--; depth < 0 {
				return piece, length, true
			}
			if n := len(piece); piece[n-1].op == opJump && piece[n-2].op == opIf {
				piece = append(piece[:n-2], instruction{op: opJumpIf, n: piece[n-1].n})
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
			n := len(piece)
			if i.op != opBr || outer[target].op != opLoop || n < 2 || piece[n-2].op != opI32Const || piece[n-1].op != opLocalSet || piece[n-1].n != 0 {
				return nil, 0, false
			}
			piece, i = piece[:n-2], instruction{op: opJump, n: int64(g.places[min(int(piece[n-2].n), len(g.places)-1)])}
		}
		piece = append(piece, i)
	}
	return nil, 0, false
}

func endsFlow(piece []instruction) bool {
	return len(piece) > 0 && slices.Contains([]int{opJump, opReturn, opUnreachable}, piece[len(piece)-1].op)
}

// findEntries marks where a call of the function can begin: at the start, after a call that paused,
// and, once a panic is recovered, at the call that runs the deferred functions. No jump leads to that.
func (g *graph) findEntries() {
	g.entries = slices.Repeat([]bool{true}, len(g.pieces))
	for index := range g.pieces {
		for _, next := range g.successors(index) {
			g.entries[next] = next == 0
		}
	}
	for index, piece := range g.pieces {
		// A piece that ends in a call now ends in that, the test for a pause, and the jump to the next.
		if n := len(piece); n >= 2 && piece[n-2].op == opUnwindIf {
			g.entries[index], g.entries[min(index+1, len(g.pieces)-1)] = true, true
		}
	}
}

func (g *graph) successors(index int) []int {
	var next []int
	for _, i := range g.pieces[index] {
		if i.op == opJump || i.op == opJumpIf {
			next = append(next, int(i.n))
		}
	}
	return next
}
