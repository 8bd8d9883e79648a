package exports

import (
	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
)

func (in *Instance) RemoveClass(handle int32, bytes uint32) (status int32) {
	defer in.guard(&status)
	labels := in.mustReadLabels(bytes, 1)
	return in.report(in.mustFind(handle).RemoveClass(labels[0]))
}

func (in *Instance) RenameClass(handle int32, bytes uint32) (status int32) {
	defer in.guard(&status)
	labels := in.mustReadLabels(bytes, 2)
	return in.report(in.mustFind(handle).RenameClass(labels[0], labels[1]))
}

// mustReadLabels parses a list of so many labels in the input area, for exports under guard.
func (in *Instance) mustReadLabels(bytes uint32, count int) []core.Label {
	list, _ := jsonval.Parse(in.inputArea[:bytes])
	labels, err := data.ParseLabels(list)
	if err != nil {
		panic(err)
	}
	if len(labels) != count {
		panic(fault.New(fault.Label, "the call takes a JSON list of %d labels", count))
	}
	return labels
}
