package data

import "github.com/hebb-ml/hebb/internal/abi"

// labelAt turns a class's index into its label. A model without classes answers with the number itself.
func labelAt(classes []Label, index float64) Label {
	switch {
	case len(classes) == 0:
		return Number(index)
	case index < 0:
		return Rejected
	}
	return classes[int(index)]
}

// Predictions reads the answer of predict.
func Predictions(answer *Batch, classes []Label) []Label {
	labels := make([]Label, answer.Rows)
	for i := range labels {
		labels[i] = labelAt(classes, answer.At(i, 0))
	}
	return labels
}

// Booleans reads the answer of isAnomaly.
func Booleans(answer *Batch, _ []Label) []bool {
	booleans := make([]bool, answer.Rows)
	for i := range booleans {
		booleans[i] = answer.At(i, 0) > 0
	}
	return booleans
}

// Contender is a prototype near a row.
type Contender struct {
	Prototype int     // its row in the property prototypes, or −1 where there is none
	Label     Label   // what predict answers at it
	Distance  float64 // in the learned metric
}

// Explanation says why a row gets its class or, from a model without classes, what makes it unusual.
type Explanation struct {
	// Winner is the nearest prototype, and Rival the nearest of another class.
	Winner, Rival Contender
	// Margin is (d⁻ − d⁺)/(d⁻ + d⁺) of their distances: 0 on the border, and 1 at the winner.
	Margin float64
	// Shares is each column's share of the margin or of the score. They sum to 1, and a negative one speaks for the rival.
	Shares []float64
}

// Explanations reads the answer of explain.
func Explanations(answer *Batch, classes []Label) []Explanation {
	explanations := make([]Explanation, answer.Rows)
	for i := range explanations {
		contender := func(first int) Contender {
			prototype := answer.At(i, first+abi.ContenderPrototype)
			label := Number(prototype)
			if prototype < 0 {
				label = Rejected
			} else if len(classes) > 0 {
				label = classes[int(answer.At(i, first+abi.ContenderClass))]
			}
			return Contender{int(prototype), label, answer.At(i, first+abi.ContenderDistance)}
		}
		explanations[i] = Explanation{
			Winner: contender(abi.ExplainWinner),
			Rival:  contender(abi.ExplainRival),
			Margin: answer.At(i, abi.ExplainMargin),
		}
		for j := abi.ExplainShares; j < answer.Cols; j++ {
			explanations[i].Shares = append(explanations[i].Shares, answer.At(i, j))
		}
	}
	return explanations
}
