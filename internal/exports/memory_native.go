//go:build !wasm

package exports

import "unsafe"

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

func (*Instance) Limit(uint32) int32 { return 0 }

// paceCollector does nothing, since the collector belongs to the host's program.
func paceCollector(int) {}
