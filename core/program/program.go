// Package program describes what a trained model computes for one row, as a short list of operations on vectors.
//
// A model lowers itself to a Program, and package export prints each format from that, so no printer knows a learner.
package program

import (
	"slices"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
)

// Program takes a row, or a recording, to features, and the features to answers.
type Program struct {
	// Columns describes a row. With a Signal they are its channels, and only their names count.
	Columns []Column
	Signal  *Signal
	// Feature j enters the nodes as (value − Origin[j])·Factor, which is worked out before rounding to float32.
	Origin []float64
	Factor float64
	// Precise says that float32 cannot hold the columns or the answers well enough.
	Precise bool

	// Nodes lists the operations, each after its inputs. The first is the features.
	Nodes   []Node
	Outputs []Output
	// Labels lists the classes, if predict gives an index into them. It gives −1 for a rejected row.
	Labels []data.Label
}

// Column says which features one of the user's columns sets. Features that no column sets are 0.
type Column struct {
	Name string // or empty
	// Value is the feature that takes a numeric column's number, or NaN for an empty cell. It is None for a category.
	Value int
	// Date says that the number is a time, in milliseconds since 1970.
	Date bool
	// Words lists the categories, and Indicators the feature that each sets to 1.
	Words      []string
	Indicators []int
	// Empty and Other are the features that an empty cell and an unknown word set to 1. Where that is None for
	// a category, all the features in Unknown become NaN.
	Empty, Other int
	Unknown      []int
}

// None stands for no feature.
const None = -1

// Signal turns a recording into features, as package filterbank does.
type Signal struct {
	// WindowSize and Hop are 0 for a model of whole recordings.
	WindowSize, Hop int
	Dilations       []int
	// Filters is as in filterbank.Bank.Weights.
	Filters   []float32
	RawLength int
}

// Output is an answer: the values of a node times Unit, plus Offset.
type Output struct {
	Name         string // that of the operation, such as predict
	Form         Form
	Node         Value
	Unit, Offset float64
}

// Form is the type of an answer.
type Form int

// The forms of an answer.
const (
	Vector Form = iota
	Number
	Index // of a class or a cluster
)

// Value is the index of a node.
type Value int

// Node is an operation, whose result is a vector. An input of width 1 stands for a vector of any width.
type Node struct {
	Op    Op
	In    []Value
	Width int
	// Values is that of a Constant, or the group of each input of GroupMin.
	Values []float32
	Matrix *Matrix
	Power  float64
}

// Op names an operation. Below, a to d are its inputs and M is its Matrix.
type Op int

// The operations that work on each entry alone.
const (
	Constant Op = iota
	Add
	Sub
	Mul
	Div
	Min
	Max
	Abs
	Sqrt
	Exp
	Log      // of a positive number
	Pow      // aᴾᵒʷᵉʳ, for a ≥ 0
	LogLines // log₂ a for a ≥ 1, with straight lines between the powers of two
	FillNaN  // b where a is NaN, and otherwise a
	IfLess   // c where a < b, and otherwise d
	Row      // row a of M

	// The others.

	Features
	Linear    // M·a
	Distances // Σⱼ |aⱼ − Mₖⱼ|ᴾᵒʷᵉʳ for each row k, or the greatest term if Power is infinite
	Sum
	Least
	ArgMin   // the first of equal entries
	GroupMin // the least entry of each group
	Concat
)

// Elementwise reports whether each entry of the result needs only the same entry of the inputs.
func (op Op) Elementwise() bool { return op < Features }

// Needs marks the nodes from which a value is computed, itself included.
func (p *Program) Needs(v Value) []bool {
	needed := make([]bool, len(p.Nodes))
	needed[v] = true
	for i := v; i > 0; i-- {
		for _, in := range p.Nodes[i].In {
			needed[in] = needed[in] || needed[i]
		}
	}
	return needed
}

// HasOrigin reports whether any feature has an origin other than 0.
func (p *Program) HasOrigin() bool {
	return slices.ContainsFunc(p.Origin, func(origin float64) bool { return origin != 0 })
}

// MaxOffset is how many times its spread a quantity may lie from 0 before it needs a Precise program.
const MaxOffset = 64

// Refuse is the error for what a program cannot express, such as "norm lts".
func Refuse(what string) error {
	return fault.New(fault.Usage, "a model with %s cannot be exported", what)
}
