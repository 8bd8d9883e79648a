package core

import (
	"slices"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/simd"
)

// classes numbers a classifier's labels.
type classes struct {
	labels  []Label
	index   map[Label]int
	spelled map[string]int
}

func newClasses(labels []Label) (c classes, err error) {
	for _, label := range labels {
		if err := c.add(label); err != nil {
			return c, err
		}
	}
	return c, nil
}

func (c *classes) add(label Label) error {
	if number, _ := label.Number(); !simd.Finite(number) || label == data.Rejected {
		return fault.New(fault.Label, "a label must be a string or a finite number")
	}
	if len(c.labels) == data.MaxClasses {
		return fault.New(fault.Limit, "there are more than %d classes: is the label a measurement or an identifier?", data.MaxClasses)
	}
	if c.index == nil {
		c.index = map[Label]int{}
		c.spelled = map[string]int{}
	}
	c.index[label] = len(c.labels)
	c.spelled[label.String()] = len(c.labels)
	c.labels = append(c.labels, label)
	return nil
}

// find returns a label's class. A table cannot tell 3 from "3", so its labels match by spelling.
func (c *classes) find(label Label, table bool) (class int, known bool) {
	if class, known = c.index[label]; !known && table {
		class, known = c.spelled[label.String()]
	}
	return class, known
}

// labelOf returns the label of row i.
func (c *classes) labelOf(b *Batch, i int) (Label, error) {
	labels := b.Classes
	if labels == nil {
		labels = c.labels
	}
	if code := b.Codes[i]; code < 0 || int(code) >= len(labels) {
		return Label{}, fault.New(fault.Label, "row %d has no label", b.First+i+1)
	}
	return labels[b.Codes[i]], nil
}

func (s *state) needLabels(b *Batch) error {
	if s.classifier != nil && b.Codes == nil {
		return fault.New(fault.Label, "a classifier needs a label for each row")
	}
	return nil
}

// sortClasses keeps the labels that codes uses, sorts them, and renumbers codes to match. The order
// of the rows then has no bearing on that of the classes.
func sortClasses(labels []Label, codes []int32) (classes, error) {
	used := make([]bool, len(labels))
	var kept []Label
	for _, code := range codes {
		if !used[code] {
			used[code] = true
			kept = append(kept, labels[code])
		}
	}
	slices.SortFunc(kept, Label.Compare)
	c, err := newClasses(slices.Compact(kept))
	if err != nil {
		return c, err
	}
	if len(c.labels) < 2 {
		return c, fault.New(fault.Label, "every row has the label %q, and a classifier needs two classes or more", c.labels[0])
	}
	renumbered := make([]int32, len(labels))
	for code, label := range labels {
		renumbered[code] = int32(c.index[label])
	}
	for i, code := range codes {
		codes[i] = renumbered[code]
	}
	return c, nil
}
