package schema

import (
	"strconv"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
)

// A column that alone gives the label is looked for in tables up to this size.
const leakColumns, leakClasses = 256, 256

// Survey gathers what is needed to judge the columns of some rows.
type Survey struct {
	policy   Policy
	names    []string
	table    bool
	rows     int
	profiles []profile
}

// NeedsSurvey is false for a bare array of numbers, whose columns are never judged.
func NeedsSurvey(b *data.Batch) bool { return b.Table || b.Fields != nil || b.Selection != nil }

// NewSurvey starts a survey of rows that are described like b.
func NewSurvey(b *data.Batch, policy Policy) (*Survey, error) {
	s := &Survey{policy: policy, names: b.Columns, table: b.Table, profiles: make([]profile, b.Cols)}
	if err := s.applySelection(b.Selection); err != nil {
		return nil, err
	}
	named := b.Table && b.Columns != nil
	for j := range s.profiles {
		p := &s.profiles[j]
		p.Field = b.Field(j)
		p.counts = make([]int, len(p.Words))
		if named {
			p.hint = hintOf(b.Columns[j])
		}
		p.following = named && !p.kept && !p.categorical
		if p.categorical && p.Words == nil || p.following && p.hint != noHint {
			p.numbers = map[float64]int{}
		}
		if named && policy.Supervised && b.Codes != nil && b.Classes != nil && b.Cols <= leakColumns && len(b.Classes) <= leakClasses {
			p.leak = newLeak(len(p.Words), len(b.Classes))
		}
	}
	return s, nil
}

func (s *Survey) applySelection(selection *data.Selection) error {
	if selection == nil {
		return nil
	}
	finder := data.ColumnFinder{Names: s.names}
	for _, setting := range [...]struct {
		name    string
		columns []string
		apply   func(*profile)
	}{
		{"ignore", selection.Ignore, func(p *profile) { p.ignored = true }},
		{"keep", selection.Keep, func(p *profile) { p.kept = true }},
		{"categorical", selection.Categorical, func(p *profile) { p.categorical = true }},
	} {
		for _, name := range setting.columns {
			j, err := finder.Find(name)
			if err != nil {
				return err
			}
			if number, err := strconv.Atoi(name); j < 0 && err == nil {
				j = number - 1
			}
			if j < 0 || j >= len(s.profiles) {
				return fault.New(fault.Option, "%s names %.40q, which is not one of the columns", setting.name, name)
			}
			setting.apply(&s.profiles[j])
		}
	}
	return nil
}

// Add takes the next rows. They must all have labels, if the first had.
func (s *Survey) Add(b *data.Batch) {
	s.rows += b.Rows
	complete := !mayHoldNaN(b.Float32) && !mayHoldNaN(b.Float64)
	for j := range s.profiles {
		if p := &s.profiles[j]; p.needsRows() || !complete && !p.ignored {
			p.add(b, j)
		}
	}
}

// mayHoldNaN adds the values up, which is several times as fast as testing each.
func mayHoldNaN[T float32 | float64](values []T) bool {
	var sum T
	for ; len(values) >= 16; values = values[16:] {
		v := (*[16]T)(values)
		sum += ((v[0] + v[1]) + (v[2] + v[3])) + ((v[4] + v[5]) + (v[6] + v[7])) +
			(((v[8] + v[9]) + (v[10] + v[11])) + ((v[12] + v[13]) + (v[14] + v[15])))
	}
	for _, value := range values {
		sum += value
	}
	return sum != sum
}

// Rows is the number of rows surveyed.
func (s *Survey) Rows() int { return s.rows }
