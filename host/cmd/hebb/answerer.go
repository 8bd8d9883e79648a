package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/table"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/internal/modeltable"
	"github.com/hebb-ml/hebb/host/internal/tablewriter"
	"github.com/hebb-ml/hebb/internal/abi"
)

// answerRows bounds the rows in one table, which can be far wider than their text.
const answerRows = 1024

// answerer prints a model's answers as the rows come, so that a file of any length takes the same memory.
type answerer struct {
	*app
	wanted    map[string]bool // the operations whose columns are printed
	model     *host.Model
	info      host.Info
	manyFiles bool
	input     string // the file that is being read
	text      []byte // kept for its memory

	// streams follow the samples of the file for a model with windows. Each operation has its own, since all
	// take the same samples.
	streams map[string]*host.Model

	wroteHeader bool
	copyNames   []string     // as the first file spells them, so that all the lines of JSON agree
	copies      []table.Copy // of the batch that is being answered
	first       int          // that batch's First
	groupName   string       // the heading of the recordings' groups, or empty if the first file has none
}

func (a *answerer) answerAll(ctx context.Context, reader *table.Reader) error {
	recordings := recorder{live: a.isLive(a.input), use: func(r *recording) error { return a.answerRecording(ctx, r) }}
	defer a.closeStreams()
	if err := a.openStreams(ctx); err != nil {
		return err
	}
	var empty emptyCells
	defer func() { a.sayNotes(empty.notes()) }()
	err := a.readAll(reader, func(b host.Batch, copies []table.Copy) error {
		modeltable.FindGroups(&b, &a.info)
		if modeltable.HoldsRecordings(&b, &a.info) {
			return recordings.add(b, copies)
		}
		a.copies = copies
		a.first = b.First
		for from := 0; from < b.Rows; from += answerRows {
			if err := a.answer(ctx, b.Slice(from, min(from+answerRows, b.Rows))); err != nil {
				return err
			}
		}
		if a.info.Signal == nil { // a signal's empty cells do not take the mean
			empty.add(&b)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return a.inInput(recordings.finish())
}

func (a *answerer) readAll(reader *table.Reader, use func(host.Batch, []table.Copy) error) error {
	for {
		b, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return inFile(a.input, err)
		}
		for _, c := range reader.Copies()[len(a.copyNames):] {
			a.copyNames = append(a.copyNames, c.Name)
		}
		if err := use(b, reader.Copies()); err != nil {
			return a.inInput(err)
		}
	}
}

// inInput names the file in an error about its rows. A failure to print is none.
func (a *answerer) inInput(err error) error {
	if errors.As(err, new(*host.Error)) {
		return inFile(a.input, err)
	}
	return err
}

// openStreams starts with empty windows, so that none spans two files.
func (a *answerer) openStreams(ctx context.Context) error {
	if a.info.Signal == nil || a.info.Signal.Form != data.Windows {
		return nil
	}
	a.streams = map[string]*host.Model{}
	for name, isWanted := range a.wanted {
		if !isWanted {
			continue
		}
		stream, err := a.model.Stream(ctx)
		if err != nil {
			return err
		}
		a.streams[name] = stream
	}
	return nil
}

func (a *answerer) closeStreams() {
	for _, stream := range a.streams {
		stream.Dispose()
	}
}

// answer halves a batch with a bad row, so that the rows before that one are answered. A stream may
// have taken the samples of a call that failed, so it cannot be given them again.
func (a *answerer) answer(ctx context.Context, b host.Batch) error {
	columns, err := a.infer(ctx, b)
	if err != nil && b.Rows > 1 && a.streams == nil && fault.From(err).Code == fault.Input {
		if err := a.answer(ctx, b.Slice(0, b.Rows/2)); err != nil {
			return err
		}
		return a.answer(ctx, b.Slice(b.Rows/2, b.Rows))
	} else if err != nil {
		return err
	}
	a.prependCopies(&columns, a.copies, b.First-a.first)
	return a.print(&columns)
}

// answerRecording prints one line, which names the recording by its group, its file or both.
func (a *answerer) answerRecording(ctx context.Context, r *recording) error {
	columns, err := a.infer(ctx, r.Batch)
	if err != nil {
		return r.named(err)
	}
	if !a.wroteHeader && modeltable.HasGroups(&r.Batch) {
		a.groupName = r.Selection.Groups
	}
	a.prependCopies(&columns, r.copies, 0)
	if a.groupName != "" && !slices.Contains(a.copyNames, a.groupName) {
		columns.PrependCopy(a.groupName, []string{r.group})
	}
	if a.groupName == "" || a.manyFiles {
		columns.PrependCopy("file", []string{displayName(a.input)})
	}
	return a.print(&columns)
}

func (a *answerer) infer(ctx context.Context, b host.Batch) (columns tablewriter.Table, _ error) {
	for i := range abi.Operations {
		operation := abi.Operations[i].For(a.info.Predicts)
		if !a.wanted[operation.Name] {
			continue
		}
		answer, err := cmp.Or(a.streams[operation.Name], a.model).Infer(ctx, operation.Name, b)
		if err != nil {
			return tablewriter.Table{}, err
		}
		columns.Rows = answer.Rows
		columns.Add(operation, answer, &a.info)
		if operation.Form == abi.Explanations {
			columns.AddReasons(answer.Explanations, &b, &a.info)
		}
	}
	return columns, nil
}

func (a *answerer) prependCopies(columns *tablewriter.Table, copies []table.Copy, firstRow int) {
	for i, c := range slices.Backward(copies) {
		columns.PrependCopy(a.copyNames[i], c.Cells[firstRow:])
	}
}

// print sends its lines on at once, since a reader may be waiting for them.
func (a *answerer) print(columns *tablewriter.Table) error {
	a.text = a.text[:0]
	switch {
	case a.json:
		a.text = columns.AppendJSON(a.text)
	case !a.wroteHeader:
		a.text = columns.AppendCSV(columns.AppendHeader(a.text))
	default:
		a.text = columns.AppendCSV(a.text)
	}
	a.wroteHeader = true
	_, err := a.stdout.Write(a.text)
	return err
}
