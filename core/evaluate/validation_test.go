package evaluate

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
)

func letters(text string) (labels []data.Label) {
	for _, letter := range text {
		labels = append(labels, data.Text(strings.TrimSpace(string(letter))))
	}
	return labels
}

func trials() data.Batch {
	values := []float64{1, 7, 10, 2, 7, 20, 3, 5, 30, 4, 5, 40, 5, 9, 50, 6, 9, math.NaN()}
	return data.Batch{Float64: values, Rows: 6, Cols: 3, Columns: []string{"x", "subject", "y"}}.WithLabels(letters("ababab"))
}

func TestAColumnOfGroupsIsTakenOut(t *testing.T) {
	all := trials()
	byColumn, err := New(all, Plan{Folds: 3, GroupColumn: "subject"}, 1)
	if err != nil {
		t.Fatal(err)
	}
	if b := byColumn.Batch; !slices.Equal(b.Selection.Ignore, []string{"subject"}) {
		t.Errorf("the rows to learn from are %+v", b)
	}
	if all.Selection != nil {
		t.Errorf("the caller's rows have become %+v", all)
	}
	byValue, err := New(all, Plan{Folds: 3, Groups: letters("ppqqrr")}, 1)
	if err != nil || !slices.Equal(byValue.foldOf, byColumn.foldOf) {
		t.Errorf("the same groups under other names give other folds (error %v)", err)
	}
}

func TestGroupsOfWordsAndRowsWithoutLabels(t *testing.T) {
	all := data.Batch{
		Float64: []float64{0, 0, math.NaN(), 1, 2, 3, 3}, Rows: 7, Cols: 1, Table: true,
		Fields: []data.Field{{Words: []string{"Ana", "Ben", "Ben ", "Cy"}}},
		Codes:  []int32{0, 1, -1, 0, 1, 0, 1}, Classes: letters("ab"),
	}
	v, err := New(all, Plan{Folds: 3, GroupColumn: "1"}, 1)
	if err != nil {
		t.Fatal(err)
	}
	var tested [][]int
	for fold := range v.Folds {
		train, test := v.Partition(fold)
		if slices.Contains(train, 2) {
			t.Errorf("fold %d learns from the row without a label", fold)
		}
		tested = append(tested, test)
	}
	slices.SortFunc(tested, slices.Compare)
	if !slices.EqualFunc(tested, [][]int{{0, 1}, {3, 4}, {5, 6}}, slices.Equal) {
		t.Errorf("the folds test the rows %v", tested)
	}
	all.Float64[4] = math.NaN()
	if _, err := New(all, Plan{Folds: 3, GroupColumn: "1"}, 1); err == nil || err.Error() != "row 5 has no group" {
		t.Errorf("got the error %v", err)
	}
}

func TestPlansThatCannotWork(t *testing.T) {
	for cause, plan := range map[string]Plan{
		"number of rows, 6, but is 7":    {Folds: 7},
		"number of groups, 3, but is 5":  {GroupColumn: "subject"},
		`no column "patient"`:            {GroupColumn: "patient"},
		"row 6 has no group":             {GroupColumn: "y"},
		"row 2 has no group":             {Groups: letters("p qqrr")},
		"groups has 2 values for 6 rows": {Groups: letters("pq")},
		`every row is in the group "p"`:  {Groups: letters("pppppp")},
		`class "b" is in the group "q"`:  {Folds: 2, Groups: letters("pqrqpq")},
		"not both":                       {GroupColumn: "subject", Groups: letters("ppqqrr")},
	} {
		_, err := New(trials(), plan, 1)
		if err == nil || !strings.Contains(err.Error(), cause) || fault.From(err).Code == fault.Internal {
			t.Errorf("got the error %v, want %q", err, cause)
		}
	}
}
