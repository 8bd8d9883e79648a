package schema

import (
	"slices"

	"github.com/hebb-ml/hebb/core/program"
)

// Lower describes the columns for a program.
func (s *Schema) Lower() []program.Column {
	columns := make([]program.Column, s.Cols)
	for j := range columns {
		c, lowered := s.column(j), &columns[j]
		*lowered = program.Column{Value: c.value, Empty: c.empty, Other: c.other, Date: c.columnType == dateType}
		if s.Names != nil {
			lowered.Name = s.Names[j]
		}
		if c.columnType == categoryType {
			lowered.Value = program.None
			lowered.Words = slices.Clone(c.words)
			lowered.Indicators = slices.Clone(c.features)
			lowered.Unknown = lowered.Indicators
		}
	}
	return columns
}
