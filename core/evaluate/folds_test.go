package evaluate

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/hebb-ml/hebb/core/data"
)

func TestFoldsAreStratified(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		codes, n := rapid.SliceOf(rapid.Int32Range(0, 4)).Draw(t, "codes"), rapid.IntRange(2, 7).Draw(t, "folds")
		const all = 5
		var counts [all + 1][7]int
		for row, fold := range Folds(codes, n, rapid.Uint64().Draw(t, "seed")) {
			counts[codes[row]][fold]++
			counts[all][fold]++
		}
		for class, sizes := range counts {
			if slices.Max(sizes[:n])-slices.Min(sizes[:n]) > 1 {
				t.Fatalf("class %d has %v rows in the folds", class, sizes[:n])
			}
		}
	})
}

func TestFoldsFollowTheSeed(t *testing.T) {
	codes := make([]int32, 50)
	if !slices.Equal(Folds(codes, 5, 1), Folds(codes, 5, 1)) || slices.Equal(Folds(codes, 5, 1), Folds(codes, 5, 2)) {
		t.Error("the folds should depend on the seed, and on nothing else")
	}
}

func digits[T int | int32](text string) (values []T) {
	for _, digit := range text {
		values = append(values, T(digit-'0'))
	}
	return values
}

// firstRows names each row's fold by the fold's first row. Rounding decides which of several empty
// folds scikit-learn fills first, so its numbers for them mean nothing.
func firstRows(folds []int) (rows []int) {
	for _, fold := range folds {
		rows = append(rows, slices.Index(folds, fold))
	}
	return rows
}

// The expected folds are those of StratifiedGroupKFold in scikit-learn 1.9, without shuffling.
func TestGroupFoldsMatchScikitLearn(t *testing.T) {
	for _, c := range []struct{ classes, groups, folds string }{
		{"1000011100001000110000110011011110011110",
			"0123456788008821208552416402643205548815",
			"1020202011111120211002202212220210021100"},
		{"1001202101221020221220210121121100220120011110120200202012210021022212",
			"0123456789659673790530021726841024438599702759780266315068605356104619",
			"1032303212302322221021130233130133321022213202211333200131310203013302"},
		{"132231120220002213113010121110012033222030332033321213111121",
			"012345672441450437325600124437512116731611222215457716365077",
			"234021014223212201041022342201134330103033444431211130001211"},
		{"012012012012020111101222121120210100",
			"012345678975383474407255124183519403",
			"010101010011101010001011100101110001"},
	} {
		codes, groups, want := digits[int32](c.classes), digits[int](c.groups), digits[int](c.folds)
		order := digits[int32]("0123456789")[:slices.Max(groups)+1]
		if got := groupFolds(codes, int(slices.Max(codes))+1, groups, order, slices.Max(want)+1); !slices.Equal(firstRows(got), firstRows(want)) {
			t.Errorf("got the folds %v, want %v", got, want)
		}
	}
}

func TestGroupsStayWholeAndNoFoldIsEmpty(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		groups := rapid.SliceOfN(rapid.Int32Range(0, 11), 1, 80).Draw(t, "groups")
		codes := rapid.SliceOfN(rapid.Int32Range(0, 3), len(groups), len(groups)).Draw(t, "codes")
		var labels []data.Label
		var rows []int
		for row, group := range groups {
			labels = append(labels, data.Number(float64(group)))
			rows = append(rows, row)
		}
		numbers, count, _ := numberGroups(labels, rows)
		n := rapid.IntRange(1, count).Draw(t, "folds")
		folds := groupFolds(codes, 4, numbers, shuffled(count, rapid.Uint64().Draw(t, "seed")), n)
		for row, group := range groups {
			if folds[row] != folds[slices.Index(groups, group)] {
				t.Fatalf("the folds %v split group %d", folds, group)
			}
		}
		for fold := range n {
			if !slices.Contains(folds, fold) {
				t.Fatalf("fold %d is empty", fold)
			}
		}
	})
}
