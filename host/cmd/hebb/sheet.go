package main

import (
	"context"
	"strconv"
	"strings"

	"github.com/hebb-ml/hebb/host"
)

// sheet is the cells that answer one batch.
type sheet struct {
	model *host.Model
	info  host.Info
	input host.Batch

	header []string
	rows   [][]string
}

// answerer fills a sheet.
type answerer func(ctx context.Context, s *sheet) error

// extras are the columns that flags add.
type extras struct{ probabilities, score, explain bool }

func (s *sheet) add(name string, cell func(i int) string) {
	s.header = append(s.header, textCell(name))
	for i := range s.rows {
		s.rows[i] = append(s.rows[i], cell(i))
	}
}

// ask adds a column for each column of an answer.
func (s *sheet) ask(ctx context.Context, question func(context.Context, host.Batch) (host.Batch, error), name func(j int) string) error {
	answer, err := question(ctx, s.input)
	for j := range answer.Cols {
		s.add(name(j), func(i int) string { return numberCell(answer.At(i, j)) })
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
	s.add("label", func(i int) string { return labelCell(labels[i]) })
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
	s.add("rival", func(i int) string { return labelCell(why[i].Rival.Label) })
	s.add("margin", func(i int) string { return numberCell(why[i].Margin) })
	for j := range s.info.Cols {
		name := strconv.Itoa(j + 1)
		if s.info.Columns != nil {
			name = s.info.Columns[j]
		}
		s.add("share_"+name, func(i int) string { return numberCell(why[i].Shares[j]) })
	}
	return nil
}

func (e *extras) addScore(ctx context.Context, s *sheet) error {
	if !e.score {
		return nil
	}
	return s.ask(ctx, s.model.Score, func(int) string { return "score" })
}

func numberCell(number float64) string { return strconv.FormatFloat(number, 'g', -1, 64) }

func labelCell(label host.Label) string {
	if _, isNumber := label.Number(); isNumber {
		return label.String()
	}
	return textCell(label.String())
}

// textCell puts an apostrophe before text that a spreadsheet would run as a formula.
func textCell(text string) string {
	if strings.IndexAny(strings.TrimLeft(text, " "), "=+-@\t\r\n") == 0 {
		return "'" + text
	}
	return text
}
