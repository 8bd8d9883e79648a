package schema

import (
	"cmp"
	"math"
	"slices"
)

// leak tests whether one column alone gives the label: each of its words goes with one class, or the
// classes hold ranges of its numbers that do not overlap.
type leak struct {
	classOfWord []int32 // one more than the class, or 0 before the word is seen
	conflict    bool
	ranges      []interval // of each class
}

type interval struct{ low, high float64 }

func newLeak(words, classes int) *leak {
	if words > 0 {
		return &leak{classOfWord: make([]int32, words)}
	}
	return &leak{ranges: slices.Repeat([]interval{{math.Inf(1), math.Inf(-1)}}, classes)}
}

func (l *leak) addWord(word int, class int32) {
	known := &l.classOfWord[word]
	l.conflict = l.conflict || *known != 0 && *known != class+1
	*known = class + 1
}

func (l *leak) addNumber(x float64, class int32) {
	r := &l.ranges[class]
	if x < r.low {
		r.low = x
	}
	if x > r.high {
		r.high = x
	}
}

// refuted reports that the rows so far have shown two classes that the column does not tell apart.
func (l *leak) refuted() bool {
	seen := slices.DeleteFunc(slices.Clone(l.ranges), func(r interval) bool { return r.low > r.high })
	slices.SortFunc(seen, func(a, b interval) int { return cmp.Compare(a.low, b.low) })
	for i := 1; i < len(seen); i++ {
		if seen[i].low <= seen[i-1].high {
			return true
		}
	}
	return l.conflict
}
