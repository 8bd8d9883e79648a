// Package exports is package core behind the exports of docs/module.md, each of which is a method of Instance.
// The module holds one instance. The Go host makes its own where it cannot compile the module.
package exports

import (
	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/evaluate/sliced"
	"github.com/hebb-ml/hebb/internal/abi"
)

// Instance is all that the exports keep between calls. The zero value is ready, and serves one goroutine at a time.
type Instance struct {
	regions

	// inputArea is where the host writes the bytes of a call.
	inputArea []byte
	// The same memory as numbers.
	singles  []float32
	doubles  []float64
	integers []int32
	// batch views the input area. Being kept here, it is never allocated.
	batch core.Batch

	// description tells the host where the reply is.
	description struct{ address, bytes, rows, cols uint32 }
	// replied keeps the reply from the collector.
	replied []byte
	// parsed keeps from the collector what the reply of readTable points to.
	parsed parsedTable
	// progress is the reply of train.
	progress [3]float64

	// Handles are not reused, so a stale one cannot reach another's model.
	models     map[int32]*entry
	lastHandle int32
	// recent spares a run of calls on one model the lookup.
	recent *entry
	// evaluations holds each job by the handle of its own model, which takes the declaration of its rows.
	evaluations map[int32]*sliced.Job
	// tasks holds those that other instances have lent.
	tasks      map[int32]*borrowed
	lastNumber int32
}

// region names a part of the memory whose address the host is told.
type region uint32

const (
	descriptionRegion region = iota + 1 // the address 0 means failure
	inputRegion
	replyRegion
	valuesRegion
	codesRegion
	targetsRegion
	wordCodesRegion
)

func (*Instance) ABI() int32 { return abi.Version }
