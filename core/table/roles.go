package table

import (
	"slices"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
)

// role is what becomes of a column.
type role uint8

const (
	valueRole role = iota
	labelRole
	ignoredRole
	textRole  // left out for holding words
	emptyRole // left out for holding nothing
)

func (l *layout) assignRoles(found columnCounts, options *Options) error {
	l.roles = make([]role, len(found))
	if err := l.assignNamed(options); err != nil {
		return err
	}
	if options.FindLabel && options.Label == (Column{}) {
		if err := l.findLabel(found, options.Columns); err != nil {
			return err
		}
	}
	if options.Columns != nil && l.Names != nil {
		if err := l.selectColumns(found, options.Columns); err != nil {
			return err
		}
	} else if err := l.keepNumbers(found, max(options.Width, len(options.Columns))); err != nil {
		return err
	}
	for i, r := range l.roles {
		if r == valueRole || r == labelRole || !found[i].empty() {
			l.needed = i + 1
		}
	}
	if l.cols > data.MaxColumns {
		return fault.New(fault.Limit, "the table has %d columns, but a row may have %d", l.cols, data.MaxColumns)
	}
	return nil
}

func (l *layout) assignNamed(options *Options) error {
	for _, column := range options.Ignore {
		i, err := l.pick("ignore", column, len(l.roles))
		if err != nil {
			return err
		}
		l.roles[i] = ignoredRole
	}
	if options.Label == (Column{}) {
		return nil
	}
	i, err := l.pick("label", options.Label, len(l.roles))
	if err != nil {
		return err
	}
	if l.roles[i] == ignoredRole {
		return fault.New(fault.Option, "%s is both the label and ignored", l.name(i))
	}
	l.roles[i] = labelRole
	return nil
}

// findLabel gives the label's role to the one column that is not wanted for its values. Without names
// to go by, that is the one column of text.
func (l *layout) findLabel(found columnCounts, wanted []string) error {
	byName := wanted != nil && l.Names != nil
	used := map[int]bool{}
	if byName {
		positions, err := l.FindAll(wanted)
		if err != nil || slices.Contains(positions, -1) {
			return err // a missing column is for selectColumns to report
		}
		for _, i := range positions {
			used[i] = true
		}
	}
	var spare []int
	for i, r := range l.roles {
		named := i < len(l.header) && len(l.header[i]) > 0
		if r == valueRole && (byName && named && !used[i] || !byName && !found[i].numeric() && !found[i].empty()) {
			spare = append(spare, i)
		}
	}
	if len(spare) != 1 {
		return fault.New(fault.Option, "cannot tell which column holds the classes: set label to its name or number")
	}
	l.roles[spare[0]] = labelRole
	l.notes.add("took %s as the label", l.name(spare[0]))
	return nil
}

// selectColumns reads the wanted columns, whatever they seem to hold, and no others.
func (l *layout) selectColumns(found columnCounts, wanted []string) error {
	if len(wanted) == 0 {
		return fault.New(fault.Option, "columns names no column")
	}
	positions, err := l.FindAll(wanted)
	if err != nil {
		return err
	}
	places := map[int]int{}
	var missing []string
	for place, i := range positions {
		if i < 0 {
			missing = append(missing, wanted[place])
		} else if l.roles[i] != valueRole {
			return fault.New(fault.Option, "%s is needed for its values, so it cannot be the label or ignored", l.name(i))
		}
		places[i] = place
	}
	if missing != nil {
		return fault.New(fault.Shape, "the table has no column %s; its columns are %s", list(missing), list(l.Names))
	}
	for i, r := range l.roles {
		if place, ok := places[i]; ok {
			l.order = append(l.order, place)
		} else if r == valueRole {
			if duplicate := l.duplicateOf(i); duplicate >= 0 && found[i].numeric() && slices.Contains(positions, duplicate) {
				return fault.New(fault.Shape, "columns %d and %d are both named %.40q: rename or ignore one", duplicate+1, i+1, l.header[i])
			}
			l.roles[i] = ignoredRole
		}
	}
	if slices.IsSorted(l.order) {
		l.order = nil
	}
	l.cols = len(wanted)
	l.columns = slices.Clone(wanted)
	return nil
}

// keepNumbers reads the columns that hold numbers. Given a width, it keeps empty ones to make it up.
func (l *layout) keepNumbers(found columnCounts, width int) error {
	var empty []int
	for i := range found {
		switch {
		case l.roles[i] != valueRole:
		case found[i].empty():
			l.roles[i] = emptyRole
			empty = append(empty, i)
		case i == 0 && l.startsWithRowNames(&found[0]):
			l.roles[i] = ignoredRole
			l.notes.add("left out column 1, which has no name and holds row names")
		case !found[i].numeric():
			l.roles[i] = textRole
			l.textColumns = append(l.textColumns, l.column(i))
			l.notes.add("left out %s, which holds text such as %.40q", l.name(i), found[i].firstWord)
		default:
			l.cols++
		}
	}
	for _, i := range empty {
		if l.cols < width {
			l.roles[i] = valueRole
			l.cols++
		} else if i < len(found)-1 || i < len(l.header) && len(l.header[i]) > 0 {
			l.notes.add("left out %s, which is empty", l.name(i))
		}
	}
	if l.cols == 0 {
		return tableError("the table has no column of numbers")
	}
	if width > 0 && l.cols != width {
		return fault.New(fault.Shape, "the table has %s of numbers, but %d are wanted and cannot be matched by name; ignore any that are extra", count(l.cols, "column"), width)
	}
	if l.cols == len(l.Names) {
		l.columns = l.Names
		return nil
	}
	for i, name := range l.Names {
		if l.roles[i] == valueRole {
			l.columns = append(l.columns, name)
		}
	}
	return nil
}

// startsWithRowNames recognises the index that R and pandas write.
func (l *layout) startsWithRowNames(first *kindCounts) bool {
	return len(l.header) > 0 && (len(l.header[0]) == 0 || l.Names[0] == "Unnamed: 0") && first.numbers == first.kinds[cell.Whole]
}
