package table

import (
	"bytes"
	"slices"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/fault"
)

// separators are tried in this order, and the earlier wins a tie.
const separators = "\t;|, "

// sharedCells bounds the memory that is set aside for rows that have not been seen.
const sharedCells = 4096

// split is the sample's rows under one separator.
type split struct {
	records []record
	width   int     // the usual number of cells
	err     error   // what ended the records
	rest    scanner // at the row that did
}

// bestSplit splits the sample by the separator that makes most sense of it.
func bestSplit(sample scanner, given string) (split, error) {
	if given == "" && bytes.HasPrefix(sample.text, []byte("sep=")) && isLineEnd(sample.peek(5)) {
		given = string(sample.text[4:5]) // Excel's way to say it
	}
	if given == "tab" || given == `\t` { // as a shell or a URL can spell it
		given = "\t"
	}
	if given != "" {
		if len(given) > 1 || given != "\t" && (given[0] < ' ' || given[0] > '~') || bytes.ContainsAny([]byte(given), `"0123456789.-`) {
			return split{}, fault.New(fault.Option, "the separator must be one character such as ; or a tab, not %q", given)
		}
		sample.semicolon = mostLinesEndWith(sample.text, ';')
		return splitBy(sample, given[0]), nil
	}
	candidates := make([]split, 0, len(separators))
	for _, separator := range []byte(separators) {
		if bytes.IndexByte(sample.text, separator) < 0 {
			continue
		}
		if separator == ';' {
			sample.semicolon = mostLinesEndWith(sample.text, ';')
		}
		if s := splitBy(sample, separator); s.width > 1 || isLimit(s.err) {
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
	sample.semicolon = sample.semicolon && separator != ';'
	lines := min(countParts(sample.text, '\n'), sampleLines)
	s := split{records: make([]record, 0, lines)}
	// The rows share their memory, since an allocation costs as much as several cells.
	guess := countParts(sample.text[:lineLength(sample.text)], separator)
	buffer := make([]token, min(maxCells, max(guess, min(guess*lines, sharedCells))))
	cells := map[int]int{} // by the width of their rows; that of the usual width is kept in most
	most := 0
	for {
		if cap(buffer) < s.width && sample.at < len(sample.text) {
			buffer = make([]token, max(s.width, min(s.width*(lines-len(s.records)), sharedCells)))
		}
		r := record{cells: buffer, start: sample}
		if s.err = sample.record(&r); s.err != nil {
			s.rest = r.start
			return s
		}
		width := len(r.cells)
		s.records = append(s.records, r)
		buffer = r.cells[width:]
		if width == s.width {
			most += width
			continue
		}
		cells[width] += width
		if cells[width] > most {
			cells[s.width] = most
			s.width = width
			most = cells[width]
		}
	}
}

// score rewards numbers, and punishes cells that look as if they should have been split further.
func (s *split) score() int {
	score := 0
	for i := range s.records {
		for _, c := range s.records[i].cells {
			switch {
			case c.kind.IsNumber():
				score++
			case c.kind == cell.Blank:
			case slices.ContainsFunc(c.text, func(b byte) bool { return b == '\t' || b == ';' || b == '|' || b == ',' }):
				score -= 2
			case cell.LeadingDigits(c.text) > 0 && bytes.IndexByte(c.text, ' ') > 0:
				score--
			}
		}
	}
	return score
}

func mostLinesEndWith(text []byte, mark byte) bool {
	const maxTitles = 16
	lead := 0 // of the lines that end with the mark over those that do not
	for len(text) > 0 && lead > -maxTitles {
		n := lineLength(text)
		if line := trim(text[:n]); len(line) > 0 && line[len(line)-1] == mark {
			lead++
		} else if len(line) > 0 {
			lead--
		}
		text = text[min(n+1, len(text)):]
	}
	return lead > 0
}
