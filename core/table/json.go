package table

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
)

const jsonSpace = " \t\r\n"

// jsonFormat is what the scanners of one JSON text share. Their line counts the rows.
type jsonFormat struct {
	wrapped bool           // the rows are the items of one array
	rowKind jsontext.Kind  // of the first row: an object or an array
	keys    dictionary     // the columns of objects
	folded  map[string]int // the first column of each key as it folds
	decoder jsontext.Decoder
	buffer  bytes.Buffer
}

// isJSON recognises JSON lines and a JSON array, but not a header such as "[m],[s]".
func isJSON(text []byte) bool {
	switch first, second := jsonStart(text); first {
	case '{':
		return second == '"' || second == '}'
	case '[':
		text = bytes.TrimLeft(text, jsonSpace)
		return second == '{' || second == '[' || jsontext.Value(text[:lineLength(text)]).IsValid()
	}
	return false
}

// jsonStart returns the first two bytes that are not space.
func jsonStart(text []byte) (first, second byte) {
	for _, c := range text {
		if c > ' ' && first != 0 {
			return first, c
		} else if c > ' ' {
			first = c
		}
	}
	return first, 0
}

// jsonRecord reads the next object or array as a row. A faulty row is passed over.
func (s *scanner) jsonRecord(r *record) error {
	r.start = *s
	if err := s.skipToJSONRow(); err != nil {
		return err
	}
	j := s.json
	rest := s.text[s.at:]
	j.buffer = *bytes.NewBuffer(rest)
	j.decoder.Reset(&j.buffer)
	problem, err := j.readRow(r, rest)
	size := int(j.decoder.InputOffset())
	if err != nil {
		size = lineLength(rest)
		if !s.final && (errors.Is(err, io.ErrUnexpectedEOF) || size == len(rest)) {
			return errIncomplete
		}
		problem = tableError("it is not JSON: %.200v", err)
	}
	s.at += size
	s.line++
	if problem != nil {
		return fault.New(fault.From(problem).Code, "row %d: %v", r.start.line, problem)
	}
	return nil
}

// skipToJSONRow passes over what stands between rows, and the brackets around them all.
func (s *scanner) skipToJSONRow() error {
	for ; s.at < len(s.text); s.at++ {
		switch c := s.text[s.at]; {
		case c <= ' ' || c == ',':
		case s.json.wrapped && c == '[' && !s.inArray:
			s.inArray = true
		case c == ']' && s.inArray:
			s.inArray = false
		default:
			return nil
		}
	}
	switch {
	case !s.final:
		return errIncomplete
	case s.inArray:
		s.inArray = false
		return tableError("the JSON array is cut short after %s", count(s.line-1, "row"))
	}
	return io.EOF
}

// readRow reads the value that text starts with. A problem is what makes sound JSON unfit as a row.
func (j *jsonFormat) readRow(r *record, text []byte) (problem, err error) {
	r.cells = r.cells[:0]
	kind := j.decoder.PeekKind()
	if j.rowKind == 0 && (kind == '{' || kind == '[') {
		j.rowKind = kind
	}
	if kind != j.rowKind || kind == 0 {
		return tableError("the rows must be all objects or all arrays"), j.decoder.SkipValue()
	}
	if _, err := j.decoder.ReadToken(); err != nil {
		return nil, err
	}
	earlierKeys := len(j.keys.words)
	for column := 0; j.decoder.PeekKind() != '}' && j.decoder.PeekKind() != ']'; column++ {
		if kind == '{' {
			key, _, err := j.readValue(text)
			if err != nil {
				return nil, err
			}
			if known := j.keys.words; column >= len(known) || known[column] != string(key) { // keys mostly keep their order
				column = j.columnOf(key, earlierKeys)
			}
		}
		value, valueKind, err := j.readValue(text)
		switch {
		case err != nil:
			return nil, err
		case column >= maxCells:
			return fault.New(fault.Limit, "there are more than the %d columns that a row may have", data.MaxColumns), nil
		case column >= len(r.cells):
			r.cells = append(r.cells, make([]token, column+1-len(r.cells))...)
		case r.cells[column].json != 0:
			problem = tableError("two of its keys are spellings of %.40q: rename one, or give both to the first row", j.keys.words[column])
		}
		r.cells[column] = newToken(trim(value))
		r.cells[column].json = valueKind
	}
	_, err = j.decoder.ReadToken()
	return problem, err
}

// columnOf returns the column of a key. A new spelling of a key of the earlier rows stands for that key.
func (j *jsonFormat) columnOf(key []byte, earlierKeys int) int {
	if column, known := j.keys.index[string(key)]; known {
		return int(column)
	}
	folded := data.FoldName(string(key))
	column, known := j.folded[folded]
	if known && column < earlierKeys {
		return column
	}
	if !known {
		j.folded[folded] = len(j.keys.words)
	}
	return int(j.keys.code(key))
}

// forgetKeys keeps the keys of the first n columns.
func (j *jsonFormat) forgetKeys(n int) {
	for _, key := range j.keys.words[n:] {
		if folded := data.FoldName(key); j.folded[folded] >= n {
			delete(j.folded, folded)
		}
	}
	j.keys.truncate(n)
}

// readValue returns the next value as a cell would spell it.
func (j *jsonFormat) readValue(text []byte) (spelt []byte, _ jsontext.Kind, err error) {
	value, err := j.decoder.ReadValue()
	if err != nil {
		return nil, 0, err
	}
	end := int(j.decoder.InputOffset()) // the decoder's view of a value does not outlast its next read
	spelt = text[end-len(value) : end]
	switch kind := value.Kind(); {
	case kind == 'n':
		return nil, kind, nil
	case kind != '"':
		return spelt, kind, nil
	case bytes.IndexByte(spelt, '\\') < 0:
		return spelt[1 : len(spelt)-1], kind, nil
	}
	spelt, err = jsontext.AppendUnquote(nil, spelt)
	return spelt, '"', err
}

// jsonLayout judges the columns by the first rows, or by all. The keys of objects are their header.
func jsonLayout(start scanner, whole bool, options *Options) (*layout, scanner, error) {
	first, second := jsonStart(start.text)
	start.json = &jsonFormat{wrapped: first == '[' && (second == '{' || second == '[' || second == ']'), folded: map[string]int{}}
	l := &layout{byRow: true}
	var header []string
	r := new(record)
	if s := start; s.record(r) == nil && start.json.rowKind == '[' && isJSONHeader(r, s, options) {
		header = texts(r.cells)
		l.columnNames = newColumnNames(header, len(header))
		start = s
	}
	var rowErr error
	rows := func(yield func(*record) bool) {
		for s := start; whole || s.line <= sampleLines; {
			if rowErr = s.record(r); rowErr != nil || l.isJSONHeaderAgain(r) || !yield(r) {
				return
			}
		}
	}
	var found columnCounts
	for r := range rows {
		if len(r.cells) > len(found) && (start.json.rowKind == '{' || found == nil) {
			found = append(found, make(columnCounts, len(r.cells)-len(found))...)
		}
		found.add(r.cells)
	}
	if found == nil {
		if rowErr == nil || errors.Is(rowErr, io.EOF) {
			rowErr = errNoRows
		}
		return nil, start, rowErr
	}
	if start.json.rowKind == '{' {
		header = slices.Clone(start.json.keys.words[:len(found)])
	}
	if header != nil {
		l.columnNames = newColumnNames(header, len(found))
	}
	return l, start, l.settle(found, rows, options)
}

// isJSONHeader takes a first array of strings as the names if the options say so, or if the next row has a number.
func isJSONHeader(first *record, rest scanner, options *Options) bool {
	if options.Header != nil {
		return *options.Header
	}
	if slices.ContainsFunc(first.cells, func(c token) bool { return c.json != '"' || c.kind.IsNumber() }) {
		return false
	}
	wanted := options.wantedNames()
	named := slices.ContainsFunc(first.cells, func(c token) bool { return wanted[data.FoldName(string(c.text))] })
	var next record
	return named || rest.record(&next) == nil && next.hasNumber()
}

// isJSONHeaderAgain recognises a later array of the columns' names.
func (l *layout) isJSONHeaderAgain(r *record) bool {
	return r.start.json.rowKind == '[' && !slices.ContainsFunc(r.cells, func(c token) bool { return c.json != '"' }) && l.locate(r) != nil
}

// nextJSONRow reads the next row that is not a header, with its cells in the order of the first header.
func (p *parser) nextJSONRow(r *record) error {
	for {
		if err := p.record(r); err != nil {
			return err
		}
		if !p.isJSONHeaderAgain(r) {
			break
		}
		if isHeader, err := p.followHeader(r, len(p.wordColumns) == p.cols); err != nil {
			return err
		} else if !isHeader {
			break
		}
	}
	if p.arranged == nil {
		return nil
	}
	return p.restoreOrder(r)
}

// jsonCells is cells for JSON.
func (p *parser) jsonCells(values []float64) (info rowInfo, err error) {
	r := &p.lastRecord
	if err := p.nextJSONRow(r); err != nil {
		return info, err
	}
	line := r.start.line
	if p.json.rowKind == '[' && len(r.cells) != len(p.roles) {
		return info, fault.New(fault.Shape, "row %d has %s, but the table has %s", line, count(len(r.cells), "value"), count(len(p.roles), "column"))
	}
	if keys := &p.json.keys; len(keys.words) > len(p.roles) {
		defer p.json.forgetKeys(len(p.roles))
		if filled := r.filled(); filled > len(p.roles) && !p.selected {
			return info, tableError("row %d has the key %.40q, which the first rows lack: give it to the first row, if only as null", line, keys.words[filled-1])
		}
	}
	for i, role := range p.roles {
		var c token
		if i < len(r.cells) {
			c = r.cells[i]
		}
		info.filled = info.filled || len(c.text) > 0
		if (c.json == '{' || c.json == '[') && role != ignoredRole {
			return info, tableError("row %d, %s: %.40s is nested, but a cell is a string, a number, a boolean or null: flatten it or ignore the column", line, p.name(i), c.text)
		}
		notation := p.notation
		if c.json == '0' {
			notation = cell.Plain
		}
		if values, err = p.store(values, i, c.text, notation, line); err != nil {
			return info, err
		}
	}
	info.cells = len(p.roles)
	return info, nil
}
