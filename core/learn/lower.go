package learn

import "github.com/hebb-ml/hebb/core/program"

// Lowerer is a learner that adds its answers to a program. It refuses by name an option that a program cannot express.
type Lowerer interface {
	Lower(p *program.Program, row LoweredRow) (LoweredAnswers, error)
}

// LoweredRow is a standardised row in a program. Expanded is Z with the values beyond Input.Bound as Input.Expand gives them.
type LoweredRow struct{ Z, Expanded program.Value }

// LoweredAnswer is an Answer whose values are a node of a program.
type LoweredAnswer struct {
	Node         program.Value
	Unit, Offset float64
	Degree       int
}

// Lowered returns the answer of some Degree that a node gives as it is.
func Lowered(node program.Value, degree int) *LoweredAnswer {
	return &LoweredAnswer{Node: node, Unit: 1, Degree: degree}
}

// LoweredAnswers has nil for each answer that a learner lacks.
type LoweredAnswers struct{ Predict, Probabilities, Score, Project *LoweredAnswer }
