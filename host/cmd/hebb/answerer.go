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

const (
	// answerRows bounds the rows in one table, which can be far wider than their text.
	answerRows = 1024
	// answerWindows bounds its windows, so that the model still has their features for the next operation.
	answerWindows = 32
)

// answerer prints a model's answers as the rows come, so that a file of any length takes the same memory.
type answerer struct {
	*app
	wanted    map[string]bool // the operations whose columns are printed
	model     *host.Model
	info      host.Info
	manyFiles bool
	followers []windowFollower // one for each worker, if the model has windows

	// These are settled by the first job, before any other starts.
	wroteHeader bool
	copyNames   []string // as the first file spells them, so that all the lines of JSON agree
	groupName   string   // the heading of the recordings' groups, or empty if the first file has none

	// These are for the file that is being read.
	input   string
	printer *printer
	read    readSoFar
	latest  *samplePiece // if the model has windows
}

// readSoFar is what there is to say about the rows that have been read.
type readSoFar struct {
	notes []host.Note
	empty emptyCells
}

// jobError is the failure of a job, with what had been read by then. Other threads may have read further.
type jobError struct {
	error
	read readSoFar
}

func (e jobError) Unwrap() error { return e.error }

func (a *answerer) answerFile(ctx context.Context, input, encoding string, options table.Options) error {
	stop, cancel := context.WithCancel(ctx)
	defer cancel()
	a.input = input
	a.printer = &printer{out: a.stdout, threads: a.threads(), onFailure: cancel}
	if a.info.Signal != nil && a.info.Signal.Form == data.Windows {
		a.followWindows()
	}
	options.Threads = a.threads()
	return a.withReader(stop, input, encoding, options, func(reader *table.Reader) error {
		a.read = readSoFar{notes: reader.Notes()}
		said := len(a.read.notes)
		err := a.answerAll(ctx, reader)
		err = cmp.Or(a.printer.finish(), err)
		if failure, ok := errors.AsType[jobError](err); ok {
			a.read = failure.read
		}
		a.sayNotes(a.read.empty.notes())
		a.sayNotes(a.read.notes[said:])
		return err
	})
}

// followWindows starts the workers on a new file. A pipe gets only one, since the others would have to keep all the
// samples that come too slowly to share.
func (a *answerer) followWindows() {
	if a.followers == nil {
		a.followers = make([]windowFollower, a.threads())
		a.followers[0].model = a.model
	}
	if a.isLive(a.input) {
		a.printer.threads = 1
	}
	a.latest = new(samplePiece)
	for i := range a.followers {
		if i < a.printer.threads {
			a.followers[i].restart(a.latest)
		} else {
			a.followers[i].restart(nil)
		}
	}
}

func (a *answerer) answerAll(ctx context.Context, reader *table.Reader) error {
	recordings := recorder{live: a.isLive(a.input), use: func(r *recording) error {
		return a.addJob(func(_ int, text []byte) ([]byte, error) { return a.answerRecording(ctx, text, r) })
	}}
	for {
		b, err := reader.Read()
		a.read.notes = reader.Notes()
		if errors.Is(err, io.EOF) {
			return a.inInput(recordings.finish())
		} else if err != nil {
			return inFile(a.input, err)
		}
		for _, c := range reader.Copies()[len(a.copyNames):] {
			a.copyNames = append(a.copyNames, c.Name)
		}
		modeltable.FindGroups(&b, &a.info)
		if modeltable.HoldsRecordings(&b, &a.info) {
			err = recordings.add(b, reader.Copies())
		} else {
			err = a.addRows(ctx, b, reader.Copies())
		}
		if err != nil {
			return a.inInput(err)
		}
	}
}

// inInput names the file in an error about its rows. A failure to print is none, and that of a job has the name.
func (a *answerer) inInput(err error) error {
	if errors.As(err, new(*host.Error)) && !errors.As(err, new(jobError)) {
		return inFile(a.input, err)
	}
	return err
}

func (a *answerer) addJob(work job) error {
	read := a.read
	return a.printer.add(func(worker int, text []byte) ([]byte, error) {
		text, err := work(worker, text)
		if err != nil {
			err = jobError{a.inInput(err), read}
		}
		return text, err
	})
}

// question is some rows to answer.
type question struct {
	host.Batch
	copies  []table.Copy           // from its first row on
	streams map[string]*host.Model // by operation, if the model has windows
}

// slice returns the rows from one up to another.
func (q question) slice(from, to int) question {
	q.Batch = q.Slice(from, to)
	q.copies = slices.Clone(q.copies)
	for i, c := range q.copies {
		q.copies[i].Cells = c.Cells[from:to]
	}
	return q
}

// detached copies what the reader would reuse.
func (q question) detached() question {
	q.Float64 = slices.Clone(q.Float64)
	q.copies = slices.Clone(q.copies)
	for i, c := range q.copies {
		q.copies[i].Cells = slices.Clone(c.Cells)
	}
	return q
}

func (a *answerer) addRows(ctx context.Context, b host.Batch, copies []table.Copy) error {
	all := question{Batch: b, copies: copies}
	if a.printer.threads > 1 {
		all = all.detached()
	}
	size := answerRows
	if a.followers != nil {
		size = min(size, answerWindows*min(size, a.info.Signal.Hop))
	}
	for from := 0; from < b.Rows; from += size {
		if err := a.addJob(a.jobFor(ctx, all.slice(from, min(from+size, b.Rows)))); err != nil {
			return err
		}
	}
	if a.info.Signal == nil { // a signal's empty cells do not take the mean
		a.read.empty.add(&b)
	}
	return nil
}

func (a *answerer) jobFor(ctx context.Context, q question) job {
	if a.followers == nil {
		return func(_ int, text []byte) ([]byte, error) { return a.answer(ctx, text, q) }
	}
	piece := &samplePiece{Batch: q.Batch}
	a.latest.next = piece
	a.latest = piece
	return func(worker int, text []byte) (_ []byte, err error) {
		if q.streams, err = a.followers[worker].reach(ctx, piece, a.model, a.wanted); err != nil {
			return text, err
		}
		return a.answer(ctx, text, q)
	}
}

// answer halves a batch with a bad row, so that the rows before that one are answered. A stream may
// have taken the samples of a call that failed, so it cannot be given them again.
func (a *answerer) answer(ctx context.Context, text []byte, q question) ([]byte, error) {
	columns, err := a.infer(ctx, &q)
	if err != nil && q.Rows > 1 && q.streams == nil && fault.From(err).Code == fault.Input {
		if text, err = a.answer(ctx, text, q.slice(0, q.Rows/2)); err != nil {
			return text, err
		}
		return a.answer(ctx, text, q.slice(q.Rows/2, q.Rows))
	} else if err != nil {
		return text, err
	}
	return a.appendLines(text, &columns), nil
}

// answerRecording makes one line, which names the recording by its group, its file or both.
func (a *answerer) answerRecording(ctx context.Context, text []byte, r *recording) ([]byte, error) {
	columns, err := a.infer(ctx, &question{Batch: r.Batch, copies: r.copies})
	if err != nil {
		return text, r.named(err)
	}
	if !a.wroteHeader && modeltable.HasGroups(&r.Batch) {
		a.groupName = r.Selection.Groups
	}
	if a.groupName != "" && !slices.Contains(a.copyNames, a.groupName) {
		columns.PrependCopy(a.groupName, []string{r.group})
	}
	if a.groupName == "" || a.manyFiles {
		columns.PrependCopy("file", []string{displayName(a.input)})
	}
	return a.appendLines(text, &columns), nil
}

// infer returns the columns of the copies and of the answers.
func (a *answerer) infer(ctx context.Context, q *question) (columns tablewriter.Table, _ error) {
	for i := range abi.Operations {
		operation := abi.Operations[i].For(a.info.Predicts)
		if !a.wanted[operation.Name] {
			continue
		}
		answer, err := cmp.Or(q.streams[operation.Name], a.model).Infer(ctx, operation.Name, q.Batch)
		if err != nil {
			return tablewriter.Table{}, err
		}
		columns.Rows = answer.Rows
		columns.Add(operation, answer, &a.info)
		if operation.Form == abi.Explanations {
			columns.AddReasons(answer.Explanations, &q.Batch, &a.info)
		}
	}
	for i, c := range slices.Backward(q.copies) {
		columns.PrependCopy(a.copyNames[i], c.Cells)
	}
	return columns, nil
}

func (a *answerer) appendLines(text []byte, columns *tablewriter.Table) []byte {
	if !a.wroteHeader {
		a.wroteHeader = true
		if !a.json {
			text = columns.AppendHeader(text)
		}
	}
	if a.json {
		return columns.AppendJSON(text)
	}
	return columns.AppendCSV(text)
}
