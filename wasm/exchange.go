//go:build wasm

package main

import (
	"unsafe"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/simd"
)

// keptInputBytes is the largest input area that outlives the call that needed it.
const keptInputBytes = 4 << 20

var (
	// inputArea is where the host writes the bytes of a call.
	inputArea []byte
	// The same memory as numbers.
	singles  []float32
	doubles  []float64
	integers []int32
	// description tells the host where the reply is.
	description struct{ address, bytes, rows, cols uint32 }
	// replied keeps the reply from the collector.
	replied []byte
)

func address(p unsafe.Pointer) uint32 { return uint32(uintptr(p)) }

//go:wasmexport reply
func reply() uint32 { return address(unsafe.Pointer(&description)) }

//go:wasmexport input
func input(bytes uint32) uint32 {
	if resizeInput(int(bytes)) < 0 {
		return 0
	}
	return address(unsafe.Pointer(unsafe.SliceData(inputArea)))
}

func resizeInput(bytes int) (status int32) {
	defer guard(&status)
	parsed = parsedTable{} // the host has read it by now
	if inputArea == nil || bytes > len(inputArea) || len(inputArea) > max(keptInputBytes, 2*bytes) {
		doubles = simd.Make[float64](bytes/8 + 1) // aligned for every type
		inputArea = simd.Bytes(doubles)
		singles = simd.View[float32](inputArea, 2*len(doubles))
		integers = simd.View[int32](inputArea, 2*len(doubles))
	}
	return 0
}

func replyValues(bytes []byte, rows, cols int) {
	replied = bytes
	describe(unsafe.Pointer(unsafe.SliceData(bytes)), len(bytes), rows, cols)
}

func describe(start unsafe.Pointer, bytes, rows, cols int) {
	description.address = address(start)
	description.bytes = uint32(bytes)
	description.rows = uint32(rows)
	description.cols = uint32(cols)
}

func replyBytes(bytes []byte) int32 {
	replyValues(bytes, 0, 0)
	return 0
}

func fail(err error) int32 {
	known := fault.From(err)
	replyBytes(jsonval.Append(nil, jsonval.Object{"code": string(known.Code), "message": known.Message}))
	return -1
}

// report returns the result of an export that has no other.
func report(err error) int32 {
	if err != nil {
		return fail(err)
	}
	return 0
}

// guard, when deferred, turns a panic into a failure.
func guard(status *int32) {
	if cause := recover(); cause != nil {
		*status = fail(fault.From(cause))
	}
}

// inputObject parses the start of the input area.
func inputObject(bytes uint32, code fault.Code) (jsonval.Object, error) {
	object, err := jsonval.ParseObject(inputArea[:bytes])
	if err != nil {
		return nil, fault.New(code, "the JSON given to the module is not valid: %v", err)
	}
	return object, nil
}
