// Package simd holds the float32 vector and matrix routines that touch every value.
//
// Each routine is written once, over a four-lane type with two definitions: WebAssembly SIMD, and
// plain Go that does the same operations in the same order. Both give the same bits.
//
// Vectors are padded with zeros to a multiple of four values, which removes the tails from every
// loop. Routines that take a slice expect that padding, and those that map zero to zero keep it.
//
// Branches and calls are dear in Go's WebAssembly, so loop bodies are long and straight. The files
// that end in _gen.go are unrolled from those in templates/.
//
// Go's compiler also keeps the counters of short loops in linear memory. The generator therefore translates a
// function that is marked //simd:assemble into assembly for the module, and leaves it as Go for plain builds.
package simd

//go:generate go run ./gen
