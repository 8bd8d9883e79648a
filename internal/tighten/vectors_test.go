package main

import (
	"os"
	"slices"
	"testing"
)

// vectorFunctionsOf decodes the functions of a module that compute on vectors.
func vectorFunctionsOf(t *testing.T, module []byte) (functions [][]instruction) {
	sections, err := readSections(module)
	check(t, err)
	code := slices.IndexFunc(sections, func(s section) bool { return s.id == codeSection })
	r := &reader{sections[code].body}
	for range r.unsigned() {
		body := &reader{r.sized()}
		for range body.unsigned() { // the groups of locals: a count and a type
			body.unsigned()
			body.byte()
		}
		if code := decode(body); isVectorFunction(code) {
			functions = append(functions, code)
		}
	}
	return functions
}

// Each pass waits for a pattern in the compiler's code. Under a toolchain that writes another, the
// pass does nothing, and the module is still right but slower. So this counts what each pass leaves
// in the committed module, which make check-module holds to the toolchain.
func TestThePassesFireOnTheVectorFunctions(t *testing.T) {
	module, err := os.ReadFile("../../host/module/hebb.wasm")
	if err != nil {
		t.Fatal(err)
	}
	functions := vectorFunctionsOf(t, module)
	for _, pass := range []struct {
		mark  string
		least int // about half of what Go 1.27 gives, so that routines can come and go
		isAt  func(code []instruction) bool
	}{
		{"vector loads with an offset", 400, func(c []instruction) bool { return c[0].op == opV128Load && c[0].n > 0 }},
		{"vector stores with an offset", 140, func(c []instruction) bool { return c[0].op == opV128Store && c[0].n > 0 }},
		{"shared bases", 140, func(c []instruction) bool { return begins(c, opLocalTee, opLoadByte, opDrop) }},
		{"fences", 50, func(c []instruction) bool { return begins(c, opV128Store, opUnreachable, opEnd) }},
		{"fused splats", 80, func(c []instruction) bool { return begins(c, opLoadSplat) }},
	} {
		count := 0
		for _, code := range functions {
			for at := range code {
				if pass.isAt(code[at:]) {
					count++
				}
			}
		}
		t.Logf("%d %s", count, pass.mark)
		if count < pass.least {
			t.Errorf("the vector functions have %d %s, want %d or more", count, pass.mark, pass.least)
		}
	}
}
