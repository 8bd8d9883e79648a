package main

import (
	"encoding/binary"
	"log"
	"slices"
)

// program is a module with its functions and its initial memory decoded.
type program struct {
	sections  []section
	imports   int // the index of the first own function. Go imports nothing but functions.
	functions []*function
	memory    []byte
	starts    []int // of the data segments
}

// function is the type and the body of a function.
type function struct {
	signature int    // an index into the type section
	groups    int    // of locals with one type
	declared  []byte // the count and the type of each group
	locals    int
	code      []instruction
}

func readProgram(sections []section) *program {
	p := &program{sections: sections}
	p.imports = p.reader(importSection).unsigned()
	signatures := p.reader(functionSection)
	signatures.unsigned()
	bodies := p.reader(codeSection)
	for range bodies.unsigned() {
		f := readFunction(&reader{bodies.sized()})
		f.signature = signatures.unsigned()
		p.functions = append(p.functions, f)
	}
	p.memory, p.starts = readSegments(p.reader(dataSection))
	return p
}

func readFunction(r *reader) *function {
	f := &function{groups: r.unsigned(), locals: 1} // a function in Go's layout has one parameter
	for range f.groups {
		count := r.unsigned()
		f.declared = append(binary.AppendUvarint(f.declared, uint64(count)), r.byte())
		f.locals += count
	}
	f.code = decode(r)
	return f
}

func (f *function) encode() []byte {
	return encode(append(binary.AppendUvarint(nil, uint64(f.groups)), f.declared...), f.code)
}

func (p *program) section(id byte) *section {
	return &p.sections[slices.IndexFunc(p.sections, func(s section) bool { return s.id == id })]
}

func (p *program) reader(id byte) *reader { return &reader{p.section(id).body} }

// addSignature declares the type of a function that has these parameters and results.
func (p *program) addSignature(parameters, results []byte) int {
	const functionType = 0x60
	r := p.reader(typeSection)
	count := r.unsigned()
	body := append(binary.AppendUvarint(nil, uint64(count+1)), r.rest...)
	p.section(typeSection).body = appendSized(appendSized(append(body, functionType), parameters), results)
	return count
}

// addFunction returns the index by which to call a new function.
func (p *program) addFunction(f *function) int64 {
	p.functions = append(p.functions, f)
	return int64(p.imports + len(p.functions) - 1)
}

// reorder puts the functions in a new order, given by their present indices. Each keeps its place in
// the table of indirect calls, which is all that Go knows it by.
func (p *program) reorder(order []int) {
	moved := make([]int, p.imports+len(order))
	for index := range p.imports {
		moved[index] = index
	}
	before := slices.Clone(p.functions)
	for index, old := range order {
		moved[p.imports+old] = p.imports + index
		p.functions[index] = before[old]
	}
	for _, f := range p.functions {
		for at, i := range f.code {
			if i.op == opCall {
				f.code[at].n = int64(moved[i.n])
			}
		}
	}
	p.section(exportSection).body = moveExports(p.reader(exportSection), moved)
	p.section(elementSection).body = moveElements(p.reader(elementSection), moved)
}

func moveExports(r *reader, moved []int) []byte {
	const functionKind = 0
	count := r.unsigned()
	out := binary.AppendUvarint(nil, uint64(count))
	for range count {
		name := r.sized()
		kind := r.byte()
		index := r.unsigned()
		if kind == functionKind {
			index = moved[index]
		}
		out = binary.AppendUvarint(append(appendSized(out, name), kind), uint64(index))
	}
	return out
}

func moveElements(r *reader, moved []int) []byte {
	if r.unsigned() != 1 || r.byte() != 0 || r.byte() != opI32Const {
		log.Fatal("the table of indirect calls is not one segment at a constant place")
	}
	out := append(appendSigned([]byte{1, 0, opI32Const}, r.signed()), r.byte())
	count := r.unsigned()
	out = binary.AppendUvarint(out, uint64(count))
	for range count {
		out = binary.AppendUvarint(out, uint64(moved[r.unsigned()]))
	}
	return out
}

func (p *program) encode() []byte {
	signatures := binary.AppendUvarint(nil, uint64(len(p.functions)))
	bodies := slices.Clone(signatures)
	for _, f := range p.functions {
		signatures = binary.AppendUvarint(signatures, uint64(f.signature))
		bodies = appendSized(bodies, f.encode())
	}
	p.section(functionSection).body = signatures
	p.section(codeSection).body = bodies
	p.section(dataSection).body = writeSegments(p.memory, p.starts)
	out := []byte(header)
	for _, s := range p.sections {
		out = appendSized(append(out, s.id), s.body)
	}
	return out
}
