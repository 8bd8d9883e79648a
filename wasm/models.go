//go:build wasm

package main

import (
	"math"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// entry is a model, and the last declaration made for it.
type entry struct {
	*core.Model
	handle   int32
	declared data.Declaration
}

var (
	// Handles are not reused, so a stale one cannot reach another's model.
	models     = map[int32]*entry{}
	lastHandle int32
	// recent spares a run of calls on one model the lookup.
	recent *entry

	errDisposed = fault.New(fault.Disposed, "the model has been disposed")
)

func find(handle int32) *entry {
	if recent == nil || recent.handle != handle {
		recent = models[handle]
	}
	return recent
}

// mustFind is find for exports under guard.
func mustFind(handle int32) *entry {
	e := find(handle)
	if e == nil {
		panic(errDisposed)
	}
	return e
}

// register returns the handle of a new model, or 0 if there is none.
func register(m *core.Model, err error) int32 {
	if err != nil || m == nil {
		return report(err)
	}
	for taken := true; taken; _, taken = models[lastHandle] {
		lastHandle = lastHandle%math.MaxInt32 + 1
	}
	models[lastHandle] = &entry{Model: m, handle: lastHandle}
	return lastHandle
}

//go:wasmexport create
func create(bytes uint32) (status int32) {
	defer guard(&status)
	request, err := inputObject(bytes, fault.Option)
	if err != nil {
		return fail(err)
	}
	kind, _ := request["kind"].(string)
	object, ok := request["options"].(jsonval.Object)
	if !ok && request["options"] != nil {
		return fail(fault.New(fault.Option, "the options must be an object"))
	}
	options, err := option.Parse(kind, object)
	if err != nil {
		return fail(err)
	}
	return register(core.New(kind, options))
}

//go:wasmexport load
func load(bytes uint32) (status int32) {
	defer guard(&status)
	return register(core.Load(inputArea[:bytes]))
}

//go:wasmexport save
func save(handle int32) (status int32) {
	defer guard(&status)
	replied = nil // it may be the last file, whose memory can then be used again
	file, err := mustFind(handle).Save()
	if err != nil {
		return fail(err)
	}
	return replyBytes(file)
}

//go:wasmexport dispose
func dispose(handle int32) (status int32) {
	defer guard(&status)
	e := mustFind(handle)
	delete(models, handle)
	recent = nil
	return report(e.Cancel())
}

//go:wasmexport stream
func stream(handle int32) (status int32) {
	defer guard(&status)
	return register(mustFind(handle).Stream())
}

//go:wasmexport info
func info(handle int32) (status int32) {
	defer guard(&status)
	return replyBytes(jsonval.Append(make([]byte, 0, 1024), mustFind(handle).Info()))
}

//go:wasmexport property
func property(handle int32, bytes uint32) (status int32) {
	defer guard(&status)
	values, err := mustFind(handle).Property(string(inputArea[:bytes]))
	replyValues(simd.Bytes(values.Data), values.Rows, values.Cols)
	return report(err)
}

//go:wasmexport metric
func metric(handle int32) (status int32) {
	defer guard(&status)
	learned, err := mustFind(handle).Metric()
	if err != nil {
		return fail(err)
	}
	return replyBytes(jsonval.Append(nil, learned))
}

//go:wasmexport merge
func merge(bytes uint32) (status int32) {
	defer guard(&status)
	list, _ := jsonval.Parse(inputArea[:bytes])
	handles, ok := jsonval.List[float64](list)
	if !ok {
		return fail(fault.New(fault.Usage, "merge takes a list of models from this instance of Hebb: bring others in with save and load"))
	}
	parts := make([]*core.Model, len(handles))
	for i, handle := range handles {
		parts[i] = mustFind(int32(handle)).Model
	}
	return register(core.Merge(parts))
}
