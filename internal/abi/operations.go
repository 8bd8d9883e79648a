package abi

import "slices"

// Form is what an operation answers for each row. The module always answers with a matrix, and the
// form tells a host how to read it.
type Form int

// The forms of an answer.
const (
	Matrix       Form = iota // a row of numbers
	Numbers                  // one number
	Labels                   // an index into the model's classes, or −1 for none; from a model without classes, a number
	Explanations             // the columns of ExplainLayout
	Booleans                 // 1 or 0
)

// Operation is something that a model computes for each row.
type Operation struct {
	// Name is that of the export and of the methods.
	Name string
	// Doc continues a sentence that starts with the name.
	Doc  string
	Form Form
	// Kinds lists the kinds of model that can offer it, and is nil if all can. Options may still rule it out.
	Kinds []string
	// TakesProjections says that the input is the answer of project, not rows of the model's columns.
	TakesProjections bool

	// Column is the answer's name in CSV. For a Matrix it is the prefix of each column's number or,
	// with PerClass, of each class.
	Column   string
	PerClass bool
	// Member, if set, gives the server a route of the operation's name, and names the answer in its JSON.
	// The server has no JSON form for Explanations.
	Member string
	// CommandHelp, if set, gives the command a subcommand of the operation's name.
	CommandHelp string
	// FlagHelp, if set, gives a flag of the operation's name to each subcommand whose kinds of model can offer it.
	FlagHelp string
}

// The kinds of model that share operations.
var (
	Projections = []string{"pca", "mca", "ica"}
	Classifiers = []string{"lvq"}
	Quantizers  = []string{"vq"}
	Regressors  = []string{"regressor"}
)

// What predict answers with. A model's info names one of them, as "predicts".
const (
	Class   = "class"
	Cluster = "cluster" // the index of a prototype
	Number  = "number"
)

// Predicts says what a kind of model answers to predict, and is empty if it has no such operation.
func Predicts(kind string) string {
	switch {
	case slices.Contains(Classifiers, kind):
		return Class
	case slices.Contains(Quantizers, kind):
		return Cluster
	case slices.Contains(Regressors, kind):
		return Number
	}
	return ""
}

// Supervised reports whether a kind of model learns from labels or from targets.
func Supervised(kind string) bool {
	return slices.Contains(Classifiers, kind) || slices.Contains(Regressors, kind)
}

// Operations lists the operations on rows. The position of each is its core.Operation, and
// the command prints their columns in this order.
var Operations = []Operation{
	{
		Name:        "project",
		Doc:         "maps rows onto the components, or onto the directions that matter most to the model.",
		Form:        Matrix,
		Column:      "component_",
		Member:      "projections",
		CommandHelp: "Print each row's coordinates in the model's space, as CSV",
	},
	{
		Name:             "reconstruct",
		Doc:              "maps projected rows back to the space of the data.",
		Form:             Matrix,
		Kinds:            Projections,
		TakesProjections: true,
	},
	{
		Name:        "predict",
		Doc:         "gives each row's class unless the model rejects the row, or the index of its cluster, or a regressor's number.",
		Form:        Labels,
		Kinds:       slices.Concat(Classifiers, Quantizers, Regressors),
		Column:      "label",
		Member:      "labels",
		CommandHelp: "Print each row's class, cluster or predicted number, as CSV",
	},
	{
		Name:     "probabilities",
		Doc:      "gives each row's probability of each class, in the order of the model's classes.",
		Form:     Matrix,
		Kinds:    Classifiers,
		Column:   "p_",
		PerClass: true,
		Member:   "probabilities",
		FlagHelp: "Add the probability of each class.",
	},
	{
		Name:     "score",
		Doc:      "says how unusual each row is. The higher the score, the less the row is like those that the model has learned.",
		Form:     Numbers,
		Column:   "score",
		Member:   "scores",
		FlagHelp: "Add a score of how unusual the row is.",
	},
	{
		Name:     "isAnomaly",
		Doc:      "says whether each row's score is above the model's threshold.",
		Form:     Booleans,
		Column:   "is_anomaly",
		Member:   "anomalies",
		FlagHelp: "Add whether the row's score is above the model's threshold.",
	},
	{
		Name:     "residual",
		Doc:      "gives each row's squared distance from its reconstruction.",
		Form:     Numbers,
		Kinds:    Projections,
		Column:   "residual",
		Member:   "residuals",
		FlagHelp: "Add the row's squared distance from its reconstruction.",
	},
	{
		Name:     "hotelling",
		Doc:      "gives each row's Hotelling's T², which is its squared distance along the components in their standard deviations.",
		Form:     Numbers,
		Kinds:    Projections,
		Column:   "hotelling",
		Member:   "hotelling",
		FlagHelp: "Add Hotelling's T², the row's squared distance along the components.",
	},
	{
		Name: "explain",
		Doc: "gives each column's share of the margin between a classifier's winning and rival prototype. " +
			"For other models, it gives each column's share of what makes the row unusual.",
		Form:     Explanations,
		Kinds:    slices.Concat(Projections, Classifiers, Quantizers),
		FlagHelp: "Add each column's share of the margin to the rival class or, without classes, of the row's score.",
	},
}

// OfferedBy reports whether a kind of model can offer the operation.
func (o *Operation) OfferedBy(kind string) bool {
	return o.Kinds == nil || slices.Contains(o.Kinds, kind)
}

// For returns the operation as the command and the server show it, for a model whose predict answers with predicts.
func (o *Operation) For(predicts string) *Operation {
	if o.Form != Labels || predicts == Class {
		return o
	}
	shown := *o
	shown.Column = "prediction"
	if predicts == Cluster {
		shown.Column = Cluster
	}
	shown.Member = shown.Column + "s"
	return &shown
}
