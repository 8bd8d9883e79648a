package exports

import (
	"unsafe"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/simd"
)

// keptInputBytes is the largest input area that outlives the call that needed it.
const keptInputBytes = 4 << 20

func (in *Instance) Reply() int32 {
	return int32(in.address(descriptionRegion, unsafe.Pointer(&in.description)))
}

func (in *Instance) Input(bytes uint32) int32 {
	if in.resizeInput(int(bytes)) < 0 {
		return 0
	}
	return int32(in.address(inputRegion, unsafe.Pointer(unsafe.SliceData(in.inputArea))))
}

func (in *Instance) resizeInput(bytes int) (status int32) {
	defer in.guard(&status)
	in.parsed = parsedTable{} // the host has read it by now
	if in.inputArea == nil || bytes > len(in.inputArea) || len(in.inputArea) > max(keptInputBytes, 2*bytes) {
		in.doubles = simd.Make[float64](bytes/8 + 1) // aligned for every type
		in.inputArea = simd.Bytes(in.doubles)
		in.singles = simd.View[float32](in.inputArea, 2*len(in.doubles))
		in.integers = simd.View[int32](in.inputArea, 2*len(in.doubles))
	}
	return 0
}

func (in *Instance) replyValues(bytes []byte, rows, cols int) {
	in.replied = bytes
	in.describe(unsafe.Pointer(unsafe.SliceData(bytes)), len(bytes), rows, cols)
}

func (in *Instance) describe(start unsafe.Pointer, bytes, rows, cols int) {
	in.description.address = in.address(replyRegion, start)
	in.description.bytes = uint32(bytes)
	in.description.rows = uint32(rows)
	in.description.cols = uint32(cols)
}

func (in *Instance) replyBytes(bytes []byte) int32 {
	in.replyValues(bytes, 0, 0)
	return 0
}

func (in *Instance) fail(err error) int32 {
	known := fault.From(err)
	in.replyBytes(jsonval.Append(nil, jsonval.Object{"code": string(known.Code), "message": known.Message}))
	return -1
}

// report returns the result of an export that has no other.
func (in *Instance) report(err error) int32 {
	if err != nil {
		return in.fail(err)
	}
	return 0
}

// guard, when deferred, turns a panic into a failure.
func (in *Instance) guard(status *int32) {
	if cause := recover(); cause != nil {
		*status = in.fail(fault.From(cause))
	}
}

// inputObject parses the start of the input area.
func (in *Instance) inputObject(bytes uint32, code fault.Code) (jsonval.Object, error) {
	object, err := jsonval.ParseObject(in.inputArea[:bytes])
	if err != nil {
		return nil, fault.New(code, "the JSON given to the module is not valid: %v", err)
	}
	return object, nil
}
