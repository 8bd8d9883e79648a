//go:build wasm

package main

import (
	"unsafe"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/kernel"
	"github.com/hebb-ml/hebb/core/table"
)

// parsed keeps from the collector what the reply of readTable points to.
var parsed table.Table

//go:wasmexport readTable
func readTable(optionBytes, textBytes uint32) (status int32) {
	defer guard(&status)
	parsed = table.Table{}
	object, err := inputObject(optionBytes, fault.Option)
	if err != nil {
		return fail(err)
	}
	options, err := table.ParseOptions(object)
	if err != nil {
		return fail(err)
	}
	// The values may take half of what the text leaves free, since a table can need a second reading.
	options.MaxValues = max(1, (kernel.MemoryLimit-len(staging))/2/8)
	if parsed, err = table.Parse(staging[optionBytes:][:textBytes], options); err != nil {
		return fail(err)
	}
	reply := jsonval.Object{
		"rows": parsed.Rows, "cols": parsed.Cols,
		"columns": jsonval.Array(parsed.Columns), "classes": jsonval.Array(parsed.Classes),
		"notes": jsonval.Array(append([]string{}, parsed.Notes...)),
		"data":  int64(address(unsafe.Pointer(&parsed.Float64[0]))), "codes": nil,
	}
	if parsed.Codes != nil {
		reply["codes"] = int64(address(unsafe.Pointer(&parsed.Codes[0])))
	}
	return replyBytes(jsonval.Append(nil, reply))
}
