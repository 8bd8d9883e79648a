package main

import (
	"cmp"
	"slices"
)

const (
	// windowBytes is how far back gzip looks for a match.
	windowBytes = 32 << 10
	// phraseBytes is the length of the pieces by which functions are compared.
	phraseBytes = 7
	// commonPhrase is the count of functions from which a phrase is taken to be in the window always.
	commonPhrase = 60
	// frontFunctions is how many of the most called functions come first, where an index takes one byte.
	frontFunctions = 56
	// extraPhrases is added to a function's count of phrases, so that a tiny one does not win by chance.
	extraPhrases = 150
)

// similarOrder orders the functions so that the module compresses well. After the most called ones,
// the next is always the one with the largest share of its phrases in gzip's window.
func similarOrder(p *program) []int {
	w := newWindow(p.functions)
	order := mostCalled(p)
	order = order[:min(len(order), frontFunctions)]
	for _, index := range order {
		w.push(index)
	}
	for len(order) < len(p.functions) {
		next := w.bestMatch()
		w.push(next)
		order = append(order, next)
	}
	return order
}

func mostCalled(p *program) []int {
	calls := make([]int, p.imports+len(p.functions))
	var order []int
	for index, f := range p.functions {
		order = append(order, index)
		for _, i := range f.code {
			if i.op == opCall {
				calls[i.n]++
			}
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(calls[p.imports+b], calls[p.imports+a]) })
	return order
}

// phrase is a run of bytes in the code.
type phrase struct {
	users    []int // the functions that have it
	inWindow int   // how many of them are in the window
}

// window follows which phrases the latest functions hold.
type window struct {
	// For each function:
	sizes   []int
	phrases [][]*phrase
	matched []int // how many of its phrases are in the window
	placed  []bool

	recent []int // the functions in the window
	bytes  int   // their total size
}

func newWindow(functions []*function) *window {
	count := len(functions)
	w := &window{sizes: make([]int, count), phrases: make([][]*phrase, count), matched: make([]int, count), placed: make([]bool, count)}
	known := map[[phraseBytes]byte]*phrase{}
	for index, f := range functions {
		body := f.encode()
		w.sizes[index] = len(body)
		for at := range len(body) - phraseBytes + 1 {
			key := [phraseBytes]byte(body[at:])
			ph := known[key]
			if ph == nil {
				ph = &phrase{}
				known[key] = ph
			}
			if len(ph.users) == 0 || ph.users[len(ph.users)-1] != index {
				ph.users = append(ph.users, index)
				w.phrases[index] = append(w.phrases[index], ph)
			}
		}
	}
	for index := range w.phrases {
		w.phrases[index] = slices.DeleteFunc(w.phrases[index], func(ph *phrase) bool { return len(ph.users) == 1 || len(ph.users) >= commonPhrase })
	}
	return w
}

func (w *window) push(index int) {
	w.placed[index] = true
	w.recent = append(w.recent, index)
	w.count(index, 1)
	for w.bytes > windowBytes && len(w.recent) > 1 {
		w.count(w.recent[0], -1)
		w.recent = w.recent[1:]
	}
}

// count records that a function enters the window, with a change of 1, or leaves it, with −1.
func (w *window) count(index, change int) {
	w.bytes += change * w.sizes[index]
	for _, ph := range w.phrases[index] {
		wasAbsent := ph.inWindow == 0
		ph.inWindow += change
		if wasAbsent || ph.inWindow == 0 {
			for _, user := range ph.users {
				w.matched[user] += change
			}
		}
	}
}

func (w *window) bestMatch() int {
	weight := func(index int) int { return len(w.phrases[index]) + extraPhrases }
	best := -1
	for index, placed := range w.placed {
		if !placed && (best < 0 || w.matched[index]*weight(best) > w.matched[best]*weight(index)) {
			best = index
		}
	}
	return best
}
