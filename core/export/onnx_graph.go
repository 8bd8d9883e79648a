package export

import (
	"encoding/binary"
	"math"
	"strconv"

	"github.com/hebb-ml/hebb/core/simd"
)

// graph collects the nodes and the constants of an ONNX graph. Its methods return the name of the tensor that they add.
type graph struct {
	fields  message
	tensors int
}

func (g *graph) newName() string {
	g.tensors++
	return "t" + strconv.Itoa(g.tensors)
}

// node adds an operator with some attributes, whose result has a given name.
func (g *graph) node(name, operator string, attributes message, in ...string) string {
	var m message
	for _, input := range in {
		m = m.text(nodeInput, input)
	}
	g.fields = g.fields.bytes(graphNode, append(m.text(nodeOutput, name).text(nodeOperator, operator), attributes...))
	return name
}

func (g *graph) opWith(operator string, attributes message, in ...string) string {
	return g.node(g.newName(), operator, attributes, in...)
}

func (g *graph) op(operator string, in ...string) string { return g.opWith(operator, nil, in...) }

func (g *graph) along(axis int, operator string, in ...string) string {
	return g.opWith(operator, attribute("axis", axis), in...)
}

func (g *graph) cast(a string, element int) string {
	return g.opWith("Cast", attribute("to", element), a)
}

// reduce applies an operator such as ReduceSum, and removes the axis.
func (g *graph) reduce(axis int, operator, a string) string {
	return g.opWith(operator, attribute("keepdims", 0), a, g.integers(axis))
}

// constant adds a tensor, given the fields that hold its elements.
func (g *graph) constant(element int, elements message, shape ...int) string {
	name := g.newName()
	for _, size := range shape {
		elements = elements.integer(tensorDims, size)
	}
	g.fields = g.fields.bytes(graphInitializer, elements.integer(tensorType, element).text(tensorName, name))
	return name
}

func (g *graph) floats(values []float32, shape ...int) string {
	return g.constant(onnxFloat, message{}.bytes(tensorRaw, simd.Bytes(values)), shape...)
}

// numbers adds a vector of floats or of doubles.
func (g *graph) numbers(element int, values ...float64) string {
	var raw []byte
	for _, value := range values {
		if element == onnxDouble {
			raw = binary.LittleEndian.AppendUint64(raw, math.Float64bits(value))
		} else {
			raw = binary.LittleEndian.AppendUint32(raw, math.Float32bits(float32(value)))
		}
	}
	return g.constant(element, message{}.bytes(tensorRaw, raw), len(values))
}

func (g *graph) float(value float64) string { return g.numbers(onnxFloat, value) }

func (g *graph) integers(values ...int) string {
	var raw []byte
	for _, value := range values {
		raw = binary.LittleEndian.AppendUint64(raw, uint64(value))
	}
	return g.constant(onnxInt64, message{}.bytes(tensorRaw, raw), len(values))
}

// mask adds a vector of booleans, given as zeros and ones.
func (g *graph) mask(values []byte) string {
	return g.constant(onnxBool, message{}.bytes(tensorRaw, values), len(values))
}

// size gives the length of one axis of a tensor.
func (g *graph) size(a string, axis int) string {
	return g.op("Gather", g.op("Shape", a), g.integers(axis))
}
