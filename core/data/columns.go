package data

import (
	"strings"
	"unicode"

	"github.com/hebb-ml/hebb/core/fault"
)

// FoldName drops what differs between spellings of a column's name: letter case, and what stands between
// its words. A mark within or before a number stays, so that 1.5 is not 15 and -1 is not 1.
func FoldName(name string) string {
	var folded strings.Builder
	folded.Grow(len(name))
	marked, afterWord := false, false
	for _, r := range strings.TrimSpace(name) {
		if r == '_' || r == '-' || r == '.' || unicode.IsSpace(r) {
			marked = true
			continue
		}
		digit := r >= '0' && r <= '9'
		if marked && digit && !afterWord {
			folded.WriteByte('.')
		}
		folded.WriteRune(unicode.ToLower(r))
		marked, afterWord = false, !digit
	}
	return folded.String()
}

// ColumnFinder looks up columns by name. It builds each of its indexes only when it first needs it.
type ColumnFinder struct {
	Names         []string
	exact, folded map[string]positionRange
}

// positionRange holds the first and the last of the columns that share a key.
type positionRange struct{ first, last int }

// Find returns the position of a name as it is spelt or, failing that, as it folds, or −1 if no column
// has it. A name that fits two columns equally well is an error.
func (f *ColumnFinder) Find(name string) (int, error) {
	if f.exact == nil {
		f.exact = f.index(func(name string) string { return name })
	}
	found, ok := f.exact[name]
	if !ok {
		if f.folded == nil {
			f.folded = f.index(FoldName)
		}
		if found, ok = f.folded[FoldName(name)]; !ok {
			return -1, nil
		}
	}
	if found.first != found.last {
		return -1, fault.New(fault.Shape, "more than one column could be %q: column %d is %q, and column %d is %q",
			name, found.first+1, f.Names[found.first], found.last+1, f.Names[found.last])
	}
	return found.first, nil
}

func (f *ColumnFinder) index(keyOf func(string) string) map[string]positionRange {
	index := make(map[string]positionRange, len(f.Names))
	for j, name := range f.Names {
		key := keyOf(name)
		first := j
		if earlier, ok := index[key]; ok {
			first = earlier.first
		}
		index[key] = positionRange{first, j}
	}
	return index
}

// FindAll returns the position of each name, as Find does. Two names that find one column are an error.
func (f *ColumnFinder) FindAll(names []string) (positions []int, err error) {
	positions = make([]int, len(names))
	matchedBy := make([]*string, len(f.Names))
	for i, name := range names {
		j, err := f.Find(name)
		if err != nil {
			return nil, err
		}
		positions[i] = j
		if j < 0 {
			continue
		}
		if matchedBy[j] != nil {
			return nil, fault.New(fault.Shape, "the column %q cannot serve as both %q and %q", f.Names[j], *matchedBy[j], name)
		}
		matchedBy[j] = &names[i]
	}
	return positions, nil
}

// MatchColumns returns the position in have of each of a model's columns.
func MatchColumns(want, have []string) ([]int, error) {
	positions, err := (&ColumnFinder{Names: have}).FindAll(want)
	for i, j := range positions {
		if j < 0 {
			return nil, fault.New(fault.Shape, "the model needs a column %q, which the data lacks", want[i])
		}
	}
	return positions, err
}
