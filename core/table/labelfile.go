package table

import (
	"errors"
	"io"
	"slices"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/fault"
)

// attachLabels gives the rows that have been read their labels from a file of their own.
func (p *parser) attachLabels(file []byte, areTargets bool) error {
	rows := len(p.values) / p.cols
	cells, err := labelCells(file, rows)
	if err != nil {
		return fault.New(fault.Label, "in the labels: %v", err)
	}
	if len(cells) != rows {
		return fault.New(fault.Label, "there are %s for %s", count(len(cells), "label"), count(rows, "row"))
	}
	if areTargets {
		return p.attachTargets(cells)
	}
	p.labels = &labels{notation: cell.Plain}
	for i, text := range cells {
		if isUnlabelled(text) {
			p.unlabelled.add(1, i+1)
		} else if err := p.labels.add(text, i+1); err != nil {
			return err
		}
	}
	p.keepRows(func(row int) bool { return !isUnlabelled(cells[row]) })
	return nil
}

// labelCells reads an array, or a label a line. One line too many is a header, unless it looks like a label.
func labelCells(file []byte, rows int) (cells [][]byte, err error) {
	if isArray(file) {
		return arrayLabels(file)
	}
	if file, err = checkText(file); err != nil {
		return nil, err
	}
	s := scanner{text: file, line: 1, separator: ',', final: true}
	r := new(record)
	for {
		err := s.record(r)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		} else if r.filled() > 1 {
			return nil, raggedRow(r.start.line, r.filled(), 1)
		}
		cells = append(cells, r.cells[0].text)
	}
	if len(cells) == rows+1 && cell.FormOf(cells[0]) == cell.Word &&
		!slices.ContainsFunc(cells[1:], func(text []byte) bool { return slices.Equal(text, cells[0]) }) {
		cells = cells[1:]
	}
	return cells, nil
}

func arrayLabels(file []byte) (cells [][]byte, err error) {
	a, err := parseArray(file, "str")
	switch {
	case errors.Is(err, errIncomplete) || err == nil && !a.fitsIn(file):
		return nil, errCutArray
	case err != nil:
		return nil, err
	case a.width > 1:
		return nil, raggedRow(1, a.width, 1)
	}
	for value := range slices.Chunk(file[a.start:][:a.rows*a.size], a.size) {
		cells = append(cells, a.spelling(value))
	}
	return cells, nil
}
