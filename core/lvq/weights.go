package lvq

import (
	"maps"
	"slices"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/spelling"
)

// checkWeights refuses a weight for a class that a fit does not have, which is most likely misspelt.
func (l *learner) checkWeights() error {
	if weights := l.options.ClassWeights; weights != nil {
		for _, name := range slices.Sorted(maps.Keys(weights.ByLabel)) {
			if !slices.ContainsFunc(l.labels(), func(label data.Label) bool { return names(name, label) }) {
				return fault.New(fault.Option, "option classWeights names %q, which is not one of the labels", name)
			}
		}
	}
	return nil
}

// weightOf is the weight of a row of a class that has the given fraction of the rows.
func (l *learner) weightOf(class int, fraction float64) float64 {
	if l.options.ClassWeights.Balanced {
		return 1 / (fraction * float64(len(l.labels())))
	}
	for len(l.labelWeights) <= class {
		l.labelWeights = append(l.labelWeights, l.givenWeight(l.labels()[len(l.labelWeights)]))
	}
	return l.labelWeights[class]
}

// givenWeight is the weight that option classWeights gives a label, or else 1.
func (l *learner) givenWeight(label data.Label) float64 {
	weights := l.options.ClassWeights.ByLabel
	if weight, named := weights[label.String()]; named {
		return weight
	}
	for _, name := range slices.Sorted(maps.Keys(weights)) {
		if names(name, label) {
			return weights[name]
		}
	}
	return 1
}

// names reports whether name spells a label, in any form of Unicode.
func names(name string, label data.Label) bool {
	return spelling.Canonical(name) == spelling.Canonical(label.String())
}

// classWeight is the factor on the rate for a row of a stream. Over the rows so far its mean is 1.
func (l *learner) classWeight(class int) float32 {
	if l.options.ClassWeights == nil {
		return 1
	}
	mean := 0.0
	for c, rows := range l.classRows {
		fraction := rows / float64(l.clock)
		mean += fraction * l.weightOf(c, fraction)
	}
	return float32(l.weightOf(class, l.classRows[class]/float64(l.clock)) / mean)
}

// weighted lists each of rows in proportion to its weight, so that every rule honours the weights
// by drawing from the list. The list is at most a few times as long, and keeps every class.
func (f *fit) weighted(rows []int32) []int32 {
	const maxGrowth = 3
	if f.options.ClassWeights == nil {
		return rows
	}
	d := f.data
	weights := make([]float64, len(d.members))
	owed := make([]float64, len(d.members)) // the rows of each class that are due to be listed
	mean := 0.0
	for class, members := range d.members {
		fraction := float64(len(members)) / float64(len(d.Labels))
		weights[class] = f.weightOf(class, fraction)
		owed[class] = 0.999
		mean += fraction * weights[class]
	}
	weightPerRow := max(slices.Min(weights), mean/maxGrowth)
	var listed []int32
	for _, row := range rows {
		class := d.Labels[row]
		owed[class] += weights[class] / weightPerRow
		for owed[class] >= 1 {
			listed = append(listed, row)
			owed[class]--
		}
	}
	return listed
}
