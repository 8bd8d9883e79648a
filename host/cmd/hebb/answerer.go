package main

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/table"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/internal/tablewriter"
	"github.com/hebb-ml/hebb/internal/abi"
)

// answerRows bounds the rows in one table, which can be far wider than their text.
const answerRows = 1024

// answerer prints a model's answers as the rows come, so that a file of any length takes the same memory.
type answerer struct {
	*app
	wanted map[string]bool // the operations whose columns are printed
	model  *host.Model
	info   host.Info
	input  string // the file that is being read
	text   []byte // kept for its memory

	wroteHeader bool
	copyNames   []string     // as the first file spells them, so that all the lines of JSON agree
	copies      []table.Copy // of the batch that is being answered
	first       int          // that batch's First
}

func (a *answerer) answerAll(ctx context.Context, reader *table.Reader) error {
	var empty emptyCells
	defer func() { a.sayNotes(empty.notes()) }()
	for {
		b, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return inFile(a.input, err)
		}
		a.copies = reader.Copies()
		a.first = b.First
		for _, c := range a.copies[len(a.copyNames):] {
			a.copyNames = append(a.copyNames, c.Name)
		}
		for from := 0; from < b.Rows; from += answerRows {
			if err := a.answer(ctx, b.Slice(from, min(from+answerRows, b.Rows))); err != nil {
				return err
			}
		}
		empty.add(&b)
	}
}

// answer sends its lines on at once, since a reader may be waiting for them. It halves a batch with
// a bad row, so that the rows before that one are answered.
func (a *answerer) answer(ctx context.Context, b host.Batch) error {
	s, err := a.infer(ctx, b)
	if err != nil && b.Rows > 1 && fault.From(err).Code == fault.Input {
		if err := a.answer(ctx, b.Slice(0, b.Rows/2)); err != nil {
			return err
		}
		return a.answer(ctx, b.Slice(b.Rows/2, b.Rows))
	} else if err != nil {
		return inFile(a.input, err)
	}
	a.text = a.text[:0]
	switch {
	case a.json:
		a.text = s.AppendJSON(a.text)
	case !a.wroteHeader:
		a.wroteHeader = true
		a.text = s.AppendCSV(s.AppendHeader(a.text))
	default:
		a.text = s.AppendCSV(a.text)
	}
	_, err = a.stdout.Write(a.text)
	return err
}

func (a *answerer) infer(ctx context.Context, b host.Batch) (tablewriter.Table, error) {
	columns := tablewriter.Table{Rows: b.Rows}
	for i := range abi.Operations {
		operation := abi.Operations[i].For(a.info.Predicts)
		if !a.wanted[operation.Name] {
			continue
		}
		answer, err := a.model.Infer(ctx, operation.Name, b)
		if err != nil {
			return tablewriter.Table{}, err
		}
		columns.Add(operation, answer, &a.info)
		if operation.Form == abi.Explanations {
			columns.AddReasons(answer.Explanations, &b, &a.info)
		}
	}
	for i, c := range slices.Backward(a.copies) {
		columns.PrependCopy(a.copyNames[i], c.Cells[b.First-a.first:])
	}
	return columns, nil
}
