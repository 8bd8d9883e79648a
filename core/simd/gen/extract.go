package main

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"slices"
)

// directive marks a function that the module gets as assembly. Go's compiler would keep many of its values in
// linear memory, which costs a short loop as much as its arithmetic.
const directive = "//simd:assemble"

const (
	generated = "// Code generated from the functions in templates/ that are marked " + directive + ". DO NOT EDIT.\n\n"
	withSIMD  = "go1.27 && goexperiment.simd && wasm"
)

// assembled gathers the marked functions: as Go for plain builds, and as declarations and assembly for the module.
type assembled struct{ plain, declarations, assembly bytes.Buffer }

// extract takes the marked functions out of a Go file, and returns the rest.
func (a *assembled) extract(source []byte) ([]byte, error) {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.ParseComments)
	if err != nil {
		return nil, err
	}
	offset := func(p token.Pos) int { return int(p - file.FileStart) }
	isDirective := func(c *ast.Comment) bool { return c.Text == directive }
	var rest []byte
	done := 0
	for _, declaration := range file.Decls {
		f, ok := declaration.(*ast.FuncDecl)
		if !ok || f.Doc == nil || !slices.ContainsFunc(f.Doc.List, isDirective) {
			continue
		}
		rest = append(rest, source[done:offset(f.Doc.Pos())]...)
		done = offset(f.End())
		fmt.Fprintf(&a.plain, "\n%s\n", source[offset(f.Doc.Pos()):done])
		fmt.Fprintf(&a.declarations, "\n//go:noescape\n%s\n", source[offset(f.Pos()):offset(f.Body.Pos())])
		a.assembly.WriteString(assemble(f))
	}
	return append(rest, source[done:]...), nil
}

func (a *assembled) write() error {
	const start = generated + "//go:build %s\n\npackage simd\n\nimport \"unsafe\"\n%s"
	if err := writeGo("assembled_plain_gen.go", fmt.Appendf(nil, start, "!("+withSIMD+")", &a.plain)); err != nil {
		return err
	}
	if err := writeGo("assembled_simd_gen.go", fmt.Appendf(nil, start, withSIMD, &a.declarations)); err != nil {
		return err
	}
	text := fmt.Appendf(nil, generated+"//go:build %s\n\n#include \"textflag.h\"\n%s", withSIMD, &a.assembly)
	return os.WriteFile("assembled_gen.s", text, 0o644)
}
