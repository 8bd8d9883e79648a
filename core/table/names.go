package table

import (
	"strconv"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
)

// heading is the columns' names. A file without a header has none.
type heading struct {
	data.ColumnFinder
	header []string // as written, to know it when it comes again
}

// newHeading gives every column a name of its own, in the same way for every file.
func newHeading(header []string, width int) heading {
	names, taken := make([]string, width), make(map[string]struct{}, width)
	copy(names, header)
	for i := range names {
		if names[i] == "" {
			names[i] = "column " + strconv.Itoa(i+1)
		}
		for taken[names[i]] = struct{}{}; len(taken) == i; taken[names[i]] = struct{}{} {
			names[i] += " (column " + strconv.Itoa(i+1) + ")"
		}
	}
	return heading{data.ColumnFinder{Names: names}, header}
}

// twinOf returns the earlier column whose name the header repeats for column i, or −1.
func (h *heading) twinOf(i int) int {
	if i >= len(h.header) || h.header[i] == "" || h.header[i] == h.Names[i] {
		return -1
	}
	twin, _ := h.Find(h.header[i]) // the names differ, and this is one of them
	return twin
}

// pick finds the column that an option names.
func (h *heading) pick(option string, column Column, width int) (int, error) {
	number := column.Number
	if column.Name != "" {
		i, err := h.Find(column.Name)
		if i >= 0 || err != nil {
			return i, err
		}
		if number, err = strconv.Atoi(column.Name); err != nil && h.Names == nil {
			return 0, fault.New(fault.Option, "%s names %q, but the table has no header: give the column's number, from 1 to %d", option, column.Name, width)
		} else if err != nil {
			return 0, fault.New(fault.Option, "%s names %q, but the columns are %s", option, column.Name, list(h.Names))
		}
	}
	if number < 1 || number > width {
		return 0, fault.New(fault.Option, "%s names column %d, but the columns run from 1 to %d", option, number, width)
	}
	return number - 1, nil
}

// column is how an option refers to a column.
func (h *heading) column(i int) Column {
	if h.Names == nil {
		return Column{Number: i + 1}
	}
	return Column{Name: h.Names[i]}
}

// name is how a message refers to a column.
func (h *heading) name(i int) string {
	if h.Names == nil {
		return "column " + strconv.Itoa(i+1)
	}
	return "column " + list(h.Names[i:i+1])
}
