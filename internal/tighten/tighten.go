package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"
)

const (
	header          = "\x00asm\x01\x00\x00\x00"
	customSection   = 0
	typeSection     = 1
	importSection   = 2
	functionSection = 3
	exportSection   = 7
	startSection    = 8
	elementSection  = 9
	codeSection     = 10
	dataSection     = 11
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
	p := readProgram(sections)
	table := findFunctionTable(p.memory)
	records := table.read()
	if enabled[passDiagnostics] {
		if err := dropDiagnostics(p, records); err != nil {
			return nil, err
		}
	}
	tightenCode(p, records, enabled)
	if enabled[passNames] {
		shortenNames(p, records)
	}
	if enabled[passPanics] {
		sharePanics(p)
	}
	var arrays []structArray
	var spare int
	if enabled[passTraces] {
		arrays, spare = dropTraceTables(p, table, records)
	}
	if enabled[passOrder] {
		p.reorder(similarOrder(p))
	}
	if enabled[passColumns] && enabled[passTraces] {
		storeByColumn(p, arrays, spare)
	}
	if enabled[passSegments] {
		p.starts = mergeSegments(p.memory)
	}
	return p.encode(), nil
}

// callees holds the indices of the functions whose calls a pass looks for.
type callees struct {
	panics   map[int64]bool          // those that never return
	barriers map[int64]bool          // the collector's write barriers
	extremes map[int64][]instruction // min and max of floats, with the code that stands for each
}

// tightenCode runs the passes that rewrite functions. The record of each function is at the same index.
func tightenCode(p *program, records []*record, enabled passSet) {
	known := callees{panics: map[int64]bool{}, barriers: map[int64]bool{}, extremes: map[int64][]instruction{}}
	for index, f := range p.functions {
		known.panics[int64(p.imports+index)] = neverReturns(f.code, records[index].name)
		known.barriers[int64(p.imports+index)] = strings.HasPrefix(records[index].name, "runtime.gcWriteBarrier")
		known.extremes[int64(p.imports+index)] = extremes[records[index].name]
	}
	for index, f := range p.functions {
		tightenFunction(f, records[index], known, enabled)
	}
}

func tightenFunction(f *function, r *record, known callees, enabled passSet) {
	code := f.code
	if enabled[passOffsets] {
		code = foldOffsets(code)
	}
	g, recognised := parse(code)
	if recognised && enabled[passBranches] {
		if enabled[passExits] {
			g.cutExits(known.panics)
		}
		if enabled[passExtremes] {
			g.inlineCalls(known.extremes)
		}
		if enabled[passBarriers] && r.isCompiled() && !isVectorFunction(code) {
			g.trimBarriers(known.barriers)
		}
		if enabled[passLocals] && r.isCompiled() && !isVectorFunction(code) {
			g.dropTemporaries()
		}
		if enabled[passChecks] && r.isCompiled() && !isVectorFunction(code) {
			g.inlineChecks(r.mayRecover())
		}
		nodes := g.arrange(r.mayRecover())
		if enabled[passPositions] && enabled[passTraces] {
			g.renumber(nodes, r)
		}
		code = restructure(g, nodes)
	}
	if recognised && isVectorFunction(code) {
		code = tuneVectorFunction(code, int64(f.locals), enabled)
		f.declared = append(binary.AppendUvarint(f.declared, uint64(f.locals)), i32Type)
		f.groups++
	}
	if recognised && enabled[passAddresses] {
		code = splitReturnAddresses(code)
		f.declared = append([]byte{addedLocals, i64Type}, f.declared...)
		f.groups++
	}
	if enabled[passLabels] {
		code = dropUnusedLabels(code)
	}
	if recognised && enabled[passIfs] && !isVectorFunction(code) {
		code = formIfs(code)
	}
	if enabled[passIdioms] {
		code = shortenIdioms(code)
	}
	f.code = code
}
