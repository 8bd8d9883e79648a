package schema

import "github.com/hebb-ml/hebb/core/option"

// DecodeRow sets dst, which has a value for each column, to the row that some features stand for. A
// category is given as its index among the column's words, or as −1 if it is empty or rare.
func DecodeRow[T float32 | float64](s *Schema, dst []T, features []float64) {
	for j := range s.Cols {
		c := s.column(j)
		if c.columnType == categoryType {
			dst[j] = T(c.likeliest(features))
		} else {
			dst[j] = T(features[c.value])
		}
	}
}

func (c *column) likeliest(features []float64) int {
	best, bestFeature := none, none
	consider := func(category, feature int) {
		if feature != none && (bestFeature == none || features[feature] > features[bestFeature]) {
			best = category
			bestFeature = feature
		}
	}
	for category, feature := range c.features {
		consider(category, feature)
	}
	consider(none, c.empty)
	consider(none, c.other)
	return best
}

// SumByColumn sets dst, which has a value for each column, to the sum of the values of its features.
func SumByColumn[T float32 | float64](s *Schema, dst, byFeature []T) {
	for j := range s.Cols {
		dst[j] = 0
		if value := s.column(j).value; value != none {
			dst[j] = byFeature[value]
		}
	}
	for i, in := range s.indicators {
		dst[in.column] += byFeature[s.numeric+i]
	}
}

// NumericMetric restricts a metric on the features to the numeric columns, which are those that a
// projection uses. It reports false if there are none.
func (s *Schema) NumericMetric(m *option.Metric) bool {
	if s.columns == nil {
		return true
	}
	var features []int
	for _, c := range s.columns {
		if c.columnType != categoryType {
			features = append(features, c.value)
		}
	}
	if len(m.M) > 1 {
		m.M = pick(m.M, features)
	}
	for _, rows := range [...][][]float64{m.M, m.Omega} {
		for i := range rows {
			rows[i] = pick(rows[i], features)
		}
	}
	return len(features) > 0
}

func pick[T any](items []T, indices []int) []T {
	picked := make([]T, len(indices))
	for i, index := range indices {
		picked[i] = items[index]
	}
	return picked
}
