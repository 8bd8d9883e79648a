package evaluate

import (
	"math"
	"strconv"
	"strings"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/simd"
)

var errGroupsTwice = fault.New(fault.Option, "give the groups as a column or as one value a row, not both")

func errNoGroup(row int) error { return fault.New(fault.Label, "row %d has no group", row+1) }

// groupsOf returns the group of each row, or nil if the plan has none.
func (p Plan) groupsOf(all *data.Batch) ([]data.Label, error) {
	switch {
	case p.GroupColumn == "" && p.Groups != nil && len(p.Groups) != all.Rows:
		return nil, fault.New(fault.Label, "groups has %d values for %d rows", len(p.Groups), all.Rows)
	case p.GroupColumn == "":
		return p.Groups, nil
	case p.Groups != nil:
		return nil, errGroupsTwice
	}
	column, err := (&data.ColumnFinder{Names: all.Columns}).Find(p.GroupColumn)
	if err != nil {
		return nil, err
	}
	if number, err := strconv.Atoi(p.GroupColumn); column < 0 && err == nil {
		column = number - 1
	}
	if column < 0 || column >= all.Cols {
		return nil, fault.New(fault.Option, "the rows have no column %q to take the groups from: check the name, or give groups as one value a row", p.GroupColumn)
	}
	words := all.Field(column).Words
	groups := simd.Make[data.Label](all.Rows)
	for i := range groups {
		switch value := all.At(i, column); {
		case words == nil:
			groups[i] = data.Number(value)
		case value >= 0 && value < float64(len(words)) && !cell.IsMissing(words[int(value)]):
			groups[i] = data.Text(strings.TrimSpace(words[int(value)]))
		}
	}
	return groups, nil
}

// numberGroups numbers the groups of some rows in the order in which they appear, so that their spelling
// has no bearing on the folds.
func numberGroups(groups []data.Label, rows []int) (numbers []int, count int, err error) {
	numbers = make([]int, len(rows))
	seen := map[data.Label]int{}
	for i, row := range rows {
		group := groups[row]
		if !isGroup(group) {
			return nil, 0, errNoGroup(row)
		}
		number, known := seen[group]
		if !known {
			number = len(seen)
			seen[group] = number
		}
		numbers[i] = number
	}
	return numbers, len(seen), nil
}

// isGroup is false for what an empty cell gives.
func isGroup(group data.Label) bool {
	number, _ := group.Number()
	return !math.IsNaN(number) && group != data.Text("")
}
