package export

import (
	"errors"
	"math"

	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/program"
)

const (
	onnxIRVersion = 8
	onnxOpset     = 18
	onnxInput     = "input"
)

// onnxWriter turns each value of a program into a tensor of floats, of shape [batch, width].
// One that does not depend on the input has a single row.
type onnxWriter struct {
	graph
	*program.Program
	// element is the type of the input and of the answers that are numbers.
	element  int
	values   []string
	isPerRow []bool
	matrices map[*program.Matrix]string
}

// ONNX prints a program as an ONNX model that answers for a batch of rows, with standard operators only.
func ONNX(p *program.Program) ([]byte, error) {
	w := &onnxWriter{Program: p, element: onnxFloat, matrices: map[*program.Matrix]string{}}
	if p.Precise {
		w.element = onnxDouble
	}
	for _, n := range p.Nodes {
		if n.Matrix != nil && n.Matrix.Codes != nil {
			return nil, errors.New("an ONNX export has float32 weights: int8 is for the formats c and js")
		}
	}
	w.values, w.isPerRow = make([]string, len(p.Nodes)), make([]bool, len(p.Nodes))
	w.values[program.Input], w.isPerRow[program.Input] = w.features(), true
	for _, output := range p.Outputs {
		w.output(output)
	}
	model := message{}.integer(modelIRVersion, onnxIRVersion).text(modelProducer, "hebb")
	model = model.bytes(modelGraph, w.fields.text(graphName, "hebb"))
	model = model.bytes(modelOpset, message{}.integer(opsetVersion, onnxOpset))
	return append(model, onnxMetadata(p)...), nil
}

// onnxMetadata returns the fields of a model that describe its columns and its classes, each as JSON.
func onnxMetadata(p *program.Program) (fields message) {
	add := func(key string, value any) {
		fields = fields.bytes(modelMetadata, message{}.text(entryKey, key).bytes(entryValue, jsonval.Append(nil, value)))
	}
	names, categories := make([]any, len(p.Columns)), make([]any, len(p.Columns))
	for j, column := range p.Columns {
		names[j] = column.Name
		if p.Signal == nil && isCategory(column) {
			categories[j] = jsonval.Array(append([]string{}, column.Words...))
		}
	}
	add("columns", names)
	add("categories", categories)
	if p.Labels != nil {
		add("classes", jsonval.Array(p.Labels))
	}
	if s := p.Signal; s != nil && s.WindowSize > 0 {
		add("hop", s.Hop)
	}
	return fields
}

// narrow converts from the type of the input to floats, and widen converts back.
func (w *onnxWriter) narrow(a string) string {
	if w.Precise {
		return w.cast(a, onnxFloat)
	}
	return a
}

func (w *onnxWriter) widen(a string) string {
	if w.Precise {
		return w.cast(a, onnxDouble)
	}
	return a
}

func (w *onnxWriter) output(output program.Output) {
	width := w.Width(output.Node)
	answer, element, shape := w.widen(w.full(output.Node, width)), w.element, []int{width}
	if output.Unit != 1 {
		answer = w.op("Mul", answer, w.numbers(element, output.Unit))
	}
	if output.Offset != 0 {
		answer = w.op("Add", answer, w.numbers(element, output.Offset))
	}
	if output.Form != program.Vector {
		answer, shape = w.op("Squeeze", answer, w.integers(1)), nil
	}
	if output.Form == program.Index {
		answer, element = w.cast(answer, onnxInt64), onnxInt64
	}
	w.declare(output.Name, answer, element, shape...)
	if output.Form == program.Index && w.Labels != nil {
		var labels message
		for _, label := range w.Labels {
			labels = labels.text(tensorStrings, label.String())
		}
		// The −1 of a rejected row picks the last entry, which is empty.
		table := w.constant(onnxString, labels.text(tensorStrings, ""), len(w.Labels)+1)
		w.declare("label", w.op("Gather", table, answer), onnxString)
	}
}

func (w *onnxWriter) declare(name, answer string, element int, shape ...int) {
	w.node(name, "Identity", nil, answer)
	w.fields = w.fields.bytes(graphOutput, valueInfo(name, element, shape...))
}

// value returns the tensor of a value, and adds its nodes the first time.
func (w *onnxWriter) value(v program.Value) string {
	if w.values[v] == "" {
		n := &w.Nodes[v]
		w.values[v] = w.compute(n)
		for _, in := range n.In {
			w.isPerRow[v] = w.isPerRow[v] || w.isPerRow[in]
		}
	}
	return w.values[v]
}

// full returns a value in the shape [batch, width], for an operator that does not broadcast.
func (w *onnxWriter) full(v program.Value, width int) string {
	a := w.value(v)
	if w.isPerRow[v] && w.Width(v) == width {
		return a
	}
	return w.op("Expand", a, w.along(0, "Concat", w.size(onnxInput, 0), w.integers(width)))
}

// matrix returns the transpose of m, which is how m is stored.
func (w *onnxWriter) matrix(m *program.Matrix) string {
	if w.matrices[m] == "" {
		w.matrices[m] = w.floats(m.Values, m.Cols, m.Rows)
	}
	return w.matrices[m]
}

// onnxOperators names the operations that are a single operator.
var onnxOperators = [program.Features]string{
	program.Add: "Add", program.Sub: "Sub", program.Mul: "Mul", program.Div: "Div", program.Min: "Min", program.Max: "Max",
	program.Abs: "Abs", program.Sqrt: "Sqrt", program.Exp: "Exp", program.Log: "Log",
}

func (w *onnxWriter) compute(n *program.Node) string {
	var in []string
	for _, v := range n.In {
		in = append(in, w.value(v))
	}
	switch n.Op {
	case program.Constant:
		return w.floats(n.Values, 1, n.Width)
	case program.Pow:
		return w.op("Pow", in[0], w.float(n.Power))
	case program.LogLines:
		// The lines meet at each power of two, so it does no harm if rounding there picks the next one.
		exponent := w.op("Floor", w.op("Mul", w.op("Log", in[0]), w.float(math.Log2E)))
		fraction := w.op("Mul", in[0], w.op("Pow", w.float(0.5), exponent))
		return w.op("Add", exponent, w.op("Sub", fraction, w.float(1)))
	case program.FillNaN:
		return w.op("Where", w.op("IsNaN", in[0]), in[1], in[0])
	case program.IfLess:
		return w.op("Where", w.op("Less", in[0], in[1]), in[2], in[3])
	case program.Row:
		return w.op("GatherElements", w.op("Transpose", w.matrix(n.Matrix)), w.cast(w.full(n.In[0], n.Width), onnxInt64))
	case program.Linear:
		return w.op("MatMul", w.full(n.In[0], n.Matrix.Cols), w.matrix(n.Matrix))
	case program.Distances:
		return w.distances(w.full(n.In[0], n.Matrix.Cols), n.Matrix, n.Power)
	case program.Sum:
		return w.op("ReduceSum", in[0], w.integers(1))
	case program.Least:
		return w.op("ReduceMin", in[0], w.integers(1))
	case program.ArgMin:
		return w.cast(w.along(1, "ArgMin", in[0]), onnxFloat)
	case program.GroupMin:
		return w.groupMin(w.full(n.In[0], len(n.Values)), n)
	case program.Concat:
		for i, v := range n.In {
			in[i] = w.full(v, w.Width(v))
		}
		return w.along(1, "Concat", in...)
	}
	return w.op(onnxOperators[n.Op], in...)
}

func (w *onnxWriter) distances(a string, m *program.Matrix, power float64) string {
	if power == 2 {
		return w.squaredDistances(a, m)
	}
	terms := w.op("Abs", w.op("Sub", w.op("Unsqueeze", a, w.integers(2)), w.matrix(m)))
	if math.IsInf(power, 1) {
		return w.reduce(1, "ReduceMax", terms)
	}
	if power != 1 {
		terms = w.op("Pow", terms, w.float(power))
	}
	return w.reduce(1, "ReduceSum", terms)
}

// squaredDistances computes |a|² − 2·a·m + |m|², which is one matrix product. It works in doubles,
// since in floats the terms cancel to noise for a row that is near a prototype and far from the origin.
func (w *onnxWriter) squaredDistances(a string, m *program.Matrix) string {
	a, points := w.cast(a, onnxDouble), w.cast(w.matrix(m), onnxDouble)
	lengths := w.op("Add", w.op("ReduceSumSquare", a, w.integers(1)), w.op("ReduceSumSquare", points, w.integers(0)))
	squares := w.op("Sub", lengths, w.op("MatMul", w.op("Add", a, a), points))
	return w.op("Relu", w.cast(squares, onnxFloat))
}

// groupMin gathers the entries of each group. It fills a small group up with repeats of its entries.
func (w *onnxWriter) groupMin(a string, n *program.Node) string {
	members := make([][]int, n.Width)
	longest := 0
	for j, value := range n.Values {
		group := int(value)
		members[group] = append(members[group], j)
		longest = max(longest, len(members[group]))
	}
	var entries []int
	for _, group := range members {
		for i := range longest {
			entries = append(entries, group[i%len(group)])
		}
	}
	grid := w.op("Reshape", w.integers(entries...), w.integers(n.Width, longest))
	return w.reduce(2, "ReduceMin", w.along(1, "Gather", a, grid))
}
