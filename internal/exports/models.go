package exports

import (
	"math"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// entry is a model, the last declaration made for it, and the options of its last export.
type entry struct {
	*core.Model
	handle   int32
	declared data.Declaration
	exported core.ExportOptions
}

var errDisposed = fault.New(fault.Disposed, "the model has been disposed")

func (in *Instance) find(handle int32) *entry {
	if in.recent == nil || in.recent.handle != handle {
		in.recent = in.models[handle]
	}
	return in.recent
}

// mustFind is find for exports under guard.
func (in *Instance) mustFind(handle int32) *entry {
	e := in.find(handle)
	if e == nil {
		panic(errDisposed)
	}
	return e
}

// register returns the handle of a new model, or 0 if there is none.
func (in *Instance) register(m *core.Model, err error) int32 {
	if err != nil || m == nil {
		return in.report(err)
	}
	if in.models == nil {
		in.models = map[int32]*entry{}
	}
	for taken := true; taken; _, taken = in.models[in.lastHandle] {
		in.lastHandle = in.lastHandle%math.MaxInt32 + 1
	}
	in.models[in.lastHandle] = &entry{Model: m, handle: in.lastHandle}
	return in.lastHandle
}

func (in *Instance) Create(bytes uint32) (status int32) {
	defer in.guard(&status)
	request, err := in.inputObject(bytes, fault.Option)
	if err != nil {
		return in.fail(err)
	}
	kind, _ := request["kind"].(string)
	object, ok := request["options"].(jsonval.Object)
	if !ok && request["options"] != nil {
		return in.fail(fault.New(fault.Option, "the options must be an object"))
	}
	options, err := option.Parse(kind, object)
	if err != nil {
		return in.fail(err)
	}
	return in.register(core.New(kind, options))
}

func (in *Instance) Load(bytes uint32) (status int32) {
	defer in.guard(&status)
	return in.register(core.Load(in.inputArea[:bytes]))
}

func (in *Instance) Save(handle int32) (status int32) {
	defer in.guard(&status)
	in.replied = nil // it may be the last file, whose memory can then be used again
	file, err := in.mustFind(handle).Save()
	if err != nil {
		return in.fail(err)
	}
	return in.replyBytes(file)
}

func (in *Instance) Dispose(handle int32) (status int32) {
	defer in.guard(&status)
	e := in.mustFind(handle)
	delete(in.models, handle)
	in.recent = nil
	return in.report(e.Cancel())
}

func (in *Instance) Stream(handle int32) (status int32) {
	defer in.guard(&status)
	return in.register(in.mustFind(handle).Stream())
}

func (in *Instance) Info(handle int32) (status int32) {
	defer in.guard(&status)
	return in.replyBytes(jsonval.Append(make([]byte, 0, 1024), in.mustFind(handle).Info()))
}

func (in *Instance) Property(handle int32, bytes uint32) (status int32) {
	defer in.guard(&status)
	values, err := in.mustFind(handle).Property(string(in.inputArea[:bytes]))
	in.replyValues(simd.Bytes(values.Data), values.Rows, values.Cols)
	return in.report(err)
}

func (in *Instance) Metric(handle int32) (status int32) {
	defer in.guard(&status)
	learned, err := in.mustFind(handle).Metric()
	if err != nil {
		return in.fail(err)
	}
	return in.replyBytes(jsonval.Append(nil, learned))
}

func (in *Instance) Merge(bytes uint32) (status int32) {
	defer in.guard(&status)
	list, _ := jsonval.Parse(in.inputArea[:bytes])
	handles, ok := jsonval.List[float64](list)
	if !ok {
		return in.fail(fault.New(fault.Usage, "merge takes a list of models from this instance of Hebb: bring others in with save and load"))
	}
	parts := make([]*core.Model, len(handles))
	for i, handle := range handles {
		parts[i] = in.mustFind(int32(handle)).Model
	}
	return in.register(core.Merge(parts))
}
