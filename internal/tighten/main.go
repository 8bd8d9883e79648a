// Command tighten rewrites a module from Go's linker into a smaller and faster one that computes the same.
//
// Go sends every jump through one table at the top of its function, and adds constant offsets to
// addresses in 64 bits. Engines undo neither, and nor does wasm-opt. Tighten changes no result.
// In a function whose layout it does not recognise, it only folds offsets. docs/building.md describes
// each pass.
//
// Usage: tighten [-skip pass,pass] in.wasm out.wasm
package main

import (
	"flag"
	"log"
	"os"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("tighten: ")
	skip := flag.String("skip", "", "The `passes` to switch off, between commas.")
	flag.Parse()
	if flag.NArg() != 2 {
		log.Fatal("usage: tighten [-skip pass,pass] in.wasm out.wasm")
	}
	if err := run(flag.Arg(0), flag.Arg(1), *skip); err != nil {
		log.Fatal(err)
	}
}

func run(input, output, skip string) error {
	enabled, err := passesExcept(skip)
	if err != nil {
		return err
	}
	module, err := os.ReadFile(input)
	if err != nil {
		return err
	}
	tightened, err := tighten(module, enabled)
	if err != nil {
		return err
	}
	return os.WriteFile(output, tightened, 0o644)
}
