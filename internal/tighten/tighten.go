package main

import (
	"bytes"
	"encoding/binary"
	"errors"
)

const (
	header        = "\x00asm\x01\x00\x00\x00"
	customSection = 0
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
			s.body = tightenCode(&reader{s.body}, enabled)
		case dataSection:
			s.body = tightenData(&reader{s.body}, enabled)
		}
		out = appendSized(append(out, s.id), s.body)
	}
	return out, nil
}

func tightenCode(r *reader, enabled passSet) []byte {
	functions := r.unsigned()
	out := binary.AppendUvarint(nil, uint64(functions))
	for range functions {
		out = appendSized(out, tightenFunction(&reader{r.sized()}, enabled))
	}
	return out
}

func tightenFunction(r *reader, enabled passSet) []byte {
	var declared []byte
	groups := r.unsigned()
	locals := 1 // a function in Go's layout has one parameter
	for range groups {
		count := r.unsigned()
		declared = append(binary.AppendUvarint(declared, uint64(count)), r.byte())
		locals += count
	}
	code := decode(r)
	if enabled[passOffsets] {
		code = foldOffsets(code)
	}
	g, recognised := parse(code)
	if recognised && enabled[passBranches] {
		code = restructure(g)
	}
	if recognised && isVectorFunction(code) {
		code = tuneVectorFunction(code, int64(locals), enabled)
		declared = append(binary.AppendUvarint(declared, uint64(locals)), i32Type)
		groups++
	}
	return encode(append(binary.AppendUvarint(nil, uint64(groups)), declared...), code)
}
