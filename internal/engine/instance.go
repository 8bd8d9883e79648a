package engine

import (
	"bytes"
	"context"
	"errors"

	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

// Instance is one running copy of the module.
type Instance struct {
	module api.Module
	memory api.Memory
	space  addressSpace
	stderr bytes.Buffer // where the module's Go runtime says why it died
}

// Function looks up an export. It returns nil if there is none of that name.
func (in *Instance) Function(name string) api.Function { return in.module.ExportedFunction(name) }

// Call takes the arguments from stack and leaves the result in stack[0]. An error is a trap.
func (in *Instance) Call(function api.Function, stack []uint64) error {
	err := function.CallWithStack(context.Background(), stack)
	if err != nil && in.stderr.Len() > 0 {
		cause, _, _ := bytes.Cut(in.stderr.Bytes(), []byte("\n"))
		return errors.New(string(cause))
	}
	return err
}

// Memory is a view of the whole memory, valid until the next Call.
func (in *Instance) Memory() []byte {
	// Size wraps to 0 at 4 GiB, whereas growing by nothing gives the pages.
	pages, _ := in.memory.Grow(0)
	view, _ := in.memory.Read(0, uint32(min(uint64(pages)<<16, 1<<32-1)))
	return view
}

// Close returns the instance's memory to the system.
func (in *Instance) Close() error {
	return errors.Join(in.module.Close(context.Background()), in.space.release())
}

// addressSpace is room for an instance's largest memory. The memory grows in it without being
// copied, and goes back to the system as soon as the instance closes.
type addressSpace []byte

func (a addressSpace) Allocate(_, _ uint64) experimental.LinearMemory { return a }

func (a addressSpace) Reallocate(size uint64) []byte { return a[:size] }

// Free does nothing, since wazero also calls it when the module exits in mid-call.
func (a addressSpace) Free() {}

func (a addressSpace) release() error {
	if a == nil {
		return nil
	}
	return unreserve(a)
}
