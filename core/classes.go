package core

import (
	"fmt"
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/core/spelling"
)

// maxLabelBytes limits the length of a new label, in UTF-8.
const maxLabelBytes = 1024

// spellingsPerClass is the most spellings that a fit expects to join into one class, on average.
const spellingsPerClass = 4

var errTooManyClasses = fault.New(fault.Limit, "there are more than %d classes: if the label is a measurement, use regressor", data.MaxClasses)

// classes numbers a classifier's labels.
type classes struct {
	labels  []Label
	index   map[Label]int  // by each label, and by its canonical form
	spelled map[string]int // by the canonical spelling
}

// newClasses takes the labels as they are, so that those of any saved model are accepted.
func newClasses(labels []Label) (c classes, err error) {
	for _, label := range labels {
		if err := c.number(label); err != nil {
			return c, err
		}
	}
	return c, nil
}

// add makes a class of a label that a stream has not had before.
func (c *classes) add(label Label) error {
	if err := checkLength(label); err != nil {
		return err
	}
	return c.number(label)
}

func checkLength(label Label) error {
	if text := label.String(); len(text) > maxLabelBytes {
		return fault.New(fault.Limit, "the label that starts with %.40q has %d bytes, and the limit is %d", text, len(text), maxLabelBytes)
	}
	return nil
}

// canonical is equal for labels that are the same text in two forms of Unicode.
func canonical(label Label) Label {
	if _, isNumber := label.Number(); isNumber || label == data.Rejected {
		return label
	}
	return data.Text(spelling.Canonical(label.String()))
}

func checkLabel(label Label) error {
	if number, _ := label.Number(); !simd.Finite(number) || label == data.Rejected {
		return fault.New(fault.Label, "a label must be a string or a finite number")
	}
	return nil
}

// number gives a label the next class.
func (c *classes) number(label Label) error {
	if err := checkLabel(label); err != nil {
		return err
	}
	if len(c.labels) == data.MaxClasses {
		return errTooManyClasses
	}
	if c.index == nil {
		c.index = map[Label]int{}
		c.spelled = map[string]int{}
	}
	c.index[label] = len(c.labels)
	key := canonical(label)
	if _, taken := c.index[key]; !taken {
		c.index[key] = len(c.labels)
	}
	c.spelled[key.String()] = len(c.labels)
	c.labels = append(c.labels, label)
	return nil
}

// find returns a label's class. A table cannot tell 3 from "3", so its labels match by spelling.
func (c *classes) find(label Label, table bool) (class int, known bool) {
	if class, known = c.index[label]; known {
		return class, true
	}
	key := canonical(label)
	if class, known = c.index[key]; !known && table {
		class, known = c.spelled[key.String()]
	}
	return class, known
}

// sortClasses keeps the labels that codes uses, joins the spellings of one label, sorts the rest, and
// renumbers codes to match. The order of the rows then has no bearing on that of the classes.
func sortClasses(labels []Label, codes []int32, notes *data.Notes) (c classes, err error) {
	rows := make([]int, len(labels))
	var used []int32 // in the order of their first rows
	for _, code := range codes {
		if rows[code] == 0 {
			used = append(used, code)
		}
		rows[code]++
	}
	if len(used) > spellingsPerClass*data.MaxClasses { // comparing so many would take long, and could not help
		return c, errTooManyClasses
	}
	var distinct []Label
	var counts []int
	places := map[Label]int{} // in distinct, by canonical label
	renumbered := make([]int32, len(labels))
	for _, code := range used {
		if err := checkLength(labels[code]); err != nil {
			return c, err
		}
		key := canonical(labels[code])
		place, seen := places[key]
		if !seen {
			place = len(distinct)
			places[key] = place
			distinct = append(distinct, labels[code])
			counts = append(counts, 0)
		}
		counts[place] += rows[code]
		renumbered[code] = int32(place)
	}
	if err := checkMeasurement(distinct, len(codes), notes); err != nil {
		return c, err
	}
	meant := spelling.JoinLabels(distinct, counts, notes)
	sorted := slices.Clone(meant)
	slices.SortFunc(sorted, Label.Compare)
	if c, err = newClasses(slices.Compact(sorted)); err != nil {
		return c, err
	}
	if len(c.labels) < 2 {
		return c, fault.New(fault.Label, "every row has the label %q, and a classifier needs two classes or more", c.labels[0])
	}
	noteLookAlikes(c.labels, notes)
	for _, code := range used {
		renumbered[code] = int32(c.index[meant[renumbered[code]]])
	}
	for i, code := range codes {
		codes[i] = renumbered[code]
	}
	return c, nil
}

// checkMeasurement judges labels that are many different numbers with few rows each. If most have a
// fraction, they are a measurement. Whole numbers may well be classes of a few examples, so they get a note.
func checkMeasurement(distinct []Label, rows int, notes *data.Notes) error {
	const manyValues, fewRows = 20, 5
	if len(distinct) < manyValues || rows >= fewRows*len(distinct) {
		return nil
	}
	fractions := 0
	for _, label := range distinct {
		number, isNumber := label.Number()
		if !isNumber || !simd.Finite(number) {
			return nil
		}
		if number != math.Trunc(number) {
			fractions++
		}
	}
	if 2*fractions > len(distinct) {
		return fault.New(fault.Label, "the label looks like a measurement, with %d different numbers in %d rows: "+
			"use regressor to predict it, or name the classes with words if each number is one", len(distinct), rows)
	}
	notes.Add(data.NoteLabel, "", "the label has %d different numbers in %d rows, and each is a class; "+
		"if it is a measurement, use regressor", len(distinct), rows)
	return nil
}

// noteLookAlikes points out, in one note, the classes that may be one class typed in two ways.
func noteLookAlikes(labels []Label, notes *data.Notes) {
	first := map[string]Label{}
	var pairs [][2]Label
	for _, label := range labels {
		key := spelling.Fold(label.String())
		if other, seen := first[key]; seen {
			pairs = append(pairs, [2]Label{other, label})
		} else {
			first[key] = label
		}
	}
	if len(pairs) == 0 {
		return
	}
	others := ""
	if len(pairs) > 1 {
		others = fmt.Sprintf(" (there are %d such pairs)", len(pairs))
	}
	notes.Add(data.NoteLabel, "", "the labels %s and %s look alike but are two classes%s; if they are one, spell them the same",
		quote(pairs[0][0]), quote(pairs[0][1]), others)
}
