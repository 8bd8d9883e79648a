package schema

import (
	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/data"
)

// Grown returns the schema after a row of a stream. That is the present one, unless the row has a new
// category, or the first empty cell or the first value of a column. The model must then gain the new
// indicators, if it widens at all, and call Adopt.
func (e *Encoder) Grown(row *data.Batch, widens bool) (s *Schema, notes data.Notes) {
	s = e.Schema
	widens = widens && e.policy.Indicators
	if e.unchanged && !(widens && row.Table && (mayHoldNaN(row.Float64) || mayHoldNaN(row.Float32))) {
		return s, nil
	}
	for j := range e.Cols {
		source := e.source(j)
		value, words := row.At(0, source), row.Field(source).Words
		c := s.column(j)
		switch {
		case value != value || words != nil && (!(value >= 0 && value < float64(len(words))) || cell.IsMissing(words[int(value)])):
			if widens && c.empty == none && e.policy.Missing != "error" && (c.columnType == categoryType || row.Table && e.policy.flagsEmpty()) {
				s = s.withColumnCopied(j)
				s.addIndicator(j, emptyCell)
			}
		case !widens:
			if c.columnType == openType {
				s = s.withColumnCopied(j)
				s.columns[j].columnType = numberType
			}
		case words != nil:
			s = s.withWord(j, words[int(value)], &notes)
		case c.columnType == openType || c.columnType == categoryType && (row.Table || c.holdsNumbers()):
			s = s.withWord(j, spell(value), &notes)
		}
	}
	return s, notes
}

// withWord returns the schema once column j has held a word.
func (s *Schema) withWord(j int, word string, notes *data.Notes) *Schema {
	if s.column(j).columnType == openType {
		s = s.withColumnCopied(j)
		s.columns[j].columnType = typeOfFirst(word)
	}
	c := s.column(j)
	if c.columnType != categoryType || c.has(word) {
		return s
	}
	column := describe(s.Names, j)
	switch {
	case len(c.words) < MaxCategories && len(word) <= maxCategoryBytes:
		s = s.withColumnCopied(j)
		s.addCategory(j, normalize(word))
		notes.Add(data.NoteCategory, s.name(j), "%s has the new category %.40q", column, word)
	case c.other == none:
		s = s.withColumnCopied(j)
		s.addIndicator(j, otherCategory)
		notes.Add(data.NoteCategory, s.name(j), "%s has no room for the category %.40q, so it is pooled with any others that follow", column, word)
	}
	return s
}

func typeOfFirst(word string) columnType {
	if _, isNumber := cell.ParseNumber(word); isNumber {
		return numberType
	}
	return categoryType
}

// Adopt makes a schema from Grown the encoder's.
func (e *Encoder) Adopt(s *Schema) {
	e.Schema = s
	e.unchanged = false
	clear(e.dictionaries)
}
