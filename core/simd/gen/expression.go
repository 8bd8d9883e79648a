package main

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"strconv"
	"strings"
)

var (
	arithmetic = map[token.Token]string{
		token.ADD: "I64Add", token.SUB: "I64Sub", token.MUL: "I64Mul", token.AND: "I64And",
	}
	comparisons = map[token.Token]string{
		token.LSS: "I64LtS", token.LEQ: "I64LeS", token.GTR: "I64GtS", token.GEQ: "I64GeS", token.NEQ: "I64Ne",
	}
)

// expression returns the code that pushes a value, and its kind. A constant is a float if that is wanted.
func (a *assembler) expression(e ast.Expr, wanted kind) (string, kind) {
	if value := constantOf(e); value != nil {
		if wanted != float {
			return "I64Const $" + value.ExactString(), integer
		}
		rounded, _ := constant.Float32Val(value)
		return "F32Const $(" + strconv.FormatFloat(float64(rounded), 'e', -1, 64) + ")", float
	}
	switch e := e.(type) {
	case *ast.ParenExpr:
		return a.expression(e.X, wanted)
	case *ast.Ident:
		if v, known := a.variables[e.Name]; known && v.register != "" {
			return "Get " + v.register, v.kind
		} else if known {
			return v.slot, v.kind
		}
	case *ast.BinaryExpr:
		if wanted == float && e.Op == token.MUL {
			return a.operand(e.X, float) + "; " + a.operand(e.Y, float) + "; F32Mul", float
		}
		return a.binary(e, arithmetic), integer
	case *ast.CallExpr:
		return a.call(e)
	}
	a.fail("it uses %s", types.ExprString(e))
	return "", ""
}

// constantOf returns the value of an expression of literals, and nil for any other.
func constantOf(e ast.Expr) constant.Value {
	result, err := types.Eval(token.NewFileSet(), nil, token.NoPos, types.ExprString(e))
	if err != nil {
		return nil
	}
	return result.Value
}

// operand is expression for a value that must be of one kind.
func (a *assembler) operand(e ast.Expr, wanted kind) string {
	code, k := a.expression(e, wanted)
	if k != wanted {
		a.fail("%s is of the wrong type", types.ExprString(e))
	}
	return code
}

func (a *assembler) condition(e ast.Expr) string { return a.binary(e.(*ast.BinaryExpr), comparisons) }

// binary applies one of some operators to two ints.
func (a *assembler) binary(e *ast.BinaryExpr, operators map[token.Token]string) string {
	instruction, known := operators[e.Op]
	if !known {
		a.fail("it uses the operator %v", e.Op)
	}
	return a.operand(e.X, integer) + "; " + a.operand(e.Y, integer) + "; " + instruction
}

// call spells out an intrinsic. The receiver of a method is its first argument.
func (a *assembler) call(e *ast.CallExpr) (string, kind) {
	name, args := types.ExprString(e.Fun), e.Args
	if method, ok := e.Fun.(*ast.SelectorExpr); ok && name != "unsafe.Add" {
		name = method.Sel.Name
		args = append([]ast.Expr{method.X}, args...)
	}
	in, known := intrinsics[name]
	if !known {
		a.fail("it calls %s", name)
	}
	var replacements []string
	if strings.Contains(in.code, "{address}") {
		replacements = append(replacements, "{address}", a.address(args[0], args[1]))
	}
	for i, arg := range args {
		placeholder := fmt.Sprintf("{%d}", i)
		if _, isName := arg.(*ast.Ident); !isName && strings.Count(in.code, placeholder) > 1 {
			a.fail("the argument of %s must be a variable", name)
		}
		replacements = append(replacements, placeholder, a.operand(arg, kind(in.arguments[i:i+1])))
	}
	return strings.NewReplacer(replacements...).Replace(in.code), in.result
}

// address adds an offset to a pointer, in the form from which tighten moves a constant into the access.
func (a *assembler) address(pointer, offset ast.Expr) string {
	return a.binary(&ast.BinaryExpr{X: pointer, Op: token.ADD, Y: offset}, arithmetic) + "; I32WrapI64"
}
