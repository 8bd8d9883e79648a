package evaluate

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"github.com/hebb-ml/hebb/core/simd"
)

const (
	// leastProbability keeps the log loss finite. It is the epsilon of float32, where scikit-learn clips too.
	leastProbability = 0x1p-23
	// rankFlops is about what it costs to find one probability among the sorted ones of a class.
	rankFlops = 2000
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
		class.AUC = a.auc(int32(i), addWork)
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

// auc is the area under the ROC curve of one class against the rest: the chance that a row of the class
// gets a higher probability of it than another row does. A tie counts half.
func (a *answers) auc(class int32, addWork func(flops int)) float64 {
	probabilities := a.probabilitiesOf(class)
	var positives []int32 // the class's rows, by ascending probability
	for row, truth := range a.truth {
		if truth == class {
			positives = append(positives, int32(row))
		}
	}
	slices.SortStableFunc(positives, func(i, j int32) int { return cmp.Compare(probabilities[i], probabilities[j]) })
	n := len(positives)
	halves := 0
	for row, p := range probabilities {
		if a.truth[row] == class {
			continue
		}
		below := sort.Search(n, func(i int) bool { return probabilities[positives[i]] >= p })
		notAbove := sort.Search(n, func(i int) bool { return probabilities[positives[i]] > p })
		halves += 2*n - below - notAbove
		addWork(rankFlops)
	}
	return float64(halves) / float64(2*n*(len(probabilities)-n))
}

// Spread is the sample standard deviation of the folds' accuracies.
func (r *Result) Spread() float64 {
	n := float64(len(r.ByFold))
	var mean, squares float64
	for _, fold := range r.ByFold {
		mean += fold.Accuracy() / n
	}
	for _, fold := range r.ByFold {
		deviation := fold.Accuracy() - mean
		squares += float64(deviation * deviation) // The conversion forbids a fused multiply and add.
	}
	return math.Sqrt(squares / (n - 1))
}
