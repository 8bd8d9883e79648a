package table

import (
	"bytes"
	"errors"
)

// maxQuoteLines keeps a stray quote from swallowing the rest of a stream.
const maxQuoteLines = 1000

// errIncomplete says that the text at hand ends inside a row.
var errIncomplete = errors.New("the row has not yet arrived in full")

// scanner splits text into cells. It is a small value, so a copy is a bookmark.
type scanner struct {
	text      []byte
	at        int
	line      int // of at, from 1
	separator byte
	final     bool        // no more text will follow
	ended     bool        // the last cell closed its row
	semicolon bool        // a semicolon closes each row, although another mark separates its cells
	inArray   bool        // the bracket around the rows of JSON is open
	json      *jsonFormat // nil for other text
}

// cell reads one cell, without its quotes and the space around it.
func (s *scanner) cell() ([]byte, error) {
	s.skipSpace()
	if s.at < len(s.text) && s.text[s.at] == '"' {
		if cell, ok, err := s.quoted(); ok || err != nil {
			return cell, err
		}
	}
	text := s.text
	separator := s.separator
	from, to := s.at, s.at
	for ; to < len(text); to++ {
		if c := text[to]; c == separator || c <= '\r' && (isLineEnd(c) || c == '\t' && separator == ' ') {
			break
		}
	}
	s.at = to
	if s.semicolon && s.peek(0) != separator {
		return trim(bytes.TrimSuffix(trim(text[from:to]), []byte(";"))), s.endCell()
	}
	return trim(text[from:to]), s.endCell()
}

// quoted reads a cell in quotes. It declines one such as `"Big" Joe`, whose quotes are part of the text.
func (s *scanner) quoted() (cell []byte, ok bool, err error) {
	after := *s
	doubled := false
	for after.at++; ; after.at++ {
		if after.at == len(s.text) && !s.final {
			return nil, false, errIncomplete
		}
		if after.at == len(s.text) || after.line-s.line > maxQuoteLines {
			s.at += lineLength(s.text[s.at:]) // only this line is lost
			return nil, false, tableError("line %d has a quote that is never closed", s.line)
		}
		c := s.text[after.at]
		if c == '"' {
			if after.peek(1) != '"' {
				break
			}
			after.at++
			doubled = true
		} else if c == '\n' || c == '\r' && after.peek(1) != '\n' {
			after.line++
		}
	}
	cell = s.text[s.at+1 : after.at]
	after.at++
	if s.separator != ' ' {
		after.skipSpace()
	}
	if s.semicolon && after.peek(0) == ';' && after.peek(1) <= '\r' {
		after.at++
	}
	if next := after.peek(0); next != s.separator && next > '\r' {
		return nil, false, nil
	}
	if doubled {
		cell = bytes.ReplaceAll(cell, []byte(`""`), []byte(`"`))
	}
	*s = after
	return trim(cell), true, s.endCell()
}

// endCell steps over the separator or the line end.
func (s *scanner) endCell() error {
	if s.separator == ' ' {
		s.skipSpace()
	}
	c := s.peek(0)
	switch {
	case !s.final && (s.at == len(s.text) || c == '\r' && s.at+1 == len(s.text)):
		return errIncomplete
	case s.at == len(s.text):
		s.ended = true
	case isLineEnd(c):
		if c == '\r' && s.peek(1) == '\n' {
			s.at++
		}
		s.at++
		s.line++
		s.ended = true
	case s.separator != ' ':
		s.at++
	}
	return nil
}

// peek returns a byte ahead, or 0 past the end.
func (s *scanner) peek(ahead int) byte {
	if s.at+ahead < len(s.text) {
		return s.text[s.at+ahead]
	}
	return 0
}

func (s *scanner) skipSpace() {
	for c := s.peek(0); c == ' ' || c == '\t' && s.separator != '\t'; c = s.peek(0) {
		s.at++
	}
}

// trim drops spaces of any script, and the NULs that pad fixed-width exports.
func trim(cell []byte) []byte {
	if len(cell) == 0 || cell[0]-'!' < 0x7f-'!' && cell[len(cell)-1]-'!' < 0x7f-'!' {
		return cell
	}
	return bytes.TrimSpace(bytes.Trim(cell, "\x00\x1a\ufeff "))
}
