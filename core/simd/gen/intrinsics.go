package main

// intrinsic is the assembly for a function or a method of package simd. In its code, {0} stands for the first
// argument, and {address} for the sum of the first two.
type intrinsic struct {
	arguments string // their kinds
	result    kind
	code      string
}

// intrinsics holds them by name. Go's assembler takes a lane as the second of two operands.
var intrinsics = map[string]intrinsic{
	"unsafe.Add": {"RR", integer, "{0}; {1}; I64Add"},
	"load":       {"RR", vector, "{address}; V128Load $0"},
	"get":        {"RR", float, "{address}; F32Load $0"},
	"getInt":     {"RR", integer, "{address}; I64Load32S $0"},
	"store":      {"RRV", "", "{address}; {2}; V128Store $0"},
	"put":        {"RRF", "", "{address}; {2}; F32Store $0"},
	"int":        {"F", integer, "{0}; I32TruncF32S; I64ExtendI32S"},
	"float32":    {"R", float, "{0}; F32ConvertI64S"},

	"splat": {"F", vector, "{0}; F32x4Splat"},
	"four": {"FFFF", vector, "{0}; F32x4Splat; {1}; F32x4ReplaceLane $0, $1; {2}; F32x4ReplaceLane $0, $2; " +
		"{3}; F32x4ReplaceLane $0, $3"},
	"total": {"V", float, "{0}; F32x4ExtractLane $0, $0; {0}; F32x4ExtractLane $0, $1; F32Add; " +
		"{0}; F32x4ExtractLane $0, $2; {0}; F32x4ExtractLane $0, $3; F32Add; F32Add"},

	"Add": {"VV", vector, "{0}; {1}; F32x4Add"},
	"Sub": {"VV", vector, "{0}; {1}; F32x4Sub"},
	"Mul": {"VV", vector, "{0}; {1}; F32x4Mul"},
	"Div": {"VV", vector, "{0}; {1}; F32x4Div"},
	"Abs": {"V", vector, "{0}; F32x4Abs"},

	"ifLess":     {"VVVV", vector, "{2}; {3}; {0}; {1}; F32x4Lt; V128Bitselect"},
	"onlyIfLess": {"VVV", vector, "{0}; {1}; F32x4Lt; {2}; V128And"},
	"lesser":     {"VV", vector, "{0}; {1}; F32x4Pmin"},
	"greater":    {"VV", vector, "{0}; {1}; F32x4Pmax"},

	"and":          {"VV", vector, "{0}; {1}; V128And"},
	"or":           {"VV", vector, "{0}; {1}; V128Or"},
	"maxBits":      {"VV", vector, "{0}; {1}; I32x4MaxS"},
	"toExponent":   {"V", vector, "{0}; I32Const $23; I32x4Shl"},
	"fromExponent": {"V", vector, "{0}; I32Const $23; I32x4ShrU"},
}
