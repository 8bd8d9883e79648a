package evaluate

import (
	"math"
	"slices"
	"sort"

	"github.com/hebb-ml/hebb/core/simd"
)

const (
	// leastProbability keeps the log loss finite. It is the epsilon of float32, where scikit-learn clips too.
	leastProbability = 0x1p-23
	// rankFlops is about what it costs to find one probability among the sorted ones of a class.
	rankFlops = 400
	// rankRows is the number of rows whose ranking is reported at once.
	rankRows = 1024
	// curveSteps is the most steps that a ROC curve keeps.
	curveSteps = 100
)

func (a *answers) summarize(foldOf []int, folds int, addWork func(flops int)) *Result {
	n := len(a.classes)
	r := &Result{Classes: a.classes, ByFold: make([]Tally, folds), ByClass: make([]ClassResult, n)}
	r.Confusion = make([][]int, n)
	counts := simd.Make[int](n * n)
	for i := range r.Confusion {
		r.Confusion[i] = counts[i*n:][:n]
	}
	claimed := make([]int, n)
	for row, truth := range a.truth {
		predicted := a.predicted[row]
		r.Tally.add(truth, predicted)
		r.ByFold[foldOf[row]].add(truth, predicted)
		r.ByClass[truth].add(truth, predicted)
		if predicted != rejected {
			r.Confusion[truth][predicted]++
			claimed[predicted]++
		}
	}
	for i := range r.ByClass {
		class := &r.ByClass[i]
		class.Precision = float64(class.Right) / float64(max(1, claimed[i]))
		class.AUC, class.ROC = a.roc(int32(i), addWork)
		r.BalancedAccuracy += class.Accuracy()
		r.Precision += class.Precision
		r.AUC += class.AUC
	}
	r.BalancedAccuracy /= float64(n)
	r.Precision /= float64(n)
	r.AUC /= float64(n)
	r.LogLoss = a.logLoss()
	return r
}

// logLoss is the mean of −ln p, where p is the probability that a row's true class was given.
func (a *answers) logLoss() float64 {
	sum := 0.0
	for row, truth := range a.truth {
		sum -= simd.Log64(max(leastProbability, float64(a.probabilitiesOf(truth)[row])))
	}
	return sum / float64(len(a.truth))
}

// roc returns the ROC curve of one class against the rest, and the area under it: the chance that a row of the
// class gets a higher probability of it than another row does. A tie counts half.
func (a *answers) roc(class int32, addWork func(flops int)) (float64, Curve) {
	probabilities := a.probabilitiesOf(class)
	var positives []float64 // those of the class's rows, in ascending order
	for row, truth := range a.truth {
		if truth == class {
			positives = append(positives, float64(probabilities[row]))
		}
	}
	slices.Sort(positives)
	n := len(positives)
	halves := 0
	// These count the other rows by the number of positives that they beat, and that they beat or equal.
	beating, reaching := simd.Make[int](n+1), simd.Make[int](n+1)
	for row, p := range probabilities {
		if a.truth[row] == class {
			continue
		}
		below, notAbove := rank(positives, float64(p))
		halves += 2*n - below - notAbove
		beating[below]++
		reaching[notAbove]++
		if row%rankRows == 0 {
			addWork(rankRows * rankFlops)
		}
	}
	negatives := len(probabilities) - n
	curve := Curve{[]float64{0}, []float64{0}}
	add := func(falsePositives, truePositives int) {
		curve.FalsePositiveRates = append(curve.FalsePositiveRates, float64(falsePositives)/float64(negatives))
		curve.TruePositiveRates = append(curve.TruePositiveRates, float64(truePositives)/float64(n))
	}
	var above, notBelow, passed, drawn int
	for i := n - 1; i >= 0; i-- {
		above += beating[i+1]
		notBelow += reaching[i+1]
		if i > 0 && positives[i-1] == positives[i] {
			continue
		}
		if i == 0 || curveSteps*(n-i-drawn) >= n {
			add(above, passed)
			add(notBelow, n-i)
			drawn = n - i
		}
		passed = n - i
	}
	add(negatives, n)
	return float64(halves) / (2 * float64(n) * float64(negatives)), curve
}

// rank counts the sorted values that are below p, and those that are not above it.
func rank(sorted []float64, p float64) (below, notAbove int) {
	// A good model gives most rows of other classes less than any of the class's own.
	if p < sorted[0] {
		return 0, 0
	}
	below = sort.Search(len(sorted), func(i int) bool { return sorted[i] >= p })
	if below == len(sorted) || sorted[below] > p {
		return below, below
	}
	return below, sort.Search(len(sorted), func(i int) bool { return sorted[i] > p })
}

// Spread is the sample standard deviation of the folds' accuracies, or of a regressor's RMS errors.
func (r *Result) Spread() float64 {
	if r.Regression != nil {
		return r.Regression.Spread
	}
	return deviation(len(r.ByFold), func(fold int) float64 { return r.ByFold[fold].Accuracy() })
}

// deviation is the sample standard deviation of so many values.
func deviation(count int, value func(i int) float64) float64 {
	n := float64(count)
	var mean, squares float64
	for i := range count {
		mean += value(i) / n
	}
	for i := range count {
		offset := value(i) - mean
		squares += float64(offset * offset) // The conversion forbids a fused multiply and add.
	}
	return math.Sqrt(squares / (n - 1))
}
