package export

import "encoding/binary"

// This file writes the few messages of onnx.proto that a model needs, in the wire format of Protocol Buffers.

// message is the fields that have been written so far. Each method appends one, given its number.
type message []byte

func (m message) integer(field, value int) message {
	return binary.AppendUvarint(binary.AppendUvarint(m, uint64(field<<3)), uint64(value))
}

func (m message) bytes(field int, value []byte) message {
	const lengthDelimited = 2
	m = binary.AppendUvarint(m, uint64(field<<3|lengthDelimited))
	return append(binary.AppendUvarint(m, uint64(len(value))), value...)
}

func (m message) text(field int, value string) message { return m.bytes(field, []byte(value)) }

// The numbers of the fields, each named after its message.
const (
	modelIRVersion, modelProducer, modelGraph, modelOpset, modelMetadata = 1, 2, 7, 8, 14
	opsetVersion                                                         = 2
	entryKey, entryValue                                                 = 1, 2
	graphNode, graphName, graphInitializer, graphInput, graphOutput      = 1, 2, 5, 11, 12
	nodeInput, nodeOutput, nodeOperator, nodeAttribute                   = 1, 2, 4, 5
	attributeName, attributeInt, attributeInts, attributeType            = 1, 3, 8, 20
	tensorDims, tensorType, tensorStrings, tensorName, tensorRaw         = 1, 2, 6, 8, 9
	infoName, infoType                                                   = 1, 2
	typeTensor, typeElement, typeShape                                   = 1, 1, 2
	shapeDim, dimValue, dimName                                          = 1, 1, 2
)

// The types of a tensor's elements.
const (
	onnxFloat  = 1
	onnxInt64  = 7
	onnxString = 8
	onnxBool   = 9
	onnxDouble = 11
)

// attribute returns the field of a node that gives it a whole number.
func attribute(name string, value int) message {
	const typeInt = 2
	return message{}.bytes(nodeAttribute, message{}.text(attributeName, name).integer(attributeInt, value).integer(attributeType, typeInt))
}

// listAttribute returns the field of a node that gives it a list of whole numbers.
func listAttribute(name string, values ...int) message {
	const typeInts = 7
	m := message{}.text(attributeName, name)
	for _, value := range values {
		m = m.integer(attributeInts, value)
	}
	return message{}.bytes(nodeAttribute, m.integer(attributeType, typeInts))
}

// valueInfo describes an input or an output. Its first axis is the batch, and one of size 0 is any number of samples.
func valueInfo(name string, element int, sizes ...int) message {
	shape := message{}.bytes(shapeDim, message{}.text(dimName, "batch"))
	for _, size := range sizes {
		dim := message{}.integer(dimValue, size)
		if size == 0 {
			dim = message{}.text(dimName, "samples")
		}
		shape = shape.bytes(shapeDim, dim)
	}
	tensor := message{}.integer(typeElement, element).bytes(typeShape, shape)
	return message{}.text(infoName, name).bytes(infoType, message{}.bytes(typeTensor, tensor))
}
