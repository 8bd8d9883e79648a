// Package export prints a program.Program as a C header, a JavaScript module or an ONNX model.
package export

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/hebb-ml/hebb/core/program"
)

// language is what differs between C and JavaScript in the body of a function.
type language interface {
	// number spells a constant, and function names a mathematical function, such as sqrt.
	number(value float32) string
	function(name string) string
	// table declares constant values, if it has not yet, and returns their name. They are []float32, []int8 or []int.
	table(key string, values any) string
	// variable, counter and array declare a number, a whole number and an array of zeros.
	variable(name, value string) string
	counter(name, value string) string
	array(name string, size int) string
	// whole converts a number to an index.
	whole(value string) string
}

// writer prints the loops that compute one output. Elementwise operations get no memory of their own: each is
// computed inside the loop that reads it, so a program holds only its features and the results of its other operations.
type writer struct {
	strings.Builder
	language
	*program.Program
	depth int
}

func (w *writer) line(format string, args ...any) {
	if strings.HasPrefix(format, "}") {
		w.depth--
	}
	w.WriteString(strings.Repeat("  ", w.depth))
	fmt.Fprintf(w, format+"\n", args...)
	if strings.HasSuffix(format, "{") {
		w.depth++
	}
}

func (w *writer) loop(index string, count int) {
	w.line("for (%s; %s < %d; %[2]s++) {", w.counter(index, "0"), index, count)
}

func name(v program.Value) string { return fmt.Sprintf("v%d", v) }

// compute prints all that a value needs, but for its own elementwise operations. The features must be in v0.
func (w *writer) compute(v program.Value) {
	for i, needed := range w.Needs(v) {
		if n, v := &w.Nodes[i], program.Value(i); needed && n.Op != program.Features && n.Op != program.Constant {
			w.node(v, n)
		}
	}
}

func (w *writer) node(v program.Value, n *program.Node) {
	out := name(v)
	switch n.Op {
	case program.Linear, program.Distances:
		w.product(out, n)
	case program.Sum:
		w.line("%s;", w.variable(out, w.number(0)))
		w.line("%s += %s;", out, w.sweep(n.In[0], w.Width(n.In[0])))
		w.line("}")
	case program.Least, program.ArgMin:
		least := out
		if n.Op == program.ArgMin {
			least += "_least"
			w.line("%s;", w.variable(out, w.number(0)))
		}
		w.line("%s;", w.variable(least, w.number(math.MaxFloat32)))
		entry := w.sweep(n.In[0], w.Width(n.In[0]))
		w.line("if (%s < %s) {", entry, least)
		w.line("%s = %s;", least, entry)
		if n.Op == program.ArgMin {
			w.line("%s = j;", out)
		}
		w.line("}")
		w.line("}")
	case program.GroupMin:
		groups := make([]int, len(n.Values))
		for j, group := range n.Values {
			groups[j] = int(group)
		}
		w.line("%s;", w.array(out, n.Width))
		w.loop("k", n.Width)
		w.line("%s[k] = %s;", out, w.number(math.MaxFloat32))
		w.line("}")
		least := fmt.Sprintf("%s[%s[j]]", out, w.table(out, groups))
		w.line("%s = %s(%[1]s, %[3]s);", least, w.function("min"), w.sweep(n.In[0], len(groups)))
		w.line("}")
	case program.Concat:
		w.line("%s;", w.array(out, n.Width))
		first := 0
		for _, in := range n.In {
			w.line("%s[%d + j] = %s;", out, first, w.sweep(in, w.Width(in)))
			w.line("}")
			first += w.Width(in)
		}
	default:
		if n.Width == 1 {
			w.line("%s;", w.variable(out, w.expression(v, "0")))
		}
	}
}

// product prints Linear or Distances. It reads each input once, and adds its part to every output.
func (w *writer) product(out string, n *program.Node) {
	m := n.Matrix
	w.line("%s;", w.array(out, m.Rows))
	entry := w.sweep(n.In[0], m.Cols)
	w.loop("k", m.Rows)
	scalesLater := n.Op == program.Linear && m.ByRow
	weight := w.weight(m, "k", "j", !scalesLater)
	if n.Op == program.Linear {
		w.line("%s[k] += %s * %s;", out, entry, weight)
	} else {
		w.line("%s;", w.variable("difference", entry+" - "+weight))
		size := w.function("abs") + "(difference)"
		switch {
		case n.Power == 1:
			w.line("%s[k] += %s;", out, size)
		case n.Power == 2:
			w.line("%s[k] += difference * difference;", out)
		case math.IsInf(n.Power, 1):
			w.line("%s[k] = %s(%[1]s[k], %[3]s);", out, w.function("max"), size)
		default:
			w.line("%s[k] += %s(%s, %s);", out, w.function("pow"), size, w.number(float32(n.Power)))
		}
	}
	w.line("}")
	w.line("}")
	if scalesLater {
		w.loop("k", m.Rows)
		w.line("%s[k] *= %s[k];", out, w.table(w.keyOf(m)+"_scales", m.Scales))
		w.line("}")
	}
}

// keyOf names a matrix after the first node that has it.
func (w *writer) keyOf(m *program.Matrix) string { return name(w.FirstWith(m)) }

// weight returns the entry in a row and a column of a matrix. Unless scaled, a quantised one gives its code.
func (w *writer) weight(m *program.Matrix, row, column string, scaled bool) string {
	key, at := w.keyOf(m), fmt.Sprintf("[%s * %d + %s]", column, m.Rows, row)
	if m.Codes == nil {
		return w.table(key, m.Values) + at
	}
	code := w.table(key, m.Codes) + at
	if !scaled {
		return code
	}
	if m.ByRow {
		column = row
	}
	return fmt.Sprintf("%s * %s[%s]", code, w.table(key+"_scales", m.Scales), column)
}

// sweep opens a loop over j, and returns entry j of a value. The caller closes the loop.
func (w *writer) sweep(v program.Value, count int) string {
	w.loop("j", count)
	inLoop := make([]bool, len(w.Nodes))
	inLoop[v] = true
	for i := v; i > 0; i-- {
		n := &w.Nodes[i]
		inLoop[i] = inLoop[i] && n.Op.Elementwise() && n.Op != program.Constant && n.Width > 1
		for _, in := range n.In {
			inLoop[in] = inLoop[in] || inLoop[i]
		}
	}
	for i := program.Input + 1; i <= v; i++ {
		if inLoop[i] {
			w.line("%s;", w.variable(name(i), w.expression(i, "j")))
		}
	}
	return w.entry(v, "j")
}

// entry returns an entry of a value that has been computed.
func (w *writer) entry(v program.Value, index string) string {
	n := &w.Nodes[v]
	switch {
	case n.Op == program.Constant && n.Width == 1:
		return w.number(n.Values[0])
	case n.Op == program.Constant:
		return w.constant(v, index)
	case n.Op.Elementwise() || n.Op == program.Sum || n.Op == program.Least || n.Op == program.ArgMin:
		return name(v)
	case n.Width == 1:
		return name(v) + "[0]"
	}
	return fmt.Sprintf("%s[%s]", name(v), index)
}

// constant returns an entry of a vector. One that is mostly repeats is printed as its distinct values and an index into
// them, which it shares with the vectors that repeat in the same places.
func (w *writer) constant(v program.Value, index string) string {
	const minWidth = 16
	values := w.Nodes[v].Values
	distinct, places := withoutRepeats(values)
	if len(values) < minWidth || 2*len(distinct) >= len(values) {
		return fmt.Sprintf("%s[%s]", w.table(name(v), values), index)
	}
	first := slices.IndexFunc(w.Nodes, func(n program.Node) bool {
		_, others := withoutRepeats(n.Values)
		return slices.Equal(places, others)
	})
	return fmt.Sprintf("%s[%s[%s]]", w.table(name(v), distinct), w.table(name(program.Value(first))+"_places", places), index)
}

func withoutRepeats(values []float32) (distinct []float32, places []int) {
	seen := map[int]int{}
	for _, value := range values {
		bits := int(math.Float32bits(value))
		if _, found := seen[bits]; !found {
			seen[bits] = len(distinct)
			distinct = append(distinct, value)
		}
		places = append(places, seen[bits])
	}
	return distinct, places
}

var (
	operators = [program.Features]string{program.Add: "+", program.Sub: "-", program.Mul: "*", program.Div: "/"}
	functions = [program.Features]string{
		program.Min: "min", program.Max: "max", program.Abs: "abs", program.Sqrt: "sqrt", program.Exp: "exp",
		program.Log: "log", program.Pow: "pow", program.LogLines: "log_lines", program.FillNaN: "fill",
	}
)

// expression returns an entry of an elementwise operation.
func (w *writer) expression(v program.Value, index string) string {
	n := &w.Nodes[v]
	var in []string
	for _, input := range n.In {
		in = append(in, w.entry(input, index))
	}
	switch {
	case n.Op == program.Row:
		return w.weight(n.Matrix, w.whole(in[0]), index, true)
	case n.Op == program.IfLess:
		return fmt.Sprintf("%s < %s ? %s : %s", in[0], in[1], in[2], in[3])
	case operators[n.Op] != "":
		return in[0] + " " + operators[n.Op] + " " + in[1]
	case n.Op == program.Pow:
		in = append(in, w.number(float32(n.Power)))
	}
	return w.function(functions[n.Op]) + "(" + strings.Join(in, ", ") + ")"
}

// inUnits returns an expression that takes one value of an output to the user's units.
func inUnits(value string, output program.Output, spell func(float64) string) string {
	if output.Unit != 1 {
		value += " * " + spell(output.Unit)
	}
	if output.Offset != 0 {
		value += " + " + spell(output.Offset)
	}
	return value
}

// isPlain reports that the columns are the features themselves.
func isPlain(p *program.Program) bool {
	for j, column := range p.Columns {
		if column.Value != j || column.Empty != program.None {
			return false
		}
	}
	return true
}
