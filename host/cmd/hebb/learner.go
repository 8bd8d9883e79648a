package main

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/schollz/progressbar/v3"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/table"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/durable"
	"github.com/hebb-ml/hebb/host/internal/modeltable"
)

// maxFooterLines is the longest footer that is taken as meant. A longer one counts as bad rows, since a source
// that has broken down may print messages in place of rows.
const maxFooterLines = 10

// rowFaults are the failures that one row can cause, and the next need not.
var rowFaults = []fault.Code{fault.Input, fault.Label, fault.Diverged, fault.Limit}

// learner feeds rows to a model.
type learner struct {
	*app
	run   *stepRun
	store *durable.Store
	model *host.Model // that of the store
	info  host.Info   // at the start of the present file
	input string      // that file
	bar   *progressbar.ProgressBar

	learned, skipped int64
}

// learnInputs learns until the rows end, or a signal comes.
func (l *learner) learnInputs(ctx, stop context.Context) error {
	err := l.learnAll(ctx, stop)
	_ = l.bar.Finish()
	if errors.Is(err, errStopped) {
		err = nil
	}
	if err == nil {
		err = l.checkSkipped()
	}
	return err
}

func (l *learner) learnAll(ctx, stop context.Context) (err error) {
	for _, l.input = range l.run.inputs {
		// A new model has its columns once it has learned the first file.
		if l.info, err = l.model.Info(ctx); err != nil {
			return err
		}
		if err := l.learnFile(ctx, stop); err != nil || stop.Err() != nil {
			return err
		}
	}
	return nil
}

func (l *learner) learnFile(ctx, stop context.Context) error {
	labelled := l.info.Supervised
	options := modeltable.Options(l.run.reading.options(labelled), &l.info)
	options.FindLabel = labelled && !l.run.reading.hasLabels()
	file, err := l.newFileLearner(ctx)
	if err != nil {
		return err
	}
	if labelled && l.run.reading.labelFile != "" {
		err = l.learnWhole(ctx, stop, options, file)
	} else {
		err = l.learnStream(ctx, stop, options, file)
	}
	if err != nil || stop.Err() != nil { // a recording that was cut short is not learned
		return err
	}
	return file.recordings.finish()
}

func (l *learner) learnStream(ctx, stop context.Context, options table.Options, file *fileLearner) error {
	return l.withReader(stop, l.input, l.run.reading.encoding, options, func(reader *table.Reader) error {
		said := len(reader.Notes())
		defer func() { l.sayNotes(reader.Notes()[said:]) }()
		reader.SkipCutLine(l.knownWords)
		for {
			b, err := reader.Read()
			switch {
			case errors.Is(err, io.EOF):
				if lines := reader.FooterLines(); lines > maxFooterLines {
					l.skipped += int64(lines)
				}
				return nil
			case errors.As(err, new(table.RowError)):
				l.skip(err)
			case err != nil:
				return inFile(l.input, err)
			case options.FindLabel && l.looksLikeIDs(b):
				return fault.New(fault.Option, "the spare column differs in every row, as ids do; if it holds the classes, name it with --label")
			default:
				rows := table.Table{Batch: b}
				if l.run.reading.labelFromName {
					rows.SetClass(classOfFile(l.input))
				}
				if err := file.add(ctx, rows.Batch); err != nil {
					return err
				}
			}
		}
	})
}

// knownWords returns the model's classes, or the categories of one of its columns.
func (l *learner) knownWords(column string, isLabel bool) (words []string) {
	if isLabel {
		for _, class := range l.info.Classes {
			words = append(words, class.String())
		}
		return words
	}
	finder := data.ColumnFinder{Names: l.info.Columns}
	if j, _ := finder.Find(column); j >= 0 && j < len(l.info.Categories) {
		return l.info.Categories[j]
	}
	return nil
}

// looksLikeIDs keeps a guessed label column from filling the model with a class for every row.
func (l *learner) looksLikeIDs(b host.Batch) bool {
	const fewest = 10
	return len(b.Classes) == b.First+b.Rows && len(b.Classes) >= len(l.info.Classes)+fewest
}

// learnWhole reads every row first, since only their count shows that a file of labels lines up with them.
func (l *learner) learnWhole(ctx, stop context.Context, options table.Options, file *fileLearner) error {
	const chunkRows = 256
	rows, err := l.readTables(l.run.inputs, l.run.reading, options)
	l.sayNotes(rows.Notes)
	for from := 0; err == nil && stop.Err() == nil && from < rows.Rows; from += chunkRows {
		err = file.add(ctx, rows.Slice(from, min(from+chunkRows, rows.Rows)))
	}
	return err
}

// learn halves a batch that fails until the bad rows stand alone. Step learns all of its rows or none.
func (l *learner) learn(ctx context.Context, b host.Batch) error {
	err := l.learnAtOnce(ctx, b)
	switch {
	case err == nil:
	case !slices.Contains(rowFaults, fault.From(err).Code):
		return inFile(l.input, err)
	case b.Rows == 1:
		l.skip(err)
	default:
		if err := l.learn(ctx, b.Slice(0, b.Rows/2)); err != nil {
			return err
		}
		return l.learn(ctx, b.Slice(b.Rows/2, b.Rows))
	}
	return nil
}

func (l *learner) learnAtOnce(ctx context.Context, b host.Batch) error {
	if err := l.store.Step(ctx, b); err != nil {
		return err
	}
	l.learned += int64(b.Rows)
	if notes := l.model.TakeNotes(); notes != nil {
		_ = l.bar.Clear()
		l.sayNotes(notes)
	}
	_ = l.bar.Add(b.Rows)
	return nil
}

// checkSkipped fails a run with so many bad rows that their source is likely to be at fault: over a tenth
// of all. One bad row beside several good ones never does.
func (l *learner) checkSkipped() error {
	rows := l.learned + l.skipped
	switch {
	case 10*l.skipped <= rows, l.skipped == 1 && l.learned > 1:
		return nil
	case l.learned == 0:
		return inFiles(l.run.inputs, fault.New(fault.Input, "no row could be learned"))
	}
	return inFiles(l.run.inputs, fault.New(fault.Input, "skipped %d of %d rows, which is more than a tenth; the model has learned the others", l.skipped, rows))
}

func (l *learner) skip(cause error) {
	l.skipped++
	_ = l.bar.Clear()
	l.say("skipped: %v", cause)
}
