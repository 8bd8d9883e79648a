package exports

import (
	"maps"
	"slices"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
)

func (in *Instance) ExportModel(handle int32, bytes uint32) (status int32) {
	defer in.guard(&status)
	e := in.mustFind(handle)
	request, err := in.inputObject(bytes, fault.Option)
	if err != nil {
		return in.fail(err)
	}
	if e.exported, err = parseExportOptions(request); err != nil {
		return in.fail(err)
	}
	file, err := e.Export(e.exported, nil)
	if err != nil {
		return in.fail(err)
	}
	in.replyBytes(file.Bytes)
	return int32(file.WeightBytes)
}

func parseExportOptions(request jsonval.Object) (o core.ExportOptions, _ error) {
	fields := map[string]*string{"format": &o.Format, "weights": &o.Weights, "prefix": &o.Prefix}
	for _, name := range slices.Sorted(maps.Keys(request)) {
		text, isText := request[name].(string)
		switch {
		case fields[name] == nil:
			return o, fault.New(fault.Option, "unknown option %.40q: an export takes weights and prefix", name)
		case !isText && request[name] != nil:
			return o, fault.New(fault.Option, "an export's %s must be a string", name)
		}
		*fields[name] = text
	}
	return o, nil
}

func (in *Instance) Agreement(handle int32, rows, cols, flags, first uint32) (status int32) {
	defer in.guard(&status)
	e, err := in.open(handle, rows, cols, flags, first)
	if err != nil {
		return in.fail(err)
	}
	file, err := e.Export(e.exported, &in.batch)
	if err != nil {
		return in.fail(err)
	}
	return in.replyBytes(jsonval.Append(nil, jsonval.Object{"rows": file.Rows, "agreement": file.Agreement}))
}
