package main

import (
	"bufio"
	"context"
	"encoding/csv"
	"strconv"
	"strings"

	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/cell"
)

// sheet is the cells that answer one batch.
type sheet struct {
	model *host.Model
	info  host.Info
	input host.Batch
	json  bool // the cells are the members of an object

	header []string
	rows   [][]string
}

// answerer fills a sheet.
type answerer func(ctx context.Context, s *sheet) error

// extras are the columns that flags add.
type extras struct{ probabilities, score, explain bool }

// add takes cells that are numbers or labels.
func (s *sheet) add(name string, at func(i int) any) {
	s.header = append(s.header, cell.Text(name))
	key := append(jsonval.Append(nil, name), ':')
	for i := range s.rows {
		var text string
		if value := at(i); s.json {
			text = string(jsonval.Append(key, value))
		} else if label, ok := value.(host.Label); ok {
			text = cell.Label(label)
		} else if number, ok := value.(float64); ok {
			text = cell.Number(number)
		}
		s.rows[i] = append(s.rows[i], text)
	}
}

// write sends the rows on at once, since a reader may be waiting for them.
func (s *sheet) write(out *bufio.Writer) error {
	rows := s.rows
	if s.json {
		for _, row := range rows {
			_, _ = out.WriteString("{" + strings.Join(row, ",") + "}\n") // Flush reports a failure
		}
		return out.Flush()
	}
	if s.input.First == 0 {
		rows = append([][]string{s.header}, rows...)
	}
	return csv.NewWriter(out).WriteAll(rows)
}

// ask adds a column for each column of an answer.
func (s *sheet) ask(ctx context.Context, question func(context.Context, host.Batch) (host.Batch, error), name func(j int) string) error {
	answer, err := question(ctx, s.input)
	for j := range answer.Cols {
		s.add(name(j), func(i int) any { return answer.At(i, j) })
	}
	return err
}

func (e *extras) project(ctx context.Context, s *sheet) error {
	if err := s.ask(ctx, s.model.Project, func(j int) string { return "component_" + strconv.Itoa(j+1) }); err != nil {
		return err
	}
	return e.addScore(ctx, s)
}

func (e *extras) predict(ctx context.Context, s *sheet) error {
	labels, err := s.model.Predict(ctx, s.input)
	if err != nil {
		return err
	}
	s.add("label", func(i int) any { return labels[i] })
	// Without more cells, a rejected row would be a blank line, which readers of CSV pass over.
	if e.probabilities || s.info.Options.Reject > 0 {
		if err := s.ask(ctx, s.model.Probabilities, func(j int) string { return "p_" + s.info.Classes[j].String() }); err != nil {
			return err
		}
	}
	if err := e.addScore(ctx, s); err != nil || !e.explain {
		return err
	}
	why, err := s.model.Explain(ctx, s.input)
	if err != nil {
		return err
	}
	s.add("rival", func(i int) any { return why[i].Rival.Label })
	s.add("margin", func(i int) any { return why[i].Margin })
	for j := range s.info.Cols {
		name := strconv.Itoa(j + 1)
		if s.info.Columns != nil {
			name = s.info.Columns[j]
		}
		s.add("share_"+name, func(i int) any { return why[i].Shares[j] })
	}
	return nil
}

func (e *extras) addScore(ctx context.Context, s *sheet) error {
	if !e.score {
		return nil
	}
	return s.ask(ctx, s.model.Score, func(int) string { return "score" })
}
