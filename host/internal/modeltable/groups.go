package modeltable

import (
	"math"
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

// Runs cuts a batch wherever its group changes.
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

// HasLongRecordings reports whether a model takes many rows as one recording, and gives them one answer.
func HasLongRecordings(info *host.Info) bool {
	return info.Signal != nil && info.Signal.Form == data.Series && info.Signal.Long
}
