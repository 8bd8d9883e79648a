// Command generate writes the code and the docs that follow from the declarations of the options, in
// core/option, and of the module's interface, in internal/abi. It runs from the repository's root.
// With -check it fails if a file is stale.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"slices"

	"github.com/hebb-ml/hebb/core/option"
)

var outputs = []struct {
	path   string
	render func() string
}{
	{"bindings/options.ts", typeScript},
	{"docs/options.md", reference},
	{"core/operations_gen.go", fromTemplate("core.go")},
	{"internal/exports/operations_gen.go", fromTemplate("instance.go")},
	{"wasm/exports_gen.go", fromTemplate("wasm.go")},
	{"host/exports_gen.go", fromTemplate("exports.go")},
	{"host/operations_gen.go", fromTemplate("host.go")},
	{"bindings/abi.ts", fromTemplate("abi.ts")},
	{"bindings/operations-common.ts", fromTemplate("common.ts")},
	{"bindings/operations-families.ts", fromTemplate("families.ts")},
	{"bindings/operations-promised.ts", fromTemplate("promised.ts")},
	{"bindings/operations-signals.ts", fromTemplate("signals.ts")},
	{"docs/module.md", fromTemplate("module.md")},
}

func main() {
	log.SetFlags(0)
	check := flag.Bool("check", false, "compare the files instead of writing them")
	flag.Parse()
	for _, output := range outputs {
		if err := update(output.path, output.render(), *check); err != nil {
			log.Fatal(err)
		}
	}
}

func update(path, text string, check bool) error {
	if !check {
		return os.WriteFile(path, []byte(text), 0o644)
	}
	old, err := os.ReadFile(path)
	if err == nil && string(old) != text {
		return fmt.Errorf("%s is stale: run make generate", path)
	}
	return err
}

// fieldsOf lists the options that a kind of model takes.
func fieldsOf(kind string) []option.Field {
	return slices.DeleteFunc(slices.Clone(option.Fields()), func(f option.Field) bool {
		return !slices.Contains(f.Kinds, kind)
	})
}

// joinEach formats each word and joins the results.
func joinEach(words []string, format, separator string) string {
	text := ""
	for i, word := range words {
		if i > 0 {
			text += separator
		}
		text += fmt.Sprintf(format, word)
	}
	return text
}
