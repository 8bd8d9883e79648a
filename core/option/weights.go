package option

import "github.com/hebb-ml/hebb/core/jsonval"

// Weights says how much a row of each class counts.
type Weights struct {
	// Balanced makes every class count alike, however few its rows.
	Balanced bool
	// ByLabel holds weights by the spelling of a label. The other classes have weight 1.
	ByLabel map[string]float64
}

// JSONValue returns the word balanced, or the weights by label.
func (w Weights) JSONValue() any {
	if w.Balanced {
		return "balanced"
	}
	object := jsonval.Object{}
	for label, weight := range w.ByLabel {
		object[label] = weight
	}
	return object
}

func parseWeights(value any) (Weights, bool) {
	object, ok := value.(jsonval.Object)
	if !ok {
		return Weights{Balanced: true}, value == "balanced"
	}
	w := Weights{ByLabel: map[string]float64{}}
	for label, member := range object {
		weight, _ := member.(float64)
		if weight < 1e-3 || weight > 1e3 {
			return w, false
		}
		w.ByLabel[label] = weight
	}
	return w, true
}
