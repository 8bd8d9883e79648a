package exports

import (
	"unsafe"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/internal/abi"
)

// infer is the body of the export of each operation.
func (in *Instance) infer(op core.Operation, handle int32, rows, cols, flags, first uint32) int32 {
	e, err := in.open(handle, rows, cols, flags, first)
	if err != nil {
		return in.fail(err)
	}
	var answer *core.Batch
	if flags&abi.Latest != 0 {
		answer, err = e.Latest(op)
	} else {
		answer, err = e.Infer(op, &in.batch)
	}
	if err != nil {
		return in.fail(err)
	}
	// The model keeps its answer alive.
	values := unsafe.Pointer(unsafe.SliceData(answer.Float32))
	bytes := 4 * len(answer.Float32)
	if answer.Float64 != nil {
		values = unsafe.Pointer(unsafe.SliceData(answer.Float64))
		bytes = 8 * len(answer.Float64)
	}
	in.describe(values, bytes, answer.Rows, answer.Cols)
	return int32(answer.Cols)
}

func (in *Instance) Skip(handle int32, rows, cols, flags, first uint32) int32 {
	e, err := in.open(handle, rows, cols, flags, first)
	if err != nil {
		return in.fail(err)
	}
	return in.report(e.Skip(&in.batch))
}
