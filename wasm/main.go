//go:build wasm

// Command wasm is the WebAssembly module: one instance of package exports.
package main

import (
	"runtime"

	"github.com/hebb-ml/hebb/internal/exports"
)

var instance exports.Instance

// main runs only under GOOS=js, where the exports work for as long as it blocks.
func main() {
	if runtime.GOOS == "js" {
		select {}
	}
}
