package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"strings"
)

// kind is the type of a value, as the prefix of the registers that hold it.
type kind string

const (
	integer kind = "R" // an int or a pointer
	float   kind = "F"
	vector  kind = "V"
)

// registerCount is how many registers of each kind Go's assembler has.
const registerCount = 16

// variable is a parameter or a local.
type variable struct {
	kind     kind
	register string
	slot     string // in the frame, for a parameter that has no register
}

// assembler translates one function to Go's assembly for WebAssembly, statement by statement. It takes loops,
// ifs without else, and assignments, over ints, pointers, vecs and the operations in intrinsics.go.
type assembler struct {
	name      string
	out       strings.Builder
	variables map[string]variable
	used      map[kind]int // the registers that the open scopes hold
	labels    int
}

// assemble returns the assembly of a function that has no results. It panics on what it cannot translate.
func assemble(f *ast.FuncDecl) string {
	a := &assembler{name: f.Name.Name, variables: map[string]variable{}, used: map[kind]int{}}
	if f.Type.Results != nil {
		a.fail("it has a result")
	}
	size := a.parameters(f)
	a.statement(f.Body)
	return fmt.Sprintf("\nTEXT ·%s(SB), NOSPLIT, $0-%d\n%s\tRET\n", a.name, size, a.out.String())
}

func (a *assembler) fail(format string, args ...any) {
	panic(fmt.Sprintf("cannot assemble %s: %s", a.name, fmt.Sprintf(format, args...)))
}

func (a *assembler) emit(format string, args ...any) { fmt.Fprintf(&a.out, "\t"+format+"\n", args...) }

// parameters declares the parameters, and returns their size. To spare registers, those that are only read outside
// the innermost loops stay in the frame.
func (a *assembler) parameters(f *ast.FuncDecl) (size int) {
	busy := busyNames(f.Body)
	for _, field := range f.Type.Params.List {
		k, width, load := integer, 8, "I64Load"
		if types.ExprString(field.Type) == "float32" {
			k, width, load = float, 4, "F32Load"
		}
		for _, name := range field.Names {
			size = (size + width - 1) / width * width
			slot := fmt.Sprintf("%s %s+%d(FP)", load, name.Name, size)
			size += width
			a.variables[name.Name] = variable{kind: k, slot: slot}
			if busy[name.Name] {
				a.emit("%s; Set %s", slot, a.declare(name.Name, k))
			}
		}
	}
	return size
}

// busyNames returns the names that are changed, or that are used in an innermost loop.
func busyNames(body ast.Node) map[string]bool {
	busy := map[string]bool{}
	mark := func(within ast.Node) {
		for node := range ast.Preorder(within) {
			if name, ok := node.(*ast.Ident); ok {
				busy[name.Name] = true
			}
		}
	}
	for node := range ast.Preorder(body) {
		if loop, ok := node.(*ast.ForStmt); ok && !hasLoop(loop.Body) {
			mark(loop.Cond)
			mark(loop.Body)
			if loop.Post != nil {
				mark(loop.Post)
			}
		}
		if assignment, ok := node.(*ast.AssignStmt); ok && assignment.Tok != token.DEFINE {
			for _, target := range assignment.Lhs {
				mark(target)
			}
		}
	}
	return busy
}

func hasLoop(within ast.Node) bool {
	for node := range ast.Preorder(within) {
		if _, ok := node.(*ast.ForStmt); ok {
			return true
		}
	}
	return false
}

// declare gives a variable a register until the end of its scope.
func (a *assembler) declare(name string, k kind) string {
	if a.used[k] == registerCount {
		a.fail("no register is left for %s", name)
	}
	register := fmt.Sprint(k, a.used[k])
	a.used[k]++
	a.variables[name] = variable{kind: k, register: register}
	return register
}

// openScope returns the function that closes the scope.
func (a *assembler) openScope() func() {
	variables, used := maps.Clone(a.variables), maps.Clone(a.used)
	return func() {
		a.variables = variables
		a.used = used
	}
}

func (a *assembler) statement(statement ast.Stmt) {
	switch s := statement.(type) {
	case nil:
	case *ast.BlockStmt:
		defer a.openScope()()
		for _, inner := range s.List {
			a.statement(inner)
		}
	case *ast.DeclStmt:
		spec := s.Decl.(*ast.GenDecl).Specs[0].(*ast.ValueSpec)
		if spec.Values != nil || types.ExprString(spec.Type) != "vec" {
			a.fail("var is only for vecs of zeros")
		}
		for _, name := range spec.Names {
			a.emit("V128Const $0, $0; Set %s", a.declare(name.Name, vector))
		}
	case *ast.AssignStmt:
		a.assignment(s)
	case *ast.ExprStmt:
		code, _ := a.expression(s.X, "")
		a.emit("%s", code)
	case *ast.IfStmt:
		if s.Init != nil || s.Else != nil {
			a.fail("an if may only have a condition and a body")
		}
		end := a.newLabel()
		a.emit("%s; Not; If; JMP %s; End", a.condition(s.Cond), end)
		a.statement(s.Body)
		a.place(end)
	case *ast.ForStmt:
		defer a.openScope()()
		start, end := a.newLabel(), a.newLabel()
		a.statement(s.Init)
		a.emit("%s; Not; If; JMP %s; End", a.condition(s.Cond), end)
		a.place(start)
		a.statement(s.Body)
		a.statement(s.Post)
		a.emit("%s; If; JMP %s; End", a.condition(s.Cond), start)
		a.place(end)
	default:
		a.fail("it has a statement of type %T", s)
	}
}

// assignment computes all the values before it sets any variable. Each name on the left of := must be new to its scope.
func (a *assembler) assignment(s *ast.AssignStmt) {
	var code []string
	var kinds []kind
	for i, value := range s.Rhs {
		if s.Tok == token.ADD_ASSIGN {
			value = &ast.BinaryExpr{X: s.Lhs[i], Op: token.ADD, Y: value}
		} else if s.Tok != token.ASSIGN && s.Tok != token.DEFINE {
			a.fail("it assigns by %v", s.Tok)
		}
		computed, k := a.expression(value, "")
		code = append(code, computed)
		kinds = append(kinds, k)
	}
	for i := len(s.Lhs) - 1; i >= 0; i-- {
		name := s.Lhs[i].(*ast.Ident).Name
		if s.Tok == token.DEFINE {
			a.declare(name, kinds[i])
		}
		code = append(code, "Set "+a.variables[name].register)
	}
	a.emit("%s", strings.Join(code, "; "))
}

func (a *assembler) newLabel() string {
	a.labels++
	return fmt.Sprint("label", a.labels)
}

// place puts a label at the start of a basic block, where alone a jump can lead.
func (a *assembler) place(label string) { fmt.Fprintf(&a.out, "\tRESUMEPOINT\n%s:\n\tNop\n", label) }
