package main

import "slices"

// Labels other than the start of a basic block.
const (
	labelInner = -1 - iota // a block within a basic block
	labelTable
)

// writer emits a function with direct branches.
type writer struct {
	*graph
	code   []instruction
	labels []int // where a branch to each open block leads, outermost first
}

// restructure replaces jumps through the table by direct branches wherever it can.
func restructure(g *graph, nodes []node) []instruction {
	w := &writer{graph: g, code: slices.Clone(g.prefix)}
	w.open(opLoop, labelTable)
	w.sequence(nodes, true)
	w.close()
	w.emit(opUnreachable, 0)
	w.emit(opEnd, 0)
	return w.code
}

func (w *writer) emit(op, n int) { w.code = append(w.code, instruction{op: op, n: int64(n)}) }

func (w *writer) open(op, label int) {
	w.code = append(w.code, instruction{op: op, bytes: []byte{emptyType}})
	w.labels = append(w.labels, label)
}

func (w *writer) close() {
	w.emit(opEnd, 0)
	w.labels = w.labels[:len(w.labels)-1]
}

// depth is the immediate of a branch to a label, or −1 if no open block has it.
func (w *writer) depth(label int) int {
	for depth := range w.labels {
		if w.labels[len(w.labels)-1-depth] == label {
			return depth
		}
	}
	return -1
}

// sequence emits nodes one after another, each behind a block that leads to it.
func (w *writer) sequence(nodes []node, top bool) {
	for i, n := range slices.Backward(nodes) {
		if i > 0 || top {
			w.open(opBlock, n.basicBlock)
		}
	}
	if top {
		w.dispatch()
	}
	for i, n := range nodes {
		if i > 0 || top {
			if last := w.code[len(w.code)-1]; last.op == opBr && last.n == 0 {
				w.code = w.code[:len(w.code)-1] // it would branch to the next instruction
			}
			w.close()
		}
		if n.body == nil {
			w.basicBlock(w.basicBlocks[n.basicBlock])
			continue
		}
		w.open(opLoop, n.basicBlock)
		w.sequence(n.body, false)
		w.close()
	}
}

// dispatch emits the table. An ordinary call passes it by.
func (w *writer) dispatch() {
	if !slices.Contains(w.entries[1:], true) {
		w.emit(opBr, w.depth(0))
		return
	}
	w.emit(opLocalGet, 0)
	w.open(opIf, labelInner)
	table := make([]int, len(w.jumpTable))
	depth := 0
	for value, basicBlock := range w.jumpTable {
		if w.entries[basicBlock] { // the other values are never asked for, and repeats compress well
			depth = w.depth(basicBlock)
		}
		table[value] = depth
	}
	for len(table) > 1 && table[len(table)-2] == depth {
		table = table[:len(table)-1]
	}
	w.emit(opLocalGet, 0)
	w.code = append(w.code, instruction{op: opBrTable, table: table})
	w.close()
	w.emit(opBr, w.depth(0))
}

func (w *writer) basicBlock(code []instruction) {
	for _, i := range code {
		switch basicBlock := int(i.n); {
		case i.opens():
			w.code = append(w.code, i)
			w.labels = append(w.labels, labelInner)
		case i.op == opEnd:
			w.close()
		case i.op == opUnwindIf:
			w.unwindIf()
		case i.op == opJump:
			w.jump(basicBlock)
		case i.op == opJumpIf && w.depth(basicBlock) >= 0:
			w.emit(opBrIf, w.depth(basicBlock))
		case i.op == opJumpIf:
			w.open(opIf, labelInner)
			w.jump(basicBlock)
			w.close()
		default:
			w.code = append(w.code, i)
		}
	}
}

// unwindIf returns 1 if the call before it paused. Unlike a branch to a shared exit, it has the same
// bytes everywhere, so it compresses well.
func (w *writer) unwindIf() {
	w.open(opIf, labelInner)
	w.emit(opI32Const, 1)
	w.emit(opReturn, 0)
	w.close()
}

func (w *writer) jump(basicBlock int) {
	depth := w.depth(basicBlock)
	if depth < 0 {
		if !w.entries[basicBlock] {
			panic("a jump has no way to its basic block")
		}
		w.emit(opI32Const, slices.Index(w.jumpTable, basicBlock))
		w.emit(opLocalSet, 0)
		depth = w.depth(labelTable)
	}
	w.emit(opBr, depth)
}
