package main

import (
	"bytes"
	"encoding/binary"
	"errors"
)

const (
	header        = "\x00asm\x01\x00\x00\x00"
	customSection = 0
	importSection = 2
	codeSection   = 10
	dataSection   = 11
)

type section struct {
	id   byte
	body []byte
}

func readSections(module []byte) ([]section, error) {
	rest, ok := bytes.CutPrefix(module, []byte(header))
	if !ok {
		return nil, errors.New("the input is not a WebAssembly module")
	}
	var sections []section
	for r := (&reader{rest}); len(r.rest) > 0; {
		sections = append(sections, section{id: r.byte(), body: r.sized()})
	}
	return sections, nil
}

func tighten(module []byte, enabled passSet) ([]byte, error) {
	sections, err := readSections(module)
	if err != nil {
		return nil, err
	}
	if err := checkGoVersion(sections); err != nil {
		return nil, err
	}
	out := []byte(header)
	for _, s := range sections {
		switch s.id {
		case codeSection:
			s.body = tightenCode(&reader{s.body}, countImports(sections), enabled)
		case dataSection:
			s.body = tightenData(&reader{s.body}, enabled)
		}
		out = appendSized(append(out, s.id), s.body)
	}
	return out, nil
}

// countImports returns the index of the module's first own function. Go imports nothing but functions.
func countImports(sections []section) int {
	for _, s := range sections {
		if s.id == importSection {
			return (&reader{s.body}).unsigned()
		}
	}
	return 0
}

func tightenCode(r *reader, imports int, enabled passSet) []byte {
	functions := make([]function, r.unsigned())
	panics := map[int64]bool{}
	for index := range functions {
		functions[index] = readFunction(&reader{r.sized()})
		panics[int64(imports+index)] = neverReturns(functions[index].code)
	}
	out := binary.AppendUvarint(nil, uint64(len(functions)))
	for _, f := range functions {
		out = appendSized(out, tightenFunction(f, panics, enabled))
	}
	return out
}

// function is the body of a function.
type function struct {
	groups   int    // of locals with one type
	declared []byte // the count and the type of each group
	locals   int
	code     []instruction
}

func readFunction(r *reader) function {
	f := function{groups: r.unsigned(), locals: 1} // a function in Go's layout has one parameter
	for range f.groups {
		count := r.unsigned()
		f.declared = append(binary.AppendUvarint(f.declared, uint64(count)), r.byte())
		f.locals += count
	}
	f.code = decode(r)
	return f
}

func tightenFunction(f function, panics map[int64]bool, enabled passSet) []byte {
	code := f.code
	if enabled[passOffsets] {
		code = foldOffsets(code)
	}
	g, recognised := parse(code)
	if recognised && enabled[passBranches] {
		if enabled[passExits] {
			g.cutExits(panics)
		}
		code = restructure(g)
	}
	if recognised && isVectorFunction(code) {
		code = tuneVectorFunction(code, int64(f.locals), enabled)
		f.declared = append(binary.AppendUvarint(f.declared, uint64(f.locals)), i32Type)
		f.groups++
	}
	if recognised && enabled[passAddresses] {
		code = splitReturnAddresses(code)
		f.declared = append([]byte{1, i64Type}, f.declared...)
		f.groups++
	}
	if enabled[passLabels] {
		code = dropUnusedLabels(code)
	}
	if enabled[passIdioms] {
		code = shortenIdioms(code)
	}
	return encode(append(binary.AppendUvarint(nil, uint64(f.groups)), f.declared...), code)
}
