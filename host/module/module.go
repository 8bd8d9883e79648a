// Package module embeds the built WebAssembly module, so that a plain go get brings its SIMD code along.
package module

import _ "embed"

// Wasm is the module that `make module` builds. Callers must not change it.
//
//go:embed hebb.wasm
var Wasm []byte
