package main

import "slices"

// node is a basic block or, if it has a body, a loop that begins with that basic block.
type node struct {
	basicBlock int
	body       []node
}

// arrange orders the basic blocks so that every jump goes forward, to the head of a loop around it, or
// to an entry, which the table reaches.
func (g *graph) arrange(mayRecover bool) []node {
	g.findEntries(mayRecover)
	reached := g.dropDeadCode()
	for {
		before := slices.Clone(g.entries)
		if nodes := g.order(reached, -1); slices.Equal(before, g.entries) {
			return nodes
		}
	}
}

// order arranges some basic blocks, as if no jump led to head. A cycle with one entry becomes a loop.
// Any other is cut at an entry, and gains one if it has none, after which arrange starts again.
func (g *graph) order(basicBlocks []int, head int) []node {
	var nodes []node
	for _, cycle := range g.components(basicBlocks, head) {
		first := cycle[0]
		if len(cycle) == 1 && (first == head || !slices.Contains(g.successors(first), first)) {
			nodes = append(nodes, node{basicBlock: first})
			continue
		}
		if entries := g.cycleEntries(cycle); len(entries) == 1 {
			nodes = append(nodes, node{entries[0], g.order(cycle, entries[0])})
		} else {
			g.entries[entries[0]] = true
			nodes = append(nodes, g.order(cycle, entries[0])...)
		}
	}
	return nodes
}

// cycleEntries lists the basic blocks of a cycle that are reached from outside it, those by a jump first.
func (g *graph) cycleEntries(cycle []int) []int {
	var entries []int
	add := func(basicBlock int) {
		if _, within := slices.BinarySearch(cycle, basicBlock); within && !slices.Contains(entries, basicBlock) {
			entries = append(entries, basicBlock)
		}
	}
	for index := range g.basicBlocks {
		if _, within := slices.BinarySearch(cycle, index); !within {
			for _, next := range g.successors(index) {
				add(next)
			}
		}
	}
	for _, basicBlock := range cycle {
		if g.entries[basicBlock] {
			add(basicBlock)
		}
	}
	return entries
}

// components returns the strongly connected components of some basic blocks, each sorted, in the order
// of the jumps between them. It is Tarjan's algorithm.
func (g *graph) components(basicBlocks []int, head int) [][]int {
	var found [][]int
	var stack []int
	rank := map[int]int{}
	var visit func(basicBlock int) (lowest int)
	visit = func(basicBlock int) int {
		if r, seen := rank[basicBlock]; seen {
			return r
		}
		own := len(stack)
		rank[basicBlock] = own
		stack = append(stack, basicBlock)
		lowest := own
		// What is visited last comes first in the result, so this keeps Go's order where it can.
		for _, next := range slices.Backward(slices.Sorted(slices.Values(g.successors(basicBlock)))) {
			if _, within := slices.BinarySearch(basicBlocks, next); within && next != head {
				lowest = min(lowest, visit(next))
			}
		}
		if lowest == own {
			for _, member := range stack[own:] {
				rank[member] = len(g.basicBlocks)
			}
			found = append(found, slices.Sorted(slices.Values(stack[own:])))
			stack = stack[:own]
		}
		return lowest
	}
	for _, basicBlock := range slices.Backward(basicBlocks) {
		if basicBlock != head {
			visit(basicBlock)
		}
	}
	if head >= 0 {
		visit(head)
	}
	slices.Reverse(found)
	return found
}
