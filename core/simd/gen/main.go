// Command gen unrolls the templates into Go and assembly. Run it from core/simd.
package main

import (
	"bytes"
	"fmt"
	"go/format"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"text/template"
)

func main() {
	paths, err := filepath.Glob("templates/*.tmpl")
	if err != nil {
		log.Fatal(err)
	}
	var marked assembled
	for _, path := range paths {
		if err := generate(path, &marked); err != nil {
			log.Fatalf("%s: %v", path, err)
		}
	}
	if err := marked.write(); err != nil {
		log.Fatal(err)
	}
}

// tile is the shape of a product's innermost loop.
type tile struct {
	Rows, Cols, Unroll int
	Form               string // T if the left factor is transposed
}

func generate(path string, marked *assembled) error {
	name := filepath.Base(path)
	parsed, err := template.New(name).Funcs(template.FuncMap{
		"sweep": sweep,
		"tile": func(rows, cols, unroll int, form ...string) tile {
			return tile{rows, cols, unroll, strings.Join(form, "")}
		},
		"list":   func(items ...any) []any { return items },
		"each":   each,
		"ladder": ladder,
		"plus":   func(a, b int) int { return a + b },
		"times":  func(a, b int) int { return a * b },
	}).ParseFiles(path)
	if err != nil {
		return err
	}
	text := bytes.NewBufferString("// Code generated from templates/" + name + ". DO NOT EDIT.\n\n")
	if err := parsed.Execute(text, nil); err != nil {
		return err
	}
	if stem, isAssembly := strings.CutSuffix(name, ".s.tmpl"); isAssembly {
		return os.WriteFile(stem+"_gen.s", text.Bytes(), 0o644)
	}
	source, err := marked.extract(text.Bytes())
	if err != nil {
		return err
	}
	if bytes.HasSuffix(bytes.TrimSpace(source), []byte("package simd")) {
		return nil // all its functions were marked
	}
	return writeGo(strings.TrimSuffix(name, ".tmpl")+"_gen.go", source)
}

func writeGo(path string, source []byte) error {
	source, err := format.Source(spellOut(source))
	if err != nil {
		return err
	}
	return os.WriteFile(path, source, 0o644)
}

var (
	loads  = regexp.MustCompile(`\bload\((\w+), ([\w*+]+)\)`)
	stores = regexp.MustCompile(`(?m)\bstore\((\w+), ([\w*+]+), (.*)\)$`)
)

// spellOut writes loads and stores in place. Were they inlined calls, Go would compute all their
// addresses before the first of them, and run out of registers.
func spellOut(source []byte) []byte {
	source = loads.ReplaceAll(source, []byte("(*(*vec)(unsafe.Add($1, $2)))"))
	return stores.ReplaceAll(source, []byte("*(*vec)(unsafe.Add($1, $2)) = $3"))
}

// each repeats text, with $ counting from 0.
func each(count int, text string) string {
	var out strings.Builder
	for i := range count {
		out.WriteString(strings.ReplaceAll(text, "$", strconv.Itoa(i)))
	}
	return out.String()
}

// ladder lists the steps an iteration of each loop that a loop is unrolled into.
func ladder(unroll int) []int {
	if unroll > 8 {
		return []int{unroll, 4, 1}
	}
	return []int{unroll, 1}
}

// sweep writes loops that run body on each 16 bytes of the first size bytes of the named pointers,
// by the steps of ladder. In body, @ is the offset from the pointers, and #
// is one of 0 to 3, to spread a sum over four accumulators.
func sweep(unroll int, size, pointers, body string) string {
	var out strings.Builder
	names := strings.Fields(pointers)
	out.WriteString("{\no := 0\n")
	for _, count := range ladder(unroll) {
		fmt.Fprintf(&out, "for ; o <= %s-%d; o += %d {\n", size, 16*count, 16*count)
		for _, name := range names {
			fmt.Fprintf(&out, "%s := unsafe.Add(%s, o)\n", name, name)
		}
		for i := range count {
			lines := strings.NewReplacer("@", strconv.Itoa(16*i), "#", strconv.Itoa(i%4)).Replace(strings.TrimSpace(body))
			if strings.Contains(lines, ":=") && count > 1 {
				lines = "{\n" + lines + "\n}"
			}
			out.WriteString(lines + "\n")
		}
		out.WriteString("}\n")
	}
	return out.String() + "}"
}
