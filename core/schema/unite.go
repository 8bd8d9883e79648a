package schema

import (
	"slices"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
)

// Unite returns s with the indicators that only other has added at its end. It refuses other columns. A nil s
// gives other.
func Unite(s, other *Schema) (*Schema, error) {
	if s == nil {
		return other, nil
	}
	if s.Cols != other.Cols {
		return nil, fault.New(fault.Shape, "it uses %d columns, and the first uses %d", other.Cols, s.Cols)
	}
	for j := range s.Cols {
		k := s.columnIn(other, j)
		if k == none {
			return nil, fault.New(fault.Shape, "it does not use the column %.40q, as the first does", s.name(j))
		}
		theirs := other.column(k)
		switch own := s.column(j).columnType; {
		case own == theirs.columnType || theirs.columnType == openType:
		case own == openType:
			s = s.withColumnCopied(j)
			s.columns[j].columnType = theirs.columnType
		default:
			return nil, fault.New(fault.Shape, "it reads %s as a %s, and an earlier model as a %s", describe(s.Names, j), theirs.columnType, own)
		}
		for _, word := range theirs.words {
			s = s.withWord(j, word, new(data.Notes))
		}
		if theirs.empty != none && s.column(j).empty == none {
			s = s.withColumnCopied(j)
			s.addIndicator(j, emptyCell)
		}
		if theirs.other != none && s.column(j).other == none {
			s = s.withColumnCopied(j)
			s.addIndicator(j, otherCategory)
		}
	}
	return s, nil
}

// columnIn finds column j in a schema of as many columns: by name if both have names, and otherwise by position.
func (s *Schema) columnIn(other *Schema, j int) int {
	switch {
	case s.name(j) == other.name(j) || (s.Names == nil) != (other.Names == nil):
		return j
	case s.Names == nil:
		return none
	}
	return slices.Index(other.Names, s.Names[j])
}

// FeaturesIn gives, for each feature of a united schema, the same feature of one of its parts, or −1.
func (s *Schema) FeaturesIn(part *Schema) []int {
	from := slices.Repeat([]int{none}, s.Width())
	match := func(own, theirs int) {
		if own != none {
			from[own] = theirs
		}
	}
	for j := range s.Cols {
		own, theirs := s.column(j), part.column(s.columnIn(part, j))
		match(own.value, theirs.value)
		match(own.empty, theirs.empty)
		match(own.other, theirs.other)
		for i, word := range own.words {
			if theirs.has(word) {
				from[own.features[i]] = theirs.find(word)
			}
		}
	}
	return from
}
