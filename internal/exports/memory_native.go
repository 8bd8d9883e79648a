//go:build !wasm

package exports

import (
	"unsafe"

	"github.com/hebb-ml/hebb/core/simd"
)

// regions stands in for the module's memory. A pointer may not fit in an address, so a region's number is its address.
type regions struct {
	starts [wordCodesRegion + 1]unsafe.Pointer
}

func (r *regions) address(of region, p unsafe.Pointer) uint32 {
	r.starts[of] = p
	return uint32(of)
}

// View returns the bytes at an address that an export gave. They are valid until the next call.
func (r *regions) View(address, size uint32) []byte {
	return unsafe.Slice((*byte)(r.starts[address]), size)
}

// Size is the bytes that the instance keeps when it has no models.
func (in *Instance) Size() int64 { return int64(len(in.inputArea)) + int64(cap(in.replied)) }

// Close ends the fits that are paused, which the collector would never free, and drops all that the instance holds.
func (in *Instance) Close() error {
	for handle := range in.evaluations {
		in.EndEvaluation(handle)
	}
	for handle := range in.tasks {
		in.EndTask(handle)
	}
	for handle := range in.models {
		in.Dispose(handle)
	}
	*in = Instance{}
	return nil
}

func (*Instance) Limit(mebibytes uint32) int32 {
	simd.LimitSizes(int64(mebibytes) << 20)
	return 0
}

// paceCollector does nothing, since the collector belongs to the host's program.
func paceCollector(int) {}
