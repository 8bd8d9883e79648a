// Package schema decides how a model uses the columns of a table, and encodes rows to match.
//
// A Survey looks at the rows of a fit, and gives a Schema: which columns are numbers, which are
// categories, and which are left out. An Encoder then turns rows from any source into features. The
// numeric columns come first, and after them indicators of 0 or 1: one for each category, and one for the
// empty cells of a column that has some.
package schema

import (
	"fmt"
	"slices"
	"strconv"
)

// Policy is what a model can do with columns that are not plain numbers.
type Policy struct {
	// Supervised models take text for categories. Others leave it out, since it is often the label.
	Supervised bool
	// Categories makes a model without labels take text for categories too.
	Categories bool
	// Indicators is false where every feature must be one of the user's columns, as for a curve or an image.
	Indicators bool
	// Missing is the option of that name.
	Missing string
}

// flagsEmpty reports whether the empty cells of a numeric column get an indicator.
func (p Policy) flagsEmpty() bool { return p.Supervised && p.Indicators && p.Missing == "" }

// Schema is the columns that a model uses. It never changes: a stream that meets a new category gets a new one.
type Schema struct {
	Cols  int
	Names []string // nil if the columns have none

	// Columns without names are matched by position. If some were left out, these are the positions of
	// the others in rows of sourceCols cells.
	positions  []int
	sourceCols int

	columns    []column // nil if each column is one numeric feature
	numeric    int      // features
	indicators []indicator
}

// none is the index of a feature that a column lacks.
const none = -1

// columnType says how the cells of a column are read.
type columnType string

const (
	numberType   columnType = "number"
	dateType     columnType = "date"
	categoryType columnType = "category"
	// openType is for a column that has been empty in every row of a stream so far.
	openType columnType = "open"
)

type column struct {
	columnType
	// value is the column's numeric feature. A column that was open keeps one when it turns out to hold words.
	value int
	// empty and other are the features for an empty cell, and for the rare categories together.
	empty, other int
	categories
}

// indicator says what a feature of 0 or 1 stands for.
type indicator struct {
	column   int
	category int // an index into the column's words, emptyCell or otherCategory
}

const (
	emptyCell     = -1
	otherCategory = -2
)

// Plain returns the schema of rows in which every column is a number.
func Plain(cols int, names []string) *Schema {
	return &Schema{Cols: cols, Names: slices.Clone(names), numeric: cols}
}

// IsPlain reports that the features are the columns themselves.
func (s *Schema) IsPlain() bool { return s.columns == nil }

// Numeric is the number of numeric features.
func (s *Schema) Numeric() int { return s.numeric }

// Indicators is the number of features of 0 or 1.
func (s *Schema) Indicators() int { return len(s.indicators) }

// Width is the number of features.
func (s *Schema) Width() int { return s.numeric + len(s.indicators) }

// HasCategories reports whether some column holds categories.
func (s *Schema) HasCategories() bool {
	return slices.ContainsFunc(s.columns, func(c column) bool { return c.columnType == categoryType })
}

func (s *Schema) column(j int) *column {
	if s.columns == nil {
		return &column{columnType: numberType, value: j, empty: none, other: none}
	}
	return &s.columns[j]
}

// addColumn appends a column. All columns come before the first indicator.
func (s *Schema) addColumn(t columnType, hasValue bool) {
	c := column{columnType: t, value: none, empty: none, other: none}
	if hasValue {
		c.value = s.numeric
		s.numeric++
	}
	s.columns = append(s.columns, c)
	s.Cols++
}

// addIndicator appends the feature for emptyCell or otherCategory in column j.
func (s *Schema) addIndicator(j, category int) {
	if category == emptyCell {
		s.columns[j].empty = s.Width()
	} else {
		s.columns[j].other = s.Width()
	}
	s.indicators = append(s.indicators, indicator{j, category})
}

// addCategory appends the feature for a word in column j.
func (s *Schema) addCategory(j int, word string) {
	c := &s.columns[j]
	c.add(word, s.Width())
	s.indicators = append(s.indicators, indicator{j, len(c.words) - 1})
}

// withColumnCopied returns a schema in which column j and the list of indicators may be changed.
func (s *Schema) withColumnCopied(j int) *Schema {
	copied := *s
	copied.columns = make([]column, s.Cols)
	for i := range copied.columns {
		copied.columns[i] = *s.column(i)
	}
	copied.columns[j].categories = copied.columns[j].clone()
	copied.indicators = slices.Clip(s.indicators)
	return &copied
}

// name is the name of column j, or else its number in the source.
func (s *Schema) name(j int) string {
	if s.positions != nil {
		return nameOf(nil, s.positions[j])
	}
	return nameOf(s.Names, j)
}

func nameOf(names []string, j int) string {
	if names == nil {
		return strconv.Itoa(j + 1)
	}
	return names[j]
}

// describe is how a message refers to a column.
func describe(names []string, j int) string {
	if names == nil {
		return fmt.Sprint("column ", j+1)
	}
	return fmt.Sprintf("column %.40q", names[j])
}

// Categories lists the words of each column, with nil for a numeric one. It is nil if there are no categories.
func (s *Schema) Categories() [][]string {
	if !s.HasCategories() {
		return nil
	}
	lists := make([][]string, s.Cols)
	for j, c := range s.columns {
		if c.columnType == categoryType {
			lists[j] = append([]string{}, c.words...)
		}
	}
	return lists
}

// Features names the features, such as "sex = female". It is nil if they are the columns themselves.
func (s *Schema) Features() []string {
	if len(s.indicators) == 0 {
		return nil
	}
	return s.featureNames()
}

func (s *Schema) featureNames() []string {
	names := make([]string, s.numeric, s.Width())
	for j := range s.Cols {
		if value := s.column(j).value; value != none {
			names[value] = s.name(j)
		}
	}
	for _, in := range s.indicators {
		name := s.name(in.column)
		switch in.category {
		case emptyCell:
			name += " is empty"
		case otherCategory:
			name += " is rare"
		default:
			name += " = " + s.columns[in.column].words[in.category]
		}
		names = append(names, name)
	}
	return names
}
