// Package abi holds the numbers that the module and the Go host must agree on. docs/module.md explains them.
package abi

// Version changes whenever a host written for the last one would misbehave.
const Version = 1

// The flags of a call that takes rows.
const (
	Float64 = 1 << iota
	Table
	Declared
	Labelled
	More
)

// The results of the train export.
const (
	Unfinished = iota
	Converged
	Budget
)
