package table

import (
	"io"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
)

// maxCells leaves room beside the values for labels and text.
const maxCells = 2 * data.MaxColumns

// token is a cell's text with its kind, which every judgement of the layout asks for.
type token struct {
	text []byte
	kind cell.Form
	json jsontext.Kind // of the value, or 0 in other files
}

func newToken(text []byte) token { return token{text: text, kind: cell.FormOf(text)} }

// record is one row's cells.
type record struct {
	cells []token
	start scanner
}

// record reads the next row that is not blank into r, and reuses the memory of its cells.
func (s *scanner) record(r *record) error {
	if s.json != nil {
		return s.jsonRecord(r)
	}
	for s.at < len(s.text) || !s.final {
		if err := s.anyRecord(r); err != nil {
			return err
		}
		if r.filled() > 0 {
			return nil
		}
	}
	return io.EOF
}

// anyRecord reads the next row of text, blank or not.
func (s *scanner) anyRecord(r *record) error {
	r.cells = r.cells[:0]
	r.start = *s
	for s.ended = false; !s.ended; {
		var c token
		var err error
		rest := s.text[s.at:]
		if size, f := cell.LeadingDecimal(rest, s.separator); size > 0 && size < len(rest) && (rest[size] == s.separator || isLineEnd(rest[size])) {
			s.at += size // LeadingDecimal has found the cell's end, which spares a second pass
			c = token{text: rest[:size], kind: f}
			err = s.endCell()
		} else {
			c.text, err = s.cell()
			c.kind = cell.FormOf(c.text)
		}
		if err != nil {
			return err
		}
		r.cells = append(r.cells, c)
		if len(r.cells) > maxCells {
			return fault.New(fault.Limit, "line %d has more than the %d columns that a row may have", r.start.line, data.MaxColumns)
		}
	}
	return nil
}

func (r *record) hasNumber() bool {
	return slices.ContainsFunc(r.cells, func(c token) bool { return c.kind.IsNumber() })
}

// filled is the number of cells, less the empty ones at the end.
func (r *record) filled() int {
	n := len(r.cells)
	for n > 0 && len(r.cells[n-1].text) == 0 {
		n--
	}
	return n
}

// String spells the row for a note.
func (r *record) String() string {
	return strings.Join(texts(r.cells[:r.filled()]), string(rune(r.start.separator)))
}

// equals reports whether the row has just these cells.
func (r *record) equals(texts []string) bool {
	return len(r.cells) == len(texts) && slices.EqualFunc(r.cells, texts, func(c token, text string) bool { return string(c.text) == text })
}

// texts copies the cells out of the file, whose memory a Reader reuses.
func texts(cells []token) []string {
	all := make([]string, len(cells))
	var joined strings.Builder // so that they share a few allocations
	joined.Grow(8 * len(cells))
	for i := range cells {
		joined.Write(cells[i].text)
		all[i] = joined.String()[joined.Len()-len(cells[i].text):]
	}
	return all
}
