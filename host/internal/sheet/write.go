package sheet

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"

	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/host"
)

// AppendHeader adds the columns' names as a line of CSV.
func (s *Sheet) AppendHeader(dst []byte) []byte {
	names := make([]string, len(s.columns))
	for j, c := range s.columns {
		names[j] = inert(c.name)
	}
	return append(append(dst, record(names...)...), '\n')
}

// AppendCSV adds a line for each row. Numbers read back exactly.
func (s *Sheet) AppendCSV(dst []byte) []byte {
	spelled := map[host.Label][]byte{} // quoting a label costs more than predicting it
	for i := range s.Rows {
		for _, c := range s.columns {
			if c.number != nil {
				dst = append(strconv.AppendFloat(dst, c.number(i), 'g', -1, 64), ',')
				continue
			}
			label := c.label(i)
			cell, known := spelled[label]
			if !known {
				cell = s.labelCell(label)
				spelled[label] = cell
			}
			dst = append(append(dst, cell...), ',')
		}
		dst[len(dst)-1] = '\n'
	}
	return dst
}

// AppendJSON adds a line for each row, with an object whose members are the columns.
func (s *Sheet) AppendJSON(dst []byte) []byte {
	keys := make([][]byte, len(s.columns))
	for j, c := range s.columns {
		keys[j] = append(jsonval.Append(nil, c.name), ':')
	}
	for i := range s.Rows {
		before := byte('{')
		for j, c := range s.columns {
			dst, before = append(append(dst, before), keys[j]...), ','
			if c.number != nil {
				dst = jsonval.Append(dst, c.number(i))
			} else {
				dst = jsonval.Append(dst, c.label(i))
			}
		}
		dst = append(dst, "}\n"...)
	}
	return dst
}

func (s *Sheet) labelCell(label host.Label) []byte {
	text := label.String()
	if _, isNumber := label.Number(); isNumber { // a negative number is no formula
		return []byte(text)
	}
	if text == "" && len(s.columns) == 1 { // a rejected row: readers pass over a blank line
		return []byte(`""`)
	}
	return record(inert(text))
}

// inert puts an apostrophe before text that a spreadsheet would run as a formula.
func inert(text string) string {
	if strings.IndexAny(strings.TrimLeft(text, " "), "=+-@\t\r\n") == 0 {
		return "'" + text
	}
	return text
}

// record joins cells as CSV, without a line end.
func record(cells ...string) []byte {
	var line bytes.Buffer
	_ = csv.NewWriter(&line).WriteAll([][]string{cells}) // a Buffer takes everything
	return bytes.TrimSuffix(line.Bytes(), []byte("\n"))
}
