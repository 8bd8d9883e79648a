// Package abi declares the module's interface: its exports, the operations on rows, and the numbers
// and layouts that the module and its hosts must agree on.
//
// `make generate` writes the matching parts of core, wasm, host, bindings and docs/module.md from it.
// It imports nothing of Hebb's, so that every package can import it.
package abi

// Version changes whenever a host written for the last one would misbehave.
const Version = 2

// PieceBytes is the size of the pieces in which a large batch is sent and processed. A piece stays
// in the processor's cache between the copy and the work on it.
const PieceBytes = 256 << 10

// MaxParams is the most parameters that an export may have.
const MaxParams = 5

// Constant is a number that the generated code and docs give a name and a meaning.
type Constant struct {
	Name  string
	Value int
	Doc   string
}

// The flags of a call that takes rows.
const (
	Float64 = 1 << iota
	Table
	Declared
	Labelled
	More
	Replay
	Targets
	Grouped
	Latest
)

// Flags describes the flags of a call that takes rows.
var Flags = []Constant{
	{"float64", Float64, "The values are `f64`, not `f32`."},
	{"table", Table, "The rows come from a table: NaN is an empty cell, and labels match by their spelling."},
	{"declared", Declared, "The last `declare` describes these rows. Columns are matched to the model's by name."},
	{"labelled", Labelled, "One `i32` a row follows the values. It indexes the declared `classes`, or the model's if none are declared."},
	{"more", More, "For `step`: more pieces of this batch follow. A failure, or `cancel`, undoes the whole batch."},
	{"replay", Replay, "For `step`: the model has accepted these rows once before, so they are not refused for its size."},
	{"targets", Targets, "One `f64` a row follows the values, from the next multiple of 8 bytes. It is a regressor's target."},
	{"grouped", Grouped, "One `i32` a row comes last, after any labels or targets. Rows of a signal with equal codes are one group."},
	{"latest", Latest, "For an operation on a stream: it takes no rows, and answers in `f64` for the latest whole window."},
}

// The results of the train export.
const (
	Unfinished = iota
	Converged
	Budget
	Waiting
)

// Statuses describes the results of the train export. Users see a finished fit's status by its name.
var Statuses = []Constant{
	{"unfinished", Unfinished, "There is more to do."},
	{"converged", Converged, "The fit has converged."},
	{"budget", Budget, "The fit has used all its epochs without converging."},
	{"waiting", Waiting, "Nothing can be done until [a lent task](#threads) is returned. A host that lends none never sees this."},
}
