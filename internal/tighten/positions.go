package main

import "slices"

// noResume stands for the basic block after a call that never comes back.
const noResume = -1

// site is all that a return address tells the runtime and the jump table, once the frame is set up.
type site struct {
	stackMap int
	resume   int // a basic block
}

// renumber gives a function's return addresses the positions 1, 2, 3 and so on, and rewrites the jump table
// and the runtime's tables to match. Go's own positions also count lines and inlined calls, so they are sparse
// and differ in every function. Calls that never come back come first, and share a position if they can.
func (g *graph) renumber(nodes []node, r *record) {
	if !r.isCompiled() || r.mayRecover() || r.stackMaps == nil {
		return
	}
	const mask = 1<<positionBits - 1
	frame := slices.Max(r.frames)
	var addresses []*int64
	var sites []site
	order := flatten(nodes)
	for _, basicBlock := range order {
		code := g.basicBlocks[basicBlock]
		for at := range code {
			position := int(code[at].n & mask)
			if !isReturnAddress(code, at) || position == 0 { // a call that grows the stack resumes at 0
				continue
			}
			if position >= len(r.frames) || r.frames[position] != frame {
				return
			}
			// The runtime looks for the stack map just before the return address.
			s := site{r.stackMaps[position-1], g.jumpTable[min(position, len(g.jumpTable)-1)]}
			if begins(code[at+2:], opI32Const, opCall, opReturn) {
				s.resume = noResume
			}
			addresses = append(addresses, &code[at].n)
			sites = append(sites, s)
		}
	}
	distinct := distinctSites(sites)
	for index, address := range addresses {
		*address = *address&^mask | int64(1+slices.IndexFunc(distinct, sites[index].isServedBy))
	}
	r.frames = pcTable{r.frames[0], frame}
	r.stackMaps = nil
	g.jumpTable = []int{0}
	for _, s := range distinct {
		r.frames = append(r.frames, frame)
		r.stackMaps = append(r.stackMaps, s.stackMap)
		g.jumpTable = append(g.jumpTable, max(s.resume, 0))
	}
	for _, basicBlock := range order { // jumps too may go through the table
		if g.entries[basicBlock] && !slices.Contains(g.jumpTable, basicBlock) {
			g.jumpTable = append(g.jumpTable, basicBlock)
		}
	}
}

func (s site) isServedBy(other site) bool {
	return s.stackMap == other.stackMap && (s.resume == other.resume || s.resume == noResume)
}

// distinctSites lists enough of the sites to serve them all, those that never resume first.
func distinctSites(sites []site) []site {
	var distinct []site
	for _, resumes := range []bool{false, true} {
		for _, s := range sites {
			if (s.resume != noResume) == resumes && !slices.ContainsFunc(distinct, s.isServedBy) {
				distinct = append(distinct, s)
			}
		}
	}
	return distinct
}

// flatten lists the basic blocks in the order in which they are written.
func flatten(nodes []node) []int {
	var order []int
	for _, n := range nodes {
		if n.body == nil {
			order = append(order, n.basicBlock)
		}
		order = append(order, flatten(n.body)...)
	}
	return order
}
