package abi

// The columns that describe one prototype in the answer of explain, counted from the first of them.
const (
	ContenderPrototype = iota
	ContenderClass
	ContenderDistance
	contenderColumns
)

// The column at which each part of the answer of explain starts.
const (
	ExplainWinner = 0
	ExplainRival  = ExplainWinner + contenderColumns
	ExplainMargin = ExplainRival + contenderColumns
	ExplainShares = ExplainMargin + 1
)

// ContenderLayout describes the columns of one prototype in the answer of explain.
var ContenderLayout = []Constant{
	{"prototype", ContenderPrototype, "The prototype's row in the property `prototypes`, or −1 if there is none."},
	{"class", ContenderClass, "Its class, as an index into `classes`. Only a classifier's answer has one."},
	{"distance", ContenderDistance, "Its distance from the row."},
}

// ExplainLayout describes the parts of the answer of explain.
var ExplainLayout = []Constant{
	{"winner", ExplainWinner, "The nearest prototype. A projection has none."},
	{"rival", ExplainRival, "The nearest prototype of another class. Only a classifier has one."},
	{"margin", ExplainMargin, "The margin between the two, from 0 to 1."},
	{"shares", ExplainShares, "One value for each of the model's columns: its share of a classifier's margin, or else of the row's score."},
}
