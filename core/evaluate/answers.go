package evaluate

import (
	"slices"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/simd"
)

// rejected stands for the prediction of a row that the model declined.
const rejected = -1

// answers holds each row's true class, and what the fit that left the row out said of it.
type answers struct {
	classes          []data.Label // those that have rows, in ascending order
	truth, predicted []int32      // indices into classes
	probabilities    []float32    // classes × rows; 0 for a class that the fit never saw
}

var errFewClasses = fault.New(fault.Label, "cross-validation needs labelled rows of at least 2 classes")

func newAnswers(codes []int32, labels []data.Label) (answers, error) {
	var a answers
	used := make([]bool, len(labels))
	for _, code := range codes {
		used[code] = true
	}
	a.classes = make([]data.Label, 0, len(used))
	for code, label := range labels {
		if used[code] {
			a.classes = append(a.classes, label)
		}
	}
	slices.SortFunc(a.classes, data.Label.Compare)
	a.classes = slices.Compact(a.classes)
	if len(a.classes) < 2 {
		return a, errFewClasses
	}
	if len(a.classes) > data.MaxClasses {
		return a, fault.New(fault.Limit, "there are %d classes, and the limit is %d: if the label is a measurement, use regressor", len(a.classes), data.MaxClasses)
	}
	indices := a.indices(labels)
	a.truth = simd.Make[int32](len(codes))
	for row, code := range codes {
		a.truth[row] = indices[code]
	}
	a.predicted = simd.Make[int32](len(codes))
	a.probabilities = simd.Make[float32](len(codes) * len(a.classes))
	return a, nil
}

func (a *answers) indices(labels []data.Label) []int32 {
	indices := make([]int32, len(labels))
	for i, label := range labels {
		index := rejected
		if label != data.Rejected {
			index, _ = slices.BinarySearchFunc(a.classes, label, data.Label.Compare)
		}
		indices[i] = int32(index)
	}
	return indices
}

// probabilitiesOf returns every row's probability of one class.
func (a *answers) probabilitiesOf(class int32) []float32 {
	return a.probabilities[int(class)*len(a.truth):][:len(a.truth)]
}

func (a *answers) record(rows []int, classes, predictions []data.Label, probabilities *data.Batch) {
	for i, class := range a.indices(predictions) {
		a.predicted[rows[i]] = class
	}
	for j, class := range a.indices(classes) {
		column := a.probabilitiesOf(class)
		for i, row := range rows {
			column[row] = float32(probabilities.At(i, j))
		}
	}
}
