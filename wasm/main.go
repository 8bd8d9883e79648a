//go:build wasm

// Command wasm is the WebAssembly module: package core behind the exports of docs/module.md.
package main

import (
	"runtime"
	"runtime/debug"

	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/internal/abi"
)

// addressSpace is all that a 32-bit memory can hold, in MiB.
const addressSpace = 4096

func init() { limit(addressSpace) }

// main runs only under GOOS=js, where the exports work for as long as it blocks.
func main() {
	if runtime.GOOS == "js" {
		select {}
	}
}

//go:wasmexport abi
func version() int32 { return abi.Version }

//go:wasmexport limit
func limit(mebibytes int32) int32 {
	simd.MemoryLimit = max(1, min(int(mebibytes), addressSpace)) << 20
	// The collector must not let garbage pile up to the limit either.
	debug.SetMemoryLimit(int64(simd.HeapLimit()))
	return 0
}

var collectorPercent = 100

// paceCollector suits the collector to a fit of so many values. By default it lets garbage grow as
// large as what is live, which would double a large fit's memory, and a module's never shrinks.
func paceCollector(values int) {
	percent := min(100, 35+100<<20/max(values, 1)) // a third of the rows' size, and 4 MiB
	if percent != collectorPercent {
		debug.SetGCPercent(percent)
		collectorPercent = percent
	}
}
