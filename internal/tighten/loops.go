package main

import "slices"

// node is a piece or, if it has a body, a loop that begins with that piece.
type node struct {
	piece int
	body  []node
}

// arrange orders the pieces so that every jump goes forward, to the head of a loop around it, or
// to an entry, which the table reaches.
func (g *graph) arrange() []node {
	all := make([]int, len(g.pieces))
	for i := range all {
		all[i] = i
	}
	for {
		before := slices.Clone(g.entries)
		if nodes := g.order(all, -1); slices.Equal(before, g.entries) {
			return nodes
		}
	}
}

// order arranges some pieces, as if no jump led to head. A cycle with one way in becomes a loop.
// Any other is cut at an entry, and gains one if it has none, after which arrange starts again.
func (g *graph) order(pieces []int, head int) []node {
	var nodes []node
	for _, cycle := range g.components(pieces, head) {
		first := cycle[0]
		if len(cycle) == 1 && (first == head || !slices.Contains(g.successors(first), first)) {
			nodes = append(nodes, node{piece: first})
			continue
		}
		if ways := g.waysInto(cycle); len(ways) == 1 {
			nodes = append(nodes, node{ways[0], g.order(cycle, ways[0])})
		} else {
			g.entries[ways[0]] = true
			nodes = append(nodes, g.order(cycle, ways[0])...)
		}
	}
	return nodes
}

// waysInto lists the pieces of a cycle that are reached from outside it, those by a jump first.
func (g *graph) waysInto(cycle []int) []int {
	var ways []int
	add := func(piece int) {
		if _, within := slices.BinarySearch(cycle, piece); within && !slices.Contains(ways, piece) {
			ways = append(ways, piece)
		}
	}
	for index := range g.pieces {
		if _, within := slices.BinarySearch(cycle, index); !within {
			for _, next := range g.successors(index) {
				add(next)
			}
		}
	}
	for _, piece := range cycle {
		if g.entries[piece] {
			add(piece)
		}
	}
	if ways == nil { // dead code
		return cycle[:1]
	}
	return ways
}

// components returns the strongly connected components of some pieces, each sorted, in the order
// of the jumps between them. It is Tarjan's algorithm.
func (g *graph) components(pieces []int, head int) [][]int {
	var found [][]int
	var stack []int
	rank := map[int]int{}
	var visit func(piece int) (lowest int)
	visit = func(piece int) int {
		if r, seen := rank[piece]; seen {
			return r
		}
		own := len(stack)
		rank[piece], stack = own, append(stack, piece)
		lowest := own
		// What is visited last comes first in the result, so this keeps Go's order where it can.
		for _, next := range slices.Backward(slices.Sorted(slices.Values(g.successors(piece)))) {
			if _, within := slices.BinarySearch(pieces, next); within && next != head {
				lowest = min(lowest, visit(next))
			}
		}
		if lowest == own {
			for _, member := range stack[own:] {
				rank[member] = len(g.pieces)
			}
			found, stack = append(found, slices.Sorted(slices.Values(stack[own:]))), stack[:own]
		}
		return lowest
	}
	for _, piece := range slices.Backward(pieces) {
		if piece != head {
			visit(piece)
		}
	}
	if head >= 0 {
		visit(head)
	}
	slices.Reverse(found)
	return found
}
