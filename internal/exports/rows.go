package exports

import (
	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/internal/abi"
)

var errOverrun = fault.New(fault.Usage, "the rows do not fit in the input area")

func (in *Instance) Declare(handle int32, bytes uint32) (status int32) {
	defer in.guard(&status)
	e := in.mustFind(handle)
	declaration, err := in.inputObject(bytes, fault.Label)
	if err != nil {
		return in.fail(err)
	}
	e.declared, err = data.ParseDeclaration(declaration)
	return in.report(err)
}

// open finds a model and points batch at its rows. It cannot panic, and core turns its own panics
// into errors, so the exports that take rows save the cost of a guard.
func (in *Instance) open(handle int32, rows, cols, flags, first uint32) (*entry, error) {
	e := in.find(handle)
	if e == nil {
		return nil, errDisposed
	}
	values := uint64(rows) * uint64(cols)
	size := values << (2 + flags&abi.Float64)
	end := size + uint64(flags&abi.Labelled/2)*uint64(rows)
	if flags&abi.Targets != 0 {
		end = (size+7)&^7 + 8*uint64(rows)
	}
	groupsStart := end
	if flags&abi.Grouped != 0 {
		end += 4 * uint64(rows)
	}
	if values > uint64(len(in.inputArea)) || end > uint64(len(in.inputArea)) {
		return nil, errOverrun
	}
	b := &in.batch
	*b = core.Batch{}
	b.Rows, b.Cols = int(rows), int(cols)
	b.Table = flags&abi.Table != 0
	b.First = int(first)
	if flags&abi.Float64 != 0 {
		b.Float64 = in.doubles[:values]
	} else {
		b.Float32 = in.singles[:values]
	}
	if flags&abi.Targets != 0 {
		b.Targets = in.doubles[(size+7)/8:][:rows]
	} else if flags&abi.Labelled != 0 {
		b.Codes = in.integers[size/4:][:rows]
	}
	if flags&abi.Grouped != 0 {
		b.Groups = in.integers[groupsStart/4:][:rows]
	}
	if flags&abi.Declared != 0 {
		e.declared.Describe(b)
	}
	return e, nil
}
