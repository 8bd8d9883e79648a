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
	valueRole  role = iota
	amountRole      // numbers with the sign of a currency or of percent
	wordRole
	labelRole
	ignoredRole
	emptyRole // left out for holding nothing
)

// isRead reports whether the column has a place in the batch.
func (r role) isRead() bool { return r <= wordRole }

// assignRoles first settles which columns are read, all under valueRole, and then how each is read.
func (l *layout) assignRoles(found columnCounts, options *Options) error {
	l.roles = make([]role, len(found))
	if err := l.assignNamed(options); err != nil {
		return err
	}
	groups, err := l.pickGroups(options)
	if err != nil {
		return err
	}
	options = l.withOptional(options, groups)
	keep, err := l.pickRead("keep", options.Keep, options.Columns)
	if err != nil {
		return err
	}
	categorical, err := l.pickRead("categorical", options.Categorical, options.Columns)
	if err != nil {
		return err
	}
	if options.FindLabel && options.Label == (Column{}) {
		if err := l.findLabel(found, options.Columns); err != nil {
			return err
		}
	}
	l.selected = options.Columns != nil && l.Names != nil
	if l.selected {
		err = l.selectColumns(found, options.Columns)
	} else {
		if l.roles[0] == valueRole && !slices.Contains(keep, 0) && !slices.Contains(categorical, 0) && groups != 0 && l.startsWithRowNames(&found[0]) {
			l.roles[0] = ignoredRole
			l.notes.Add(data.NoteID, l.key(0), "left out column 1, which has no name and holds row names")
		}
		err = l.selectFilled(found, options)
	}
	if err != nil {
		return err
	}
	if l.cols > data.MaxColumns {
		return fault.New(fault.Limit, "the table has %d columns, but a row may have %d", l.cols, data.MaxColumns)
	}
	l.chooseReadings(found, keep, categorical, groups, options)
	for i, r := range l.roles {
		if r.isRead() || r == labelRole || !found[i].empty() || slices.Contains(l.copied, i) {
			l.needed = i + 1
		}
	}
	return nil
}

// pickGroups returns the column of groups, or −1.
func (l *layout) pickGroups(options *Options) (int, error) {
	if options.Groups == (Column{}) {
		return -1, nil
	}
	if slices.Contains(options.Optional, options.Groups.Name) {
		return l.findUnassigned(options.Groups.Name), nil
	}
	i, err := l.pick("groups", options.Groups, len(l.roles))
	if err == nil && l.roles[i] != valueRole {
		err = fault.New(fault.Option, "groups names %s, which is the label or ignored", l.name(i))
	}
	return i, err
}

// findUnassigned returns the column of a name, or −1 if there is none or it is the label or ignored.
func (l *layout) findUnassigned(name string) int {
	if i, _ := l.Find(name); i >= 0 && l.roles[i] == valueRole {
		return i
	}
	return -1
}

// withOptional returns options whose Columns go on with the column of groups and the optional ones that are there.
func (l *layout) withOptional(options *Options, groups int) *Options {
	if options.Columns == nil || l.Names == nil {
		return options
	}
	wider := *options
	found := []int{groups}
	for _, name := range options.Optional {
		found = append(found, l.findUnassigned(name))
	}
	for k, i := range found {
		if i >= 0 && !slices.Contains(found[:k], i) {
			wider.Columns = append(slices.Clip(wider.Columns), l.Names[i])
		}
	}
	return &wider
}

// pickRead finds the columns that an option says how to read. It passes over wanted columns that have no
// such name here: without a header chooseReadings knows them by their places, and with one selectColumns reports them.
func (l *layout) pickRead(option string, columns []Column, wanted []string) (picked []int, _ error) {
	for _, column := range columns {
		if i, _ := l.Find(column.Name); i < 0 && slices.Contains(wanted, column.Name) {
			continue
		}
		i, err := l.pick(option, column, len(l.roles))
		if err != nil {
			return nil, err
		}
		if l.roles[i] != valueRole {
			return nil, fault.New(fault.Option, "%s names %s, which is the label or ignored", option, l.name(i))
		}
		picked = append(picked, i)
	}
	return picked, nil
}

// chooseReadings says which columns are words or amounts, and tells the model what the options asked for.
func (l *layout) chooseReadings(found columnCounts, keep, categorical []int, groups int, options *Options) {
	if options.Keep != nil || options.Categorical != nil || groups >= 0 {
		l.selection = new(data.Selection)
	}
	inBatch := columnNames{ColumnFinder: data.ColumnFinder{Names: l.columns}}
	read := 0
	for i, r := range l.roles {
		if r != valueRole {
			continue
		}
		place := read
		if l.order != nil {
			place = l.order[read]
		}
		read++
		asked := slices.Contains(categorical, i) ||
			l.cols == len(options.Columns) && slices.Contains(options.Categorical, Column{Name: options.Columns[place]})
		if asked {
			l.selection.Categorical = append(l.selection.Categorical, inBatch.key(place))
		}
		if slices.Contains(keep, i) {
			l.selection.Keep = append(l.selection.Keep, inBatch.key(place))
		}
		if i == groups {
			l.selection.Groups = inBatch.key(place)
			asked = true
		}
		if asked || found[i].isText {
			l.roles[i] = wordRole
			l.wordColumns = append(l.wordColumns, wordColumn{column: i, place: place, categorical: asked, beganEmpty: found[i].empty()})
		} else if found[i].kinds[cell.Amount] > 0 {
			l.roles[i] = amountRole
		}
	}
}

func (l *layout) assignNamed(options *Options) error {
	for _, column := range options.Ignore {
		i, err := l.pick("ignore", column, len(l.roles))
		if err != nil {
			return err
		}
		l.roles[i] = ignoredRole
	}
	for _, column := range options.Copy {
		i, err := l.pick("copy", column, len(l.roles))
		if err != nil {
			return err
		}
		l.copied = append(l.copied, i)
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
		if r == valueRole && (byName && named && !used[i] || !byName && found[i].isText) {
			spare = append(spare, i)
		}
	}
	if len(spare) != 1 {
		return fault.New(fault.Option, "cannot tell which column holds the classes or targets: set label to its name or number")
	}
	l.roles[spare[0]] = labelRole
	l.notes.Add(data.NoteLabel, l.key(spare[0]), "took %s as the label", l.name(spare[0]))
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
			if duplicate := l.duplicateOf(i); duplicate >= 0 && !found[i].empty() && found[i].isText == found[duplicate].isText && slices.Contains(positions, duplicate) {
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

// selectFilled reads the columns that hold anything. Given a width, it leaves out the columns of words if only that
// gives the width, and keeps empty ones to make it up.
func (l *layout) selectFilled(found columnCounts, options *Options) error {
	var empty, text []int
	for i := range found {
		switch {
		case l.roles[i] != valueRole:
			continue
		case found[i].empty():
			empty = append(empty, i)
			continue
		case found[i].isText:
			text = append(text, i)
		}
		l.cols++
	}
	// A separator at the end of each row makes an empty column that the table's author never meant.
	isTrailing := func(i int) bool { return i == len(found)-1 && (i >= len(l.header) || l.header[i] == "") }
	all := l.cols + len(empty)
	if slices.ContainsFunc(empty, isTrailing) {
		all--
	}
	width := max(options.Width, len(options.Columns))
	if numeric := l.cols - len(text); width > 0 && width < all && numeric <= width && width <= numeric+len(empty) {
		l.cols = numeric
		for _, i := range text {
			l.roles[i] = ignoredRole
			l.notes.Add(data.NoteText, l.key(i), "left out %s, which holds text such as %.40q", l.name(i), found[i].firstWord)
		}
	}
	for _, i := range empty {
		if l.cols < width {
			l.cols++
			continue
		}
		// A model may have learned from this column, so a whole table hands it on, as a column without any word.
		if width == 0 && options.whole && i < len(l.header) && l.header[i] != "" {
			found[i].isText = true
			l.cols++
			continue
		}
		l.roles[i] = emptyRole
		if !isTrailing(i) {
			l.notes.Add(data.NoteEmpty, l.key(i), "left out %s, which is empty", l.name(i))
		}
	}
	if l.cols == 0 {
		return tableError("the table has no column left to read")
	}
	if options.Width == 0 && width > 0 && l.cols != width {
		return fault.New(fault.Shape, "the table has %s, but %d are wanted and cannot be matched by name; ignore any that are extra", count(l.cols, "column"), width)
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
