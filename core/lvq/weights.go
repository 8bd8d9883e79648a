package lvq

import (
	"maps"
	"slices"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
)

// checkWeights refuses a weight for a class that a fit does not have, which is most likely misspelt.
func (l *learner) checkWeights() error {
	if weights := l.options.ClassWeights; weights != nil {
		for _, name := range slices.Sorted(maps.Keys(weights.ByLabel)) {
			if !slices.ContainsFunc(l.labels(), func(label data.Label) bool { return label.String() == name }) {
				return fault.New(fault.Option, "option classWeights names %q, which is not one of the labels", name)
			}
		}
	}
	return nil
}

// weightOf is the weight of a row of a class that has the given share of the rows.
func (l *learner) weightOf(class int, share float64) float64 {
	if l.options.ClassWeights.Balanced {
		return 1 / (share * float64(len(l.labels())))
	}
	for len(l.trust.weights) <= class {
		weight, named := l.options.ClassWeights.ByLabel[l.labels()[len(l.trust.weights)].String()]
		if !named {
			weight = 1
		}
		l.trust.weights = append(l.trust.weights, weight)
	}
	return l.trust.weights[class]
}

// classWeight is the factor on the rate for a row of a stream. Over the rows so far its mean is 1.
func (l *learner) classWeight(class int) float32 {
	if l.options.ClassWeights == nil {
		return 1
	}
	mean := 0.0
	for c, rows := range l.seen {
		share := rows / float64(l.clock)
		mean += share * l.weightOf(c, share)
	}
	return float32(l.weightOf(class, l.seen[class]/float64(l.clock)) / mean)
}

// weighted lists each of rows in proportion to its weight, so that every rule honours the weights
// by drawing from the list. The list is at most a few times as long, and keeps every class.
func (f *fit) weighted(rows []int32) []int32 {
	const longest = 3
	if f.options.ClassWeights == nil {
		return rows
	}
	d := f.data
	weights, owed := make([]float64, len(d.members)), make([]float64, len(d.members))
	mean := 0.0
	for class, members := range d.members {
		share := float64(len(members)) / float64(len(d.labels))
		weights[class], owed[class] = f.weightOf(class, share), 0.999
		mean += share * weights[class]
	}
	unit := max(slices.Min(weights), mean/longest)
	var listed []int32
	for _, row := range rows {
		class := d.labels[row]
		for owed[class] += weights[class] / unit; owed[class] >= 1; owed[class]-- {
			listed = append(listed, row)
		}
	}
	return listed
}
