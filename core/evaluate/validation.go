package evaluate

import (
	"cmp"
	"slices"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/signal"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/core/spelling"
	"github.com/hebb-ml/hebb/internal/abi"
)

// Validation is one cross-validation. A driver fits the whole Batch, and gives Adopt the notes.
// For each fold, it then trains a model on the other rows and gives Record its answers to the fold's own.
// Result sums them up.
type Validation struct {
	// Batch holds all the rows. Its Selection leaves out the columns that no fold may learn from.
	Batch data.Batch
	// Folds is the number of folds.
	Folds int

	labelled   []int        // the rows that take part, in ascending order
	foldOf     []int        // the fold of each of those
	classes    []data.Label // what each of the table's labels stands for
	answers    answers      // of a classifier
	regression *Regression  // or those of a regressor
	signal     *longSignal  // nil unless each row is a sample
	notes      data.Notes
}

// Starter checks rows against a plan, and deals them to folds.
type Starter func(all data.Batch, plan Plan, seed uint64) (*Validation, error)

// StarterFor picks the validation for what a model predicts. It refuses a model that has nothing to be measured against.
func StarterFor(kind, predicts string, options option.Set) (Starter, error) {
	if predicts != abi.Class && predicts != abi.Number {
		return nil, fault.New(fault.Usage, "cross-validation measures predicted classes or numbers, and a %s model predicts none", kind)
	}
	return func(all data.Batch, plan Plan, seed uint64) (*Validation, error) {
		plan.options = options
		if predicts == abi.Number {
			return NewRegression(all, plan, seed)
		}
		return New(all, plan, seed)
	}, nil
}

// start begins a validation, and returns the group of each row if the plan has groups.
func start(all data.Batch, plan Plan) (*Validation, []data.Label, error) {
	if err := all.Check(); err != nil {
		return nil, nil, err
	}
	v := &Validation{Batch: all, Folds: cmp.Or(plan.Folds, DefaultFolds)}
	v.useGroups(&plan)
	if plan.GroupColumn != "" {
		v.ignore(plan.GroupColumn)
	}
	groups, err := plan.groupsOf(&all)
	return v, groups, err
}

// New checks labelled rows against a plan, and deals them to folds.
func New(all data.Batch, plan Plan, seed uint64) (_ *Validation, err error) {
	defer fault.Catch(&err)
	v, groups, err := start(all, plan)
	if err != nil {
		return nil, err
	}
	if v.labelled, err = labelledRows(&all); err != nil {
		return nil, err
	}
	if err := v.cutSignal(groups, signal.ByClass); err != nil {
		return nil, err
	}
	codes := pick(all.Codes, 1, v.labelled)
	rows := make([]int, len(all.Classes))
	for _, code := range codes {
		rows[code]++
	}
	v.classes = spelling.JoinLabels(all.Classes, rows, new(data.Notes)) // the fit of the whole table gives the notes
	if v.answers, err = newAnswers(codes, v.classes); err != nil {
		return nil, err
	}
	if err := v.deal(codes, groups, seed); err != nil {
		return nil, err
	}
	return v, nil
}

// labelledRows passes over the rows of a table that have no label.
func labelledRows(all *data.Batch) ([]int, error) {
	if all.Codes == nil && all.Targets != nil {
		return nil, fault.New(fault.Label, "a classifier needs labels, not targets: to predict a number, use regressor")
	}
	rows := simd.Make[int](len(all.Codes))[:0]
	for row, code := range all.Codes {
		if code >= 0 && int(code) < len(all.Classes) {
			rows = append(rows, row)
		} else if code != -1 || !all.Table {
			return nil, fault.New(fault.Label, "row %d has no label", row+1)
		}
	}
	return rows, nil
}

// ignore leaves a column out of every fit. The caller's selection stays as it was.
func (v *Validation) ignore(column string) {
	selection := *cmp.Or(v.Batch.Selection, &data.Selection{})
	if !slices.Contains(selection.Ignore, column) {
		selection.Ignore = append(slices.Clip(selection.Ignore), column)
	}
	v.Batch.Selection = &selection
}

// Adopt takes a model's notes on the whole table, for the result. The folds leave out the columns that it
// did, since a row counter with a fold's gaps in it could pass for a measurement. They also join the same
// spellings of a label.
func (v *Validation) Adopt(notes []data.Note) {
	v.notes = notes
	if v.classes != nil {
		v.Batch.Classes = v.classes
	}
	for _, note := range notes {
		switch note.Code {
		case data.NoteID, data.NoteTime, data.NoteText, data.NoteEmpty:
			if note.Column != "" {
				v.ignore(note.Column)
			}
		}
	}
}

// SurveyOptions returns options under which the fit of the whole Batch is quick, and still has its notes.
func (v *Validation) SurveyOptions(options option.Set) option.Set {
	const fewPrototypes = 8
	if v.regression != nil {
		options.Prototypes = fewPrototypes
	} else {
		options.Epochs = 1
	}
	return options
}

// deal keeps the shares of the codes alike in all the folds.
func (v *Validation) deal(codes []int32, groups []data.Label, seed uint64) error {
	if v.signal != nil {
		return v.dealSignal(codes, groups, seed)
	}
	if groups != nil {
		return v.dealGroups(codes, groups, seed)
	}
	if v.Folds < 2 || v.Folds > len(codes) {
		return fault.New(fault.Option, "folds must be from 2 to the number of rows, %d, but is %d", len(codes), v.Folds)
	}
	v.foldOf = Folds(codes, v.Folds, seed)
	return nil
}

func (v *Validation) dealGroups(codes []int32, labels []data.Label, seed uint64) error {
	groups, count, err := numberGroups(labels, v.labelled)
	switch {
	case err != nil:
		return err
	case count < 2:
		return fault.New(fault.Label, "every row is in the group %q, and cross-validation needs 2 groups or more", labels[v.labelled[0]])
	case v.Folds < 2 || v.Folds > count:
		return fault.New(fault.Option, "folds must be from 2 to the number of groups, %d, but is %d", count, v.Folds)
	}
	if v.regression != nil {
		v.foldOf = groupFolds(codes, 1, groups, shuffled(count, seed), v.Folds)
		return nil
	}
	truth, classes := v.answers.truth, v.answers.classes
	if class := slices.Index(confined(truth, len(classes), groups), true); class >= 0 {
		group := labels[v.labelled[slices.Index(truth, int32(class))]]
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
func (v *Validation) Partition(fold int) (train, test []int) {
	if v.signal != nil {
		return v.signal.partition(fold)
	}
	train, test = Partition(v.foldOf, fold)
	return pick(v.labelled, 1, train), pick(v.labelled, 1, test)
}

// Record takes a model's answers to some rows. The columns of probabilities follow classes, which are
// the model's own, and a regressor has neither.
func (v *Validation) Record(rows []int, classes, predictions []data.Label, probabilities data.Batch) {
	// Of a signal's rows, only some count. A series has no answers for the others.
	var places, counted []int
	for i, row := range rows {
		if place, counts := slices.BinarySearch(v.labelled, row); counts {
			places = append(places, place)
			counted = append(counted, i)
		}
	}
	if len(predictions) > len(places) {
		predictions = pick(predictions, 1, counted)
		probabilities = Pick(probabilities, counted)
	}
	if v.regression == nil {
		v.answers.record(places, classes, predictions, &probabilities)
		return
	}
	for i, place := range places {
		v.regression.Predictions[place], _ = predictions[i].Number()
	}
}

// Result computes the metrics, once every row has been recorded. It reports its work to addWork, as a fit does.
func (v *Validation) Result(addWork func(flops int)) *Result {
	if r := v.regression; r != nil {
		r.summarize(v.foldOf, v.Folds)
		return &Result{Tally: Tally{Rows: r.Rows}, Regression: r, Notes: v.notes}
	}
	result := v.answers.summarize(v.foldOf, v.Folds, addWork)
	result.Notes = append(v.notes, rareClassNotes(result, confined(v.answers.truth, len(result.Classes), v.foldOf))...)
	return result
}

// InFold says in which fold an error arose.
func (v *Validation) InFold(fold int, err error) error {
	cause := fault.From(err)
	return fault.New(cause.Code, "fold %d of %d: %s", fold+1, v.Folds, cause.Message)
}
