package main

import (
	"slices"
	"strings"
)

// shortenNames leaves only the package in the names that a stack trace prints, as in "runtime.?". The runtime tells
// its own goroutines by that much. It reads whole names in package reflect, and in the wrappers that call panicwrap.
func shortenNames(p *program, records []*record) {
	panicwrap := p.imports + indexOf(records, "runtime.panicwrap")
	callsPanicwrap := func(i instruction) bool { return i.op == opCall && int(i.n) == panicwrap }
	for index, r := range records {
		path, _, _ := strings.Cut(r.name, "[")
		last := strings.LastIndex(path, "/") + 1
		name, _, found := strings.Cut(path[last:], ".")
		if found && name != "reflect" && !slices.ContainsFunc(p.functions[index].code, callsPanicwrap) {
			r.traceName = path[:last] + name + ".?"
		}
	}
}
