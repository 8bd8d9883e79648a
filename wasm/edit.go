//go:build wasm

package main

import (
	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
)

//go:wasmexport removeClass
func removeClass(handle int32, bytes uint32) (status int32) {
	defer guard(&status)
	labels := mustReadLabels(bytes, 1)
	return report(mustFind(handle).RemoveClass(labels[0]))
}

//go:wasmexport renameClass
func renameClass(handle int32, bytes uint32) (status int32) {
	defer guard(&status)
	labels := mustReadLabels(bytes, 2)
	return report(mustFind(handle).RenameClass(labels[0], labels[1]))
}

// mustReadLabels parses a list of so many labels in the input area, for exports under guard.
func mustReadLabels(bytes uint32, count int) []core.Label {
	list, _ := jsonval.Parse(inputArea[:bytes])
	labels, err := data.ParseLabels(list)
	if err != nil {
		panic(err)
	}
	if len(labels) != count {
		panic(fault.New(fault.Label, "the call takes a JSON list of %d labels", count))
	}
	return labels
}
