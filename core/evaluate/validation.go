package evaluate

import (
	"cmp"
	"slices"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
)

// Validation is one cross-validation. For each fold, a driver trains a model on the other rows and
// gives Record its answers to the fold's own. Result then sums them up.
type Validation struct {
	// Batch holds the rows to learn from, without the column of groups.
	Batch data.Batch
	// Folds is the number of folds.
	Folds int

	foldOf  []int // each row's fold
	answers answers
}

// CheckModel refuses a model that has no labels to be measured against.
func CheckModel(kind string, supervised bool) error {
	if supervised {
		return nil
	}
	return fault.New(fault.Usage, "cross-validation measures predicted classes, and a %s model predicts none", kind)
}

// New checks labelled rows against a plan, and deals them to folds.
func New(all data.Batch, plan Plan, seed uint64) (_ *Validation, err error) {
	defer fault.Catch(&err)
	if err := all.Check(); err != nil {
		return nil, err
	}
	all, groups, err := plan.separateGroups(all)
	if err != nil {
		return nil, err
	}
	v := &Validation{Batch: all, Folds: cmp.Or(plan.Folds, DefaultFolds)}
	if v.answers, err = newAnswers(all); err != nil {
		return nil, err
	}
	if groups != nil {
		err = v.dealGroups(groups, seed)
	} else {
		err = v.dealRows(seed)
	}
	if err != nil {
		return nil, err
	}
	return v, nil
}

func (v *Validation) dealRows(seed uint64) error {
	if v.Folds < 2 || v.Folds > v.Batch.Rows {
		return fault.New(fault.Option, "folds must be from 2 to the number of rows, %d, but is %d", v.Batch.Rows, v.Folds)
	}
	v.foldOf = Folds(v.Batch.Codes, v.Folds, seed)
	return nil
}

func (v *Validation) dealGroups(labels []data.Label, seed uint64) error {
	groups, count, err := numberGroups(labels, v.Batch.Rows)
	switch {
	case err != nil:
		return err
	case count < 2:
		return fault.New(fault.Label, "every row is in the group %q, and cross-validation needs 2 groups or more", labels[0])
	case v.Folds < 2 || v.Folds > count:
		return fault.New(fault.Option, "folds must be from 2 to the number of groups, %d, but is %d", count, v.Folds)
	}
	truth, classes := v.answers.truth, v.answers.classes
	if class := slices.Index(confined(truth, len(classes), groups), true); class >= 0 {
		group := labels[slices.Index(truth, int32(class))]
		return fault.New(fault.Label, "every row of the class %q is in the group %q, so the class cannot be both learned and tested: add rows from another group, or leave the class out", classes[class], group)
	}
	v.foldOf = groupFolds(truth, len(classes), groups, shuffled(count, seed), v.Folds)
	return nil
}

// confined reports, for each class, whether all its rows lie in the same part.
func confined(codes []int32, classes int, parts []int) []bool {
	last := make([]int, classes)
	inOne := make([]bool, classes)
	for row, code := range codes {
		last[code] = parts[row]
		inOne[code] = true
	}
	for row, code := range codes {
		if parts[row] != last[code] {
			inOne[code] = false
		}
	}
	return inOne
}

// Partition lists the rows that a fold's model learns from, and those that it is tested on.
func (v *Validation) Partition(fold int) (train, test []int) { return Partition(v.foldOf, fold) }

// Record takes a model's answers to some rows. The columns of probabilities follow classes, which are
// the model's own. Calls for different rows may run at the same time.
func (v *Validation) Record(rows []int, classes, predictions []data.Label, probabilities data.Batch) {
	v.answers.record(rows, classes, predictions, &probabilities)
}

// Result computes the metrics, once every row has been recorded. It reports its work to addWork, as a fit does.
func (v *Validation) Result(addWork func(flops int)) *Result {
	result := v.answers.summarize(v.foldOf, v.Folds, addWork)
	result.Notes = rareClassNotes(result, confined(v.answers.truth, len(result.Classes), v.foldOf))
	return result
}

// InFold says in which fold an error arose.
func (v *Validation) InFold(fold int, err error) error {
	cause := fault.From(err)
	return fault.New(cause.Code, "fold %d of %d: %s", fold+1, v.Folds, cause.Message)
}
