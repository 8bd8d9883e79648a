// Package evaluate measures a classifier on rows that it has not learned from. It deals the folds
// and computes the metrics. The fits are left to a driver, such as package sliced or host.Model.Evaluate.
package evaluate

import (
	"maps"
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
)

// DefaultFolds is the number of folds of a Plan that names none.
const DefaultFolds = 5

// Plan says how to split the rows. Its zero value gives five stratified folds.
type Plan struct {
	Folds int
	// Groups gives each row's group, such as its subject. The rows of a group share a fold.
	Groups []data.Label
	// GroupColumn names the column that holds the groups, in place of Groups. It is not learned from.
	GroupColumn string
}

// ParsePlan checks a plan given as parsed JSON, where groups is a column's name or one value a row.
// Null stands for the default.
func ParsePlan(object jsonval.Object) (plan Plan, err error) {
	for _, name := range slices.Sorted(maps.Keys(object)) {
		switch value := object[name]; {
		case value == nil:
		case name == "folds":
			plan.Folds, err = parseFolds(value)
		case name == "groups":
			err = plan.parseGroups(value)
		default:
			err = fault.New(fault.Option, "unknown setting %q: cross-validation takes folds and groups", name)
		}
		if err != nil {
			return Plan{}, err
		}
	}
	return plan, nil
}

func parseFolds(value any) (int, error) {
	folds, _ := value.(float64)
	if folds < 2 || folds > math.MaxInt32 || folds != math.Trunc(folds) {
		return 0, fault.New(fault.Option, "folds must be a whole number from 2 to the number of rows, not %.60s", jsonval.Append(nil, value))
	}
	return int(folds), nil
}

func (p *Plan) parseGroups(value any) error {
	if name, _ := value.(string); name != "" {
		p.GroupColumn = name
		return nil
	}
	items, ok := value.([]any)
	if !ok {
		return fault.New(fault.Option, "groups must be a column's name or one value a row, not %.60s", jsonval.Append(nil, value))
	}
	p.Groups = make([]data.Label, len(items))
	for i, item := range items {
		switch group := item.(type) {
		case string:
			p.Groups[i] = data.Text(group)
		case float64:
			p.Groups[i] = data.Number(group)
		case nil:
			return errNoGroup(i)
		default:
			return fault.New(fault.Label, "the group of row %d is %.60s, not a string or a number", i+1, jsonval.Append(nil, item))
		}
	}
	return nil
}
