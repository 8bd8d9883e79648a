package table

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/hebb-ml/hebb/core/fault"
)

// heading is the columns' names. A file without a header has none.
type heading struct {
	names  []string
	exact  map[string]int
	folded map[string]int // −1 where several names fold alike
}

// newHeading gives every column a name of its own, in the same way for every file.
func newHeading(cells [][]byte, width int) heading {
	h := heading{names: make([]string, width), exact: map[string]int{}, folded: map[string]int{}}
	for i := range h.names {
		name := "column " + strconv.Itoa(i+1)
		if i < len(cells) && len(cells[i]) > 0 {
			name = string(cells[i])
		}
		for _, taken := h.exact[name]; taken; _, taken = h.exact[name] {
			name += " (column " + strconv.Itoa(i+1) + ")"
		}
		h.names[i], h.exact[name] = name, i
		key := fold(name)
		if _, taken := h.folded[key]; taken {
			h.folded[key] = -1
		} else {
			h.folded[key] = i
		}
	}
	return h
}

// fold drops what differs between spellings of a name: letter case, and what stands between its words.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || r == '.' || unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// index finds a name as it is spelt or, failing that, the one name that folds like it. It gives −1 for none.
func (h *heading) index(name string) int {
	if i, ok := h.exact[name]; ok {
		return i
	}
	if i, ok := h.folded[fold(name)]; ok {
		return i
	}
	return -1
}

// pick finds the column that an option names.
func (h *heading) pick(option string, column Column, width int) (int, error) {
	number := column.Number
	if column.Name != "" {
		if i := h.index(column.Name); i >= 0 {
			return i, nil
		}
		var err error
		if number, err = strconv.Atoi(column.Name); err != nil && h.names == nil {
			return 0, fault.New(fault.Option, "%s names %q, but the table has no header: give the column's number, from 1 to %d", option, column.Name, width)
		} else if err != nil {
			return 0, fault.New(fault.Option, "%s names %q, but the columns are %s", option, column.Name, list(h.names))
		}
	}
	if number < 1 || number > width {
		return 0, fault.New(fault.Option, "%s names column %d, but the columns run from 1 to %d", option, number, width)
	}
	return number - 1, nil
}

// name is how a message refers to a column.
func (h *heading) name(i int) string {
	if h.names == nil {
		return "column " + strconv.Itoa(i+1)
	}
	return "column " + list(h.names[i:i+1])
}
