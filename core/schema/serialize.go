package schema

import (
	"slices"

	"github.com/hebb-ml/hebb/core/jsonval"
)

// Encoding returns all that a model file needs of the schema besides its width and names. It is nil for
// a schema that Plain would give.
func (s *Schema) Encoding() any {
	object := jsonval.Object{}
	if s.positions != nil {
		object["positions"] = s.positions
		object["source_width"] = s.sourceCols
	}
	if s.columns != nil {
		types := make([]string, s.Cols)
		values := []int{}
		for j, c := range s.columns {
			types[j] = string(c.columnType)
			if c.value != none {
				values = append(values, j)
			}
		}
		indicators := make([]any, len(s.indicators))
		for i, in := range s.indicators {
			indicators[i] = []any{in.column, in.category}
			if in.category >= 0 {
				indicators[i] = []any{in.column, s.columns[in.column].words[in.category]}
			}
		}
		object["types"] = types
		object["numeric"] = values
		object["indicators"] = indicators
	}
	if len(object) == 0 {
		return nil
	}
	return object
}

// Parse is the reverse of Encoding, for parsed JSON. It reports false if the parts do not make a schema.
func Parse(cols int, names []string, encoding any) (*Schema, bool) {
	s := Plain(cols, names)
	object, isObject := encoding.(jsonval.Object)
	if names != nil && len(names) != cols || !isObject && encoding != nil {
		return nil, false
	}
	if object["positions"] != nil {
		width, _ := object["source_width"].(float64)
		s.sourceCols = int(width)
		s.positions = indices(object["positions"], s.sourceCols)
		if len(s.positions) != cols {
			return nil, false
		}
	}
	if object["types"] == nil {
		return s, true
	}
	types, _ := jsonval.List[string](object["types"])
	indicators, _ := jsonval.List[[]any](object["indicators"])
	return s, len(types) == cols && s.parseColumns(types, indices(object["numeric"], cols)) && s.parseIndicators(indicators)
}

// indices reads a list of numbers below a limit, or returns nil.
func indices(value any, limit int) (list []int) {
	numbers, _ := jsonval.List[float64](value)
	for _, number := range numbers {
		if !(number >= 0 && number < float64(limit)) {
			return nil
		}
		list = append(list, int(number))
	}
	return list
}

func (s *Schema) parseColumns(types []string, numeric []int) bool {
	s.Cols = 0
	s.numeric = 0
	for j, name := range types {
		t := columnType(name)
		_, hasValue := slices.BinarySearch(numeric, j)
		if t != categoryType && !(hasValue && (t == numberType || t == dateType || t == openType)) {
			return false
		}
		s.addColumn(t, hasValue)
	}
	return true
}

func (s *Schema) parseIndicators(indicators [][]any) bool {
	for _, pair := range indicators {
		if len(pair) != 2 {
			return false
		}
		column := indices(pair[:1], s.Cols)
		word, isWord := pair[1].(string)
		category, _ := pair[1].(float64)
		switch {
		case column == nil:
			return false
		case isWord:
			s.addCategory(column[0], word)
		case category == emptyCell || category == otherCategory:
			s.addIndicator(column[0], int(category))
		default:
			return false
		}
	}
	return true
}
