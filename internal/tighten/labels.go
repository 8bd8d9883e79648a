package main

import "slices"

// dropUnusedLabels removes the blocks and loops that no branch leads to. The branches across them get shorter.
func dropUnusedLabels(code []instruction) []instruction {
	used := map[int]bool{}
	walkLabels(code, func(at int, open []int) {
		for _, depth := range code[at].depths() {
			used[open[len(open)-1-depth]] = true
		}
	})
	isUnused := func(label int) bool { return label >= 0 && !used[label] && code[label].op != opIf }
	var out []instruction
	walkLabels(code, func(at int, open []int) {
		i := code[at]
		if i.opens() && isUnused(at) || i.op == opEnd && isUnused(open[len(open)-1]) {
			return
		}
		out = append(out, i.withoutLabels(open, isUnused))
	})
	return out
}

// withoutLabels returns an instruction as it must be once some of the labels around it are gone.
func (i instruction) withoutLabels(open []int, isGone func(label int) bool) instruction {
	depths := i.depths()
	for index, depth := range depths {
		crossed := slices.Clone(open[len(open)-depth:])
		depths[index] = len(slices.DeleteFunc(crossed, isGone))
	}
	if i.op == opBrTable {
		i.table = depths
	} else if depths != nil {
		i.n = int64(depths[0])
	}
	return i
}

// walkLabels visits each instruction with the positions of the blocks around it, outermost first.
// The first of them is the function's body, at −1.
func walkLabels(code []instruction, visit func(at int, open []int)) {
	open := []int{-1}
	for at, i := range code {
		visit(at, open)
		if i.opens() {
			open = append(open, at)
		} else if i.op == opEnd {
			open = open[:len(open)-1]
		}
	}
}

// depths returns a copy of the labels that a branch can lead to.
func (i instruction) depths() []int {
	if i.op == opBr || i.op == opBrIf {
		return []int{int(i.n)}
	}
	return slices.Clone(i.table)
}
