package table

import (
	"bytes"

	"github.com/hebb-ml/hebb/core/fault"
)

// separators are tried in this order, and the earlier wins a tie.
const separators = "\t;|, "

// split is the sample's rows under one separator.
type split struct {
	records []record
	width   int   // the usual number of cells
	err     error // what ended the records
}

// bestSplit splits the sample by the separator that makes most sense of it.
func bestSplit(sample scanner, given string) (split, error) {
	if given == "" && bytes.HasPrefix(sample.text, []byte("sep=")) && isLineEnd(sample.peek(5)) {
		given = string(sample.text[4:5]) // Excel's way to say it
	}
	if given != "" {
		if len(given) > 1 || given != "\t" && (given[0] < ' ' || given[0] > '~') || bytes.ContainsAny([]byte(given), `"0123456789.-`) {
			return split{}, fault.New(fault.Option, "the separator must be one character such as ; or a tab, not %q", given)
		}
		return splitBy(sample, given[0]), nil
	}
	var candidates []split
	for _, separator := range []byte(separators) {
		if bytes.IndexByte(sample.text, separator) < 0 {
			continue
		}
		if s := splitBy(sample, separator); s.width > 1 || fault.From(s.err).Code == fault.Limit {
			candidates = append(candidates, s)
		}
	}
	switch len(candidates) {
	case 0:
		return splitBy(sample, ','), nil
	case 1:
		return candidates[0], nil
	}
	best, bestScore := candidates[0], candidates[0].score()
	for _, s := range candidates[1:] {
		if score := s.score(); score > bestScore {
			best, bestScore = s, score
		}
	}
	return best, nil
}

func splitBy(sample scanner, separator byte) split {
	sample.separator = separator
	var s split
	cells := map[int]int{} // by the width of their rows
	for {
		r, err := sample.record(make([][]byte, 0, s.width))
		if s.err = err; err != nil {
			return s
		}
		s.records = append(s.records, r)
		width := len(r.cells)
		if cells[width] += width; cells[width] > cells[s.width] {
			s.width = width
		}
	}
}

// score rewards numbers, and punishes cells that look as if they should have been split further.
func (s split) score() int {
	score := 0
	for _, r := range s.records {
		for _, cell := range r.cells {
			switch f := formOf(cell); {
			case f.isNumber():
				score++
			case f == blank:
			case bytes.ContainsAny(cell, "\t;|,"):
				score -= 2
			case leadingDigits(cell) > 0 && bytes.IndexByte(cell, ' ') > 0:
				score--
			}
		}
	}
	return score
}
