package tablewriter

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"math"
	"strconv"
	"strings"
	"sync"

	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/host"
)

// AppendHeader adds the columns' names as a line of CSV.
func (w *Table) AppendHeader(dst []byte) []byte {
	names := make([]string, len(w.columns))
	for j, c := range w.columns {
		names[j] = escapeFormula(c.name)
	}
	return append(append(dst, record(names...)...), '\n')
}

// AppendCSV adds a line for each row. Numbers read back exactly.
func (w *Table) AppendCSV(dst []byte) []byte {
	labels := labelTexts{spell: w.labelCell, known: map[host.Label][]byte{}}
	empty := w.labelCell(host.Rejected)
	above := make([]numberCell, len(w.columns))
	for i := range w.Rows {
		for j := range w.columns {
			c := &w.columns[j]
			if c.isEmpty(i) {
				dst = append(append(dst, empty...), ',')
				continue
			}
			if c.number != nil {
				dst = append(above[j].appendNext(dst, c.number(i), appendCSVNumber), ',')
				continue
			}
			if c.boolean != nil {
				dst = append(strconv.AppendBool(dst, c.boolean(i)), ',')
				continue
			}
			if c.text != nil {
				dst = append(appendTextCell(dst, c.text(i)), ',')
				continue
			}
			dst = append(labels.append(dst, c.label(i)), ',')
		}
		dst[len(dst)-1] = '\n'
	}
	return dst
}

// AppendJSON adds a line for each row, with an object whose members are the columns.
func (w *Table) AppendJSON(dst []byte) []byte {
	keys := make([][]byte, len(w.columns))
	for j, c := range w.columns {
		keys[j] = append(jsonval.Append(nil, c.name), ':')
	}
	labels := labelTexts{spell: jsonLabel, known: map[host.Label][]byte{}}
	above := make([]numberCell, len(w.columns))
	for i := range w.Rows {
		before := byte('{')
		for j := range w.columns {
			c := &w.columns[j]
			dst = append(append(dst, before), keys[j]...)
			before = ','
			switch {
			case c.isEmpty(i):
				dst = append(dst, "null"...)
			case c.number != nil:
				dst = above[j].appendNext(dst, c.number(i), appendJSONNumber)
			case c.boolean != nil:
				dst = strconv.AppendBool(dst, c.boolean(i))
			case c.label != nil:
				dst = labels.append(dst, c.label(i))
			default:
				dst = appendJSONText(dst, c.text(i))
			}
		}
		dst = append(dst, "}\n"...)
	}
	return dst
}

// labelTexts spells each label once, since quoting a label costs more than predicting it.
type labelTexts struct {
	spell func(host.Label) []byte
	known map[host.Label][]byte
}

func (l *labelTexts) append(dst []byte, label host.Label) []byte {
	if number, _ := label.Number(); isOrdinary(number) { // a regressor's answers hardly ever repeat
		return appendOrdinary(dst, number)
	}
	text, isKnown := l.known[label]
	if !isKnown {
		text = l.spell(label)
		l.known[label] = text
	}
	return append(dst, text...)
}

// numberCell is the last number of a column, and its text. A signal repeats each answer until its next window, and
// spelling a number costs more than copying it.
type numberCell struct {
	bits     uint64
	from, to int // in the text that is being written
}

func (c *numberCell) appendNext(dst []byte, number float64, spell func([]byte, float64) []byte) []byte {
	bits := math.Float64bits(number)
	if bits == c.bits && c.to > 0 {
		return append(dst, dst[c.from:c.to]...)
	}
	from := len(dst)
	dst = spell(dst, number)
	*c = numberCell{bits, from, len(dst)}
	return dst
}

func (c *column) isEmpty(row int) bool { return c.unanswered != nil && c.unanswered[row] }

func jsonLabel(label host.Label) []byte { return jsonval.Append(nil, label) }

func appendJSONText(dst []byte, text string) []byte {
	if text == "" {
		return append(dst, "null"...)
	}
	return jsonval.Append(dst, text)
}

// appendTextCell leaves a number with a sign as it is, since that is no formula.
func appendTextCell(dst []byte, text string) []byte {
	if escaped := escapeFormula(text); escaped != text && !isNumber(text) {
		text = escaped
	}
	if !mayNeedQuotes(text) {
		return append(dst, text...)
	}
	return append(dst, record(text)...)
}

// mayNeedQuotes is false for most cells, which then need no CSV writer. A space matters only at the start.
func mayNeedQuotes(text string) bool {
	for _, c := range []byte(text) {
		if c <= ',' && (c == ',' || c == '"' || c == '\r' || c == '\n' || c == ' ' && (text[0] <= ' ' || text[0] > '~')) {
			return true
		}
	}
	return false
}

func isNumber(text string) bool {
	_, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return err == nil && !strings.ContainsAny(text, "nNxX") // Inf, NaN and 0x1p0 would be read as names
}

func (w *Table) labelCell(label host.Label) []byte {
	text := label.String()
	if _, numeric := label.Number(); numeric { // a negative number is no formula
		return []byte(text)
	}
	if text == "" && len(w.columns) == 1 { // a rejected row: readers pass over a blank line
		return []byte(`""`)
	}
	return record(escapeFormula(text))
}

// escapeFormula puts an apostrophe before text that a spreadsheet would run as a formula.
func escapeFormula(text string) string {
	if start := strings.TrimLeft(text, " "); start != "" && strings.IndexByte("=+-@\t\r\n", start[0]) >= 0 {
		return "'" + text
	}
	return text
}

var writers = sync.Pool{New: func() any { return bufio.NewWriter(nil) }}

// record joins cells as CSV, without a line end.
func record(cells ...string) []byte {
	var line bytes.Buffer
	// The writer would otherwise make a buffer of its own for each call, of 4 kB.
	buffer := writers.Get().(*bufio.Writer)
	defer writers.Put(buffer)
	buffer.Reset(&line)
	_ = csv.NewWriter(buffer).WriteAll([][]string{cells}) // a Buffer takes everything
	return bytes.TrimSuffix(line.Bytes(), []byte("\n"))
}
