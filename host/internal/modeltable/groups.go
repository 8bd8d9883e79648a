package modeltable

import (
	"math"
	"slices"
	"strconv"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/host"
)

// HasGroups reports whether a batch names a column of groups.
func HasGroups(b *host.Batch) bool { return b.Selection != nil && b.Selection.Groups != "" }

// Run is consecutive rows of one group, from From to To−1.
type Run struct {
	Group    string // as it is spelt, or empty without a column of groups
	From, To int
}

// Runs cuts a batch wherever its group changes. At a row without a group, it returns the runs so far and an error.
func Runs(b *host.Batch) (runs []Run, err error) {
	if !HasGroups(b) {
		return []Run{{To: b.Rows}}, nil
	}
	j, err := groupColumn(b)
	if err != nil {
		return nil, err
	}
	for i := range b.Rows {
		switch word := b.At(i, j); {
		case math.IsNaN(word):
			return runs, fault.New(fault.Input, "row %d has no group: its cell in column %.40q is empty", b.First+i+1, b.Selection.Groups)
		case i > 0 && word == b.At(i-1, j):
			runs[len(runs)-1].To++
		case b.Field(j).Words == nil:
			runs = append(runs, Run{host.Number(word).String(), i, i + 1})
		default:
			runs = append(runs, Run{b.Field(j).Words[int(word)], i, i + 1})
		}
	}
	return runs, nil
}

func groupColumn(b *host.Batch) (int, error) {
	name := b.Selection.Groups
	if j, err := (&data.ColumnFinder{Names: b.Columns}).Find(name); j >= 0 || err != nil {
		return j, err
	}
	if number, _ := strconv.Atoi(name); number >= 1 && number <= b.Cols {
		return number - 1, nil
	}
	return 0, fault.New(fault.Option, "groups names %.40q, which is no column", name)
}

// Groups lists a batch's groups in the order of their first rows, and gives each row the index of its own.
func Groups(b *host.Batch) (names []string, codes []int32, err error) {
	runs, err := Runs(b)
	if err != nil {
		return nil, nil, err
	}
	codes = make([]int32, b.Rows)
	known := map[string]int32{}
	for _, run := range runs {
		code, seen := known[run.Group]
		if !seen {
			code = int32(len(names))
			known[run.Group] = code
			names = append(names, run.Group)
		}
		for i := run.From; i < run.To; i++ {
			codes[i] = code
		}
	}
	return names, codes, nil
}

// FindGroups names in a batch the column that a model remembers for its groups, if the batch has it and names no other.
func FindGroups(b *host.Batch, info *host.Info) {
	if info.Signal == nil || info.Signal.Groups == "" || HasGroups(b) {
		return
	}
	byPosition := info.Columns == nil && b.Cols > info.Cols
	if byPosition || slices.Contains(b.Columns, info.Signal.Groups) {
		b.Selection = &host.Selection{Groups: info.Signal.Groups}
	}
}

// HoldsRecordings reports whether a trained model takes the rows of each group as one recording, and gives them one
// answer. One that learned from a recording a row does so where the columns beside the groups are its channels.
func HoldsRecordings(b *host.Batch, info *host.Info) bool {
	s := info.Signal
	return s != nil && s.Form == data.Series && (s.Long || HasGroups(b) && b.Cols-1 == s.Channels)
}
