package data

// labelAt turns a class's index into its label.
func labelAt(classes []Label, index float64) Label {
	if index < 0 {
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

// Contender is a prototype near a row.
type Contender struct {
	Prototype int // its row in the property prototypes, or −1 where there is none
	Label     Label
	Distance  float64 // in the learned metric
}

// Explanation says why a row gets its class.
type Explanation struct {
	// Winner is the nearest prototype, and Rival the nearest of another class.
	Winner, Rival Contender
	// Margin is (d⁻ − d⁺)/(d⁻ + d⁺) of their distances: 0 on the border, and 1 at the winner.
	Margin float64
	// Shares is each column's share of the margin. They sum to 1, and a negative one speaks for the rival.
	Shares []float64
}

// ExplanationHead is the number of columns that precede the shares in the answer of explain: the
// winner's index, class and distance, the rival's, and the margin.
const ExplanationHead = 7

// Explanations reads the answer of explain.
func Explanations(answer *Batch, classes []Label) []Explanation {
	explanations := make([]Explanation, answer.Rows)
	for i := range explanations {
		contender := func(j int) Contender {
			return Contender{int(answer.At(i, j)), labelAt(classes, answer.At(i, j+1)), answer.At(i, j+2)}
		}
		explanations[i] = Explanation{Winner: contender(0), Rival: contender(3), Margin: answer.At(i, ExplanationHead-1)}
		for j := ExplanationHead; j < answer.Cols; j++ {
			explanations[i].Shares = append(explanations[i].Shares, answer.At(i, j))
		}
	}
	return explanations
}
