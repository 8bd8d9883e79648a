package prototype

import "github.com/hebb-ml/hebb/core/option"

// RowsPerPrototype is how many rows it takes to place a prototype reliably.
const RowsPerPrototype = 20

// Rule says how rows move the prototypes. Under every rule, a learned map descends the cost of GLVQ.
type Rule interface {
	// DescendsCost reports whether the prototypes descend that cost too.
	DescendsCost() bool
	// Literal reports that the user has fixed all that the rule leaves open. The rows are then taken
	// in their order, at a constant rate, and no prototype is added to a class.
	Literal() bool
	// DefaultRate returns the rate for a fit that draws the given number of rows. Adam would use adamRate.
	DefaultRate(adamRate float64, prototypes, rows int) float64
	// Step moves the prototypes for one row z of a stream, which has just been through Forward.
	Step(s Stream, o *Objective, z []float32, weight float32)

	// accumulate takes in a block of a batch, which has just been through Forward.
	accumulate(o *Optimizer)
	// update ends a batch of the given size. It moves the prototypes, and returns the rate for the map.
	update(o *Optimizer, rate float64, batch int) (mapRate float64)
}

// Stream is a codebook that learns from one row at a time.
type Stream interface {
	// Classes is the number of classes so far.
	Classes() int
	// Move takes prototype p a fraction of the way to target. A negative fraction moves it away.
	Move(p int, fraction float32, target []float32)
	// Wins is the number of rows behind prototype p, and Rate is its learning rate.
	Wins(p int) float32
	Rate(p int) float32
	// Active reports whether rows of the class of prototype p are still arriving.
	Active(p int) bool
}

// newRule returns the rule that checked options name, for a distance that is the given power of a norm.
func newRule(o *option.Set, power float64) Rule {
	if DescendsCost(o) {
		return glvq{}
	}
	return newKohonen(o, power)
}

// DescendsCost is the method of that name for the rule that the options name.
func DescendsCost(o *option.Set) bool { return o.Rule == "auto" || o.Rule == "glvq" }

// Conflict says why the rule does not combine with the other options. It is empty if it does.
func Conflict(o *option.Set) string {
	switch {
	case o.Window > 0 && o.Rule != "lvq2.1" && o.Rule != "lvq3":
		return "option window belongs to rules lvq2.1 and lvq3, but rule is " + o.Rule
	case o.Epsilon > 0 && o.Rule != "lvq3":
		return "option epsilon belongs to rule lvq3, but rule is " + o.Rule
	case !DescendsCost(o) && o.Transfer == "identity":
		return "option transfer belongs to rule glvq, but rule is " + o.Rule
	case !DescendsCost(o) && o.Rate > 1:
		return "rule " + o.Rule + " moves a prototype a share of the way to a row, so option rate must be at most 1"
	}
	return ""
}
