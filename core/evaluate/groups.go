package evaluate

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/simd"
)

func errNoGroup(row int) error { return fault.New(fault.Label, "row %d has no group", row+1) }

// separateGroups returns the rows without their column of groups, and the group of each row. The
// groups are nil if the plan has none.
func (p Plan) separateGroups(all data.Batch) (data.Batch, []data.Label, error) {
	if p.GroupColumn == "" {
		return all, p.Groups, nil
	}
	if p.Groups != nil {
		return all, nil, fault.New(fault.Option, "give the groups as a column or as one value a row, not both")
	}
	column, err := (&data.ColumnFinder{Names: all.Columns}).Find(p.GroupColumn)
	if err != nil {
		return all, nil, err
	}
	if column < 0 {
		return all, nil, fault.New(fault.Shape, "the rows have no column of numbers named %q to take the groups from: check the name, or give groups as one value a row", p.GroupColumn)
	}
	groups := simd.Make[data.Label](all.Rows)
	for i := range groups {
		groups[i] = data.Number(all.At(i, column))
	}
	all.Float32 = withoutColumn(all.Float32, all.Cols, column)
	all.Float64 = withoutColumn(all.Float64, all.Cols, column)
	all.Columns = slices.Delete(slices.Clone(all.Columns), column, column+1)
	all.Cols--
	return all, groups, nil
}

func withoutColumn[T any](values []T, cols, column int) []T {
	if values == nil {
		return nil
	}
	kept := simd.Make[T](len(values) / cols * (cols - 1))
	for row := range len(values) / cols {
		from, to := values[row*cols:][:cols], kept[row*(cols-1):]
		copy(to, from[:column])
		copy(to[column:], from[column+1:])
	}
	return kept
}

// numberGroups numbers the groups in the order of their first rows, so that their spelling has no
// bearing on the folds.
func numberGroups(groups []data.Label, rows int) (numbers []int, count int, err error) {
	if len(groups) != rows {
		return nil, 0, fault.New(fault.Label, "groups has %d values for %d rows", len(groups), rows)
	}
	numbers = make([]int, rows)
	seen := map[data.Label]int{}
	for i, group := range groups {
		if number, _ := group.Number(); math.IsNaN(number) || group == data.Text("") {
			return nil, 0, errNoGroup(i)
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
