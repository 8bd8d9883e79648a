package main

import "slices"

// floatType is the opcodes for floats of one width.
type floatType struct {
	load, store, differ int
	alignment           byte // the logarithm of the width
}

var (
	float32Type = floatType{load: opF32Load, store: 0x38, differ: 0x5c, alignment: 2}
	float64Type = floatType{load: 0x2b, store: 0x39, differ: 0x62, alignment: 3}
)

// extremes has code to stand for each of the runtime's functions behind min and max of floats.
var extremes = map[string][]instruction{
	"runtime.fmin32": float32Type.extreme(0x96),
	"runtime.fmax32": float32Type.extreme(0x97),
	"runtime.fmin64": float64Type.extreme(0xa4),
	"runtime.fmax64": float64Type.extreme(0xa5),
}

// extreme applies a minimum or maximum to the arguments x and y of a call, and leaves the result where the call would.
// The instruction may give any NaN, so a NaN among the arguments is passed on as the runtime does it, y before x.
func (t floatType) extreme(op int) []instruction {
	stack := instruction{op: opLocalGet, n: goStackLocal}
	slot := func(op int, index int64) instruction {
		return instruction{op: op, bytes: []byte{t.alignment}, n: index << t.alignment}
	}
	x := []instruction{stack, slot(t.load, 0)}
	y := []instruction{stack, slot(t.load, 1)}
	ifDifferent := []instruction{{op: t.differ}, {op: opSelect}}
	return slices.Concat(
		[]instruction{stack}, y, x,
		x, y, []instruction{{op: op}},
		x, x, ifDifferent,
		y, y, ifDifferent,
		[]instruction{slot(t.store, 2)},
	)
}

// inlineCalls replaces the calls of some functions by code for each. A loop that then has no call needs no point to resume from.
func (g *graph) inlineCalls(inlined map[int64][]instruction) {
	for index, code := range g.basicBlocks {
		test := len(code) - 2
		if !endsInCall(code) || !isDirectCall(code, test) {
			continue
		}
		if body := inlined[code[test-callBeforeTest].n]; body != nil {
			g.basicBlocks[index] = slices.Concat(code[:len(code)-bareCallLength], body, code[test+1:])
		}
	}
}
