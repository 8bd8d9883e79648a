// Package evaluate measures a classifier or a regressor on rows that it has not learned from. It deals the folds
// and computes the metrics. The fits are left to package sliced.
package evaluate

import (
	"math"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/option"
)

// DefaultFolds is the number of folds of a Plan that names none.
const DefaultFolds = 5

// Plan says how to split the rows. Its zero value gives five folds.
type Plan struct {
	Folds int
	// Groups gives each row's group, such as its subject. The rows of a group share a fold.
	Groups []data.Label
	// GroupColumn picks the column of words or numbers that holds the groups, in place of Groups, by its
	// name or its number from 1. It is not learned from.
	GroupColumn string
	// SplitGroups lets the windows of one of the batch's groups go to different folds. Those groups then only say
	// where a signal is cut, as at the end of a file.
	SplitGroups bool

	options option.Set // the model's, which say whether its rows are a signal
}

// ParsePlan checks a plan given as parsed JSON, where groups is a column's name or one value a row.
// Null stands for the default.
func ParsePlan(object jsonval.Object) (plan Plan, err error) {
	if folds := object["folds"]; folds != nil {
		plan.Folds, err = parseFolds(folds)
	}
	if groups := object["groups"]; groups != nil && err == nil {
		err = plan.parseGroups(groups)
	}
	plan.SplitGroups, _ = object["splitGroups"].(bool)
	return plan, err
}

// Object returns what ParsePlan takes.
func (p *Plan) Object() (jsonval.Object, error) {
	object := jsonval.Object{"splitGroups": p.SplitGroups}
	if p.Folds != 0 {
		object["folds"] = p.Folds
	}
	switch {
	case p.GroupColumn != "" && p.Groups != nil:
		return nil, errGroupsTwice
	case p.GroupColumn != "":
		object["groups"] = p.GroupColumn
	case p.Groups != nil:
		groups := make([]any, len(p.Groups))
		for row, group := range p.Groups {
			groups[row] = "" // no fault in a row that takes no part
			if isGroup(group) {
				groups[row] = group
			}
		}
		object["groups"] = groups
	}
	return object, nil
}

// parseFolds leaves the range to the dealing, which knows the number of rows.
func parseFolds(value any) (int, error) {
	folds, _ := value.(float64)
	if folds == 0 || math.Abs(folds) > math.MaxInt32 || folds != math.Trunc(folds) {
		return 0, fault.New(fault.Option, "folds must be a whole number from 2 to the number of rows, not %.60s", jsonval.Append(nil, value))
	}
	return int(folds), nil
}

func (p *Plan) parseGroups(value any) (err error) {
	if name, _ := value.(string); name != "" {
		p.GroupColumn = name
		return nil
	}
	items, ok := value.([]any)
	if !ok {
		return fault.New(fault.Option, "groups must be a column's name or one value a row, not %.60s", jsonval.Append(nil, value))
	}
	for row, item := range items {
		if item == nil {
			return errNoGroup(row)
		}
	}
	if p.Groups, err = data.ParseLabels(value); err != nil {
		return fault.New(fault.Label, "in groups, %v", err)
	}
	return nil
}
