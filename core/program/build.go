package program

import (
	"math"
	"slices"
)

// New returns a program of so many features, with no outputs yet.
func New(features int) *Program {
	return &Program{Origin: make([]float64, features), Factor: 1, Nodes: []Node{{Op: Features, Width: features}}}
}

// Input is the value of the features.
const Input Value = 0

// Width is the number of entries of a value.
func (p *Program) Width(v Value) int { return p.Nodes[v].Width }

// add appends a node, unless there is an equal one.
func (p *Program) add(n Node) Value {
	for i, other := range p.Nodes {
		isAlike := other.Op == n.Op && other.Matrix == n.Matrix && other.Power == n.Power
		if isAlike && slices.Equal(other.In, n.In) && slices.Equal(other.Values, n.Values) {
			return Value(i)
		}
	}
	p.Nodes = append(p.Nodes, n)
	return Value(len(p.Nodes) - 1)
}

// Constant copies some values, without padding. Values that are all equal become one.
func (p *Program) Constant(values []float32) Value {
	if slices.Min(values) == slices.Max(values) {
		values = values[:1]
	}
	return p.add(Node{Op: Constant, Width: len(values), Values: slices.Clone(values)})
}

// Number is a constant of one value, which it keeps within float32.
func (p *Program) Number(value float64) Value {
	return p.Constant([]float32{float32(max(-math.MaxFloat32, min(math.MaxFloat32, value)))})
}

func (p *Program) is(v Value, number float32) bool {
	return p.Nodes[v].Op == Constant && slices.Equal(p.Nodes[v].Values, []float32{number})
}

// Each applies an operation that works on each entry alone, and takes neither a matrix nor a power.
func (p *Program) Each(op Op, in ...Value) Value {
	if (op == Add || op == Sub) && p.is(in[1], 0) || (op == Mul || op == Div) && p.is(in[1], 1) {
		return in[0]
	}
	width := 1
	for _, v := range in {
		width = max(width, p.Width(v))
	}
	return p.add(Node{Op: op, In: in, Width: width})
}

// Pow raises each entry of a, none of which is negative, to a positive power.
func (p *Program) Pow(a Value, power float64) Value {
	switch power {
	case 0.5:
		return p.Each(Sqrt, a)
	case 1:
		return a
	case 2:
		return p.Each(Mul, a, a)
	}
	return p.add(Node{Op: Pow, In: []Value{a}, Width: p.Width(a), Power: power})
}

// Row picks a row of m.
func (p *Program) Row(m *Matrix, index Value) Value {
	return p.add(Node{Op: Row, In: []Value{index}, Width: m.Cols, Matrix: m})
}

// Linear gives m·a.
func (p *Program) Linear(m *Matrix, a Value) Value {
	return p.add(Node{Op: Linear, In: []Value{a}, Width: m.Rows, Matrix: m})
}

// Distances gives those from a to each row of m.
func (p *Program) Distances(m *Matrix, a Value, power float64) Value {
	return p.add(Node{Op: Distances, In: []Value{a}, Width: m.Rows, Matrix: m, Power: power})
}

// Reduce applies Sum, Least or ArgMin.
func (p *Program) Reduce(op Op, a Value) Value { return p.add(Node{Op: op, In: []Value{a}, Width: 1}) }

// GroupMin gives the least entry of a in each group. The groups are numbered from 0, and each has an entry.
func (p *Program) GroupMin(a Value, groups []int32) Value {
	n := Node{Op: GroupMin, In: []Value{a}, Width: int(slices.Max(groups)) + 1}
	for _, group := range groups {
		n.Values = append(n.Values, float32(group))
	}
	return p.add(n)
}

// Concat joins some values.
func (p *Program) Concat(in ...Value) Value {
	if len(in) == 1 {
		return in[0]
	}
	n := Node{Op: Concat, In: in}
	for _, v := range in {
		n.Width += p.Width(v)
	}
	return p.add(n)
}

// With applies an operation to each entry of a and a number.
func (p *Program) With(op Op, a Value, number float64) Value { return p.Each(op, a, p.Number(number)) }

// SquaredLength is the sum of the squares of the entries of a.
func (p *Program) SquaredLength(a Value) Value { return p.Reduce(Sum, p.Pow(a, 2)) }

// Prune drops the nodes that no output needs.
func (p *Program) Prune() {
	kept := make([]bool, len(p.Nodes))
	for _, output := range p.Outputs {
		for i, needed := range p.Needs(output.Node) {
			kept[i] = kept[i] || needed
		}
	}
	moved := make([]Value, len(p.Nodes))
	nodes := p.Nodes[:1]
	for i, n := range p.Nodes {
		if i == 0 || !kept[i] {
			continue
		}
		n.In = slices.Clone(n.In)
		for k, in := range n.In {
			n.In[k] = moved[in]
		}
		moved[i] = Value(len(nodes))
		nodes = append(nodes, n)
	}
	p.Nodes = nodes
	for k, output := range p.Outputs {
		p.Outputs[k].Node = moved[output.Node]
	}
}
