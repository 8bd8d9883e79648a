package table

import "bytes"

// guessRowEnd returns the likely offset after the last whole row of a text that starts with a row, or 0 if it has none.
func (p *parser) guessRowEnd(text []byte) int {
	switch {
	case p.json == nil:
		return lastUnquotedLineEnd(text)
	case p.json.rowKind == '{':
		return bytes.LastIndexByte(text, '}') + 1
	}
	return bytes.LastIndexByte(text, ']') + 1
}

// lastUnquotedLineEnd takes an odd number of quotes for an open cell, unless that would be longer than a cell may be.
func lastUnquotedLineEnd(text []byte) int {
	last := afterLastLine(bytes.TrimSuffix(text, []byte("\r"))) // a line feed may follow
	quotes := bytes.Count(text[:last], []byte(`"`))
	end := last
	for lines := 0; quotes%2 == 1; lines++ {
		if lines == maxQuoteLines {
			return last
		}
		above := afterLastLine(bytes.TrimRight(text[:end], "\r\n"))
		quotes -= bytes.Count(text[above:end], []byte(`"`))
		end = above
	}
	return end
}

func afterLastLine(text []byte) int { return bytes.LastIndexAny(text, "\r\n") + 1 }

// sectionEnd guesses where a row ends that is well past the offset start. Failing that, it returns the end of the text.
func (p *parser) sectionEnd(start int) int {
	for size := readBytes; start+size < len(p.text); size *= 2 {
		if end := p.guessRowEnd(p.text[start:][:size]); end > 0 {
			return start + end
		}
	}
	return len(p.text)
}
