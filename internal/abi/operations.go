package abi

import "slices"

// Form is what an operation answers for each row. The module always answers with a matrix, and the
// form tells a host how to read it.
type Form int

// The forms of an answer.
const (
	Matrix       Form = iota // a row of numbers
	Numbers                  // one number
	Labels                   // an index into the model's classes, or −1 for none
	Explanations             // the columns of ExplainLayout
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

// Supervised reports whether a kind of model learns from labels.
func Supervised(kind string) bool {
	return slices.Contains(Classifiers, kind) || slices.Contains(Regressors, kind)
}

// Operations lists the operations on rows. The position of each is its core.Operation, and
// the command prints their columns in this order.
var Operations = []Operation{
	{
		Name:        "project",
		Doc:         "maps rows onto the components, or onto a classifier's most discriminative directions.",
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
		Doc:         "gives each row's class, unless the model rejects the row.",
		Form:        Labels,
		Kinds:       Classifiers,
		Column:      "label",
		Member:      "labels",
		CommandHelp: "Print each row's class, as CSV",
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
		Name: "score",
		Doc: "says how unusual each row is. For pca and ica it is the squared reconstruction error, for mca the squared " +
			"distance along the components, and for lvq the distance from the nearest prototype over the usual one.",
		Form:     Numbers,
		Column:   "score",
		Member:   "scores",
		FlagHelp: "Add a score of how unusual the row is.",
	},
	{
		Name:     "explain",
		Doc:      "gives each row's winning and rival prototype, and each column's share of the margin between them.",
		Form:     Explanations,
		Kinds:    Classifiers,
		FlagHelp: "Add the rival class, the margin, and each column's share of it.",
	},
}

// OfferedBy reports whether a kind of model can offer the operation.
func (o *Operation) OfferedBy(kind string) bool {
	return o.Kinds == nil || slices.Contains(o.Kinds, kind)
}
