package table

import (
	"strconv"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
)

// columnNames is the columns' names. A file without a header has none.
type columnNames struct {
	data.ColumnFinder
	header []string // as written, to know it when it comes again
	// lacksFirst says that the header has no cell for the first column, as when R writes row names.
	lacksFirst bool
}

// newColumnNames gives every column a name of its own, in the same way for every file.
func newColumnNames(header []string, width int) columnNames {
	names := make([]string, width)
	taken := make(map[string]struct{}, width)
	copy(names, header)
	for i := range names {
		if names[i] == "" {
			names[i] = "column " + strconv.Itoa(i+1)
		}
		taken[names[i]] = struct{}{}
		for len(taken) == i { // The set did not grow, so the name was already taken.
			names[i] += " (column " + strconv.Itoa(i+1) + ")"
			taken[names[i]] = struct{}{}
		}
	}
	return columnNames{ColumnFinder: data.ColumnFinder{Names: names}, header: header}
}

// duplicateOf returns the earlier column whose name the header repeats for column i, or −1.
func (h *columnNames) duplicateOf(i int) int {
	if i >= len(h.header) || h.header[i] == "" || h.header[i] == h.Names[i] {
		return -1
	}
	duplicate, _ := h.Find(h.header[i]) // the names differ, and this is one of them
	return duplicate
}

// pick finds the column that an option names.
func (h *columnNames) pick(option string, column Column, width int) (int, error) {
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
func (h *columnNames) column(i int) Column {
	if h.Names == nil {
		return Column{Number: i + 1}
	}
	return Column{Name: h.Names[i]}
}

// name is how a message refers to a column.
func (h *columnNames) name(i int) string {
	if h.Names == nil {
		return "column " + strconv.Itoa(i+1)
	}
	return "column " + list(h.Names[i:i+1])
}

// key is how a note or a Selection refers to a column.
func (h *columnNames) key(i int) string {
	if h.Names == nil {
		return strconv.Itoa(i + 1)
	}
	return h.Names[i]
}
